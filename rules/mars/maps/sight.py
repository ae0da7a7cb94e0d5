"""A map as the GM sees it, and as everyone else does: built up from what the fog leaves."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.core import XY, Picture, Seat, Sight
from rules.mars.maps import places, shapes
from rules.mars.maps.map import Map
from rules.mars.state import GM, SEATS, Campaign


class Marker(NamedTuple):
    """Only the GM has any that are `unseen` or `fogged`."""

    key: str
    at: XY
    unseen: bool = False
    fogged: bool = False


@dataclass(frozen=True, slots=True)
class MapView:
    """`is_whole` lets its viewer see through the fog. `lines` are by who drew them."""

    picture: Picture
    width: int
    height: int
    square: int
    fog: str
    cell: float
    is_whole: bool
    tokens: tuple[Marker, ...]
    lines: dict[Seat, tuple[shapes.Line, ...]]

    @property
    def sight(self) -> Sight:
        return Sight(self.picture, "" if self.is_whole else self.fog)


def for_the_gm(state: Campaign, the_map: Map, is_live: bool) -> MapView:
    return _view(the_map, True, _tokens(state, the_map, is_live), _lines(the_map, is_whole=True))


def for_players(state: Campaign, the_map: Map, is_live: bool) -> MapView:
    return _view(the_map, False, tokens_in_the_open(state, the_map, is_live), _lines(the_map, is_whole=False))


def tokens_in_the_open(state: Campaign, the_map: Map, is_live: bool) -> tuple[Marker, ...]:
    return tuple(token for token in _tokens(state, the_map, is_live) if not (token.unseen or token.fogged))


def _view(
    the_map: Map, is_whole: bool, tokens: tuple[Marker, ...], lines: dict[Seat, tuple[shapes.Line, ...]]
) -> MapView:
    return MapView(
        the_map.picture,
        the_map.width,
        the_map.height,
        the_map.square,
        the_map.fog,
        the_map.lattice.side,
        is_whole,
        tokens,
        lines,
    )


def _tokens(state: Campaign, the_map: Map, is_live: bool) -> tuple[Marker, ...]:
    """No fog hides the crew, nor anyone who is fighting on the map. The crew comes last, to lie on top."""
    fight = state.public.fight
    fighters = fight.fighters if is_live and fight and fight.on_map else {}
    found = []
    for key in (*state.screen.npcs, *state.public.crew):
        if token := places.token_of(state, the_map, key):
            can_hide = key not in SEATS and key not in fighters
            found.append(
                Marker(key, token.at, can_hide and token.unseen, can_hide and the_map.is_fogged(token.at))
            )
    return tuple(found)


def _lines(the_map: Map, is_whole: bool) -> dict[Seat, tuple[shapes.Line, ...]]:
    """What players draw is in the open. What the GM draws is part of the map."""
    lattice = the_map.lattice
    lines: dict[Seat, list[shapes.Line]] = {seat: [] for seat in (GM, *SEATS)}
    for stroke in the_map.strokes:
        is_cut = stroke.by == GM and not is_whole
        lines[stroke.by] += (
            shapes.clear_parts(stroke.points, the_map.fog, lattice) if is_cut else [stroke.points]
        )
    return {seat: tuple(own) for seat, own in lines.items() if own}
