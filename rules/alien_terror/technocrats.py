"""The Technocrats' turn: the secret meeting, limited sharing, then a discard."""

from collections.abc import Sequence
from dataclasses import replace

from rules.alien_terror.cards import KINDS, SUITS, Kind, kind_of, title
from rules.alien_terror.state import (
    AGENCY_FOR,
    ALIEN,
    IN_HAND,
    INFILTRATORS,
    NOT_IN_HAND,
    PEACEKEEPERS,
    TECHNOCRATS,
    TITLES,
    Fact,
    Table,
)
from rules.alien_terror.telling import ALIENS_HAND, COUNCIL, confide, who
from rules.alien_terror.turns import CouncilDiscard, Move, alien_cards
from rules.core import (
    Answer,
    Choice,
    EachSeat,
    OneOf,
    Prompt,
    Seat,
    SomeOf,
    Turn,
    _,
    answers,
    beats,
    sentences,
)

MEETING = _("{player} and {alien} are meeting in secret.", player=who(TECHNOCRATS), alien=who(ALIEN))
SHARING = _("The Council is passing notes.")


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
    """The Alien is asked even when there is no choice: an instant reply would tell everyone (ruling 10)."""

    seat = ALIEN
    doing = MEETING
    asked: str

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
        return [Prompt("show", _("Show the Technocrats a card"), [field], help=help, button=_("Show"))]

    @answers("show")
    def show(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        card, round, both = answer.text("card"), state.public.round, (ALIEN, TECHNOCRATS)
        if card != self.asked:
            state.learn(Fact(card=self.asked, found=NOT_IN_HAND, round=round, source=TECHNOCRATS), *both)
            absent = _("{asked} is not in the Alien's hand.", asked=title(self.asked))
            confide(turn, absent, self.asked, ALIEN, both)
        state.learn(Fact(card=card, found=IN_HAND, round=round, source=TECHNOCRATS), *both)
        confide(turn, _("{alien} shows {card}.", alien=who(ALIEN), card=title(card)), card, ALIEN, both)


def _untold(state: Table, seat: Seat, kinds: Sequence[Kind]) -> list[Fact]:
    """Facts of these kinds that `seat` has not yet passed to the agency they concern."""
    return [
        note.fact
        for note in state.private[seat].notes
        if (kind := kind_of(note.fact.card)) in kinds and AGENCY_FOR[kind] not in note.told
    ]


def _concerned(fact: Fact) -> Seat:
    return AGENCY_FOR[kind_of(fact.card)]


def _facts_field(facts: Sequence[Fact]) -> list[SomeOf]:
    choices = [
        Choice(fact.key, fact.words, _("To the {agency}", agency=TITLES[_concerned(fact)])) for fact in facts
    ]
    return [SomeOf("facts", _("Pass on"), choices, default=[fact.key for fact in facts])] if facts else []


def _pass_on(state: Table, seat: Seat, answer: Answer, turn: Turn) -> list[Seat]:
    """Give each chosen fact to the agency it concerns, and return those who got any."""
    recipients = []
    for fact in _untold(state, seat, KINDS):
        if fact.key in answer.values.get("facts", ()):
            recipient = _concerned(fact)
            state.learn(fact, seat, recipient)
            telling = _("{sender} tells {recipient}: {fact}.")
            line = telling.fill(sender=who(seat), recipient=who(recipient), fact=fact.words)
            confide(turn, line, fact.card, seat, [recipient])
            recipients.append(recipient)
    return recipients


class Share(Move, saved_as="alien_terror.Share"):
    seat = TECHNOCRATS
    doing = SHARING

    def awaited(self, state: Table) -> list[Seat]:
        return state.public.format.council

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        fields = _facts_field(_untold(state, TECHNOCRATS, ("agent", "target")))
        help = _("An agency that hears from you may answer with what it knows about Attacks.")
        nothing = _("You have nothing new about Agents or Targets.")
        return [
            Prompt(
                "share", _("Pass on intelligence"), fields, help=help if fields else nothing, button=_("Done")
            )
        ]

    @answers("share")
    def share(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say(_("{player} sends notes round the Council.", player=who(seat)), reveals=True)
        state.push(Respond(heard=_pass_on(state, seat, answer, turn)))


class Respond(EachSeat[Table], saved_as="alien_terror.Respond"):
    """Both agencies are asked whether or not they heard anything, so the wait names neither (ruling 11)."""

    doing = SHARING
    heard: list[Seat]

    def seats(self, state: Table) -> list[Seat]:
        return [INFILTRATORS, PEACEKEEPERS]

    def awaited(self, state: Table) -> list[Seat]:
        return state.public.format.council

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        if seat not in self.heard:
            help = _("The Technocrats sent you nothing. Your tap hides that from the others.")
            return [Prompt("respond", _("No word for you"), help=help, button=_("Done"))]
        fields = _facts_field(_untold(state, seat, ("attack",)))
        reply = (
            _("You may answer with what you know about Attacks.")
            if fields
            else _("You have no news of Attacks.")
        )
        advice = sentences(_("It is in your notebook."), reply)
        return [Prompt("respond", _("Word from the Technocrats"), fields, help=advice, button=_("Done"))]

    @answers("respond")
    def respond(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        _pass_on(state, seat, answer, turn)


class ShelveDefence(CouncilDiscard, saved_as="alien_terror.ShelveDefence"):
    seat = TECHNOCRATS
    doing = _("{player} is discarding.", player=who(TECHNOCRATS))
