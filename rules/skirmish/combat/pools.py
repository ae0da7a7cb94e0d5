"""Pools of dice that succeed on 4 or more, and their exact odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import Literal, NamedTuple, TypeAlias

from rules.core import Dice, Die, Odds, Phrase, Seat, _, joined

SUCCESS = 4

Reason: TypeAlias = Literal["A", "E", "W", "P", "B", "perks", "munitions", "cover", "drone"]
_REASONS: dict[Reason, Phrase] = {
    "A": _("A {dice}"),
    "E": _("E {dice}"),
    "W": _("W {dice}"),
    "P": _("P {dice}"),
    "B": _("B {dice}"),
    "perks": _("perks {dice}"),
    "munitions": _("munitions {dice}"),
    "cover": _("cover {dice}"),
    "drone": _("Drone {dice}"),
}


@dataclass(frozen=True, slots=True)
class Pool:
    """A number of dice, with the reason for each part of it."""

    parts: tuple[tuple[Reason, int], ...]
    dice: int

    @classmethod
    def of(cls, *parts: tuple[Reason, int]) -> "Pool":
        return cls(parts, sum(size for _reason, size in parts))

    @property
    def text(self) -> str:
        parts = [_REASONS[reason].fill(dice=size) for reason, size in self.parts if size]
        return joined(" + ", parts) if parts else _("no dice")


def roll(count: int, dice: Dice) -> tuple[int, list[Die]]:
    faces = sorted(dice.rolls(count), reverse=True)
    shown = [Die(face=face, mark="hit" if face >= SUCCESS else "plain") for face in faces]
    return sum(face >= SUCCESS for face in faces), shown


def luck(seat: Seat, dice: Sequence[Die]) -> Odds:
    return Odds.of(seat, [0.5] * len(dice), sum(die.face >= SUCCESS for die in dice))


def dice_behind(odds: Odds) -> int:
    return round(2 * odds.expected)


class Opposed(NamedTuple):
    """The successes and the dice of an attacker, and then of a defender."""

    hits: int
    attack: list[Die]
    saves: int
    defence: list[Die]

    @property
    def margin(self) -> int:
        return max(0, self.hits - self.saves)

    def odds(self, attacker: Seat, defender: Seat) -> list[Odds]:
        return [luck(attacker, self.attack), luck(defender, self.defence)]


def roll_opposed(attack: int, defence: int, dice: Dice) -> Opposed:
    return Opposed(*roll(attack, dice), *roll(defence, dice))


@cache
def chance_of(successes: int, dice: int) -> float:
    """Of at least this many successes."""
    return sum(comb(dice, n) for n in range(max(successes, 0), dice + 1)) / (1 << dice)


def chance_to_lead(by: int, attack: int, defence: int) -> float:
    """A defender's failure is as likely as a success, so the margin is one binomial, shifted."""
    return chance_of(by + defence, attack + defence)


@cache
def mean_damage(attack: int, defence: int, hp: int) -> float:
    return sum(chance_to_lead(by, attack, defence) for by in range(1, hp + 1))


@cache
def chance_to_double(attack: int, defence: int) -> float:
    ways = (comb(defence, n) * chance_of(max(2 * n, 1), attack) for n in range(defence + 1))
    return sum(ways) / (1 << defence)
