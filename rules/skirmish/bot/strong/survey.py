"""Sight, shelter and walking distances, remembered: a search asks for the same ones again and again."""

from functools import lru_cache
from math import dist, inf

from rules.core import XY
from rules.skirmish.battlefield.geometry import Outline, Shape
from rules.skirmish.battlefield.ground import COVER_REACH, Ground, shape_of
from rules.skirmish.state import INFANTRY_RADIUS

ZONE_GRID = 40


def sees(ground: Ground, a: XY, b: XY) -> bool:
    return _sees(ground, a, b) if a < b else _sees(ground, b, a)


@lru_cache(maxsize=4096)
def _sees(ground: Ground, a: XY, b: XY) -> bool:
    return ground.sees(a, b)


@lru_cache(maxsize=4096)
def shelters(ground: Ground, target: XY, radius: int, shooter: XY) -> bool:
    return any(shape.met_by(shooter, target, graze) for shape, graze in _close_by(ground, target, radius))


@lru_cache(maxsize=1024)
def _close_by(ground: Ground, at: XY, radius: int) -> list[tuple[Shape, int]]:
    """The pieces that could shelter a base, each with how near to it a shot must pass."""
    pieces = [(shape, 0) for shape in ground.covers] + [(shape, radius) for shape in ground.walls]
    return [(shape, graze) for shape, graze in pieces if shape.met_by(at, at, radius + COVER_REACH)]


@lru_cache(maxsize=2048)
def way(ground: Ground, start: XY, end: XY) -> tuple[float, XY]:
    """About how far it is round the walls, and the place to head for first."""
    if sees(ground, start, end):
        return dist(start, end), end
    onward = _from_corners(ground, end)
    for far, corner in sorted((dist(start, corner) + rest, corner) for corner, rest in onward.items()):
        if corner != start and ground.sees(start, corner):
            return far, corner
    return dist(start, end), end


@lru_cache(maxsize=128)
def _from_corners(ground: Ground, end: XY) -> dict[XY, float]:
    """Dijkstra's search, outward from `end`."""
    links = _links(ground)
    reached = {corner: dist(corner, end) for corner in links if ground.sees(corner, end)}
    settled: dict[XY, float] = {}
    while reached:
        corner = min(reached, key=reached.__getitem__)
        far = settled[corner] = reached.pop(corner)
        for other, leg in links[corner]:
            if other not in settled and far + leg < reached.get(other, inf):
                reached[other] = far + leg
    return settled


@lru_cache(maxsize=16)
def _links(ground: Ground) -> dict[XY, list[tuple[XY, float]]]:
    corners = ground.corners(INFANTRY_RADIUS)
    return {a: [(b, dist(a, b)) for b in corners if sees(ground, a, b)] for a in corners}


@lru_cache(maxsize=64)
def places_in(ground: Ground, zone: tuple[Outline, ...]) -> list[XY]:
    """Where infantry could stand in a zone."""
    lines = range(ZONE_GRID // 2, ground.size, ZONE_GRID)
    inside = ((x, y) for x in lines for y in lines if any(shape_of(area).holds((x, y)) for area in zone))
    return [at for at in inside if ground.fits(at, INFANTRY_RADIUS)]
