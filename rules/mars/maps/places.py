"""Which map is in use, and where each character stands on it."""

from typing import NamedTuple

from rules.core import XY, Path, Point, Seat
from rules.mars.adventure import library
from rules.mars.maps.map import FOOT, Map, Token
from rules.mars.state import GM, SEATS, Campaign

MOST_POINTS = 80


class InHand(NamedTuple):
    """`about` keeps the GM's late gesture off another map. A player's is empty: scenes' keys are secret."""

    map: Map
    about: str
    is_live: bool


def live_map(state: Campaign) -> Map | None:
    scene = library.at_hand(state, state.screen.on_show)
    return scene.map if scene else None


def in_hand(state: Campaign, seat: Seat) -> InHand | None:
    """The map that this seat is looking at."""
    screen = state.screen
    key = screen.bench.scene if seat == GM and screen.bench else screen.on_show
    scene = library.at_hand(state, key)
    if scene is None or scene.map is None:
        return None
    return InHand(scene.map, key if seat == GM else "", key == screen.on_show)


def held(state: Campaign, seat: Seat) -> InHand:
    """For the answer to a prompt that was open only with a map in hand."""
    found = in_hand(state, seat)
    assert found
    return found


def token_of(state: Campaign, the_map: Map, key: str) -> Token | None:
    """The crew is on every map."""
    token = the_map.tokens.get(state.screen.lasting_name(key))
    if token is None and key in SEATS:
        return Token(at=the_map.around(the_map.start, SEATS.index(key)))
    return token


def place_of(state: Campaign, the_map: Map, key: str) -> XY:
    token = token_of(state, the_map, key)
    assert token
    return token.at


def put(state: Campaign, the_map: Map, key: str, place: XY) -> Token:
    token = the_map.tokens.setdefault(state.screen.lasting_name(key), Token(at=place))
    token.at = place
    return token


def put_near(state: Campaign, the_map: Map, key: str, place: XY) -> Token:
    others = (token_of(state, the_map, other) for other in state.cast)
    taken = [the_map.start, *(token.at for token in others if token)]
    return put(state, the_map, key, the_map.free_place_near(place, taken))


def point_on(the_map: Map, name: str, label: str, required: bool = True) -> Point:
    return Point(name, label, the_map.width, the_map.height, scale=FOOT, required=required)


def path_on(the_map: Map, label: str, name: str = "path") -> Path:
    return Path(name, label, the_map.width, the_map.height, scale=FOOT, most=MOST_POINTS)
