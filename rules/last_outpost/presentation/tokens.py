"""The teams on the map, and the layers with which a commander sends their own to another node."""

from functools import lru_cache
from typing import NamedTuple

from rules.core import Region
from rules.last_outpost.initial_setup.deploy import Deploy
from rules.last_outpost.move.orders import Orders, may_march
from rules.last_outpost.pack import LEADER, Pack
from rules.last_outpost.presentation.chart import chart_of
from rules.last_outpost.presentation.pieces import Piece, health_id, tokens_of
from rules.last_outpost.state import Siege
from rules.last_outpost.view import SiegeView


class Token(NamedTuple):
    """`ready` is set if this viewer may now send the team somewhere."""

    piece: Piece
    health_id: str
    health: int
    whole: int
    has_leader: bool
    ready: bool = False

    @property
    def colour(self) -> str:
        return self.piece.art


class Way(NamedTuple):
    node: str
    arrow: str
    x: int
    y: int


class Ways(NamedTuple):
    colour: str
    ways: tuple[Way, ...]


def teams_on_the_map(siege: Siege) -> tuple[Token, ...]:
    return tuple(_token(siege, piece) for piece in tokens_of(siege))


def _token(siege: Siege, piece: Piece) -> Token:
    units = siege.members(piece.art)
    health = sum(unit.health for unit in units)
    whole = sum(siege.type_of(unit).wounds for unit in units)
    return Token(piece, health_id(piece.art), health, whole, any(unit.kind == LEADER for unit in units))


def reach(view: SiegeView) -> dict[str, tuple[str, ...]]:
    """The teams that this viewer may now send to another node, and the nodes."""
    siege = view.siege
    if view.viewer is None or view.viewer not in view.awaited:
        return {}
    atlas = siege.pack.map
    posts = {colour: siege.teams[colour].node for colour in siege.teams_of(view.viewer)}
    if isinstance(view.decision, Deploy):
        return {
            colour: tuple(node for node in atlas.outpost if node != post) for colour, post in posts.items()
        }
    if isinstance(view.decision, Orders):
        return {
            colour: tuple(atlas.inside[post]) for colour, post in posts.items() if may_march(siege, colour)
        }
    return {}


@lru_cache(maxsize=256)
def layers(
    pack: Pack, tokens: tuple[Token, ...], *reaches: tuple[str, tuple[str, ...]]
) -> tuple[Region, ...]:
    """From the bottom up. `reaches` are the items of a viewer's `reach`."""
    nodes = dict(reaches)
    sendable = [_ways(pack, token, nodes[token.colour]) for token in tokens if token.colour in nodes]
    pieces = [_piece(token, ready=token.colour in nodes) for token in tokens]
    targets = [Region(f"targets-{ways.colour}", "map.targets", ways) for ways in sendable]
    return (
        Region("tokens", "map.pieces", inner=tuple(pieces), is_list=True),
        Region("targets", "map.layer", inner=tuple(targets), is_list=True),
    )


@lru_cache(maxsize=256)
def _piece(token: Token, ready: bool) -> Region:
    return Region(token.piece.id, "map.token", token._replace(ready=ready))


@lru_cache(maxsize=256)
def _ways(pack: Pack, token: Token, nodes: tuple[str, ...]) -> Ways:
    chart = chart_of(pack)
    return Ways(
        token.colour,
        tuple(Way(node, chart.arrow(token.piece.at, node, depth=14), *chart.at[node]) for node in nodes),
    )
