"""The map, from the ground up. Each layer is a region."""

from typing import NamedTuple

from rules.core import XY, Region, Seat, _, once_per_object
from rules.skirmish.battlefield.geometry import Outline, cm, spelt
from rules.skirmish.battlefield.ground import Piece
from rules.skirmish.objectives.tactical import SHIELD_REACH
from rules.skirmish.orders.movement import MOVE
from rules.skirmish.presentation.drawing import Circle, points
from rules.skirmish.presentation.tokens import marker_regions, unit_regions
from rules.skirmish.state import Battle, Tracer
from rules.skirmish.view import BattleView

MARGIN = 20
SCALE_STEP = 100


class Tabletop(NamedTuple):
    size: int

    @property
    def view_box(self) -> str:
        span = self.size + 2 * MARGIN
        return f"{-MARGIN} {-MARGIN} {span} {span}"

    @property
    def move(self) -> int:
        return MOVE

    @property
    def description(self) -> str:
        text = _("The battlefield, {size} cm square. The Briefing panel gives every position in words.")
        return text.fill(size=cm(self.size))

    @property
    def scale(self) -> list[tuple[int, str]]:
        return [(at, cm(at)) for at in range(SCALE_STEP, self.size, SCALE_STEP)]


class Zones(NamedTuple):
    """The table is `quartered` while Tactical Objectives may be placed."""

    zones: tuple[tuple[Seat, tuple[Outline, ...]], ...]
    size: int
    quartered: bool

    @property
    def areas(self) -> list[tuple[Seat, str]]:
        return [(seat, points(area)) for seat, zone in self.zones for area in zone]

    @property
    def quarter_lines(self) -> str:
        half = self.size // 2
        return f"M{half} 0v{self.size}M0 {half}h{self.size}"


class Feature(NamedTuple):
    """A piece of scenery. It is `movable` until both sides have agreed to the table."""

    piece: Piece
    movable: bool

    @property
    def description(self) -> str:
        name = self.piece.name.capitalize()
        if self.piece.blocks:
            return _("{piece}: blocks sight and movement", piece=name)
        return _("{piece}: gives cover", piece=name)

    @property
    def corners(self) -> str:
        return points(self.piece.outline)

    @property
    def place(self) -> str:
        return spelt(self.piece.centre)


class Scenery(NamedTuple):
    pieces: tuple[Piece, ...]
    movable: bool

    @property
    def features(self) -> list[Region]:
        return [Region("", "map.feature", Feature(piece, self.movable)) for piece in self.pieces]


class Ranges(NamedTuple):
    drones: tuple[Circle, ...]
    shields: tuple[Circle, ...]


class Paths(NamedTuple):
    """The `trail` has been walked, and what lies `ahead` waits for a reaction."""

    trail: str
    ahead: str


class Shot(NamedTuple):
    start: XY
    end: XY
    label: str

    @property
    def line(self) -> str:
        return points([self.start, self.end])


def map_region(view: BattleView) -> Region:
    battle = view.battle
    shared = _shared_layers(battle)
    paths = Region("paths", "map.paths", Paths(points(battle.trail), points(view.ahead)))
    markers = Region("markers", "map.layer", inner=marker_regions(view), is_list=True)
    units = Region("units", "map.layer", inner=unit_regions(view), is_list=True)
    return Region("map", "map.table", Tabletop(battle.size), (*shared, paths, markers, units))


@once_per_object
def _shared_layers(battle: Battle) -> tuple[Region, ...]:
    zones = tuple((seat, side.zone) for seat, side in battle.sides.items())
    quartered = bool(battle.territory) and not battle.turn
    fallen = tuple((unit.seat, unit.at) for unit in battle.units.values() if unit.fate == "fallen")
    drones = tuple(
        Region(f"drone-{seat}", "map.drone", side.drone) for seat, side in battle.sides.items() if side.drone
    )
    return (
        Region("zones", "map.zones", Zones(zones, battle.size, quartered)),
        Region("features", "map.scenery", Scenery(battle.scenery, movable=not battle.territory)),
        Region("ranges", "map.ranges", _ranges(battle)),
        Region("fallen", "map.fallen", fallen),
        Region("drones", "map.layer", inner=drones, is_list=True),
        Region("tracers", "map.layer", inner=(_tracer(battle.tracer),) if battle.tracer else ()),
    )


def _ranges(battle: Battle) -> Ranges:
    drones = [side.drone for side in battle.sides.values() if side.drone]
    shields = [marker for marker in battle.markers if marker.kind == "shield" and marker.holder]
    return Ranges(
        tuple(Circle(*at, battle.house.drone_range) for at in drones),
        tuple(Circle(*shield.at, SHIELD_REACH + shield.radius) for shield in shields),
    )


def _tracer(tracer: Tracer) -> Region:
    """A new id makes a new element, which plays its animation afresh."""
    id = "tracer-{}-{}-{}-{}".format(*tracer.start, *tracer.end)
    return Region(id, "map.tracer", Shot(tracer.start, tracer.end, tracer.label))
