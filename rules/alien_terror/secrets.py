"""What is hidden from whom. Each function makes one secret different, for the contract suite to look for."""

from random import Random

from rules.alien_terror.cards import SUITS, kind_of
from rules.alien_terror.sharing import Respond
from rules.alien_terror.state import ALIEN, INFILTRATORS, TECHNOCRATS, Table
from rules.alien_terror.technocrats import Show
from rules.core import Seat, Secret, Viewer


def _all_but(state: Table, *seats: Seat) -> list[Viewer]:
    """Once the game is over, every card is turned face up."""
    return [] if state.over else [None, *(seat for seat in state.private if seat not in seats)]


def _place_another_card(state: Table, rng: Random) -> list[Viewer]:
    alien = state.alien
    for kind, placed in alien.plot.items():
        if others := [card for card in alien.hand if kind_of(card) == kind]:
            alien.plot[kind] = rng.choice(others)
            alien.hand[alien.hand.index(alien.plot[kind])] = placed
    return _all_but(state, ALIEN)


def _discard_another_card(state: Table, rng: Random) -> list[Viewer]:
    seat = rng.choice([seat for seat in (ALIEN, INFILTRATORS, TECHNOCRATS) if seat in state.private])
    own = state.private[seat]
    if own.discards and own.hand:
        round = rng.choice(list(own.discards))
        own.discards[round], own.hand[0] = own.hand[0], own.discards[round]
    return _all_but(state, seat)


def _forget_a_fact(state: Table, rng: Random) -> list[Viewer]:
    seat = rng.choice(list(state.private))
    del state.private[seat].notes[-1:]
    return _all_but(state, seat)


def _ask_for_another_card(state: Table, rng: Random) -> list[Viewer]:
    if isinstance(state.top, Show):
        state.top.asked = rng.choice(SUITS["target"])
    return _all_but(state, ALIEN, TECHNOCRATS)


def _tell_someone_else(state: Table, rng: Random) -> list[Viewer]:
    if isinstance(state.top, Respond):
        state.top.heard = sorted(set(state.top.heard) ^ {INFILTRATORS})
    return _all_but(state, INFILTRATORS, TECHNOCRATS)


def _pencil_in_a_mark(state: Table, rng: Random) -> list[Viewer]:
    seat = rng.choice(list(state.private))
    state.private[seat].pencil[rng.choice(state.public.deal.hand)] = "suspect"
    return _all_but(state, seat)


SECRETS: tuple[Secret, ...] = (
    _place_another_card,
    _discard_another_card,
    _forget_a_fact,
    _ask_for_another_card,
    _tell_someone_else,
    _pencil_in_a_mark,
)
