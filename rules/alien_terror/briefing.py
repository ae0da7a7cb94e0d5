"""When the Council may talk: in briefings, or always if the table chose open talk."""

from rules.alien_terror.state import TITLES, Fact, Table
from rules.alien_terror.turns import Stage
from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn

EVERYTHING = "everything"


class Briefing(Stage, saved_as="alien_terror.Briefing"):
    status = "The Council is in a secret briefing."
    ready: list[Seat] = []

    def waits(self, state: Table) -> bool:
        return len(self.ready) < len(state.public.format.council)

    def awaited(self, state: Table) -> list[Seat]:
        return state.public.format.council

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        if seat not in state.public.format.council or seat in self.ready:
            return []
        help = "Share what you know here, not aloud. Play goes on when the whole Council is ready."
        return [Prompt("ready", "Council briefing", help=help, button="Ready")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.ready.append(seat)
        turn.say(f"The {TITLES[seat]} are ready.", to=state.public.format.council)
        state.push(self)

    def run(self, state: Table, turn: Turn) -> None:
        turn.say("The Council's briefing is over.")


def may_talk(state: Table, seat: Seat | None) -> bool:
    council = state.public.format.council
    open_line = isinstance(state.top, Briefing) or (state.public.open_talk and not state.over)
    return open_line and seat in council and len(council) > 1


def _unshared(state: Table, seat: Seat) -> list[Fact]:
    council = state.public.format.council
    return [note.fact for note in state.private[seat].notes if not set(council) <= set(note.told)]


def tell_prompts(state: Table, seat: Seat) -> list[Prompt]:
    facts = _unshared(state, seat) if may_talk(state, seat) else []
    if not facts:
        return []
    choices = [Choice(fact.key, str(fact), group="One at a time" if len(facts) > 1 else "") for fact in facts]
    if len(facts) > 1:
        choices.insert(0, Choice(EVERYTHING, f"Share all {len(facts)} facts"))
    field = OneOf("fact", "One tap shares it", choices, look="buttons")
    return [Prompt("tell", "Tell the Council", [field], optional=True)]


def tell(state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
    council = state.public.format.council
    for fact in _unshared(state, seat):
        if answer.text("fact") in (EVERYTHING, fact.key):
            state.learn(fact, *council)
            line = f"The {TITLES[seat]} report: {fact}."
            turn.say(line, to=council, art=[fact.card], reveals=True)
