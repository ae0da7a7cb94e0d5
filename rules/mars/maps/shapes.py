"""Geometry: the cells under a brush or a box, the parts of a line that fog leaves, and the fog's outline."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist, floor, sqrt
from typing import TypeAlias

from rules.core import XY, Fog
from rules.mars.maps.map import Lattice

Run: TypeAlias = tuple[int, range]
Line: TypeAlias = tuple[XY, ...]
_Spot: TypeAlias = tuple[float, float]

_THINNEST_BRUSH = 0.75  # cells: a tap anywhere in one reaches its middle


def _middles_between(low: float, high: float, count: int) -> range:
    """The cells of a row or a column whose middles lie between two places, which are measured in cells."""
    return range(max(ceil(low - 0.5), 0), min(floor(high - 0.5) + 1, count))


def under_box(lattice: Lattice, corner: XY, opposite: XY) -> Iterator[Run]:
    (left, right), (top, bottom) = (
        sorted(v / lattice.side for v in pair) for pair in zip(corner, opposite, strict=True)
    )
    columns = _middles_between(left, right, lattice.columns)
    return ((row, columns) for row in _middles_between(top, bottom, lattice.rows))


def under_brush(lattice: Lattice, path: Sequence[XY], radius: float) -> Iterator[Run]:
    reach = max(radius / lattice.side, _THINNEST_BRUSH)
    spots = [(x / lattice.side, y / lattice.side) for x, y in path]
    for start, end in pairwise([spots[0], *spots]):
        top, bottom = sorted((start[1], end[1]))
        for row in _middles_between(top - reach, bottom + reach, lattice.rows):
            if edges := list(_edges(start, end, reach, row + 0.5)):
                yield row, _middles_between(min(edges), max(edges), lattice.columns)


def _edges(start: _Spot, end: _Spot, reach: float, y: float) -> Iterator[float]:
    """Where a level line meets the round ends and the straight sides of one sweep of the brush."""
    for middle_x, middle_y in (start, end):
        if (squared := reach**2 - (y - middle_y) ** 2) >= 0:
            yield from (middle_x - sqrt(squared), middle_x + sqrt(squared))
    across, down = end[0] - start[0], end[1] - start[1]
    for offset in (reach / dist(start, end), -reach / dist(start, end)) if down else ():
        share = (y - start[1] - across * offset) / down
        if 0 <= share <= 1:
            yield start[0] - down * offset + share * across


def cells_under(lattice: Lattice, line: Sequence[XY]) -> set[tuple[int, int]]:
    return {(column, row) for row, columns in under_brush(lattice, line, 0) for column in columns}


def length_of(line: Sequence[XY]) -> float:
    return sum(dist(start, end) for start, end in pairwise(line))


def distance_to(place: XY, line: Sequence[XY]) -> float:
    return min(_distance_to_leg(place, start, end) for start, end in pairwise([line[0], *line]))


def _distance_to_leg(place: XY, start: XY, end: XY) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    along = (place[0] - start[0]) * across + (place[1] - start[1]) * down
    share = max(0, min(along / (across**2 + down**2 or 1), 1))
    return dist(place, _between(start, end, share))


def _between(start: XY, end: XY, share: float) -> _Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _rounded(spot: _Spot) -> XY:
    return round(spot[0]), round(spot[1])


@lru_cache(maxsize=1024)
def clear_parts(line: Line, fog: str, lattice: Lattice) -> tuple[Line, ...]:
    """It is cut exactly at the edges of cells, so what is left says nothing of how far it went on."""
    cells = Fog.load(fog)
    parts: list[list[XY]] = []
    is_drawing = False
    for start, end in pairwise(line if len(line) > 1 else line * 2):
        for enters, leaves in _clear_stretches(start, end, cells, lattice):
            if not (is_drawing and enters == 0):
                parts.append([_rounded(_between(start, end, enters))])
            parts[-1].append(_rounded(_between(start, end, leaves)))
        is_drawing = bool(parts) and parts[-1][-1] == end
    return tuple(map(tuple, parts))


def _clear_stretches(start: XY, end: XY, fog: Fog, lattice: Lattice) -> list[tuple[float, float]]:
    """As shares of the way from one end to the other."""
    shares = {0.0, 1.0}
    for first, last in zip(start, end, strict=True):
        low, high = sorted((first / lattice.side, last / lattice.side))
        shares.update(
            (edge * lattice.side - first) / (last - first) for edge in range(floor(low) + 1, ceil(high))
        )
    stretches: list[tuple[float, float]] = []
    for enters, leaves in pairwise(sorted(shares)):
        if not fog.hides(lattice.cell_at(_between(start, end, (enters + leaves) / 2))):
            goes_on = bool(stretches) and stretches[-1][1] == enters
            stretches.append((stretches.pop()[0] if goes_on else enters, leaves))
    return stretches


@lru_cache(maxsize=64)
def outline(fog: str) -> str:
    """An SVG path in cells. A run that goes on unchanged from row to row is one box."""
    boxes = []
    tops: dict[tuple[int, int], int] = {}
    for row, cells in enumerate((*Fog.load(fog).rows, 0)):
        now = {run: tops.pop(run, row) for run in _runs(cells)}
        boxes += [f"M{left} {top}H{right}V{row}H{left}z" for (left, right), top in tops.items()]
        tops = now
    return "".join(boxes)


def _runs(cells: int) -> Iterator[tuple[int, int]]:
    changes = cells ^ (cells << 1)
    edges = [column for column in range(changes.bit_length()) if changes >> column & 1]
    return zip(edges[::2], edges[1::2], strict=True)
