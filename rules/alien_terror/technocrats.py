"""The Technocrats' turn: the secret meeting, and after the sharing a discard."""

from dataclasses import replace

from rules.alien_terror.cards import DECOYS, KINDS, SUITS, kind_of, title
from rules.alien_terror.state import (
    ALIEN,
    IN_HAND,
    NOT_IN_HAND,
    TECHNOCRATS,
    Fact,
    Table,
)
from rules.alien_terror.telling import ALIENS_HAND, COUNCIL, confide, who
from rules.alien_terror.turns import CouncilDiscard, Move, alien_cards
from rules.core import (
    Answer,
    Choice,
    Flag,
    OneOf,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    beats,
)

MEETING = _("{player} and {alien} are meeting in secret.", player=who(TECHNOCRATS), alien=who(ALIEN))
_ALWAYS_SHOW = Flag("always", _("From now on, show a harmless card for me"))


class Ask(Move, saved_as="alien_terror.Ask"):
    seat = TECHNOCRATS
    doing = MEETING

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        breach = state.public.breach
        choices = [Choice(card, title(card)) for card in state.public.deal.hand] + [
            Choice(
                card, title(card), warning=_("Breached: the Alien never held it."), group=_("Breached cards")
            )
            for kind in KINDS
            for card in SUITS[kind]
            if card in breach
        ]
        help = _("If it is in the Alien's hand, you see it. If not, the Alien shows you another.")
        field = OneOf("card", _("The card to ask for"), choices, look="chips", on_board=_("Tap a card."))
        return [Prompt("ask", _("Ask to see a card"), [field], help=help, button=_("Ask"))]

    @answers("ask")
    def ask_to_see(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        card = answer.text("card")
        turn.say(
            _("{player} calls a secret meeting with {alien}.", player=who(seat), alien=who(ALIEN)),
            beat=[beats.shoots(COUNCIL, ALIENS_HAND, "glance"), beats.floats(ALIENS_HAND, _("Questioned"))],
        )
        question = _("{player} asks to see {card}.", player=who(seat), card=title(card))
        turn.say(question, to=[ALIEN, TECHNOCRATS], reveals=True)
        state.push(Show(asked=card))


class Show(Move, saved_as="alien_terror.Show"):
    """The Alien is asked even when there is no choice: an instant reply would tell everyone (ruling 10).

    A standing answer tells nothing, since it is as quick for a miss as for a hit.
    """

    seat = ALIEN
    doing = MEETING
    asked: str

    def waits(self, state: Table) -> bool:
        return not state.alien.answers_itself

    def run(self, state: Table, turn: Turn) -> None:
        hand = state.alien.hand
        harmless = [card for card in hand if _proves_nothing(state, card)]
        self._show(state, self.asked if self.asked in hand else turn.pick(harmless or hand), turn)

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        if self.asked in state.alien.hand:
            help = _("You hold {asked}, so you must show it.", asked=title(self.asked))
            field = replace(alien_cards(_("The card asked for"), [self.asked]), default=self.asked)
        else:
            help = _(
                "They asked for {asked}, which is not in your hand. Show any other card.",
                asked=title(self.asked),
            )
            field = alien_cards(_("Your hand"), state.alien.hand)
        return [
            Prompt(
                "show", _("Show the Technocrats a card"), [field, _ALWAYS_SHOW], help=help, button=_("Show")
            )
        ]

    @answers("show")
    def show(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.alien.answers_itself = answer.flag("always")
        self._show(state, answer.text("card"), turn)

    def _show(self, state: Table, card: str, turn: Turn) -> None:
        round, both = state.public.round, (ALIEN, TECHNOCRATS)
        if card != self.asked:
            state.learn(Fact(card=self.asked, found=NOT_IN_HAND, round=round, source=TECHNOCRATS), *both)
            absent = _("{asked} is not in the Alien's hand.", asked=title(self.asked))
            confide(turn, absent, self.asked, ALIEN, both)
        state.learn(Fact(card=card, found=IN_HAND, round=round, source=TECHNOCRATS), *both)
        confide(turn, _("{alien} shows {card}.", alien=who(ALIEN), card=title(card)), card, ALIEN, both)


def _proves_nothing(state: Table, card: str) -> bool:
    if card in DECOYS or kind_of(card) not in state.alien.plot:
        return True
    placed_in = state.public.format.placed_in[kind_of(card)]
    facts = [note.fact for note in state.alien.notes]
    return any(fact.card == card and fact.found == IN_HAND and fact.round >= placed_in for fact in facts)


class ShelveDefence(CouncilDiscard, saved_as="alien_terror.ShelveDefence"):
    seat = TECHNOCRATS
    doing = _("{player} is discarding.", player=who(TECHNOCRATS))
