"""What each roll gave, beside what it was expected to give."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean, pvariance
from typing import NamedTuple

from rules.core import Odds, _
from rules.last_outpost.state import Strike

OUR_HITS = "squad"
THEIR_HITS = "enemy"
OUR_ARMOUR = "armour"
THEIR_ARMOUR = "hide"

TALLIES = {
    OUR_HITS: _("The squad's hits, before Command and grenades"),
    OUR_ARMOUR: _("Hits stopped by the squad's armour"),
    THEIR_HITS: _("The enemy's hits"),
    THEIR_ARMOUR: _("Hits stopped by the enemy's armour"),
}


class Save(NamedTuple):
    """A roll for armour."""

    rn: int
    armour: int

    @property
    def stopped(self) -> bool:
        return self.rn <= self.armour


@cache
def _mean_and_variance(skill: int, stim: int) -> tuple[float, float]:
    hits = [(rn + stim) // skill for rn in range(1, 7)]
    return fmean(hits), pvariance(hits)


def of_strikes(tally: str, strikes: Sequence[Strike]) -> list[Odds]:
    """Command is left out, since it is spent once the dice are seen."""
    dice = [(face, strike) for strike in strikes for face in strike.faces]
    if not dice:
        return []
    got = sum((face + strike.stim) // strike.skill for face, strike in dice)
    means, variances = zip(*(_mean_and_variance(one.skill, one.stim) for _face, one in dice), strict=True)
    return [Odds(tally, got, round(sum(means), 3), round(sum(variances), 3))]


def of_saves(tally: str, saves: Sequence[Save]) -> list[Odds]:
    chances = [min(save.armour, 6) / 6 for save in saves]
    return [Odds.of(tally, chances, sum(save.stopped for save in saves))] if saves else []
