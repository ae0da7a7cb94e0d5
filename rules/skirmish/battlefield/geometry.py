"""Points, segments and convex shapes, in whole millimetres.

Whether two things touch is decided in integers, so it never depends on direction or on the origin.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, hypot, radians, sin
from typing import TypeAlias

from rules.core import XY, _

Outline: TypeAlias = tuple[XY, ...]
MM_PER_CM = 10


def cm(millimetres: float) -> float:
    """A number, so that a message gives it the reader's decimal mark. A whole one has no ".0"."""
    far = round(millimetres / MM_PER_CM, 1)
    return int(far) if far.is_integer() else far


def in_cm(millimetres: float) -> str:
    return _("{distance} cm", distance=cm(millimetres))


def spelt(at: XY) -> str:
    """A place as players type it."""
    return f"{at[0] / MM_PER_CM:g},{at[1] / MM_PER_CM:g}"


def length(path: Sequence[XY]) -> float:
    return sum(dist(a, b) for a, b in pairwise(path))


def toward(start: XY, aim: XY, far: float) -> XY:
    """The point `far` from `start` on the line to `aim`. A negative distance leads away from it."""
    share = far / (dist(start, aim) or 1)
    return start[0] + round((aim[0] - start[0]) * share), start[1] + round((aim[1] - start[1]) * share)


def turned(point: XY, degrees: float) -> XY:
    x, y, angle = *point, radians(degrees)
    return round(x * cos(angle) - y * sin(angle)), round(x * sin(angle) + y * cos(angle))


def ring(centre: XY, radius: float, count: int, phase: float = 0) -> list[XY]:
    angles = (phase + radians(360 * n / count) for n in range(count))
    return [(centre[0] + round(radius * cos(a)), centre[1] + round(radius * sin(a))) for a in angles]


def steps(path: Sequence[XY], stride: int) -> Iterator[tuple[int, XY]]:
    """Points along a path, each with the number of the corners behind it. The start is left out."""
    for behind, (a, b) in enumerate(pairwise(path), 1):
        for far in range(stride, int(dist(a, b)), stride):
            yield behind, toward(a, b, far)
        yield behind, b


def passes_within(a: XY, b: XY, point: XY, reach: int) -> bool:
    """Whether the segment comes strictly closer to `point` than `reach`."""
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    along, span = px * dx + py * dy, dx * dx + dy * dy
    if along <= 0:
        return px * px + py * py < reach * reach
    if along >= span:
        return (px - dx) ** 2 + (py - dy) ** 2 < reach * reach
    return (px * dy - py * dx) ** 2 < reach * reach * span


def _side(a: XY, b: XY, point: XY) -> int:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _edges(outline: Sequence[XY]) -> list[tuple[XY, XY]]:
    return list(pairwise([*outline, outline[0]]))


def is_convex(outline: Sequence[XY]) -> bool:
    sides = [_side(a, b, point) for a, b in _edges(outline) for point in outline if point not in (a, b)]
    distinct = len(set(outline)) == len(outline) >= 3
    return distinct and (all(side > 0 for side in sides) or all(side < 0 for side in sides))


class Shape:
    """A convex polygon. Its boundary is part of it."""

    def __init__(self, outline: Outline) -> None:
        self.corners = outline if _side(*outline[:3]) > 0 else outline[::-1]
        self.edges = _edges(self.corners)
        xs, ys = zip(*outline, strict=True)
        self.left, self.right, self.top, self.bottom = min(xs), max(xs), min(ys), max(ys)
        self.centre: XY = sum(xs) // len(xs), sum(ys) // len(ys)

    def holds(self, point: XY) -> bool:
        return self.met_by(point, point)

    def met_by(self, a: XY, b: XY, radius: int = 0) -> bool:
        """Whether a disc that slides from `a` to `b` runs into the shape."""
        (ax, ay), (bx, by) = a, b
        if (
            (ax < self.left - radius > bx)
            or (ax > self.right + radius < bx)
            or (ay < self.top - radius > by)
            or (ay > self.bottom + radius < by)
        ):
            return False
        if self._crossed_by(a, b):
            return True
        return radius > 0 and any(
            passes_within(a, b, p, radius) or passes_within(p, q, a, radius) or passes_within(p, q, b, radius)
            for p, q in self.edges
        )

    def _crossed_by(self, a: XY, b: XY) -> bool:
        for p, q in self.edges:
            if _side(p, q, a) < 0 and _side(p, q, b) < 0:
                return False
        sides = [_side(a, b, corner) for corner in self.corners]
        return min(sides) <= 0 <= max(sides)

    def is_beyond(self, point: XY, reach: int) -> bool:
        """A quick test: whether even the box round the shape is further off than `reach`."""
        x, y = point
        return hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom)) > reach

    def is_near(self, other: "Shape", gap: int) -> bool:
        return other.holds(self.centre) or any(self.met_by(a, b, gap) for a, b in other.edges)

    def nearest(self, point: XY) -> XY:
        if self.holds(point):
            return point
        return min((_foot(a, b, point) for a, b in self.edges), key=lambda foot: dist(foot, point))

    def grown(self, margin: int) -> list[XY]:
        """The corners of the shape whose edges lie `margin` further out."""
        normals = [((b[1] - a[1]) / dist(a, b), (a[0] - b[0]) / dist(a, b)) for a, b in self.edges]
        corners = []
        for (x, y), (before, after) in zip(self.corners, pairwise([normals[-1], *normals]), strict=True):
            nx, ny = before[0] + after[0], before[1] + after[1]
            mitre = 2 * margin / hypot(nx, ny) ** 2
            corners.append((x + round(nx * mitre), y + round(ny * mitre)))
        return corners


def _foot(a: XY, b: XY, point: XY) -> XY:
    along = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / dist(a, b)
    return toward(a, b, max(0, min(dist(a, b), along)))
