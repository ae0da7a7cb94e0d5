"""What the four turns have in common."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from rules.alien_terror.cards import in_order, title
from rules.alien_terror.notebook import STANDINGS, Notebook
from rules.alien_terror.state import Table
from rules.alien_terror.telling import BACK, COUNCIL, NEAR_SIDE, who
from rules.core import (
    Answer,
    Choice,
    OneOf,
    OneSeat,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    beats,
)

_FROM_THE_HAND = _("Tap a card in your hand.")


class Move(OneSeat[Table]):
    """A part of one seat's turn."""

    seat: ClassVar[Seat]

    def decider(self, state: Table) -> Seat:
        return self.seat


def alien_cards(label: str, cards: Iterable[str], why_not: Callable[[str], str] = lambda card: "") -> OneOf:
    choices = [Choice(card, title(card), why_not=why_not(card)) for card in in_order(list(cards))]
    return OneOf("card", label, choices, look="chips", on_board=_FROM_THE_HAND)


def council_cards(
    state: Table, seat: Seat, name: str, label: str, cards: Iterable[str], *, giving_up: bool = False
) -> OneOf:
    """Council cards marked from this seat's notebook. When `giving_up` one, a useless one is preselected."""
    cards = in_order(list(cards))
    verdicts = Notebook.of(state.public, state.private[seat]).verdicts_on(cards)
    useless = [card for card in cards if verdicts[card].is_struck_out]
    notes = STANDINGS | {"cleared": _("cannot be the plot")}
    choices = [Choice(card, title(card), notes[verdicts[card].standing]) for card in cards]
    default = useless[0] if giving_up and useless else None
    return OneOf(name, label, choices, look="chips", default=default, on_board=_FROM_THE_HAND)


class CouncilDiscard(Move):
    """The face-down discard that ends an Infiltrators' or Technocrats' turn (rulings 6 and 9)."""

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        hand = state.private[self.seat].hand
        field = council_cards(state, self.seat, "card", _("Your hand"), hand, giving_up=True)
        help = _("The one card you hold at the end must match the plot.")
        return [Prompt("discard", _("Discard a card"), [field], help=help, button=_("Discard"))]

    @answers("discard")
    def discard(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        card = answer.text("card")
        state.discard(seat, card)
        turn.say(
            _("{player} discards face down.", player=who(seat)), beat=beats.slides(BACK, NEAR_SIDE, COUNCIL)
        )
        turn.say(_("You discarded {card}.", card=title(card)), to=[seat], art=[card])
