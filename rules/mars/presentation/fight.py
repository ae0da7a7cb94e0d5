"""A fight: one lane for each fighter, across the same stretch of ground."""

from typing import NamedTuple

from rules.core import Region, Setting, _, joined
from rules.mars.combat.fight import INTENTS, Fight, Side
from rules.mars.pack import Backdrop, Era
from rules.mars.presentation import actors
from rules.mars.state import SEATS
from rules.mars.table import telling
from rules.mars.view import Lane, MarsView


class Edge(NamedTuple):
    """Advantage points, or lent dice, against one opponent."""

    number: int
    opponent: str


class Label(NamedTuple):
    """`rank` is their place in the order of Initiative, once there is one."""

    name: str
    side: Side
    acting: bool
    rank: int | None
    doing: str
    advantage: tuple[Edge, ...]
    lent: tuple[Edge, ...]


class Ground(NamedTuple):
    key: str
    stop: int

    @property
    def stops(self) -> list[tuple[str, bool]]:
        """The id of each, and whether the figure stands there."""
        return [(telling.stop(self.key, number), number == self.stop) for number in range(telling.STOPS)]


class Row(NamedTuple):
    side: Side
    pick: str


class Heading(NamedTuple):
    era: Era
    backdrop: Backdrop
    text: str


def _doing(lane: Lane) -> str:
    if lane.face.health == "incapacitated":
        return _("Incapacitated")
    intent = INTENTS[lane.fighter.intent] if lane.fighter.intent else _("Undeclared")
    if lane.fighter.had_turn:
        intent = _("Done")
    score = "" if lane.initiative is None else _("Initiative {score}", score=lane.initiative)
    return joined(" · ", [intent, lane.range, score])


def _edges(view: MarsView, by_opponent: dict[str, int]) -> tuple[Edge, ...]:
    return tuple(Edge(number, view.faces[opponent].name) for opponent, number in by_opponent.items())


def pick_of(view: MarsView, lane: Lane) -> str:
    """The GM declares a target for each NPC, in a field named with its key."""
    rivals = [one.key for one in view.lanes if one.key not in SEATS and one.fighter.side != lane.fighter.side]
    fields = ["target", *(f"target_{key}" for key in rivals if view.screen)]
    return " ".join(f"{field}:{lane.key}" for field in fields)


def _label(view: MarsView, fight: Fight, lane: Lane) -> Region:
    fighter = lane.fighter
    label = Label(
        name=lane.face.name,
        side=fighter.side,
        acting=lane.key == fight.acting,
        rank=view.lanes.index(lane) + 1 if fight.ranked and fighter.intent else None,
        doing=_doing(lane),
        advantage=_edges(view, fighter.advantage),
        lent=_edges(view, fighter.lent),
    )
    return Region(f"label-{lane.key}", "fight.label", label)


def _lane(view: MarsView, setting: Setting, fight: Fight, lane: Lane) -> Region:
    key = lane.key
    parts = [_label(view, fight, lane)]
    if not fight.on_map:
        figure = actors.figure(view, setting, key, in_a_lane=True)
        parts.append(Region(f"ground-{key}", "fight.ground", Ground(key, lane.stop), (figure,)))
    return Region(f"lane-{key}", "fight.lane", Row(lane.fighter.side, pick_of(view, lane)), tuple(parts))


def regions(view: MarsView, setting: Setting, fight: Fight) -> list[Region]:
    """The lanes keep their places from turn to turn, and a number gives the order."""
    words = _("Combat turn {turn}") if fight.ranked else _("Combat turn {turn}: declaring")
    heading = Heading(view.public.era, view.public.backdrop, words.fill(turn=fight.turn))
    lanes = sorted(
        view.lanes, key=lambda lane: (lane.fighter.side, lane.key not in SEATS, len(lane.key), lane.key)
    )
    rows = tuple(_lane(view, setting, fight, lane) for lane in lanes)
    return [
        Region("combat-turn", "fight.heading", heading),
        Region("fight", "fight.lanes", inner=rows, is_list=True),
    ]
