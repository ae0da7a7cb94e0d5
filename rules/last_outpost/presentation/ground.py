"""The layers of the map that every viewer sees alike: the land, the nodes and the enemy."""

from functools import lru_cache
from typing import NamedTuple

from rules.core import Region, numeral
from rules.last_outpost.enemy.entrance import encounter_chance
from rules.last_outpost.pack import Pack
from rules.last_outpost.presentation.chart import cache_offsets, chart_of
from rules.last_outpost.presentation.pieces import counters_of, gauge_id, node_id
from rules.last_outpost.presentation.tracks import tracks
from rules.last_outpost.state import Siege

_CACHE_ART = {"medikit": "heal", "munitions": "bullets"}


class Land(NamedTuple):
    tracks: str
    wall: str
    corridors: str


class Spot(NamedTuple):
    """`caches` are pictures, each with its distance from the middle."""

    key: str
    name: str
    kind: str
    x: int
    y: int
    radius: int
    caches: tuple[tuple[str, float], ...]
    hostile: bool
    overrun: bool
    contested: bool
    terms: str


class Gauge(NamedTuple):
    """The tension at an entrance."""

    key: str
    markers: int
    chance: str
    x: int
    y: int


def layers(siege: Siege, battleground: str | None) -> tuple[Region, ...]:
    """From the bottom up."""
    pack = siege.pack
    hostile = tuple(node for node in pack.map.node if node in siege.enemies)
    overrun = tuple(siege.overrun)
    counters = tuple(Region(piece.id, "map.counter", piece) for piece in counters_of(siege))
    return (
        _land(pack),
        *tracks(siege),
        _trails(pack, tuple(siege.trails)),
        _nodes(pack, siege.variants.no_medikit_cache, hostile, overrun, battleground),
        _gauges(pack, *siege.tension.items()),
        Region("counters", "map.layer", inner=counters, is_list=True),
    )


@lru_cache(maxsize=16)
def _land(pack: Pack) -> Region:
    chart = chart_of(pack)
    return Region("land", "map.land", Land(chart.roads(inside=False), chart.wall(), chart.roads(inside=True)))


@lru_cache(maxsize=256)
def _nodes(
    pack: Pack,
    no_medikits: bool,
    hostile: tuple[str, ...],
    overrun: tuple[str, ...],
    battleground: str | None,
) -> Region:
    nodes = [
        _node(pack, key, no_medikits, key in hostile, key in overrun, key == battleground)
        for key in pack.map.node
    ]
    return Region("nodes", "map.layer", inner=tuple(nodes))


@lru_cache(maxsize=256)
def _node(pack: Pack, key: str, no_medikits: bool, hostile: bool, overrun: bool, contested: bool) -> Region:
    node = pack.map.node[key]
    chart = chart_of(pack)
    pictures = [_CACHE_ART[cache] for cache in node.open_caches(no_medikits)]
    caches = tuple(zip(pictures, cache_offsets(len(pictures)), strict=True))
    ground = "core" if key == pack.map.core else "gate" if node.kind == "outpost" else node.kind
    terms = " ".join(["overrun"] * overrun + [ground] + ["cache"] * bool(caches))
    x, y = chart.at[key]
    radius = chart.radius(key)
    spot = Spot(key, node.name, node.kind, x, y, radius, caches, hostile, overrun, contested, terms)
    return Region(node_id(key), "map.node", spot)


@lru_cache(maxsize=256)
def _gauges(pack: Pack, *tension: tuple[str, int]) -> Region:
    return Region("gauges", "map.layer", inner=tuple(_gauge(pack, *entrance) for entrance in tension))


@lru_cache(maxsize=128)
def _gauge(pack: Pack, key: str, markers: int) -> Region:
    chance = numeral(encounter_chance(pack, markers), ".0%")
    return Region(gauge_id(key), "map.gauge", Gauge(key, markers, chance, *chart_of(pack).gauge(key)))


@lru_cache(maxsize=128)
def _trails(pack: Pack, trails: tuple[tuple[str, str], ...]) -> Region:
    chart = chart_of(pack)
    arrows = tuple(chart.arrow(chart.at[start], end, depth=-4) for start, end in trails)
    return Region("trails", "map.trails", arrows)
