"""What the four turns have in common."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from rules.alien_terror.cards import CARDS, in_order, title
from rules.alien_terror.notebook import STANDINGS, deduce
from rules.alien_terror.state import TITLES, Table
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
)


class Move(OneSeat[Table]):
    """A part of one seat's turn."""

    seat: ClassVar[Seat]

    def decider(self, state: Table) -> Seat:
        return self.seat


def alien_cards(label: str, cards: Iterable[str], why_not: Callable[[str], str] = lambda card: "") -> OneOf:
    choices = [Choice(card, title(card), art=card, why_not=why_not(card)) for card in in_order(list(cards))]
    return OneOf("card", label, choices, look="cards")


def council_cards(
    state: Table, seat: Seat, name: str, label: str, cards: Iterable[str], *, giving_up: bool = False
) -> OneOf:
    """Council cards marked from this seat's notebook. When `giving_up` one, a useless one is preselected."""
    cards = in_order(list(cards))
    facts = [note.fact for note in state.private[seat].notes]
    standing = {v.card: v.standing for v in deduce(state.public.deal, facts, CARDS[cards[0]].kind)}
    marks = {card: standing.get(CARDS[card].stops, "breached") for card in cards}
    useless = [card for card in cards if marks[card] in ("breached", "cleared")]
    choices = [
        Choice(
            card,
            title(card),
            _("cannot be the plot") if card in useless else STANDINGS[marks[card]],
            art=card,
        )
        for card in cards
    ]
    return OneOf(name, label, choices, look="cards", default=useless[0] if giving_up and useless else None)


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
        turn.say(_("The {agency} discard face down.", agency=TITLES[seat]))
        turn.say(_("You discarded {card}.", card=title(card)), to=[seat], art=[card])
