"""How the dice ran against the odds."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from rules.core.messages import _


class Odds(NamedTuple):
    """What a roll gave, and was expected to. `tally` is one of the game's `Reviewer.tallies`."""

    tally: str
    got: float
    expected: float
    variance: float

    @classmethod
    def of(cls, tally: str, chances: Iterable[float], successes: int) -> "Odds":
        """For dice that each succeed or fail, with these chances."""
        chances = list(chances)
        variance = sum(chance * (1 - chance) for chance in chances)
        return cls(tally, successes, round(sum(chances), 3), round(variance, 3))

    @property
    def verdict(self) -> str:
        deviations = (self.got - self.expected) / sqrt(self.variance) if self.variance else 0
        if abs(deviations) < 1:
            return _("About as expected")
        if deviations > 0:
            return _("Very lucky") if deviations >= 2 else _("Lucky")
        return _("Very unlucky") if deviations <= -2 else _("Unlucky")


def totals(rolls: Iterable[Odds]) -> dict[str, Odds]:
    sums: dict[str, Odds] = {}
    for tally, got, expected, variance in rolls:
        before = sums.get(tally, Odds(tally, 0, 0, 0))
        sums[tally] = Odds(tally, before.got + got, before.expected + expected, before.variance + variance)
    return sums
