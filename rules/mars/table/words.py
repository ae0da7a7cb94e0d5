"""Turns of phrase that are the Mars table's own."""

import re
from collections.abc import Iterable

from rules.core import _, joined, listed, plural


def listed_or_nobody(names: Iterable[str]) -> str:
    return listed(names) or _("nobody")


def sentence(text: str) -> str:
    """Text that ends in someone's own words, closed with a full stop unless they closed them."""
    return text if text.endswith((".", "!", "?", "…")) else _("{words}.", words=text)


def with_purpose(label: str, purpose: str) -> str:
    return joined(" · ", [label, purpose]) if purpose else label


def at_level(skill: str, level: int) -> str:
    return _("{skill} {level}", skill=skill, level=level)


def in_dice(dice: int) -> str:
    return _("{dice}d", dice=dice)


def in_successes(successes: int) -> str:
    return plural("{count} success", "{count} successes", successes)


def in_complications(complications: int) -> str:
    return plural("{count} complication", "{count} complications", complications)


def file_stem(title: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", title.lower()))
