"""Mission creation: the grid, the location tables and what each feature does."""

from dataclasses import dataclass
from typing import TypeAlias

Square: TypeAlias = str
"""A quadrant, by column and row: A1 is top left, C3 bottom right."""

COLUMNS = "ABC"
SQUARES: tuple[Square, ...] = tuple(f"{column}{row}" for row in "123" for column in COLUMNS)


def distance(one: Square, other: Square, diagonals: bool) -> int:
    across, down = abs(ord(one[0]) - ord(other[0])), abs(ord(one[1]) - ord(other[1]))
    return max(across, down) if diagonals else across + down


def landing_zone(horizontal: int, vertical: int) -> Square:
    return f"{COLUMNS[(horizontal - 1) // 2]}{(vertical + 1) // 2}"


@dataclass(frozen=True, slots=True)
class Feature:
    title: str
    effect: str
    tag: str = ""
    cover: int = 0
    exposed: bool = False
    ambush: bool = False
    high_ground: bool = False


FEATURES = {
    "building": Feature("Building", "Heavy cover: −2 damage", "Cover −2", cover=2),
    "ufo": Feature("UFO", "Heavy cover: −2 damage", "Cover −2", cover=2),
    "copse": Feature("Copse", "Cover: −1 damage. Ambush", "Cover −1", cover=1, ambush=True),
    "hill": Feature("Hill", "High ground: +1D at range", "High +1D", high_ground=True),
    "clearing": Feature("Clearing", "Vulnerable: +1 damage", "Open +1", exposed=True),
    "field": Feature("Field", "Vulnerable: +1 damage", "Open +1", exposed=True),
    "plain": Feature("Plain", "No effect"),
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


@dataclass(frozen=True, slots=True)
class Location:
    """`terrains` has an entry for each face of a D6, or one if there is no roll."""

    title: str
    highest_sum: int
    terrains: tuple[str, ...]


_SETTLED = ("urban", "urban", "rural", "rural")
LOCATIONS = (
    Location("Europe", 3, (*_SETTLED, "forest", "forest")),
    Location("Africa", 5, ("urban", "urban", "rural", "desert", "jungle", "jungle")),
    Location("Asia", 7, (*_SETTLED, "forest", "forest")),
    Location("North America", 8, (*_SETTLED, "forest", "forest")),
    Location("South America", 9, (*_SETTLED, "jungle", "jungle")),
    Location("Antarctica", 10, ("arctic",)),
    Location("Oceania", 12, (*_SETTLED, "desert", "desert")),
)


def location_for(total: int) -> Location:
    return next(location for location in LOCATIONS if total <= location.highest_sum)
