"""The pen, the eraser and the ping."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import XY, Answer, Flag, Illegal, Prompt, Seat, Standing, Turn, _, answers, beats
from rules.mars.maps import places, shapes
from rules.mars.maps.map import Map, Stroke
from rules.mars.state import GM, Campaign
from rules.mars.table.controls import tool


class Ink(NamedTuple):
    """How much one seat may have drawn. `length` is in lengths of the map."""

    points: int
    length: int

    def covers(self, the_map: Map, lines: Sequence[Sequence[XY]]) -> bool:
        length = sum(shapes.length_of(line) for line in lines)
        return (
            sum(len(line) for line in lines) <= self.points and length <= self.length * the_map.longest_side
        )


GMS_INK = Ink(1500, 30)
PLAYERS_INK = Ink(300, 10)
_FINGERTIP = 0.04  # of the map's length
_EVERY_LINE = Flag("all", _("Every line"))


def _touched(the_map: Map, strokes: Sequence[Stroke], path: Sequence[XY]) -> list[Stroke]:
    """A swipe takes every line that it crosses, and a tap the nearest one."""
    if len(path) > 1:
        swept = shapes.cells_under(the_map.lattice, path)
        return [stroke for stroke in strokes if swept & shapes.cells_under(the_map.lattice, stroke.points)]
    gaps = {stroke: shapes.distance_to(path[0], stroke.points) for stroke in strokes}
    near = [stroke for stroke in strokes if gaps[stroke] <= the_map.longest_side * _FINGERTIP]
    return sorted(near, key=gaps.__getitem__)[:1]


class Marking(Standing[Campaign]):
    """A player erases only their own lines, so no refusal tells of the GM's."""

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if not (hand := places.in_hand(state, seat)):
            return []
        path = places.path_on(hand.map, _("The line, in feet"))
        spot = places.point_on(hand.map, "at", _("Where, in feet from the top left corner"))
        wiped = places.path_on(hand.map, _("A place on the line, or a path across several, in feet"), "at")
        tools = [
            tool("draw", _("Draw a line"), [path], about=hand.about, aside=True),
            tool("erase", _("Erase lines"), [wiped, _EVERY_LINE], about=hand.about, aside=True),
        ]
        if hand.is_live:
            tools.append(tool("ping", _("Point at a place"), [spot], about=hand.about, aside=True))
        return tools

    @answers("draw")
    def draw(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        the_map = places.held(state, seat).map
        the_map.strokes.append(Stroke(by=seat, points=tuple(answer.path("path"))))
        own = [stroke.points for stroke in the_map.strokes if stroke.by == seat]
        if not (GMS_INK if seat == GM else PLAYERS_INK).covers(the_map, own):
            raise Illegal(_("Your pen has run dry on this map. Erase some of your lines first."))

    @answers("erase")
    def erase(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        the_map = places.held(state, seat).map
        erased = [stroke for stroke in the_map.strokes if seat in (GM, stroke.by)]
        if not answer.flag("all"):
            erased = _touched(the_map, erased, answer.path("at"))
        if not erased:
            raise Illegal(_("There is no line there that you may erase."))
        gone = set(erased)
        the_map.strokes = [stroke for stroke in the_map.strokes if stroke not in gone]

    @answers("ping")
    def ping(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        name = state.seat_name(seat)
        turn.say(
            _("{name} points at the map.", name=name), beat=beats.floats(answer.point("at"), name, "ping")
        )
