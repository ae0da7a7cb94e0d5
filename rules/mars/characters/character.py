"""Abilities & Specialties: a character, and what the tracks on the sheet mean."""

import re
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from rules.core import Model, fold

Ability: TypeAlias = Literal["scholarship", "analysis", "interaction", "tech", "body", "combat"]
Suit: TypeAlias = Literal["orange", "teal", "gold", "violet", "blue", "green", "grey", "red", "machine"]

ABILITIES: dict[Ability, str] = {
    "scholarship": "What you have studied and can recall",
    "analysis": "Noticing clues and making sense of data",
    "interaction": "Winning people over, and reading them",
    "tech": "Driving, hacking, mending, first aid",
    "body": "Strength, stamina, stealth and reflexes",
    "combat": "Violence, armed or not",
}
SUITS: tuple[Suit, ...] = get_args(Suit)
FIELDS = (
    "Electronics and Electricity",
    "Transportation",
    "Optics",
    "Orbital Operations",
    "Sensors",
    "Communications",
    "Mechanical Engineering",
    "Chemistry",
    "Microbial Genetics",
    "Plant Genetics",
)
VITALITY = (1, 2, 2, 3, 3, 4, 5, 6)
INCAPACITATION = 4
STRESS_BOXES = ("1-2", "3-4", "5", "6")
STRAINS = ("steady", "adrenaline", "on_edge")
SEVERITIES = ("Sporadic", "Light", "Mild", "Important", "Severe", "Disabling")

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


class Specialty(Model):
    name: str
    ability: Ability


class Weapon(Model):
    """The quickstart adds dice to a damage roll whose base it never gives, so the GM enters one."""

    name: str = "Unarmed"
    damage: int = 0
    ranged: bool = False

    def __str__(self) -> str:
        return f"{self.name} ({self.damage}d{', ranged' if self.ranged else ''})"


def sounds_ranged(name: str, damage: int) -> bool:
    """For a weapon from a sheet or a save that does not say."""
    return damage >= GUN_DAMAGE or bool(_RANGED_NAMES.search(name))


class Disorder(Model):
    name: str
    severity: int

    @property
    def grade(self) -> str:
        return SEVERITIES[self.severity - 1]


class Character(Model):
    """`wounds` are the marked Vitality numbers. `strain` is the size of the stress modifier: 0, 1 or 2."""

    name: str
    concept: str = ""
    suit: Suit = "grey"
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
    def vitality(self) -> list[tuple[int, bool]]:
        """Each box's number, and whether it is marked."""
        return [
            (number, VITALITY[:place].count(number) < self.wounds.count(number))
            for place, number in enumerate(VITALITY)
        ]

    @property
    def injury_cap(self) -> int | None:
        """The most dice that can be rolled. Unhurt there is no cap, or Expertise 8 could never be used."""
        if not self.wounds:
            return None
        return max((number for number, marked in self.vitality if not marked), default=0)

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
    def strain_on_track(self) -> int:
        """What the boxes alone call for. `strain` can be higher, because it lasts until they calm down."""
        return len(self.stress) - 2 if self.uneasy else 0

    @property
    def mood(self) -> str:
        if self.strain:
            state = "adrenaline" if self.strain == 1 else "on edge"
            return f"{state}: Body +{self.strain}d, all else −{self.strain}d"
        return "uneasy" if self.uneasy else ""

    def specialties_in(self, ability: Ability) -> list[str]:
        return [specialty.name for specialty in self.specialties if specialty.ability == ability]

    def level_in(self, field: str) -> int:
        return {spelling(name): level for name, level in self.expertise.items()}.get(spelling(field), 0)

    def set_expertise(self, field: str, level: int) -> None:
        known = {spelling(name): name for name in (*FIELDS, *self.expertise)}.get(spelling(field), field)
        self.expertise = {name: n for name, n in (self.expertise | {known: level}).items() if n}
