"""A fight: one lane for each fighter, across the same stretch of ground."""

from typing import NamedTuple

from rules.core import Region, _, joined
from rules.mars.combat.fight import INTENTS, Fight, Side
from rules.mars.view import Lane, MarsView


class Edge(NamedTuple):
    """Advantage points, or lent dice, against one opponent."""

    number: int
    opponent: str


class Row(NamedTuple):
    key: str
    name: str
    suit: str
    side: Side
    down: bool
    acting: bool
    initiative: int | None
    doing: str
    advantage: tuple[Edge, ...]
    lent: tuple[Edge, ...]
    across: int


def _doing(lane: Lane) -> str:
    if lane.face.health == "incapacitated":
        return _("Incapacitated")
    intent = INTENTS[lane.fighter.intent] if lane.fighter.intent else _("Undeclared")
    if lane.fighter.had_turn:
        intent = _("{intent} (done)", intent=intent)
    return joined(" · ", [intent, lane.range, _("hurt") if lane.face.health == "hurt" else ""])


def _edges(view: MarsView, by_opponent: dict[str, int]) -> tuple[Edge, ...]:
    return tuple(Edge(number, view.faces[opponent].name) for opponent, number in by_opponent.items())


def _lane(view: MarsView, fight: Fight, lane: Lane) -> Region:
    row = Row(
        key=lane.key,
        name=lane.face.name,
        suit=lane.face.suit,
        side=lane.fighter.side,
        down=lane.face.health == "incapacitated",
        acting=lane.key == fight.acting,
        initiative=lane.initiative,
        doing=_doing(lane),
        advantage=_edges(view, lane.fighter.advantage),
        lent=_edges(view, lane.fighter.lent),
        across=lane.across,
    )
    return Region(f"lane-{lane.key}", "fight.lane", row)


def lanes(view: MarsView, fight: Fight) -> Region:
    heading = (
        _("Combat turn {turn}: in Initiative order") if fight.ranked else _("Combat turn {turn}: declaring")
    )
    rows = tuple(_lane(view, fight, lane) for lane in view.lanes)
    return Region("fight", "fight.fight", heading.fill(turn=fight.turn), rows, is_list=True)
