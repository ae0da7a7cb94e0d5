"""The notes that go round the Council after each secret meeting (ruling 11)."""

from collections.abc import Sequence

from rules.alien_terror.cards import Kind, kind_of
from rules.alien_terror.state import AGENCY_FOR, INFILTRATORS, PEACEKEEPERS, TECHNOCRATS, TITLES, Fact, Table
from rules.alien_terror.telling import confide, who
from rules.alien_terror.turns import Move
from rules.core import (
    Answer,
    Choice,
    EachSeat,
    Field,
    Flag,
    Prompt,
    Seat,
    SomeOf,
    Turn,
    _,
    answers,
    sentences,
)

SHARING = _("The Council is passing notes.")
_ALWAYS = Flag("always", _("From now on, pass on all I can without asking"))


def _untold(state: Table, seat: Seat) -> list[Fact]:
    """What the seat may pass on, and has not yet."""
    kinds: Sequence[Kind] = ("agent", "target") if seat == TECHNOCRATS else ("attack",)
    return [
        note.fact
        for note in state.private[seat].notes
        if kind_of(note.fact.card) in kinds and _concerned(note.fact) not in note.told
    ]


def _concerned(fact: Fact) -> Seat:
    return AGENCY_FOR[kind_of(fact.card)]


def _fields(facts: Sequence[Fact]) -> list[Field]:
    choices = [
        Choice(fact.key, fact.words, _("To the {agency}", agency=TITLES[_concerned(fact)])) for fact in facts
    ]
    ticks = SomeOf("facts", _("Pass on"), choices, default=[fact.key for fact in facts])
    return [ticks, _ALWAYS] if facts else [_ALWAYS]


def _chosen(state: Table, seat: Seat, answer: Answer) -> list[Fact]:
    return [fact for fact in _untold(state, seat) if fact.key in answer.values.get("facts", ())]


def _pass_on(state: Table, seat: Seat, facts: Sequence[Fact], turn: Turn) -> None:
    for fact in facts:
        recipient = _concerned(fact)
        state.learn(fact, seat, recipient)
        telling = _("{sender} tells {recipient}: {fact}.")
        line = telling.fill(sender=who(seat), recipient=who(recipient), fact=fact.words)
        confide(turn, line, fact.card, seat, [recipient])


class Share(Move, saved_as="alien_terror.Share"):
    seat = TECHNOCRATS
    doing = SHARING

    def waits(self, state: Table) -> bool:
        return not state.private[TECHNOCRATS].answers_itself

    def run(self, state: Table, turn: Turn) -> None:
        self._send(state, _untold(state, TECHNOCRATS), turn)

    def awaited(self, state: Table) -> list[Seat]:
        return state.public.format.council

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        facts = _untold(state, TECHNOCRATS)
        help = _("An agency that hears from you may answer with what it knows about Attacks.")
        if not facts:
            help = _("You have nothing new about Agents or Targets.")
        return [Prompt("share", _("Pass on intelligence"), _fields(facts), help=help, button=_("Done"))]

    @answers("share")
    def share(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.private[seat].answers_itself = answer.flag("always")
        self._send(state, _chosen(state, seat, answer), turn)

    def _send(self, state: Table, facts: Sequence[Fact], turn: Turn) -> None:
        turn.say(_("{player} sends notes round the Council.", player=who(TECHNOCRATS)), reveals=True)
        _pass_on(state, TECHNOCRATS, facts, turn)
        state.push(Respond(heard=[_concerned(fact) for fact in facts]))


class Respond(EachSeat[Table], saved_as="alien_terror.Respond"):
    """An agency is asked whether or not it heard anything, so that the wait tells nothing.

    Nor does a standing answer, which covers both.
    """

    doing = SHARING
    heard: list[Seat]

    def seats(self, state: Table) -> list[Seat]:
        return [seat for seat in (INFILTRATORS, PEACEKEEPERS) if not state.private[seat].answers_itself]

    def awaited(self, state: Table) -> list[Seat]:
        return state.public.format.council

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        if seat not in self.heard:
            help = _("The Technocrats sent you nothing. Your tap hides that from the others.")
            return [Prompt("respond", _("No word for you"), _fields([]), help=help, button=_("Done"))]
        facts = _untold(state, seat)
        reply = (
            _("You may answer with what you know about Attacks.")
            if facts
            else _("You have no news of Attacks.")
        )
        advice = sentences(_("It is in your notebook."), reply)
        return [
            Prompt("respond", _("Word from the Technocrats"), _fields(facts), help=advice, button=_("Done"))
        ]

    @answers("respond")
    def respond(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.private[seat].answers_itself = answer.flag("always")
        _pass_on(state, seat, _chosen(state, seat, answer), turn)

    def run(self, state: Table, turn: Turn) -> None:
        for seat in (INFILTRATORS, PEACEKEEPERS):
            if seat in self.heard and seat not in self.done:
                _pass_on(state, seat, _untold(state, seat), turn)
