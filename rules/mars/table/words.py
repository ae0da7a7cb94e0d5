"""Turns of phrase that are the Mars table's own."""

import re
from collections.abc import Iterable
from typing import cast

from rules.core import Phrase, _, joined, listed, plural

_NUMBERED = _("{title} {number}")


def listed_or_nobody(names: Iterable[str]) -> str:
    return listed(names) or _("nobody")


def sentence(text: str) -> str:
    """Text that ends in someone's own words, closed with a full stop unless they closed them."""
    return text if text.endswith((".", "!", "?", "…")) else _("{words}.", words=text)


def with_purpose(label: str, purpose: str) -> str:
    return joined(" · ", [label, purpose]) if purpose else label


def numbered(title: str, number: int, longest: int) -> str:
    """Someone's own title is cut to `longest`. The standard pack's are short, and stay messages."""
    if isinstance(title, Phrase):
        return _NUMBERED.fill(title=title, number=number)
    return f"{title[:longest]} {number}"


def unnumbered(title: str) -> str:
    if not isinstance(title, Phrase):
        return title.rstrip("0123456789").rstrip()
    return cast(str, title.values["title"]) if title.source == _NUMBERED else title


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
