"""Names and turns of phrase that several chapters share."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.core import _, listed, plural

COLOUR_NAMES = {"blue": _("Blue"), "green": _("Green"), "gold": _("Gold"), "violet": _("Violet")}
TEAM_NAMES = {
    "blue": _("Blue team"),
    "green": _("Green team"),
    "gold": _("Gold team"),
    "violet": _("Violet team"),
}
MOST_IN_A_ROLL_CALL = 3

_NUMBERS = (_("one"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"), _("eight"), _("nine"))
_TAKES_AN_S = re.compile(r"[a-z](?<![sxyz])(?<![cs]h)$")


def commander(number: int) -> str:
    return _("Commander {number}", number=number)


def times(name: str, count: int) -> str:
    return _("{name} ×{count}", name=name, count=count)


def spelt(number: int) -> str:
    return _NUMBERS[number - 1] if number <= len(_NUMBERS) else str(number)


@lru_cache(maxsize=512)
def headcount(*kinds: tuple[str, int]) -> str:
    """Three Mites and one Stalker."""
    return listed(_so_many(name, count) for name, count in kinds)


def _so_many(name: str, count: int) -> str:
    """A pack gives no plurals, so a name that may have an odd one is counted like "Colossus ×2"."""
    if count > 1 and not _TAKES_AN_S.search(name):
        return times(name, count)
    return plural("{number} {name}", "{number} {name}s", count, number=spelt(count), name=name)


def the(unit: str) -> str:
    """The Gunner, but Trooper 2."""
    return unit if unit[-1].isdigit() else _("the {unit}", unit=unit)


def roll_call(units: Sequence[str]) -> str:
    """By name, while that is short."""
    if len(units) > MOST_IN_A_ROLL_CALL:
        return plural("{number} unit", "{number} units", len(units), number=spelt(len(units)))
    return listed(map(the, units))


def unit_term(kind: str) -> str:
    """Its key in the glossary."""
    return f"u-{kind}"


def resource_term(key: str) -> str:
    return f"r-{key}"


def enemy_term(race: int, rank: int) -> str:
    return f"e{race}{rank}"
