"""A map. A place on it is in tenths of a foot, from its top left corner."""

from collections.abc import Sequence
from math import ceil, cos, dist, sin, tau
from typing import NamedTuple

from pydantic import ConfigDict

from rules.core import XY, Fog, Model, Picture, Seat
from rules.core.pictures import CELLS, JPEG_BLOCK, Cell, pixels_in_a_cell, pixels_of

FOOT = 10
SHORTEST_SIDE = 6
LONGEST_SIDE = 3000
WIDEST_SQUARE = 100
"""These three are in feet."""
START = "start"
_ELBOW_ROOM = 4 * FOOT
_SHARE_OF_THE_MAP = 10
_SIXTHS = (0, 3, 1, 4, 2, 5)  # Opposite places first, so that a few stand well apart.


class Token(Model):
    """An NPC's is kept from the players by fog, or wherever it stands if it is `unseen`."""

    at: XY
    unseen: bool = False


class Stroke(Model):
    model_config = ConfigDict(frozen=True)

    by: Seat
    points: tuple[XY, ...]


class Lattice(NamedTuple):
    """The cells of a map's fog."""

    side: float
    columns: int
    rows: int

    def cell_at(self, place: tuple[float, float]) -> Cell:
        x, y = place
        return min(int(x / self.side), self.columns - 1), min(int(y / self.side), self.rows - 1)


class Map(Model):
    """square: the side of the grid's squares in feet, or 0 for no grid.
    start: where the crew stands, until each is moved.
    tokens: a player's by their seat, and an NPC's by its lasting name (`Screen.lasting_name`).
    """

    picture: Picture = ""
    width: int
    height: int
    square: int = 0
    fog: str = ""
    start: XY
    tokens: dict[str, Token] = {}
    strokes: list[Stroke] = []

    @property
    def longest_side(self) -> int:
        return max(self.width, self.height)

    @property
    def _pixels(self) -> tuple[int, int]:
        if self.picture:
            return pixels_of(self.picture)
        scale = CELLS * JPEG_BLOCK / self.longest_side
        return max(round(self.width * scale), 1), max(round(self.height * scale), 1)

    @property
    def lattice(self) -> Lattice:
        across, down = self._pixels
        pixels = pixels_in_a_cell((across, down))
        side = pixels * self.longest_side / max(across, down)
        return Lattice(side, ceil(across / pixels), ceil(down / pixels))

    def cover(self) -> None:
        self.fog = Fog.over(self.lattice.columns, self.lattice.rows).save()

    def is_fogged(self, place: XY) -> bool:
        return bool(self.fog) and Fog.load(self.fog).hides(self.lattice.cell_at(place))

    def within(self, x: float, y: float) -> XY:
        return max(0, min(round(x), self.width)), max(0, min(round(y), self.height))

    @property
    def spacing(self) -> int:
        """Far enough apart for tokens to be told apart with the whole map in view."""
        return max(_ELBOW_ROOM, self.longest_side // _SHARE_OF_THE_MAP)

    def around(self, place: XY, number: int, rings_out: int = 1) -> XY:
        """The places of a ring, for several who arrive at one."""
        angle = tau * _SIXTHS[number % len(_SIXTHS)] / len(_SIXTHS)
        radius = self.spacing * rings_out
        return self.within(place[0] + radius * cos(angle), place[1] + radius * sin(angle))

    def free_place_near(self, place: XY, taken: Sequence[XY]) -> XY:
        rings = [self.around(place, number, out) for out in (1, 2, 3) for number in range(len(_SIXTHS))]
        free = (one for one in (place, *rings) if all(dist(one, other) >= self.spacing for other in taken))
        return next(free, place)

    def stretch_to(self, width: int, height: int) -> None:
        """Everything on it keeps its place on the picture."""

        def moved(place: XY) -> XY:
            return round(place[0] * width / self.width), round(place[1] * height / self.height)

        self.start = moved(self.start)
        for token in self.tokens.values():
            token.at = moved(token.at)
        self.strokes = [Stroke(by=one.by, points=tuple(map(moved, one.points))) for one in self.strokes]
        self.width = width
        self.height = height
