"""The tables of a content pack and of a squad file. Distances in files are in centimetres."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from rules.core import TRANSLATED, FileModel, Key, Phrase, _, fold, joined
from rules.skirmish.battlefield.geometry import Outline, is_convex

FactionKey: TypeAlias = Literal[
    "domination", "science", "putrescence", "equality", "order", "brutality", "hunger", "greed"
]
Specialist: TypeAlias = Literal["infiltrator", "medic", "sapper", "mechanic", "hacker"]
TerritoryKey: TypeAlias = Literal["face_off", "trapped", "breakthrough", "ambush", "guerrilla", "duel"]
MissionKey: TypeAlias = Literal["escort", "recover", "hunt", "conquest", "sabotage", "conflict"]
Effect: TypeAlias = Literal[
    "shooting", "melee", "armour", "will", "cover", "pierce", "anti_armour", "range", "health", "tasks",
    "heal", "repair", "regenerate", "blight", "stealth", "jamming", "command",
]  # fmt: skip
Glyph: TypeAlias = Literal["rifle", "blade", "scope", "heavy", "tank", "vip"]

_EFFECT_WORDS: dict[Effect, Phrase] = {
    "shooting": _("+{size} to shooting dice"),
    "melee": _("+{size} to hand-to-hand attack dice"),
    "armour": _("+{size} E"),
    "will": _("+{size} W"),
    "cover": _("+{size} cover when in cover"),
    "pierce": _("ignores {size} cover"),
    "anti_armour": _("+{size} dice against vehicles"),
    "range": _("+{size} cm range"),
    "health": _("+{size} HP"),
    "tasks": _("+{size} to scenario action dice"),
    "heal": _("an order restores {size} HP to nearby infantry"),
    "repair": _("an order restores {size} HP to a nearby vehicle"),
    "regenerate": _("regains {size} HP at the end of each turn"),
    "blight": _("enemy infantry within {size} cm lose 1 HP at the end of each turn"),
    "stealth": _("its moves draw no reaction from over {size} cm away"),
    "jamming": _("Drones ignore it, and allies within {size} cm"),
    "command": _("officers' orders reach {size} cm further"),
}


def _convex(outline: Outline) -> Outline:
    if not is_convex(outline):
        raise ValueError(_("the corners must go in order round a convex shape"))
    return outline


_FOLDED = BeforeValidator(fold)
Name: TypeAlias = Annotated[
    str, StringConstraints(min_length=1, max_length=30, pattern=r"^[^\x00-\x1f]*$"), TRANSLATED
]
Count: TypeAlias = Annotated[int, Field(ge=0, le=20)]
Reach: TypeAlias = Annotated[int, Field(ge=1, le=130)]
Percent: TypeAlias = Annotated[int, Field(ge=0, le=100)]
Offset: TypeAlias = Annotated[int, Field(ge=-10, le=10)]
_POLYGON = Field(min_length=3, max_length=8)
Area: TypeAlias = Annotated[tuple[tuple[Percent, Percent], ...], _POLYGON, AfterValidator(_convex)]
Zone: TypeAlias = Annotated[list[Area], Field(min_length=1, max_length=4)]


def weapon_text(name: str, range: int, burst: int, power: int) -> str:
    return _("{name} R{range} B{burst} P{power}", name=name, range=range, burst=burst, power=power)


class Weapon(FileModel):
    name: Name
    range: Reach
    burst: Count
    power: Count

    @property
    def text(self) -> str:
        return weapon_text(self.name, self.range, self.burst, self.power)


class Perk(FileModel):
    """A faction rule, a specialism or a piece of equipment."""

    name: Name
    effects: dict[Annotated[Effect, _FOLDED], Annotated[int, Field(ge=1, le=30)]] = Field(min_length=1)

    @property
    def text(self) -> str:
        return joined("; ", (_EFFECT_WORDS[effect].fill(size=size) for effect, size in self.effects.items()))

    @property
    def sentence(self) -> str:
        return _("{perk}: {effects}.", perk=self.name, effects=self.text)


class Profile(FileModel):
    name: Name
    rank: int = Field(ge=1, le=3)
    vehicle: bool = False
    glyph: Glyph = "rifle"
    a: Count
    e: Count
    w: Count
    hp: int = Field(ge=1, le=30)
    melee: Count
    weapon: Weapon | None = None

    @property
    def text(self) -> str:
        weapon = self.weapon.text if self.weapon else _("unarmed")
        text = _("A{a} E{e} W{w} HP{hp} · {weapon} · melee P{melee}")
        return text.fill(a=self.a, e=self.e, w=self.w, hp=self.hp, weapon=weapon, melee=self.melee)


class Member(FileModel):
    profile: Key
    stars: int = Field(default=0, ge=0, le=3)
    specialist: Specialist | None = None
    special_weapon: bool = False
    equipment: list[Key] = Field(default=[], max_length=12)


Members: TypeAlias = Annotated[list[Member], Field(max_length=30)]


class Squad(FileModel):
    file_kind = _("a Skirmish squad")

    faction: FactionKey
    members: Members


class ReadySquad(FileModel):
    """Each format adds its members to those of the smaller ones."""

    quick: Members
    standard: Members
    heroes: Members


class Faction(FileModel):
    blurb: Annotated[str, Field(max_length=120), TRANSLATED]
    rule: Perk
    special_weapon: Weapon
    profiles: dict[Key, Profile] = Field(min_length=1, max_length=16)
    ready: ReadySquad


class Mission(FileModel):
    objectives: int = Field(default=0, ge=0, le=6)
    depth: int = Field(default=0, ge=0, le=90)
    successes: Count = 0


class Territory(FileModel):
    first: Zone
    second: Zone


class PieceKind(FileModel):
    name: Name
    blocks: bool
    outline: Annotated[tuple[tuple[Offset, Offset], ...], _POLYGON, AfterValidator(_convex)]


class Placement(FileModel):
    piece: Key
    x: int = Field(ge=0, le=90)
    y: int = Field(ge=0, le=90)
    turn: int = Field(default=0, ge=0, lt=360)


class Layout(FileModel):
    name: Name
    table: Literal[60, 90]
    mirrored: bool = False
    pieces: list[Placement] = Field(max_length=30)


class House(FileModel):
    turns: int = Field(ge=1, le=10)
    cover: Count
    command_range: Reach
    aid_range: Reach
    drone_move: Reach
    drone_range: Reach
    drone_dice: Count
    objectives_apart: int = Field(ge=4, le=20)
    flags_apart: int = Field(ge=4, le=20)
    exit_opens: int = Field(ge=1, le=10)
    conflict_share: Percent


class Content(FileModel):
    house: House
    vip: Profile
    missions: dict[Annotated[MissionKey, _FOLDED], Mission]
    specialists: dict[Annotated[Specialist, _FOLDED], Perk]
    equipment: dict[Key, Perk] = Field(max_length=12)
    factions: dict[Annotated[FactionKey, _FOLDED], Faction]
    territories: dict[Annotated[TerritoryKey, _FOLDED], Territory]
    pieces: dict[Key, PieceKind] = Field(min_length=1, max_length=20)
    layouts: dict[Key, Layout] = Field(max_length=20)
