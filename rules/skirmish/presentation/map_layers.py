"""The map, from the ground up. Each layer is a region."""

from typing import NamedTuple

from rules.core import Region, Seat, _, capitalised, once_per_object
from rules.skirmish import telling
from rules.skirmish.battlefield.geometry import Outline, cm, spelt
from rules.skirmish.battlefield.ground import Piece
from rules.skirmish.objectives.tactical import SHIELD_REACH
from rules.skirmish.orders.movement import MOVE
from rules.skirmish.presentation.drawing import Circle, points
from rules.skirmish.presentation.tokens import marker_regions, unit_regions
from rules.skirmish.state import Battle
from rules.skirmish.view import BattleView

MARGIN = 8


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
        name = capitalised(self.piece.title)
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


def map_region(view: BattleView) -> Region:
    battle = view.battle
    shared = _shared_layers(battle)
    ahead = Region("ahead", "map.ahead", points(view.ahead))
    markers = Region("markers", "map.layer", inner=marker_regions(view), is_list=True)
    units = Region("units", "map.layer", inner=unit_regions(view), is_list=True)
    return Region("map", "map.table", Tabletop(battle.size), (*shared, ahead, markers, units))


@once_per_object
def _shared_layers(battle: Battle) -> tuple[Region, ...]:
    zones = tuple((seat, side.zone) for seat, side in battle.sides.items())
    quartered = bool(battle.territory) and not battle.turn
    fallen = tuple((unit.seat, unit.at) for unit in battle.units.values() if unit.fate == "fallen")
    drones = tuple(Region(telling.drone(seat), "map.drone", at) for seat, at in battle.drones.items())
    return (
        Region("zones", "map.zones", Zones(zones, battle.size, quartered)),
        Region("features", "map.scenery", Scenery(battle.scenery, movable=not battle.territory)),
        Region("ranges", "map.ranges", _ranges(battle)),
        Region("fallen", "map.fallen", fallen),
        Region("drones", "map.layer", inner=drones, is_list=True),
    )


def _ranges(battle: Battle) -> Ranges:
    shields = [marker for marker in battle.markers if marker.kind == "shield" and marker.holder]
    return Ranges(
        tuple(Circle(*at, battle.house.drone_range) for at in battle.drones.values()),
        tuple(Circle(*shield.at, SHIELD_REACH + shield.radius) for shield in shields),
    )
