"""Abilities & Specialties: a character, and what the tracks on the sheet mean."""

import re
from functools import lru_cache
from typing import Literal, TypeAlias

from rules.core import Model, Picture, ProseKey, SavedText, _, fold
from rules.mars.characters.tracks import INCAPACITATION, Marks

Ability: TypeAlias = Literal["scholarship", "analysis", "interaction", "tech", "body", "combat"]
Suit: TypeAlias = Literal["orange", "teal", "gold", "violet", "blue", "green", "grey", "red", "machine"]

ABILITIES: dict[Ability, str] = {
    "scholarship": _("Scholarship"),
    "analysis": _("Analysis"),
    "interaction": _("Interaction"),
    "tech": _("Tech"),
    "body": _("Body"),
    "combat": _("Combat"),
}
ABILITY_USES: dict[Ability, str] = {
    "scholarship": _("what you have studied and can recall"),
    "analysis": _("noticing clues and making sense of data"),
    "interaction": _("winning people over, and reading them"),
    "tech": _("driving, hacking, mending, first aid"),
    "body": _("strength, stamina, stealth and reflexes"),
    "combat": _("violence, armed or not"),
}
SUITS: dict[Suit, str] = {
    "orange": _("Orange"),
    "teal": _("Teal"),
    "gold": _("Gold"),
    "violet": _("Violet"),
    "blue": _("Blue"),
    "green": _("Green"),
    "grey": _("Grey"),
    "red": _("Red"),
    "machine": _("Machine"),
}
# Sheets and their files hold a Field of Expertise by its English name.
FIELDS: dict[str, str] = {  # as written
    "Electronics and Electricity": _("Electronics and Electricity"),
    "Transportation": _("Transportation"),
    "Optics": _("Optics"),
    "Orbital Operations": _("Orbital Operations"),
    "Sensors": _("Sensors"),
    "Communications": _("Communications"),
    "Mechanical Engineering": _("Mechanical Engineering"),
    "Chemistry": _("Chemistry"),
    "Microbial Genetics": _("Microbial Genetics"),
    "Plant Genetics": _("Plant Genetics"),
}
UNARMED = "Unarmed"  # as written
"""What a sheet holds for no weapon. Players read `Weapon.title`."""
STRAINS = ("steady", "adrenaline", "on_edge")
SEVERITIES = (_("Sporadic"), _("Light"), _("Mild"), _("Important"), _("Severe"), _("Disabling"))

USUAL_ABILITY = 4
HIGHEST_ABILITY = 6
HIGHEST_EXPERTISE = 8
HEAVIEST_WEAPON = 8
GUN_DAMAGE = 2
STARTING_SPECIALTIES = 4
MOST_SPECIALTIES = 8
MOST_FIELDS = 14
MOST_TRAUMA = 20
MOST_DISORDERS = 8
LONGEST_NAME = 40
LONGEST_LINE = 120

_RANGED_NAMES = re.compile(r"(gun|pistol|revolver|rifle|carbine|sidearm|bow|launcher|bolt driver)s?\b", re.I)

spelling = lru_cache(maxsize=1024)(fold)
"""Fields of Expertise are matched by name, whatever its case, every time that a prompt lists them."""


def field_title(field: str) -> str:
    """A field of someone's own is called what they called it."""
    return FIELDS.get(field, field)


class Specialty(Model):
    name: SavedText
    ability: Ability


class Weapon(Model):
    """The quickstart adds dice to a damage roll whose base it never gives, so the GM enters one."""

    name: SavedText = UNARMED
    damage: int = 0
    ranged: bool = False

    @property
    def title(self) -> str:
        return _("Unarmed") if self.name == UNARMED else self.name

    @property
    def summary(self) -> str:
        summary = _("{weapon} ({damage}d, ranged)") if self.ranged else _("{weapon} ({damage}d)")
        return summary.fill(weapon=self.title, damage=self.damage)


def sounds_ranged(name: str, damage: int) -> bool:
    """For a weapon from a sheet or a save that does not say."""
    return damage >= GUN_DAMAGE or bool(_RANGED_NAMES.search(name))


class Disorder(Model):
    name: SavedText
    severity: int

    @property
    def grade(self) -> str:
        return SEVERITIES[self.severity - 1]


class Character(Model):
    """`wounds` are the marked Vitality numbers. `strain` is the size of the stress modifier: 0, 1 or 2."""

    name: SavedText
    concept: SavedText = ""
    description: ProseKey = ""
    suit: Suit = "grey"
    portrait: Picture = ""
    abilities: dict[Ability, int] = dict.fromkeys(ABILITIES, 2)
    specialties: list[Specialty] = []
    expertise: dict[str, int] = {}
    weapon: Weapon = Weapon()
    wounds: list[int] = []
    incapacitation: int = 0
    stress: list[str] = []
    strain: int = 0
    locked: bool = False

    @property
    def marks(self) -> Marks:
        return Marks(tuple(self.wounds), self.incapacitation, tuple(self.stress))

    @property
    def injury_cap(self) -> int | None:
        """The most dice that can be rolled. Unhurt there is no cap, or Expertise 8 could never be used."""
        if not self.wounds:
            return None
        return max((number for number, marked in self.marks.vitality if not marked), default=0)

    @property
    def down(self) -> bool:
        return self.incapacitation >= INCAPACITATION

    @property
    def health(self) -> str:
        return "incapacitated" if self.down else "hurt" if self.wounds or self.incapacitation else "unhurt"

    @property
    def uneasy(self) -> bool:
        return "1-2" in self.stress and "3-4" in self.stress

    @property
    def on_edge(self) -> bool:
        return STRAINS[self.strain] == "on_edge"

    @property
    def strain_on_track(self) -> int:
        """What the boxes alone call for. `strain` can be higher, because it lasts until they calm down."""
        return len(self.stress) - 2 if self.uneasy else 0

    @property
    def mood(self) -> str:
        if self.strain == 1:
            return _("adrenaline: Body +{dice}d, all else −{dice}d", dice=self.strain)
        if self.strain:
            return _("on edge: Body +{dice}d, all else −{dice}d", dice=self.strain)
        return _("uneasy") if self.uneasy else ""

    @property
    def specialty_names(self) -> tuple[tuple[Ability, str], ...]:
        return tuple([(specialty.ability, specialty.name) for specialty in self.specialties])

    def specialties_in(self, ability: Ability) -> list[str]:
        return [specialty.name for specialty in self.specialties if specialty.ability == ability]

    def level_in(self, field: str) -> int:
        return {spelling(name): level for name, level in self.expertise.items()}.get(spelling(field), 0)

    def set_expertise(self, field: str, level: int) -> None:
        known = {spelling(name): name for name in (*FIELDS, *self.expertise)}.get(spelling(field), field)
        self.expertise = {name: n for name, n in (self.expertise | {known: level}).items() if n}
