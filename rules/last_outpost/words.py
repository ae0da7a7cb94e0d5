"""Names and turns of phrase that several chapters share."""

import re
from collections.abc import Mapping, Sequence

from rules.core import Phrase, _, cache_by_wording, fold, listed, plural, sense
from rules.last_outpost import inflections

COLOUR_NAMES = {"blue": _("Blue"), "green": _("Green"), "gold": _("Gold"), "violet": _("Violet")}
TEAM_NAMES = {
    "blue": _("Blue team"),
    "green": _("Green team"),
    "gold": _("Gold team"),
    "violet": _("Violet team"),
}
MOST_IN_A_ROLL_CALL = 3

_NUMBERS = dict(
    enumerate((_("two"), _("three"), _("four"), _("five"), _("six"), _("seven"), _("eight"), _("nine")), 2)
)
_TAKES_AN_S = re.compile(r"[a-z](?<![sxyz])(?<![cs]h)$")


def commander(number: int) -> str:
    return _("Commander {number}", number=number)


def times(name: str, count: int) -> str:
    return _("{name} ×{count}", name=name, count=count)


def spelt(number: int) -> str:
    """Not for 1, which agrees with its noun and so is written out in the singular of each message."""
    return _NUMBERS.get(number, str(number))


def headcount(*kinds: tuple[str, int]) -> str:
    """Three Mites and one Stalker."""
    return listed(_so_many(name, count) for name, count in kinds)


@cache_by_wording(512)
def _so_many(name: str, count: int) -> str:
    """A pack gives no plurals, so a name that may have an odd one is counted like "Colossus ×2"."""
    if counted := inflections.of(name, inflections.COUNTED):
        return counted(count, spelt(count))
    if count > 1 and not _TAKES_AN_S.search(name):
        return times(name, count)
    return plural("one {name}", "{number} {name}s", count, number=spelt(count), name=name)


def the(unit: str) -> str:
    """The Gunner, but Trooper 2, as the subject of a sentence."""
    if unit[-1].isdigit():
        return unit
    return inflections.of(unit, inflections.SUBJECTS) or sense("subject", "the {name}", name=unit)


def the_object(unit: str) -> str:
    """The same, as the object."""
    if unit[-1].isdigit():
        return sense("object", "{name}", name=unit)
    return inflections.of(unit, inflections.OBJECTS) or sense("object", "the {name}", name=unit)


def roll_call(units: Sequence[str]) -> str:
    """By name, while that is short."""
    if len(units) > MOST_IN_A_ROLL_CALL:
        return plural("one unit", "{number} units", len(units), number=spelt(len(units)))
    return listed(map(the, units))


def object_roll_call(units: Sequence[str]) -> str:
    if len(units) > MOST_IN_A_ROLL_CALL:
        return sense("object", "{name}", name=roll_call(units))
    return listed(map(the_object, units))


def at(place: str) -> str:
    """For a `{place_at}`. English has the preposition in the sentence, and a translation may have it here."""
    return _placed(place, inflections.AT, sense("place_at", "{name}"))


def to(place: str) -> str:
    """The same, for a `{place_to}`."""
    return _placed(place, inflections.TO, sense("place_to", "{name}"))


def _placed(place: str, standard: Mapping[str, Phrase], any_other: Phrase) -> str:
    kind, _space, letter = place.partition(" ")
    if isinstance(place, Phrase) and (form := standard.get(fold(kind))):
        return form.fill(letter=letter) if letter else form
    return any_other.fill(name=place)


def unit_term(kind: str) -> str:
    """Its key in the glossary."""
    return f"u-{kind}"


def resource_term(key: str) -> str:
    return f"r-{key}"


def enemy_term(race: int, rank: int) -> str:
    return f"e{race}{rank}"
