"""The tables of the rules page. Each is read off what the engine does with every roll, so none can drift."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple, TypeVar

from rules.core import _, capitalised, joined, sense
from rules.tdf.combat.pools import Pool, Result, odds, percent
from rules.tdf.enemies.bestiary import SPECIES, invader_for
from rules.tdf.mission_creation.terrain import FEATURES, TERRAIN_TITLES, TERRAINS, Location, location_for
from rules.tdf.playing.pods import POD_CHECK_DICE
from rules.tdf.presentation.forecast import PSIONIC_OUTCOMES
from rules.tdf.troopers.careers import RANKS
from rules.tdf.troopers.promotion import STAT_DICE, rolled_stat

T = TypeVar("T")
_FACES = range(1, 7)
_SUMS = range(2, 13)
_MISS = sense("result of any roll", "Miss")
_HIGHEST_DIE = {Result.MISS: "1–3", Result.WEAK: "4–5", Result.CRITICAL: "6"}


class Table(NamedTuple):
    headings: tuple[str, ...]
    rows: list[tuple[str | int, ...]]


def _spans(rolls: Iterable[int], outcome_of: Callable[[int], T]) -> list[tuple[str, T]]:
    """Each outcome, after the run of rolls that gives it."""
    spans = []
    for outcome, run in groupby(rolls, outcome_of):
        first, *rest = run
        spans.append((f"{first}–{rest[-1]}" if rest else str(first), outcome))
    return spans


def _by_one_die(outcome_of: Callable[[int], str]) -> str:
    spans = _spans(_FACES, outcome_of)
    return joined("\n", [_("{rolls}: {outcome}", rolls=rolls, outcome=outcome) for rolls, outcome in spans])


def _percent(number: int) -> str:
    return _("{percent}%", percent=number)


def _pools() -> Table:
    pools = [Pool("marksmanship", size) for size in range(5)]
    headings = _("Dice"), _MISS, _("Weak"), _("Critical")
    return Table(headings, [(pool.dice, *map(_percent, pool.percents)) for pool in pools])


def _by_highest_die(heading: str, dice: int, outcome_of: Callable[[Result], int]) -> Table:
    table = Table((_("Higher die"), heading, _("Chance")), [])
    for result, faces in _HIGHEST_DIE.items():
        table.rows.append((faces, outcome_of(result), _percent(percent(odds(dice)[result]))))
    return table


def _terrains_of(location: Location) -> str:
    if len(location.terrains) == 1:
        return TERRAIN_TITLES[location.terrains[0]]
    return _by_one_die(lambda face: TERRAIN_TITLES[location.terrains[face - 1]])


def _locations() -> Table:
    headings = _("Sum"), _("Location"), _("Terrain die")
    spans = _spans(_SUMS, location_for)
    return Table(headings, [(sums, location.title, _terrains_of(location)) for sums, location in spans])


def _features_of(terrain: str) -> str:
    counts = Counter(FEATURES[key].title for key in TERRAINS[terrain])
    return joined("\n", [_("{feature} × {number}", feature=one, number=n) for one, n in counts.items()])


def _terrains() -> Table:
    headings = _("Terrain"), _("Features to place")
    return Table(headings, [(capitalised(title), _features_of(key)) for key, title in TERRAIN_TITLES.items()])


def _invaders_met_by(rank: int) -> str:
    return _by_one_die(lambda face: SPECIES[invader_for(face + rank)].plural)


def _invaders() -> Table:
    """The ranks run up to the first at which the die no longer matters."""
    table = Table((_("Highest rank"), _("Enemy die")), [])
    for rank, title in enumerate(RANKS):
        table.rows.append((title, _invaders_met_by(rank)))
        if invader_for(_FACES[0] + rank) == invader_for(_FACES[-1] + len(RANKS)):
            break
    return table


def _psionics() -> Table:
    table = Table((_("Attack"), _("Range"), _MISS, _("Weak")), [])
    for power, (miss, weak, _resisted) in PSIONIC_OUTCOMES.items():
        table.rows.append((power.label, power.range, miss, weak))
    return table


TABLES = {
    "pools": _pools(),
    "pods": _by_highest_die(_("Pods"), POD_CHECK_DICE, int),
    "stats": _by_highest_die(_("Stat"), STAT_DICE, rolled_stat),
    "locations": _locations(),
    "terrains": _terrains(),
    "invaders": _invaders(),
    "psionics": _psionics(),
}
