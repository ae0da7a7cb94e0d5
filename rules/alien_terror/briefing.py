"""When the Council may talk: in briefings, or always if the table chose open talk."""

from rules.alien_terror.state import Fact, Table
from rules.alien_terror.telling import confide, who
from rules.core import Answer, Choice, EachSeat, OneOf, Prompt, Seat, Standing, Turn, _, answers, plural

EVERYTHING = "everything"


class Briefing(EachSeat[Table], saved_as="alien_terror.Briefing"):
    doing = _("The Council is in a secret briefing.")

    def seats(self, state: Table) -> list[Seat]:
        return state.public.format.council

    def awaited(self, state: Table) -> list[Seat]:
        """Who is ready is the Council's own business."""
        return self.seats(state)

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        help = _("Share what you know here, not aloud. Play goes on when the whole Council is ready.")
        return [Prompt("ready", _("Council briefing"), help=help, button=_("Ready"))]

    @answers("ready")
    def be_ready(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say(_("{player} is ready.", player=who(seat)), to=self.seats(state))

    def run(self, state: Table, turn: Turn) -> None:
        turn.say(_("The Council's briefing is over."))


def may_talk(state: Table, seat: Seat | None) -> bool:
    council = state.public.format.council
    open_line = isinstance(state.top, Briefing) or (state.public.open_talk and not state.over)
    return open_line and seat in council and len(council) > 1


def _unshared(state: Table, seat: Seat) -> list[Fact]:
    council = state.public.format.council
    return [note.fact for note in state.private[seat].notes if not set(council) <= set(note.told)]


class Telling(Standing[Table]):
    """Passing facts to the whole Council, whenever it may talk."""

    def comes_first(self, state: Table) -> bool:
        return isinstance(state.top, Briefing)

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        facts = _unshared(state, seat) if may_talk(state, seat) else []
        if not facts:
            return []
        if len(facts) == 1:
            choices = [Choice(facts[0].key, facts[0].words)]
        else:
            choices = [
                Choice(EVERYTHING, plural("Share {count} fact", "Share all {count} facts", len(facts)))
            ]
            choices += [Choice(fact.key, fact.words, group=_("One at a time")) for fact in facts]
        field = OneOf("fact", _("One tap shares it"), choices, look="buttons")
        return [Prompt("tell", _("Tell the Council"), [field], optional=True)]

    @answers("tell")
    def tell(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        council = state.public.format.council
        for fact in _unshared(state, seat):
            if answer.text("fact") in (EVERYTHING, fact.key):
                state.learn(fact, *council)
                line = _("{player} reports: {fact}.", player=who(seat), fact=fact.words)
                confide(turn, line, fact.card, seat, council)
