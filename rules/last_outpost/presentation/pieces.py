"""The pieces on the map and their ids. The map draws them, and beats move them."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from rules.core import XY
from rules.last_outpost.pack import Pack
from rules.last_outpost.presentation.chart import chart_of
from rules.last_outpost.state import Enemy, Siege
from rules.last_outpost.words import enemy_term

TURN_TRACK = "turn-track"
BREACH_TRACK = "breach-track"
_COUNTER_ID = "enemy-{}"


def node_id(node: str) -> str:
    return f"node-{node}"


def gauge_id(entrance: str) -> str:
    return f"gauge-{entrance}"


def token_id(colour: str) -> str:
    return f"token-{colour}"


def health_id(colour: str) -> str:
    return f"health-{colour}"


def count_id(colour: str) -> str:
    return f"count-{colour}"


def counter_id(enemy: Enemy) -> str:
    return _COUNTER_ID.format(enemy.counter)


class Piece(NamedTuple):
    """A team's token, or the counter for a node's enemies of one type. `count_id` shows its `number`."""

    id: str
    count_id: str
    art: str
    number: int
    node: str
    at: XY
    term: str = "team"


def tokens_of(siege: Siege) -> tuple[Piece, ...]:
    """The `art` of each is its team's colour."""
    posts = tuple((colour, team.node) for colour, team in siege.teams.items())
    return _tokens(siege.pack, posts, tuple(unit.team for unit in siege.units))


@lru_cache(maxsize=256)
def _tokens(pack: Pack, posts: tuple[tuple[str, str], ...], manning: tuple[str, ...]) -> tuple[Piece, ...]:
    """`manning` has the team of each unit."""
    crowds = Counter(node for _colour, node in posts)
    places = {node: iter(chart_of(pack).teams(node, teams)) for node, teams in crowds.items()}
    return tuple(
        Piece(token_id(colour), count_id(colour), colour, manning.count(colour), node, next(places[node]))
        for colour, node in posts
    )


def counters_of(siege: Siege) -> list[Piece]:
    posts = {team.node for team in siege.teams.values()}
    counters: list[Piece] = []
    for node, group in siege.enemies.items():
        members = tuple((enemy.rank, enemy.counter) for enemy in group)
        counters += _counters(siege.pack, siege.race_number, node, members, node in posts)
    return sorted(counters)


@lru_cache(maxsize=256)
def _counters(
    pack: Pack, race: int, node: str, members: tuple[tuple[int, str], ...], in_melee: bool
) -> tuple[Piece, ...]:
    """`members` has the rank and the counter of each enemy."""
    kinds = sorted(Counter(members).items())
    places = chart_of(pack).counters(node, len(kinds), below_teams=in_melee)
    types = pack.races[race].types
    pieces = []
    for ((rank, counter), number), at in zip(kinds, places, strict=True):
        id = _COUNTER_ID.format(counter)
        pieces.append(Piece(id, id, types[rank].art, number, node, at, enemy_term(race, rank)))
    return tuple(pieces)


def pieces_of(siege: Siege) -> dict[str, Piece]:
    return {piece.id: piece for piece in (*tokens_of(siege), *counters_of(siege))}
