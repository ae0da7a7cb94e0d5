"""The tables of the GM's screen and the eras of the primer: the quickstart's figures, in our words."""

from typing import NamedTuple

from rules.core import _
from rules.core.words import signed
from rules.mars.characters.character import SEVERITIES
from rules.mars.engineering.building import COMPLEXITY, REPURPOSING, SPEED
from rules.mars.pack import ERAS, Era
from rules.mars.solving.pool import Pool

_ORDINARY, _EXPERT = 2, 4
_LADDER = (
    (_("Very easy"), 2),
    (_("Easy"), 1),
    (_("Usual"), 0),
    (_("Difficult"), -1),
    (_("Very difficult"), -2),
    (_("Extreme"), -4),
)
_AT_EACH_SEVERITY = (
    _("A thing avoided now and then, such as the view outside."),
    _("A ritual that interrupts work when someone upsets it."),
    _("A compulsion that comes every time, whoever is waiting."),
    _("A taboo that rules out gear or help that they need."),
    _("A whole part of life is shut to them, such as the surface."),
    _("They cannot work or live without care."),
)
_LIFE_IN_EACH_ERA: dict[Era, str] = {
    "pioneers": _("A few crews in buried habitats. Air and water are counted, and help is months away."),
    "corporations": _("Small cities just hold on, while miners push out to the asteroids and Jupiter."),
    "megalopolises": _(
        "Great cities, transport lines and the first nature reserves. One disaster could undo it."
    ),
    "green_mars": _(
        "The work is nearly done. Now Mars, Earth and the corporations quarrel over who owns it."
    ),
}


class Rung(NamedTuple):
    """The chances are in per cent, with no reroll."""

    name: str
    dice: str
    ordinary: int
    expert: int


class Reference(NamedTuple):
    ladder: tuple[Rung, ...]
    circumstances: tuple[tuple[str, str, str], ...]
    severities: tuple[tuple[str, str], ...]
    eras: tuple[tuple[Era, str, str], ...]


def _rung(name: str, dice: int) -> Rung:
    return Rung(name, signed(dice), Pool("", _ORDINARY + dice).chance(), Pool("", _EXPERT + dice).chance())


REFERENCE = Reference(
    ladder=tuple(_rung(name, dice) for name, dice in _LADDER),
    circumstances=tuple(zip(COMPLEXITY, SPEED, REPURPOSING, strict=True)),
    severities=tuple(zip(SEVERITIES, _AT_EACH_SEVERITY, strict=True)),
    eras=tuple((era, title, _LIFE_IN_EACH_ERA[era]) for era, title in ERAS.items()),
)
