"""Gear, and every attack that an alien has."""

from dataclasses import dataclass, replace
from typing import Literal

CLOSE, NEAR, FAR = 0, 1, 2
GRENADES_CARRIED = 3  # ruling 18


@dataclass(frozen=True, slots=True)
class Weapon:
    """`single` weapons are empty after any shot. Autofire is a second way to fire the same `magazine`."""

    key: str
    title: str
    reach: int
    dice: int = 1
    bonus: int = 0
    sides: int = 6
    kind: Literal["fire", "melee", "psionic"] = "fire"
    area: bool = False
    single: bool = False
    mode_of: str = ""

    @property
    def magazine(self) -> str:
        return self.mode_of or self.key

    @property
    def maximum(self) -> int:
        return self.dice * self.sides + self.bonus

    @property
    def damage(self) -> str:
        return f"{self.dice}D{self.sides}" + (f"+{self.bonus}" if self.bonus else "")

    @property
    def label(self) -> str:
        return self.title[0].upper() + self.title[1:]

    @property
    def range(self) -> str:
        return ("close", "near", "far")[self.reach]

    @property
    def profile(self) -> str:
        tags = (self.dice and self.damage, self.range, self.area and "area", self.single and "single")
        return " ".join(tag for tag in tags if tag)


PISTOL = Weapon("pistol", "pistol", CLOSE, sides=3)
RIFLE = Weapon("rifle", "rifle", NEAR)
SHOTGUN = Weapon("shotgun", "shotgun", CLOSE, bonus=2)
LMG = Weapon("lmg", "LMG", NEAR, bonus=2)
AUTOFIRE = replace(LMG, key="autofire", title="LMG autofire", area=True, single=True, mode_of=LMG.key)
SNIPER_RIFLE = Weapon("sniper_rifle", "sniper rifle", FAR, bonus=2)
ROCKET = Weapon("rocket", "rocket launcher", NEAR, dice=3, area=True, single=True)
GRENADE = Weapon("grenade", "grenade", CLOSE, dice=2, area=True)
GEAR = (PISTOL, RIFLE, SHOTGUN, LMG, AUTOFIRE, SNIPER_RIFLE, ROCKET, GRENADE)

PLASMA_PISTOL = Weapon("plasma_pistol", "plasma pistol", CLOSE)
PLASMA_RIFLE = Weapon("plasma_rifle", "plasma rifle", NEAR, bonus=1)
HEAVY_PLASMA = Weapon("heavy_plasma", "heavy plasma rifle", NEAR, dice=2)
CHARGE = Weapon("charge", "melee charge", CLOSE, dice=2, bonus=1, kind="melee")
CLAWS = Weapon("claws", "claws", CLOSE, dice=2, bonus=1, kind="melee")
MAUL = Weapon("maul", "melee attack", CLOSE, kind="melee")
BOLT = Weapon("bolt", "psionic bolt", FAR, dice=2, kind="psionic")
MARK = Weapon("mark", "psionic mark", NEAR, dice=0, kind="psionic")
MIND_CONTROL = Weapon("mind_control", "mind control", CLOSE, dice=0, kind="psionic")
ALIEN_ATTACKS = (PLASMA_PISTOL, PLASMA_RIFLE, HEAVY_PLASMA, CHARGE, CLAWS, MAUL, BOLT, MARK, MIND_CONTROL)

WEAPONS = {weapon.key: weapon for weapon in (*GEAR, *ALIEN_ATTACKS)}
