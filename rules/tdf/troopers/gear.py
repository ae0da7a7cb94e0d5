"""Gear, and every attack that an alien has."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rules.core import _, capitalised, joined

CLOSE, NEAR, FAR = 0, 1, 2
_RANGES = (_("close"), _("near"), _("far"))
GRENADES_CARRIED = 3  # ruling 18


@dataclass(frozen=True, eq=False)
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

    @cached_property
    def damage(self) -> str:
        dice = _("{dice}D{sides}", dice=self.dice, sides=self.sides)
        return joined("+", [dice, str(self.bonus)]) if self.bonus else dice

    @cached_property
    def label(self) -> str:
        return capitalised(self.title)

    @property
    def range(self) -> str:
        return _RANGES[self.reach]

    @cached_property
    def profile(self) -> str:
        profile: str = joined(" ", [self.damage if self.dice else "", self.range])
        if self.area:
            profile = _("{profile} area", profile=profile)
        return _("{profile} single", profile=profile) if self.single else profile

    @cached_property
    def described(self) -> str:
        return _("{weapon} ({profile})", weapon=self.title, profile=self.profile)


PISTOL = Weapon("pistol", _("pistol"), CLOSE, sides=3)
RIFLE = Weapon("rifle", _("rifle"), NEAR)
SHOTGUN = Weapon("shotgun", _("shotgun"), CLOSE, bonus=2)
LMG = Weapon("lmg", _("LMG"), NEAR, bonus=2)
AUTOFIRE = replace(LMG, key="autofire", title=_("LMG autofire"), area=True, single=True, mode_of=LMG.key)
SNIPER_RIFLE = Weapon("sniper_rifle", _("sniper rifle"), FAR, bonus=2)
ROCKET = Weapon("rocket", _("rocket launcher"), NEAR, dice=3, area=True, single=True)
GRENADE = Weapon("grenade", _("grenade"), CLOSE, dice=2, area=True)
GEAR = (PISTOL, RIFLE, SHOTGUN, LMG, AUTOFIRE, SNIPER_RIFLE, ROCKET, GRENADE)

PLASMA_PISTOL = Weapon("plasma_pistol", _("plasma pistol"), CLOSE)
PLASMA_RIFLE = Weapon("plasma_rifle", _("plasma rifle"), NEAR, bonus=1)
HEAVY_PLASMA = Weapon("heavy_plasma", _("heavy plasma rifle"), NEAR, dice=2)
CHARGE = Weapon("charge", _("melee charge"), CLOSE, dice=2, bonus=1, kind="melee")
CLAWS = Weapon("claws", _("claws"), CLOSE, dice=2, bonus=1, kind="melee")
MAUL = Weapon("maul", _("melee attack"), CLOSE, kind="melee")
BOLT = Weapon("bolt", _("psionic bolt"), FAR, dice=2, kind="psionic")
MARK = Weapon("mark", _("psionic mark"), NEAR, dice=0, kind="psionic")
MIND_CONTROL = Weapon("mind_control", _("mind control"), CLOSE, dice=0, kind="psionic")
ALIEN_ATTACKS = (PLASMA_PISTOL, PLASMA_RIFLE, HEAVY_PLASMA, CHARGE, CLAWS, MAUL, BOLT, MARK, MIND_CONTROL)

WEAPONS = {weapon.key: weapon for weapon in (*GEAR, *ALIEN_ATTACKS)}
