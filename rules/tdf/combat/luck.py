"""What each attack was expected to do, beside what it did. An alien's is read off the defence."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from rules.core import Odds, _
from rules.tdf.combat.modifiers import Shot
from rules.tdf.combat.pools import Modifiers, Pool, Result, odds, wound, wound_dice
from rules.tdf.troopers.gear import Weapon

HITS, KILLS, HITS_TAKEN, DEATHS = "hits", "kills", "hits_taken", "deaths"
TALLIES = {
    HITS: _("The squad's hits"),
    KILLS: _("The squad's kills"),
    HITS_TAKEN: _("The aliens' hits"),
    DEATHS: _("The aliens' kills"),
}


def kill_chances(shot: Shot) -> list[float]:
    return [shot.kill_chance(victim) for victim in shot.victims]


def of_shot(pool: Pool, result: Result, chances: Sequence[float], kills: int) -> list[Odds]:
    """One roll serves all of an area's victims, so two both die exactly when the tougher one does."""
    expected = sum(chances)
    variance = sum(map(min, product(chances, repeat=2))) - expected**2
    to_hit = 1 - float(odds(pool.size)[Result.MISS])
    return [
        Odds.of(HITS, [to_hit], int(result is not Result.MISS)),
        Odds(KILLS, kills, round(expected, 3), round(variance, 3)),
    ]


def of_defence(pool: Pool, result: Result, to_die: float, died: bool) -> list[Odds]:
    to_be_hit = 1 - float(odds(pool.size)[Result.CRITICAL])
    return [
        Odds.of(HITS_TAKEN, [to_be_hit], int(result is not Result.CRITICAL)),
        Odds.of(DEATHS, [to_die], int(died)),
    ]


@cache
def death_chance(weapon: Weapon, size: int, shelter: Modifiers, hp: int) -> float:
    """For a trooper who defends with `size` dice."""
    chance = 0.0
    for result in (Result.MISS, Result.WEAK) if weapon.dice else ():
        rolls = list(product(range(1, weapon.sides + 1), repeat=wound_dice(weapon, result)))
        fatal = sum(wound(weapon, result, faces, shelter).total >= hp for faces in rolls)
        chance += float(odds(size)[result]) * fatal / len(rolls)
    return chance
