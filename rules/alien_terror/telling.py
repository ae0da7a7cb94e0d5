"""How moves are told and shown: who made them, and the places on the table that cards travel between."""

from collections.abc import Iterable

from rules.alien_terror.state import ALIEN, INFILTRATORS, PEACEKEEPERS, TECHNOCRATS, TITLES, Table
from rules.core import Beat, Seat, Turn, beats, player, sense

BACK = "back"
ALIENS_HAND = "aliens-hand"
COUNCIL = "council-pile"
NEAR_SIDE = "hand"

# These stand in for a player's name while a seat is empty, so they must take the same singular verb.
_STAND_INS = {
    ALIEN: TITLES[ALIEN],
    INFILTRATORS: sense("as one player", "Infiltrators"),
    TECHNOCRATS: sense("as one player", "Technocrats"),
    PEACEKEEPERS: sense("as one player", "Peacekeepers"),
}


def who(seat: Seat) -> str:
    return player(seat, _STAND_INS[seat])


def space_of(round: int) -> str:
    return f"round-{round}"


def laid_by_the_alien(state: Table, round: int, face: str = BACK) -> list[Beat]:
    return [
        beats.slides(face, ALIENS_HAND, space_of(round)),
        beats.counts(ALIENS_HAND, len(state.alien.hand)),
    ]


def laid_as_a_zone(state: Table, zone: str) -> Beat:
    return beats.slides(zone, NEAR_SIDE, f"zone-{state.public.zones.index(zone)}")


def confide(turn: Turn, text: str, card: str, teller: Seat, hearers: Iterable[Seat]) -> None:
    """It is news, and so announced, to all but the teller."""
    turn.say(text, to=[teller], art=[card], reveals=True)
    turn.say(text, to=[seat for seat in hearers if seat != teller], art=[card], beat=beats.confides())
