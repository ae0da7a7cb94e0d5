"""The Technocrats' turn: the secret meeting, limited sharing, then a discard."""

from collections.abc import Sequence

from rules.alien_terror.cards import KINDS, SUITS, Kind, kind_of, title
from rules.alien_terror.state import (
    AGENCY_FOR,
    ALIEN,
    INFILTRATORS,
    PEACEKEEPERS,
    TECHNOCRATS,
    TITLES,
    Fact,
    Table,
)
from rules.alien_terror.turns import CouncilDiscard, Move, Stage, alien_cards
from rules.core import Answer, Choice, OneOf, Prompt, Seat, SomeOf, Turn

MEETING = "The Technocrats and the Alien are meeting in secret."
SHARING = "The Council is passing notes."


class Ask(Move, saved_as="alien_terror.Ask"):
    seat = TECHNOCRATS
    status = MEETING

    def ask(self, state: Table) -> list[Prompt]:
        breach = state.public.breach
        live = [card for kind in KINDS for card in state.public.deal.cards(kind)]
        choices = [Choice(card, title(card), art=card) for card in live] + [
            Choice(card, title(card), warning="Breached: the Alien never held it.", group="Breached cards")
            for kind in KINDS
            for card in SUITS[kind]
            if card in breach
        ]
        help = "If it is in the Alien's hand, you see it. If not, the Alien shows you another."
        field = OneOf("card", "The card to ask for", choices, look="cards")
        return [Prompt("ask", "Ask to see a card", [field], help=help, button="Ask")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        card = answer.text("card")
        turn.say("The Technocrats call a secret meeting with the Alien.")
        turn.say(f"The Technocrats ask to see {title(card)}.", to=[ALIEN, TECHNOCRATS], reveals=True)
        state.push(Show(asked=card))


class Show(Move, saved_as="alien_terror.Show"):
    """The Alien is asked even when there is no choice: an instant reply would tell everyone (ruling 10)."""

    seat = ALIEN
    status = MEETING
    asked: str

    def ask(self, state: Table) -> list[Prompt]:
        if self.asked in state.alien.hand:
            help = f"You hold {title(self.asked)}, so you must show it."
            choice = Choice(self.asked, title(self.asked), art=self.asked)
            field = OneOf("card", "The card asked for", [choice], look="cards", default=self.asked)
        else:
            help = f"They asked for {title(self.asked)}, which is not in your hand. Show any other card."
            field = alien_cards("Your hand", state.alien.hand)
        return [Prompt("show", "Show the Technocrats a card", [field], help=help, button="Show")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        card, round, both = answer.text("card"), state.public.round, (ALIEN, TECHNOCRATS)
        if card != self.asked:
            state.learn(Fact(card=self.asked, found="not in hand", round=round, source=TECHNOCRATS), *both)
            turn.say(f"{title(self.asked)} is not in the Alien's hand.", to=both)
        state.learn(Fact(card=card, found="in hand", round=round, source=TECHNOCRATS), *both)
        turn.say(f"The Alien shows {title(card)}.", to=both, art=[card], reveals=True)


def _untold(state: Table, seat: Seat, kinds: Sequence[Kind]) -> list[Fact]:
    """Facts of these kinds that `seat` has not yet passed to the agency they concern."""
    return [
        note.fact
        for note in state.private[seat].notes
        if (kind := kind_of(note.fact.card)) in kinds and AGENCY_FOR[kind] not in note.told
    ]


def _facts_field(facts: Sequence[Fact]) -> list[SomeOf]:
    choices = [Choice(f.key, str(f), f"To the {TITLES[AGENCY_FOR[kind_of(f.card)]]}") for f in facts]
    return [SomeOf("facts", "Pass on", choices, default=[fact.key for fact in facts])] if facts else []


def _pass_on(state: Table, seat: Seat, answer: Answer, turn: Turn) -> list[Seat]:
    """Give each chosen fact to the agency it concerns, and return those who got any."""
    recipients = []
    for fact in _untold(state, seat, KINDS):
        if fact.key in answer.values.get("facts", ()):
            recipient = AGENCY_FOR[kind_of(fact.card)]
            state.learn(fact, seat, recipient)
            line = f"The {TITLES[seat]} tell the {TITLES[recipient]}: {fact}."
            turn.say(line, to=[seat, recipient], art=[fact.card], reveals=True)
            recipients.append(recipient)
    return recipients


class Share(Move, saved_as="alien_terror.Share"):
    seat = TECHNOCRATS
    status = SHARING

    def awaited(self, state: Table) -> list[Seat]:
        return state.public.format.council

    def ask(self, state: Table) -> list[Prompt]:
        fields = _facts_field(_untold(state, TECHNOCRATS, ("agent", "target")))
        help = "An agency that hears from you may answer with what it knows about Attacks."
        nothing = "You have nothing new about Agents or Targets."
        return [
            Prompt("share", "Pass on intelligence", fields, help=help if fields else nothing, button="Done")
        ]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say("The Technocrats send round whatever they have to tell.", reveals=True)
        state.push(Respond(heard=_pass_on(state, seat, answer, turn)))


class Respond(Stage, saved_as="alien_terror.Respond"):
    """Both agencies are asked whether or not they heard anything, so the wait names neither (ruling 11)."""

    status = SHARING
    heard: list[Seat]
    done: list[Seat] = []

    def waits(self, state: Table) -> bool:
        return len(self.done) < 2

    def awaited(self, state: Table) -> list[Seat]:
        return state.public.format.council

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        if seat not in (INFILTRATORS, PEACEKEEPERS) or seat in self.done:
            return []
        if seat not in self.heard:
            help = "The Technocrats sent you nothing. Your tap hides that from the others."
            return [Prompt("respond", "No word for you", help=help, button="Done")]
        fields = _facts_field(_untold(state, seat, ("attack",)))
        help = "It is in your notebook. " + (
            "You may answer with what you know about Attacks." if fields else "You have no news of Attacks."
        )
        return [Prompt("respond", "Word from the Technocrats", fields, help=help, button="Done")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        _pass_on(state, seat, answer, turn)
        self.done.append(seat)
        state.push(self)


class ShelveDefence(CouncilDiscard, saved_as="alien_terror.ShelveDefence"):
    seat = TECHNOCRATS
    status = "The Technocrats are discarding."
