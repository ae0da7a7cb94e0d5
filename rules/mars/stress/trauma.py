"""Underlying and long-term traumas: the roll that ends an evening of play."""

from collections.abc import Iterator

from rules.core import Answer, Choice, Die, Prompt, Seat, Turn
from rules.core.words import counted
from rules.mars.characters.character import MOST_DISORDERS, SEVERITIES, Disorder
from rules.mars.solving.pool import Throw
from rules.mars.state import GM, Campaign, with_gm
from rules.mars.table import steps
from rules.mars.table.controls import pick, remark, tool

NEW = "new"
WORST = len(SEVERITIES)


def roll_trauma(state: Campaign, seat: Seat, turn: Turn) -> None:
    """Each 6 cancels a failure for Severity, but every failure removes a Trauma point, cancelled or not."""
    desk = state.desks[seat]
    throw = Throw(faces=turn.rolls(desk.trauma))
    failures = len(throw.failed)
    severity = min(max(failures - throw.faces.count(6), 0), WORST)
    desk.trauma -= failures
    result = f"a disorder of Severity {severity}" if severity else "no disorder"
    turn.say(
        f"{state.name(seat)} rolls for Trauma: {result}, and {counted(desk.trauma, 'point')} left.",
        to=with_gm(seat),
        tone="bad" if severity else "good",
        dice=[Die(face=die.face) if die.mark == "bad" else die for die in throw.dice],
    )
    if severity:
        steps.ask_later(state, Onset(seat=GM, secret=True, patient=seat, severity=severity))


class Onset(steps.Step, saved_as="mars.Onset"):
    """The GM decides, with the player, whether it is a new disorder or an old one made worse."""

    patient: Seat
    severity: int

    def subject(self, state: Campaign) -> str:
        return f"{state.name(self.patient)}’s disorder"

    def stands(self, state: Campaign) -> bool:
        return self.patient in state.public.crew

    def _worsened(self, old: Disorder) -> int:
        return min(max(old.severity, self.severity) + 1, WORST)

    def ask(self, state: Campaign) -> list[Prompt]:
        known = state.desks[self.patient].disorders
        full = f"A sheet holds {MOST_DISORDERS} disorders." if len(known) >= MOST_DISORDERS else ""
        choices = [
            Choice(NEW, "A new disorder", f"{self.severity}, {SEVERITIES[self.severity - 1]}", why_not=full)
        ]
        choices += [
            Choice(str(place), f"Worse: {old.name}", f"{old.severity} becomes {self._worsened(old)}")
            for place, old in enumerate(known)
        ]
        fields = [
            pick("which", "It is", choices, "list"),
            remark("name", "How it shows", "Checks every seal twice"),
        ]
        help = "Agree it with the player. Only the two of you see it."
        return [Prompt("disorder", f"{state.name(self.patient)} develops a disorder", fields, help=help)]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        known, name = state.desks[self.patient].disorders, answer.text("name")
        if answer.text("which") == NEW:
            known.append(disorder := Disorder(name=name or "Not yet named", severity=self.severity))
        else:
            disorder = known[answer.number("which")]
            disorder.name, disorder.severity = name or disorder.name, self._worsened(disorder)
        text = (
            f"{state.name(self.patient)}’s disorder: {disorder.name} ({disorder.severity}, {disorder.grade})."
        )
        turn.say(text, to=with_gm(self.patient), tone="bad")


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    """An evening must be begun before it can be ended again, so that a second click rolls no more Trauma."""
    if seat != GM:
        return
    if state.public.evening_over:
        yield tool("begin_evening", f"Begin evening {state.public.evening + 1}", group="Story")
    else:
        help = "Everyone with Trauma points rolls them, and may develop a disorder."
        yield tool("end_evening", "End the evening", group="Story", help=help)


def _end_evening(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    steps.check_room(state, GM)
    state.public.evening_over = True
    turn.say(f"Evening {state.public.evening} ends", tone="heading")
    for player in state.public.crew:
        if state.desks[player].trauma:
            roll_trauma(state, player, turn)


def _begin_evening(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    state.public.evening += 1
    state.public.evening_over = False
    turn.say(f"Evening {state.public.evening}", tone="heading")


COMMANDS: steps.Commands = {"end_evening": _end_evening, "begin_evening": _begin_evening}
