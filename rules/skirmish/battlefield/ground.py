"""What the scenery does to sight, cover and movement."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import dist, inf
from typing import NamedTuple, TypeAlias

from rules.core import XY
from rules.skirmish.battlefield.geometry import Outline, Shape, passes_within, ring, toward
from rules.skirmish.names import shown

COVER_REACH = 30
ELBOW_ROOM = 3  # keeps a route's corners legal after they are rounded

Disc: TypeAlias = tuple[XY, int]


class Piece(NamedTuple):
    """Scenery on the table. It blocks sight and movement, or else it only gives cover."""

    name: str
    blocks: bool
    outline: Outline
    stock: bool = False

    @property
    def title(self) -> str:
        return shown(self.name, self.stock)

    @property
    def centre(self) -> XY:
        return shape_of(self.outline).centre

    @property
    def id(self) -> str:
        """No two pieces overlap, so where one stands tells it from the rest."""
        return "{}-{}".format(*self.centre)


@lru_cache(maxsize=4096)
def shape_of(outline: Outline) -> Shape:
    return Shape(outline)


class Ground:
    """A square table and its scenery. Get one from `ground_of`, which shares them between steps."""

    def __init__(self, size: int, scenery: Sequence[Piece]) -> None:
        self.size = size
        self.walls = [shape_of(piece.outline) for piece in scenery if piece.blocks]
        self.covers = [shape_of(piece.outline) for piece in scenery if not piece.blocks]
        self._shapes = [shape_of(piece.outline) for piece in scenery]
        self._corners: dict[int, list[XY]] = {}

    def sees(self, a: XY, b: XY) -> bool:
        return self._is_open(a, b, 0)

    def shelters(self, target: XY, radius: int, shooter: XY) -> bool:
        """Whether the shot crosses cover, or grazes a wall, that is close to the target."""
        reach = radius + COVER_REACH
        return any(
            shape.met_by(target, target, reach) and shape.met_by(shooter, target, graze)
            for shapes, graze in ((self.covers, 0), (self.walls, radius))
            for shape in shapes
        )

    def on_table(self, at: XY, radius: int) -> bool:
        return radius <= at[0] <= self.size - radius and radius <= at[1] <= self.size - radius

    def fits(self, at: XY, radius: int) -> bool:
        return self.on_table(at, radius) and self._is_open(at, at, radius)

    def can_slide(self, a: XY, b: XY, radius: int, bases: Sequence[Disc] = ()) -> bool:
        """Whether a base swept from `a` to `b` stays on the table, and clear of walls and of `bases`."""
        return (
            self.on_table(b, radius)
            and self._is_open(a, b, radius)
            and not any(passes_within(a, b, centre, radius + size) for centre, size in bases)
        )

    def _is_open(self, a: XY, b: XY, radius: int) -> bool:
        return not any(wall.met_by(a, b, radius) for wall in self.walls)

    def corners(self, radius: int) -> list[XY]:
        """Where a base of this size turns as it rounds a wall."""
        if radius not in self._corners:
            grown = (corner for wall in self.walls for corner in wall.grown(radius + ELBOW_ROOM))
            self._corners[radius] = [corner for corner in grown if self.fits(corner, radius)]
        return self._corners[radius]

    def hiding_places(self, base: Disc, limit: int, shooter: XY) -> dict[int, XY]:
        """By piece number, the place close behind it as seen from `shooter`, if that is within `limit`."""
        start, radius = base
        places = {}
        for number, shape in enumerate(self._shapes):
            if shape.is_beyond(start, limit + radius + 2 * ELBOW_ROOM):
                continue
            beyond = toward(shape.centre, shooter, -dist(shape.centre, shape.corners[0]) - 2 * radius)
            place = toward(shape.nearest(beyond), beyond, radius + ELBOW_ROOM)
            if 0 < dist(place, start) <= limit:
                places[number] = place
        return places

    def route(
        self, start: XY, end: XY, radius: int, bases: Sequence[Disc] = (), limit: float = inf
    ) -> list[XY] | None:
        """A short way round walls and `bases`, with both its ends, if there is one within `limit`.

        This is A* over the corners. A leg is only swept once it is the best left to try.
        """
        if dist(start, end) > limit:
            return None
        if self.can_slide(start, end, radius, bases):
            return [start, end]
        detours = [p for centre, size in bases for p in ring(centre, (radius + size) * 1.16 + ELBOW_ROOM, 6)]
        left = {
            node: dist(node, end)
            for node in (end, *self.corners(radius), *detours)
            if dist(start, node) + dist(node, end) <= limit
        }
        queue: list[tuple[float, float, XY, list[XY]]] = [(0, 0, start, [])]
        while queue:
            _, gone, node, path = heappop(queue)
            if path and (node not in left or not self.can_slide(path[-1], node, radius, bases)):
                continue
            path = [*path, node]
            if node == end:
                return path
            left.pop(node, None)
            for other, to_go in left.items():
                if (far := gone + dist(node, other)) + to_go <= limit:
                    heappush(queue, (far + to_go, far, other, path))
        return None


@lru_cache(maxsize=128)
def ground_of(size: int, scenery: tuple[Piece, ...]) -> Ground:
    return Ground(size, scenery)
