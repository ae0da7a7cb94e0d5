"""What is saved: the battle that both players see, and each one's secrets."""

from functools import cache
from math import dist
from typing import Literal, Self, TypeAlias

from rules.core import XY, Frame, Model, PackedState, Seat, _
from rules.skirmish.battlefield.geometry import Outline
from rules.skirmish.battlefield.ground import Ground, Piece, ground_of, shape_of
from rules.skirmish.content import Effect, FactionKey, Glyph, MissionKey, Squad, TerritoryKey
from rules.skirmish.names import unit_title
from rules.skirmish.pack import Pack
from rules.skirmish.recruitment.formats import FIRST_BATTLE, FORMATS, Format
from rules.skirmish.titles import who

RED, BLUE = SEATS = ("red", "blue")
INFANTRY_RADIUS, VEHICLE_RADIUS, MARKER_RADIUS = 16, 25, 15
CONTACT = 3  # bases this close are touching

Tactical: TypeAlias = Literal["relay", "ecm", "munitions", "satellite", "shield", "emplacement"]
MarkerKind: TypeAlias = Literal[Tactical, "exit", "cache", "quarry", "flag", "installation"]
BriefingKey: TypeAlias = Literal[
    "defence", "assassination", "breakthrough", "priority_target", "destruction", "supremacy"
]
Stance: TypeAlias = Literal["ask", "auto", "always", "never"]
AnyMission: TypeAlias = Literal[MissionKey, "shootout"]

MARKER_NAMES: dict[MarkerKind, str] = {
    "relay": _("Comms Relay"),
    "ecm": _("Electronic Counter-Measures"),
    "munitions": _("Munitions Dump"),
    "satellite": _("Satellite Link"),
    "shield": _("Shield"),
    "emplacement": _("Weapons Emplacement"),
    "exit": _("exit"),
    "cache": _("cache"),
    "quarry": _("quarry"),
    "flag": _("flag"),
    "installation": _("installation"),
}


def opponent(seat: Seat) -> Seat:
    return BLUE if seat == RED else RED


class Gun(Model):
    """A weapon as it is carried. Its reach is in millimetres."""

    name: str
    reach: int
    burst: int
    power: int


class Unit(Model):
    """A combatant. Its profile and perks are added up once, when it joins the battle.

    stock: its name, its gun's and its kit's are the standard pack's.
    ventured: as infantry, it has been in the enemy's zone; as a vehicle, out of its own.
    """

    id: str
    seat: Seat
    name: str
    glyph: Glyph
    origin: Literal["squad", "vip", "reinforcement"]
    rank: int
    cost: int
    stars: int
    vehicle: bool
    a: int
    e: int
    w: int
    melee: int
    gun: Gun | None
    kit: list[str]
    effects: dict[Effect, int]
    full_hp: int
    hp: int
    at: XY = (0, 0)
    fate: Literal["waiting", "fighting", "fallen", "escaped"] = "waiting"
    reaction: Literal["ready", "used", "lost"] = "ready"
    activated: bool = False
    fired: bool = False
    dug_in: bool = False
    orders_given: int = 0
    ventured: bool = False
    stock: bool = False

    @property
    def tag(self) -> str:
        """What is written by its base, such as R1."""
        return self.id.upper()

    @property
    def title(self) -> str:
        """Its tag and the pack's name for it."""
        return unit_title(self.id, self.name, self.stock)

    @property
    def radius(self) -> int:
        return VEHICLE_RADIUS if self.vehicle else INFANTRY_RADIUS

    @property
    def fighting(self) -> bool:
        return self.fate == "fighting"

    def bonus(self, effect: Effect) -> int:
        return self.effects.get(effect, 0)

    def gap(self, other: "Unit | Marker") -> float:
        """Every distance is measured between the edges of bases."""
        return dist(self.at, other.at) - self.radius - other.radius

    def gap_to(self, point: XY) -> float:
        return dist(self.at, point) - self.radius

    def touches(self, other: "Unit | Marker") -> bool:
        return self.gap(other) <= CONTACT

    def imagined_at(self, at: XY) -> Self:
        return self.model_copy(update={"at": at})

    def lose_reaction(self) -> None:
        if self.reaction == "ready":
            self.reaction = "lost"

    def wound(self, damage: int) -> None:
        self.hp = max(0, self.hp - damage)
        if not self.hp:
            self.fate = "fallen"

    def heal(self, most: int) -> int:
        regained = min(most, self.full_hp - self.hp)
        self.hp += regained
        return regained


class Marker(Model):
    """A Tactical Objective, or else one of its `owner`'s mission objectives."""

    kind: MarkerKind
    number: int
    at: XY
    owner: Seat | None = None
    holder: str | None = None
    spent: bool = False

    @property
    def title(self) -> str:
        return _marker_title(self.kind, self.number, self.owner)

    @property
    def id(self) -> str:
        return f"{self.owner or 't'}{self.number}"

    @property
    def radius(self) -> int:
        return MARKER_RADIUS


@cache
def _marker_title(kind: MarkerKind, number: int, owner: Seat | None) -> str:
    name = MARKER_NAMES[kind]
    if owner:
        return _("{side}'s {objective} {number}", side=who(owner), objective=name, number=number)
    return _("T{number} {objective}", number=number, objective=name)


class Side(Model):
    faction: FactionKey | None = None
    points: int = 0
    mission: AnyMission | None = None
    zone: tuple[Outline, ...] = ()
    drone: XY | None = None
    hurried: bool = False
    accomplished: bool = False
    breached: bool = False
    munitions_used: int = 0

    def zone_holds(self, at: XY) -> bool:
        """Ruling: a combatant is in a zone when the centre of its base is."""
        return any(shape_of(area).holds(at) for area in self.zone)

    def nearest_in_zone(self, at: XY) -> XY:
        return min((shape_of(area).nearest(at) for area in self.zone), key=lambda place: dist(place, at))


class Activation(Model):
    unit: str
    moved: bool = False
    ordered: bool = False


class Numbers(Model):
    """The pack's house numbers, with distances in millimetres."""

    turns: int
    cover: int
    command_range: int
    aid_range: int
    drone_move: int
    drone_range: int
    drone_dice: int
    objectives_apart: int
    flags_apart: int
    exit_opens: int
    conflict_share: int


class Battle(Model):
    format_key: str
    house: Numbers
    scenery: tuple[Piece, ...] = ()
    territory: TerritoryKey | None = None
    sides: dict[Seat, Side]
    units: dict[str, Unit] = {}
    markers: list[Marker] = []
    first: Seat = RED
    last_active: Seat = RED
    turn: int = 0
    patrols: int = 0
    activation: Activation | None = None
    hunted_numbers: dict[Seat, int] = {}
    over: bool = False

    @property
    def format(self) -> Format:
        return FORMATS[self.format_key]

    @property
    def is_first_battle(self) -> bool:
        return self.format_key == FIRST_BATTLE

    @property
    def size(self) -> int:
        return self.format.table

    @property
    def ground(self) -> Ground:
        return ground_of(self.size, self.scenery)

    @property
    def wiped_out(self) -> bool:
        return not all(self.fighters(seat) for seat in SEATS)

    @property
    def so_far(self) -> Activation:
        """What the active combatant has done. There must be one."""
        assert self.activation
        return self.activation

    @property
    def active(self) -> Unit:
        return self.units[self.so_far.unit]

    def with_unit(self, unit: Unit) -> Self:
        """The battle as it would be with this unit where it is imagined. It shares all else."""
        return self.model_copy(update={"units": self.units | {unit.id: unit}})

    def roster(self, seat: Seat) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.seat == seat]

    def fighters(self, seat: Seat) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.seat == seat and unit.fate == "fighting"]

    def unactivated(self, seat: Seat) -> list[Unit]:
        return [unit for unit in self.fighters(seat) if not unit.activated]

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.fighters(opponent(unit.seat))

    def allies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.fighters(unit.seat) if other.id != unit.id]

    def in_contact(self, unit: Unit) -> list[Unit]:
        return [enemy for enemy in self.enemies(unit) if unit.touches(enemy)]

    @property
    def drones(self) -> dict[Seat, XY]:
        """Where each is, by the side that placed it."""
        return {seat: side.drone for seat, side in self.sides.items() if side.drone}

    def nearest_drone(self, unit: Unit) -> Seat:
        """There must be one."""
        drones = self.drones
        return min(drones, key=lambda seat: unit.gap_to(drones[seat]))

    def objectives(self, owner: Seat | None) -> list[Marker]:
        """A side's mission objectives. The Tactical Objectives are nobody's."""
        return [marker for marker in self.markers if marker.owner == owner]

    def marker(self, id: str) -> Marker:
        return next(marker for marker in self.markers if marker.id == id)

    def held(self, seat: Seat, kind: Tactical) -> list[Marker]:
        return [m for m in self.markers if m.kind == kind and m.holder and self.units[m.holder].seat == seat]


class Secrets(Model):
    """Once the squads are mustered, the draft is kept only as its file, which is far quicker to load.

    brisk: the player is not asked what has only one sensible answer.
    """

    draft: Squad | None = None
    squad_file: str = ""
    briefing: BriefingKey | None = None
    mark: str | None = None
    true_installation: str | None = None
    stances: dict[str, Stance] = {}
    usual_stance: Stance = "ask"
    brisk: bool = False

    def stance(self, unit: Unit) -> Stance:
        return self.stances.get(unit.id, self.usual_stance)


class Table(PackedState[Pack]):
    battle: Battle
    secrets: dict[Seat, Secrets]


class CommittedMove(Frame[Table]):
    """What is left of a move. Both players see it."""

    unit: str
    ahead: list[XY]
