"""Where objectives, Drones and squads may be put down, and where they go by default."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple

from rules.core import XY, Seat, _
from rules.skirmish.battlefield.geometry import Outline, cm
from rules.skirmish.battlefield.ground import Ground, shape_of
from rules.skirmish.content import Content, Mission
from rules.skirmish.orders.movement import why_not_stand
from rules.skirmish.state import BLUE, MARKER_RADIUS, RED, SEATS, Battle, Marker, Unit, opponent

TACTICAL_APART = 300
MARKERS_APART = 3 * MARKER_RADIUS
GRID = 25  # how finely the table is searched for room
DEPLOYED_APART = 28
COVER_IS_WORTH_A_DETOUR_OF = 120


class Spot(NamedTuple):
    """A place, and how far it is from each side's deployment zone."""

    at: XY
    from_zone: dict[Seat, float]

    def depth(self, seat: Seat) -> float:
        """How much of the way it lies from this side's zone to the enemy's, in percent."""
        return 100 * self.from_zone[seat] / sum(self.from_zone.values())

    @property
    def outside_zones(self) -> bool:
        return min(self.from_zone.values()) > MARKER_RADIUS


def _zones(battle: Battle) -> tuple[tuple[Outline, ...], ...]:
    return tuple(battle.sides[seat].zone for seat in SEATS)


def _distance(at: XY, zone: tuple[Outline, ...]) -> float:
    return min(dist(at, shape_of(area).nearest(at)) for area in zone)


def _spot(at: XY, zones: Sequence[tuple[Outline, ...]]) -> Spot:
    return Spot(at, {seat: _distance(at, zone) for seat, zone in zip(SEATS, zones, strict=True)})


@lru_cache(maxsize=48)
def _grid_distances(size: int, zone: tuple[Outline, ...]) -> dict[XY, float]:
    """These are slow to measure, and the same whatever the scenery and whoever has the zone."""
    lines = range(GRID, size, GRID)
    return {(x, y): _distance((x, y), zone) for x in lines for y in lines}


@lru_cache(maxsize=48)
def _survey(ground: Ground, zones: tuple[tuple[Outline, ...], ...]) -> list[Spot]:
    red, blue = (_grid_distances(ground.size, zone) for zone in zones)
    return [Spot(at, {RED: red[at], BLUE: blue[at]}) for at in red if ground.fits(at, MARKER_RADIUS)]


@lru_cache(maxsize=48)
def _open_spots(ground: Ground, zones: tuple[tuple[Outline, ...], ...]) -> list[Spot]:
    return [spot for spot in _survey(ground, zones) if spot.outside_zones]


def _middle(battle: Battle) -> XY:
    return battle.size // 2, battle.size // 2


def _why_no_marker(battle: Battle, at: XY) -> str:
    if not battle.ground.fits(at, MARKER_RADIUS):
        return _("An objective must lie wholly on the table, and clear of blocking scenery.")
    return (
        "" if _spot(at, _zones(battle)).outside_zones else _("An objective cannot be in a deployment zone.")
    )


def _quarter(battle: Battle, at: XY) -> tuple[bool, bool]:
    return at[0] * 2 >= battle.size, at[1] * 2 >= battle.size


def _free_quarters(battle: Battle) -> dict[tuple[bool, bool], list[XY]]:
    """The places left in each quarter that has no Tactical Objective yet."""
    placed = [marker.at for marker in battle.objectives(None)]
    quarters: dict[tuple[bool, bool], list[XY]] = {(x, y): [] for x in (False, True) for y in (False, True)}
    half = battle.size // 2
    for at, _from_zone in _open_spots(battle.ground, _zones(battle)):
        quarters[at[0] >= half, at[1] >= half].append(at)
    for at in placed:
        del quarters[_quarter(battle, at)]
        quarters = {key: _clear_of(at, places) for key, places in quarters.items()}
    return quarters


def _clear_of(at: XY, places: list[XY]) -> list[XY]:
    return [place for place in places if dist(place, at) >= TACTICAL_APART]


def _leaves_room(at: XY, quarters: list[list[XY]]) -> bool:
    left = sorted((_clear_of(at, places) for places in quarters), key=len)
    return not left or any(_leaves_room(place, left[1:]) for place in left[0])


def why_no_tactical(battle: Battle, at: XY) -> str:
    if reason := _why_no_marker(battle, at):
        return reason
    for other in battle.objectives(None):
        if _quarter(battle, other.at) == _quarter(battle, at):
            return _("That quarter of the table already holds {objective}.", objective=other.title)
        if (far := dist(other.at, at)) < TACTICAL_APART:
            too_close = _("That is {distance} cm from {objective}, and it must be {least} cm away.")
            return too_close.fill(distance=cm(int(far)), objective=other.title, least=cm(TACTICAL_APART))
    later = [places for key, places in _free_quarters(battle).items() if key != _quarter(battle, at)]
    return "" if _leaves_room(at, later) else _("That would leave no room for a later Tactical Objective.")


def suggest_tactical(battle: Battle, seat: Seat) -> XY | None:
    """A place between this side's zone and the middle. Only a pack's odd territory can leave none."""
    quarters, middle = _free_quarters(battle), _middle(battle)
    home = battle.sides[seat].nearest_in_zone(middle)
    places = [(dist(at, home) + dist(at, middle), at, key) for key in quarters for at in quarters[key]]
    # A place on the line between two quarters is legal, but it is hard to read.
    for _detour, at, key in sorted(places, key=lambda place: (middle[0] in place[1], place)):
        if _leaves_room(at, [others for quarter, others in quarters.items() if quarter != key]):
            return at
    return None


def why_no_objective(pack: Content, battle: Battle, marker: Marker, at: XY) -> str:
    assert marker.owner
    key = battle.sides[marker.owner].mission
    assert key
    assert key != "shootout"
    mission = pack.missions[key]
    if reason := _why_no_marker(battle, at):
        return reason
    if _spot(at, _zones(battle)).depth(marker.owner) < mission.depth:
        return _(
            "It must lie at least {depth}% of the way from your zone to the enemy's.", depth=mission.depth
        )
    return _why_crowded(battle, marker, at, battle.house.objectives_apart)


def _why_crowded(battle: Battle, marker: Marker, at: XY, own_apart: int) -> str:
    for other in battle.markers:
        apart = own_apart if other.owner == marker.owner else MARKERS_APART
        if dist(other.at, at) < apart and other.id != marker.id:
            return _(
                "It must be at least {least} cm from {objective}.", least=cm(apart), objective=other.title
            )
    return ""


def objective_places(battle: Battle, seat: Seat, mission: Mission) -> Iterator[XY]:
    """Places for a side's mission objectives, the nearest to home first, each clear of those put down.

    Ruling: once the table has no room at the usual distance, they lie closer together.
    """
    middle, probe = _middle(battle), Marker(kind="cache", number=0, at=(0, 0), owner=seat)
    spots = [spot for spot in _open_spots(battle.ground, _zones(battle)) if spot.depth(seat) >= mission.depth]
    spots.sort(key=lambda spot: spot.from_zone[seat] + dist(spot.at, middle) / 4)
    usual = battle.house.objectives_apart
    for apart in (*range(usual, MARKERS_APART, -GRID), min(usual, MARKERS_APART)):
        yield from (spot.at for spot in spots if not _why_crowded(battle, probe, spot.at, apart))


def why_no_drone(battle: Battle, at: XY) -> str:
    inside = any(side.zone_holds(at) for side in battle.sides.values())
    return _("A Drone cannot start in a deployment zone.") if inside else ""


def has_open_ground(battle: Battle) -> bool:
    return bool(_open_spots(battle.ground, _zones(battle)))


def suggest_drone(battle: Battle, seat: Seat) -> XY | None:
    """Across the enemy's way to the middle."""
    middle, other = _middle(battle), battle.sides[opponent(seat)]
    aim = other.nearest_in_zone(middle)
    places = (spot.at for spot in _open_spots(battle.ground, _zones(battle)))

    def awkwardness(at: XY) -> tuple[bool, float]:
        crowded = bool(other.drone and dist(at, other.drone) < 4 * GRID)
        return crowded, dist(at, aim) ** 2 + dist(at, middle) ** 2

    return min(places, key=awkwardness, default=None)


def why_not_deploy(battle: Battle, unit: Unit, at: XY) -> str:
    if not battle.sides[unit.seat].zone_holds(at):
        return _("The centre of the base must be in your deployment zone.")
    return why_not_stand(battle, unit, at)


def deploy(battle: Battle, units: Sequence[Unit]) -> None:
    """Stand one side's units in its zone, in cover and facing its objectives. A full zone overflows."""
    seat, ground = units[0].seat, battle.ground
    aims = [marker.at for marker in battle.objectives(seat)] or [_middle(battle)]
    aim = sum(x for x, _y in aims) // len(aims), sum(y for _x, y in aims) // len(aims)
    spots = _survey(ground, _zones(battle))

    def exposure(at: XY) -> float:
        return dist(at, aim) - COVER_IS_WORTH_A_DETOUR_OF * ground.shelters(at, MARKER_RADIUS, aim)

    inside = sorted((spot.at for spot in spots if not spot.from_zone[seat]), key=exposure)

    def places(unit: Unit) -> Iterator[XY]:
        taken = [(ally.at, ally.radius + unit.radius + DEPLOYED_APART) for ally in battle.allies(unit)]
        yield from (at for at in inside if all(dist(at, other) >= apart for other, apart in taken))
        yield from (spot.at for spot in sorted(spots, key=lambda spot: spot.from_zone[seat]))

    for unit in sorted(units, key=lambda unit: (not unit.vehicle, unit.origin == "vip")):
        at = next((at for at in places(unit) if not why_not_stand(battle, unit, at)), None)
        if at:
            unit.at, unit.fate = at, "fighting"
