"""Combatants cut down to their dice, so that thousands of attacks can be weighed for one answer.

The pools are those of `combat.attacks`, without the wording. A test holds the two together.
"""

from dataclasses import dataclass
from functools import cache
from math import dist
from typing import NamedTuple

from rules.core import XY
from rules.skirmish.battlefield.ground import Ground
from rules.skirmish.bot.strong import survey
from rules.skirmish.combat.pools import chance_to_lead
from rules.skirmish.objectives.tactical import SHIELD_COVER, guns, is_shielded
from rules.skirmish.state import Battle, Gun, Unit

# A wound counts for this much of its share of the HP that are left. The rest is for the kill.
WOUNDS_COUNT = 0.65


class Toll(NamedTuple):
    """What attacks take from their target: a share of its worth, and the chance that it falls."""

    share: float
    kills: float


@cache
def toll(attack: int, defence: int, hp: int, times: int = 1) -> Toll:
    """Exact, over every margin of each roll."""
    left = {hp: 1.0}
    for _time in range(times):
        after = dict.fromkeys(range(hp + 1), 0.0)
        for before, chance in left.items():
            at_least = [1, *(chance_to_lead(by, attack, defence) for by in range(1, before + 1)), 0]
            for damage in range(before + 1):
                after[before - damage] += chance * (at_least[damage] - at_least[damage + 1])
        left = after
    wounds = 1 - sum(rest * chance for rest, chance in left.items()) / hp
    return Toll(WOUNDS_COUNT * wounds + (1 - WOUNDS_COUNT) * left[0], left[0])


@dataclass(slots=True)
class Figure:
    """`worth` is what its fall would cost its side, of which `errand` is for the work that it has in hand."""

    unit: Unit
    at: XY
    radius: int
    guns: list[Gun]
    reach: int
    aim: int
    melee: int
    anti_armour: int
    pierce: int
    cover: int
    shield: int
    dug_in: bool
    worth: float = 0
    errand: float = 0
    is_locked: bool = False

    @classmethod
    def of(cls, battle: Battle, unit: Unit) -> "Figure":
        weapons = guns(battle, unit)
        return cls(
            unit,
            unit.at,
            unit.radius,
            weapons,
            reach=max((gun.reach for gun in weapons), default=0),
            aim=unit.a + unit.bonus("shooting"),
            melee=unit.a + unit.melee + unit.bonus("melee"),
            anti_armour=unit.bonus("anti_armour"),
            pierce=unit.bonus("pierce"),
            cover=battle.house.cover + unit.bonus("cover"),
            shield=SHIELD_COVER * is_shielded(battle, unit),
            dug_in=unit.dug_in,
        )

    def gap(self, other: "Figure") -> float:
        return dist(self.at, other.at) - self.radius - other.radius

    def shooting_dice(self, target: "Figure", gap: float, bursts: bool) -> int:
        best = 0
        for gun in self.guns:
            if gap <= gun.reach:
                best = max(best, gun.power + gun.burst * bursts)
        return self.aim + best + self.anti_armour * target.unit.vehicle

    def defence_dice(self, ground: Ground, shooter: "Figure") -> int:
        sheltered = self.dug_in or survey.shelters(ground, self.at, self.radius, shooter.at)
        return self.unit.e + max(0, self.cover * sheltered + self.shield - shooter.pierce)

    def shot(self, ground: Ground, target: "Figure", gap: float, bursts: bool) -> Toll:
        return toll(
            self.shooting_dice(target, gap, bursts), target.defence_dice(ground, self), target.unit.hp
        )

    def blows(self, target: "Figure", times: int = 1) -> Toll:
        unit = target.unit
        return toll(self.melee + self.anti_armour * unit.vehicle, unit.a, unit.hp, times)
