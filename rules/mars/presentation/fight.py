"""A fight: one lane for each fighter, across the same stretch of ground."""

from typing import NamedTuple

from rules.core import Region, _, joined
from rules.mars.combat.fight import INTENTS, Fight, Side
from rules.mars.pack import Era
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


def _pick(view: MarsView, lane: Lane) -> str:
    """The GM declares a target for each NPC, in a field named with its key."""
    rivals = [one.key for one in view.lanes if one.key not in SEATS and one.fighter.side != lane.fighter.side]
    fields = ["target", *(f"target_{key}" for key in rivals if view.screen)]
    return " ".join(f"{field}:{lane.key}" for field in fields)


def _lane(view: MarsView, fight: Fight, lane: Lane, rank: int) -> Region:
    key, fighter = lane.key, lane.fighter
    label = Label(
        name=lane.face.name,
        side=fighter.side,
        acting=key == fight.acting,
        rank=rank if fight.ranked and fighter.intent else None,
        doing=_doing(lane),
        advantage=_edges(view, fighter.advantage),
        lent=_edges(view, fighter.lent),
    )
    parts = (
        Region(f"label-{key}", "fight.label", label),
        Region(
            f"ground-{key}",
            "fight.ground",
            Ground(key, lane.stop),
            (actors.figure(view, key, in_a_lane=True),),
        ),
    )
    return Region(f"lane-{key}", "fight.lane", Row(fighter.side, _pick(view, lane)), parts)


def regions(view: MarsView, fight: Fight) -> list[Region]:
    """The lanes keep their places from turn to turn, and a number gives the order."""
    heading = _("Combat turn {turn}") if fight.ranked else _("Combat turn {turn}: declaring")
    ranks = {lane.key: rank for rank, lane in enumerate(view.lanes, 1)}
    lanes = sorted(
        view.lanes, key=lambda lane: (lane.fighter.side, lane.key not in SEATS, len(lane.key), lane.key)
    )
    rows = tuple(_lane(view, fight, lane, ranks[lane.key]) for lane in lanes)
    return [
        Region("combat-turn", "fight.heading", Heading(view.public.era, heading.fill(turn=fight.turn))),
        Region("fight", "fight.lanes", inner=rows, is_list=True),
    ]
