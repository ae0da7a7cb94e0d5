"""Mission creation: the grid, the location tables and what each feature does."""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from rules.core import Phrase, _

Square: TypeAlias = str
"""A quadrant, by column and row: A1 is top left, C3 bottom right."""

COLUMNS = "ABC"
ROWS = "123"
SQUARES: tuple[Square, ...] = tuple(f"{column}{row}" for row in ROWS for column in COLUMNS)


@cache
def distance(one: Square, other: Square, diagonals: bool) -> int:
    across = abs(ord(one[0]) - ord(other[0]))
    down = abs(ord(one[1]) - ord(other[1]))
    return max(across, down) if diagonals else across + down


@cache
def adjacent(square: Square, diagonals: bool) -> tuple[Square, ...]:
    return tuple(other for other in SQUARES if distance(square, other, diagonals) == 1)


def landing_zone(horizontal: int, vertical: int) -> Square:
    return f"{COLUMNS[(horizontal - 1) // 2]}{(vertical + 1) // 2}"


@dataclass(frozen=True, slots=True)
class Feature:
    """`effect` is for a forecast and `tag` for the map. `meaning` says in full whom it helps."""

    title: str
    spot: Phrase
    effect: str
    meaning: str
    tag: str = ""
    cover: int = 0
    exposed: bool = False
    ambush: bool = False
    high_ground: bool = False


def _heavy_cover(title: str, spot: Phrase) -> Feature:
    meaning = _("Helps whoever is inside, trooper or alien: each hit on them does 2 less damage.")
    return Feature(title, spot, _("Heavy cover: −2 damage"), meaning, _("Cover −2"), cover=2)


def _open_ground(title: str, spot: Phrase) -> Feature:
    meaning = _(
        "Bad for whoever stands here, trooper or alien: each hit on them does 1 more, unless psionic."
    )
    return Feature(title, spot, _("Vulnerable: +1 damage"), meaning, _("Open +1"), exposed=True)


FEATURES = {
    "building": _heavy_cover(_("Building"), _("the building at {square}")),
    "ufo": _heavy_cover(_("UFO"), _("the UFO at {square}")),
    "copse": Feature(
        _("Copse"),
        _("the copse at {square}"),
        _("Cover: −1 damage. Ambush"),
        _(
            "A small wood. Hits on whoever is inside, trooper or alien, do 1 less damage. It helps aliens "
            "most: each one here gets a free attack on a trooper who walks in."
        ),
        _("Cover −1"),
        cover=1,
        ambush=True,
    ),
    "hill": Feature(
        _("Hill"),
        _("the hill at {square}"),
        _("High ground: +1D at range"),
        _(
            "Helps whoever shoots from it into another quadrant. A trooper rolls one more die to hit. "
            "Against an alien up here, you roll one fewer to defend."
        ),
        _("High +1D"),
        high_ground=True,
    ),
    "clearing": _open_ground(_("Clearing"), _("the clearing at {square}")),
    "field": _open_ground(_("Field"), _("the field at {square}")),
    "plain": Feature(
        _("Plain"), _("the plain at {square}"), _("No effect"), _("Helps nobody, and harms nobody.")
    ),
}

# A feature that the rulebook lists twice is added up (ruling 2).
_WOODS = ("ufo", "hill", *["copse"] * 4, "clearing")
_WASTES = ("ufo", "hill", *["clearing"] * 4)
TERRAINS = {
    "urban": (*["building"] * 5, "copse", "clearing"),
    "rural": ("ufo", "building", "hill", "copse", "field", "field"),
    "forest": _WOODS,
    "jungle": _WOODS,
    "desert": _WASTES,
    "arctic": _WASTES,
}
TERRAIN_TITLES = {
    "urban": _("urban"),
    "rural": _("rural"),
    "forest": _("forest"),
    "jungle": _("jungle"),
    "desert": _("desert"),
    "arctic": _("arctic"),
}


@dataclass(frozen=True, slots=True)
class Location:
    """`terrains` has an entry for each face of a D6, or one if there is no roll."""

    title: str
    highest_sum: int
    terrains: tuple[str, ...]


_SETTLED = ("urban", "urban", "rural", "rural")
LOCATIONS = (
    Location(_("Europe"), 3, (*_SETTLED, "forest", "forest")),
    Location(_("Africa"), 5, ("urban", "urban", "rural", "desert", "jungle", "jungle")),
    Location(_("Asia"), 7, (*_SETTLED, "forest", "forest")),
    Location(_("North America"), 8, (*_SETTLED, "forest", "forest")),
    Location(_("South America"), 9, (*_SETTLED, "jungle", "jungle")),
    Location(_("Antarctica"), 10, ("arctic",)),
    Location(_("Oceania"), 12, (*_SETTLED, "desert", "desert")),
)


def location_for(total: int) -> Location:
    return next(location for location in LOCATIONS if total <= location.highest_sum)
