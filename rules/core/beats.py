"""Beats: the cues on a line of the feed that the page acts out, over the board as it was before the step.

A piece is the id of an element on the board. A place is one too, or else a point of the map's drawing.
Beats of one kind that follow each other in a line play together, and all others in turn.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import dropwhile, groupby
from typing import Literal, TypeAlias

from rules.core.messages import SavedText

Kind: TypeAlias = Literal[
    "rolls", "shoots", "strikes", "moves", "appears", "leaves", "falls", "hurts", "heals", "counts",
    "floats", "marks", "slides", "flips", "moment", "confides",
]  # fmt: skip
Occasion: TypeAlias = Literal[
    "round", "contact", "critical", "death", "promotion", "breach", "reveal", "victory", "defeat"
]
Place: TypeAlias = str | tuple[float, float]

MILLISECONDS: dict[Kind, int] = {
    "rolls": 850,
    "shoots": 350,
    "strikes": 350,
    "moves": 650,
    "appears": 500,
    "leaves": 400,
    "falls": 650,
    "hurts": 650,
    "heals": 650,
    "counts": 350,
    "floats": 650,
    "marks": 400,
    "slides": 550,
    "flips": 750,
    "moment": 1100,
    "confides": 0,
}
READING_MS = 700
"""The least that a line takes, if there are beats to come."""
MOST_BEHIND_MS = 5500
"""A page hurries so as to be no further behind than this."""


@dataclass(frozen=True, slots=True)
class Beat:
    """Make one with a function of this module."""

    kind: Kind
    piece: str = ""
    places: tuple[str, ...] = ()
    look: str = ""
    words: SavedText = ""
    number: int | None = None
    art: str = ""


def rolls() -> Beat:
    """The line's own dice tumble and land."""
    return Beat("rolls")


def shoots(piece: str, target: Place, look: str = "") -> Beat:
    """`look` is a class for the shot, which a game may style and give a voice."""
    return Beat("shoots", piece, _named(target), look)


def strikes(piece: str, target: Place) -> Beat:
    """A lunge, and back."""
    return Beat("strikes", piece, _named(target))


def moves(piece: str, *by_way_of: Place) -> Beat:
    return Beat("moves", piece, _named(*by_way_of))


def appears(piece: str, at: Place, art: str = "", health: int | None = None) -> Beat:
    """The piece is borrowed from the board to come. `art` stands in for one that is gone again by then."""
    return Beat("appears", piece, _named(at), number=health, art=art)


def leaves(piece: str) -> Beat:
    return Beat("leaves", piece)


def falls(piece: str) -> Beat:
    return Beat("falls", piece)


def hurts(piece: str, damage: int, left: int | None = None) -> Beat:
    """`left` is shown by whatever in the piece is marked `data-health`."""
    return Beat("hurts", piece, words=f"−{damage}", number=left)


def heals(piece: str, gain: int, left: int | None = None) -> Beat:
    return Beat("heals", piece, words=f"+{gain}", number=left)


def counts(piece: str, number: int) -> Beat:
    """The same gauge goes to a new number that is neither harm nor help."""
    return Beat("counts", piece, number=number)


def floats(at: Place, words: str, look: str = "") -> Beat:
    """A word or two rise from a place: a miss, a panic."""
    return Beat("floats", places=_named(at), look=look, words=words)


def marks(piece: str, look: str = "") -> Beat:
    """It draws the eye, and keeps the class `look` for the rest of the step."""
    return Beat("marks", piece, look=look)


def slides(art: str, origin: Place, target: str) -> Beat:
    """A card travels, and then lies on `target`."""
    return Beat("slides", target, _named(origin), art=art)


def flips(piece: str, art: str) -> Beat:
    """A card turns over to show this picture."""
    return Beat("flips", piece, art=art)


def moment(occasion: Occasion, words: str) -> Beat:
    """A few words across the whole board."""
    return Beat("moment", look=occasion, words=words)


def confides(piece: str = "") -> Beat:
    """The only beat of a private line: it is announced silently, and a tap on that goes to `piece`.

    Any other would hold up the sounds that follow it, and so tell the next person on the sofa.
    """
    return Beat("confides", piece)


def seconds_to_play(lines: Sequence[Sequence[Beat]]) -> float:
    """How long the beats of a step's public lines take, at the usual pace."""
    up_to_the_last_beat = dropwhile(lambda line: not line, reversed(lines))
    milliseconds = sum(max(_milliseconds(line), READING_MS) for line in up_to_the_last_beat)
    return min(milliseconds, MOST_BEHIND_MS) / 1000


def _milliseconds(line: Iterable[Beat]) -> int:
    return sum(MILLISECONDS[kind] for kind, _together in groupby(beat.kind for beat in line))


def place_name(place: Place) -> str:
    return place if isinstance(place, str) else f"{round(place[0])},{round(place[1])}"


def _named(*places: Place) -> tuple[str, ...]:
    return tuple(map(place_name, places))
