"""The latest beats, as words in a list and as traces on the map. `game.js` plays them."""

from typing import NamedTuple

from rules.core import Region, once_per_object
from rules.tdf.mission_creation.terrain import COLUMNS, ROWS, Square
from rules.tdf.state import Beat, Mission


class Face(NamedTuple):
    """A `Die` that is quick to compare."""

    face: int
    mark: str


class Caption(NamedTuple):
    trace_id: str
    text: str
    dice: tuple[Face, ...]
    aliens_turn: bool

    @property
    def roll(self) -> Region:
        return Region("", "/dice.dice", self.dice)


class Point(NamedTuple):
    """In percent of the map."""

    x: int
    y: int


class Stroke(NamedTuple):
    kind: str
    origin: Point
    target: Point


_CENTRES_ALONG = (16, 50, 83)
_CENTRES: dict[Square, Point] = {
    column + row: Point(x, y)
    for column, x in zip(COLUMNS, _CENTRES_ALONG, strict=True)
    for row, y in zip(ROWS, _CENTRES_ALONG, strict=True)
}


@once_per_object
def traces(mission: Mission) -> Region:
    strokes = tuple(
        Region(_trace_id(mission, beat), "playback.trace", _stroke(beat)) for beat in mission.beats
    )
    return Region("traces", "playback.traces", inner=strokes, is_list=True)


def reel(mission: Mission, tv: bool) -> list[Region]:
    if not mission.beats:
        return []
    replayable = not tv and any(beat.aliens_turn for beat in mission.beats)
    heading = Region("reel-heading", "playback.heading", replayable)
    return [Region("reel", "playback.reel", inner=(heading, _captions(mission)))]


@once_per_object
def _captions(mission: Mission) -> Region:
    captions = tuple(_caption(mission, beat) for beat in mission.beats)
    return Region("beats", "playback.beats", inner=captions, is_list=True)


def _caption(mission: Mission, beat: Beat) -> Region:
    dice = tuple(Face(die.face, die.mark) for die in beat.dice)
    caption = Caption(_trace_id(mission, beat), beat.text, dice, beat.aliens_turn)
    return Region(f"beat-{mission.number}-{beat.number}", "playback.beat", caption)


def _stroke(beat: Beat) -> Stroke:
    return Stroke(beat.trace, _CENTRES[beat.origin], _CENTRES[beat.target])


def _trace_id(mission: Mission, beat: Beat) -> str:
    return f"trace-{mission.number}-{beat.number}"
