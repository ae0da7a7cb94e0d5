"""Names and turns of phrase that several chapters share."""

from functools import lru_cache

from rules.core import _, listed

COLOUR_NAMES = {"blue": _("Blue"), "green": _("Green"), "gold": _("Gold"), "violet": _("Violet")}
TEAM_NAMES = {
    "blue": _("Blue team"),
    "green": _("Green team"),
    "gold": _("Gold team"),
    "violet": _("Violet team"),
}


def commander(number: int) -> str:
    return _("Commander {number}", number=number)


def times(name: str, count: int) -> str:
    return _("{name} ×{count}", name=name, count=count)


@lru_cache(maxsize=512)
def headcount(*kinds: tuple[str, int]) -> str:
    """Mite ×3 and Stalker ×1."""
    return listed(times(name, count) for name, count in kinds)
