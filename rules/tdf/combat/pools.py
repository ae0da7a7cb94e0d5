"""How to resolve actions: a pool of dice read by its highest, and the damage that follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from rules.core import Dice, Die, _, joined
from rules.core.words import signed
from rules.tdf.troopers.careers import Stat, stat_at
from rules.tdf.troopers.gear import BOLT, Weapon

T = TypeVar("T")


class Result(IntEnum):
    MISS = 0
    WEAK = 1
    CRITICAL = 2


class Modifier(NamedTuple):
    reason: str
    amount: int

    @property
    def on_pool(self) -> str:
        return _("{amount}D {reason}", amount=signed(self.amount), reason=self.reason)

    @property
    def on_damage(self) -> str:
        return _("{amount} {reason}", amount=signed(self.amount), reason=self.reason)


Modifiers: TypeAlias = tuple[Modifier, ...]
_MARKS: tuple[Literal["bad", "hit", "crit"], ...] = ("bad", "hit", "crit")


def applying(*candidates: tuple[object, str, int]) -> Modifiers:
    """The modifiers whose condition, given first, holds."""
    return tuple(Modifier(reason, amount) for holds, reason, amount in candidates if holds)


def net(modifiers: Modifiers) -> int:
    return sum(modifier.amount for modifier in modifiers)


class Roll(NamedTuple):
    result: Result
    dice: list[Die]


def roll_pool(size: int, dice: Dice) -> Roll:
    """With no dice in the pool, roll two and read the lowest."""
    faces = dice.rolls(size if size > 0 else 2)
    read = max(faces) if size > 0 else min(faces)
    result = Result.CRITICAL if read == 6 else Result.WEAK if read >= 4 else Result.MISS
    shown = [Die(face=face, mark="dropped") for face in faces]
    shown[faces.index(read)] = Die(face=read, mark=_MARKS[result])
    return Roll(result, shown)


def pick_if_several(options: Sequence[T], dice: Dice) -> T:
    """A single option takes no roll, which would stop a free takeback."""
    return dice.pick(options) if options[1:] else options[0]


@cache
def odds(size: int) -> tuple[Fraction, Fraction, Fraction]:
    """The exact chance of each `Result`."""
    if size <= 0:
        miss, critical = 1 - Fraction(1, 2) ** 2, Fraction(1, 6) ** 2
    else:
        miss, critical = Fraction(1, 2) ** size, 1 - Fraction(5, 6) ** size
    return miss, 1 - miss - critical, critical


def percent(chance: Fraction | float) -> int:
    return int(chance * 100 + 0.5)


@dataclass(frozen=True, slots=True)
class Pool:
    stat: Stat
    base: int
    modifiers: Modifiers = ()

    @property
    def size(self) -> int:
        return self.base + net(self.modifiers)

    @property
    def percents(self) -> list[int]:
        return [percent(chance) for chance in odds(self.size)]

    @property
    def dice(self) -> str:
        return _("{size}D", size=self.size) if self.size > 0 else _("Lower of 2D")

    @property
    def reasons(self) -> str:
        return joined(", ", [stat_at(self.stat, self.base), *(one.on_pool for one in self.modifiers)])


@dataclass(frozen=True, slots=True)
class Damage:
    """Roll or maximum, halved on a graze, then terrain and armour, and never below 0 (ruling 15)."""

    weapon: Weapon
    faces: Sequence[int]
    modifiers: Modifiers
    halved: bool = False

    @property
    def rolled(self) -> int:
        """No `faces` means maximum damage."""
        return sum(self.faces) + self.weapon.bonus if self.faces else self.weapon.maximum

    @property
    def total(self) -> int:
        return max(0, (self.rolled // 2 if self.halved else self.rolled) + net(self.modifiers))

    @property
    def arithmetic(self) -> str:
        terms = "+".join(str(term) for term in (*self.faces, self.weapon.bonus) if term)
        steps: list[str] = [
            _("rolled {dice}", dice=terms) if self.faces else _("maximum {most}", most=self.rolled)
        ]
        if self.halved:
            steps.append(_("halved to {half}", half=self.rolled // 2))
        steps += [modifier.on_damage for modifier in self.modifiers]
        return _("{total} damage ({steps})", total=self.total, steps=joined(", ", steps))


def wound_dice(weapon: Weapon, defence: Result) -> int:
    return 1 if weapon is BOLT and defence is Result.WEAK else weapon.dice


def wound(weapon: Weapon, defence: Result, faces: Sequence[int], shelter: Modifiers) -> Damage:
    """A bolt's half effect is one die, which is not halved again (ruling 30)."""
    return Damage(weapon, faces, shelter, halved=defence is Result.WEAK and weapon is not BOLT)


@cache
def damage_odds(weapon: Weapon, size: int, shift: int, headshot: bool) -> dict[int, float]:
    """The chance of each amount of damage from a trooper's attack, where modifiers add up to `shift`."""
    miss, weak, critical = map(float, odds(size))
    rolls = [sum(faces) + weapon.bonus for faces in product(range(1, weapon.sides + 1), repeat=weapon.dice)]
    ways = [(weapon.maximum if headshot else rolled, weak / len(rolls)) for rolled in rolls]
    chances = {0: miss}
    for rolled, chance in (*ways, (weapon.maximum, critical)):
        total = max(0, rolled + shift)
        chances[total] = chances.get(total, 0) + chance
    return chances
