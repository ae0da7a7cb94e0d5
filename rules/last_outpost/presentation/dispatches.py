"""The cards beside the map that tell of the enemy, and of how the siege ended."""

from functools import lru_cache
from typing import NamedTuple

from rules.core import Outcome, Region, cache_by_wording
from rules.last_outpost.pack import Pack
from rules.last_outpost.state import Siege

_NO_SIGHTINGS = Region("no-sightings", "dispatches.no_sightings")


class Sighting(NamedTuple):
    place: str
    group: str
    undefended: bool


class Tension(NamedTuple):
    a: int
    b: int
    c: int
    d: int


class Breed(NamedTuple):
    art: str
    name: str
    profile: str


class Race(NamedTuple):
    name: str
    breeds: tuple[Breed, ...]


def enemy(siege: Siege) -> Region:
    undefended = [] if siege.ending else siege.overrun
    sightings = [
        _sighting(node, siege.place(node), siege.group_on(node), node in undefended)
        for node in siege.pack.map.node
        if node in siege.enemies
    ]
    tension = Region("tension", "dispatches.tension", Tension(**siege.tension))
    lines = Region(
        "sightings", "dispatches.sightings", inner=(*(sightings or [_NO_SIGHTINGS]), tension), is_list=True
    )
    return Region("enemy", "dispatches.enemy", _race(siege.pack, siege.race_number), (lines,))


@cache_by_wording(256)
def _sighting(node: str, place: str, group: str, undefended: bool) -> Region:
    return Region(f"sighting-{node}", "dispatches.sighting", Sighting(place, group, undefended))


@lru_cache(maxsize=32)
def _race(pack: Pack, number: int) -> Race:
    race = pack.races[number]
    return Race(race.name, tuple(Breed(kind.art, kind.name, kind.profile) for kind in race.types))


class Verdict(NamedTuple):
    winner: str
    art: str
    headline: str
    kills: int
    standing: int
    breaches: int
    fallen: tuple[str, ...]


def ending(siege: Siege, outcome: Outcome) -> Region:
    verdict = Verdict(
        winner=outcome.winner,
        art="star" if outcome.winner == "squad" else siege.race.types[-1].art,
        headline=outcome.headline,
        kills=siege.kills,
        standing=len(siege.units),
        breaches=siege.breach,
        fallen=tuple(unit.name for unit in siege.fallen),
    )
    return Region("ending", "dispatches.ending", verdict)
