"""What the game's decisions have in common."""

from collections.abc import Iterable
from typing import ClassVar

from rules.core import XY, Answer, Choice, Decision, Illegal, Point, Prompt, Seat, Turn
from rules.skirmish.battlefield.geometry import MM_PER_CM
from rules.skirmish.content import title
from rules.skirmish.state import Battle, Table, Unit


class Stage(Decision[Table]):
    """A decision, with the line that everyone is shown while it waits. `{who}` stands for the seats."""

    doing: ClassVar[str]

    def awaited(self, state: Table) -> list[Seat]:
        raise NotImplementedError

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        raise NotImplementedError

    def waits(self, state: Table) -> bool:
        return bool(self.awaited(state))

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        return self.ask(state, seat) if seat in self.awaited(state) else []

    def status(self, state: Table) -> str:
        return self.doing.format(who=" and ".join(map(title, self.awaited(state))))


HURRY = Prompt(
    "hurry",
    "Quick",
    help="Start fighting: the rest of your set-up, with your secret briefing, is chosen for you.",
    button="Set the table for us",
)


class SetUpStep(Stage):
    """A step of the set-up. For a side in a hurry it does not wait, and `run` takes the default."""

    def deciders(self) -> list[Seat]:
        raise NotImplementedError

    def decide(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        raise NotImplementedError

    def awaited(self, state: Table) -> list[Seat]:
        return [seat for seat in self.deciders() if not state.battle.sides[seat].hurried]

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        asked = super().prompts(state, seat)
        return [*asked, HURRY] if asked else []

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == HURRY.name:
            state.battle.sides[seat].hurried = True
            turn.say(f"{title(seat)} takes the quick set-up.")
            state.push(self)
        else:
            self.decide(state, seat, answer, turn)


class OwnStep(SetUpStep):
    """A step of the set-up for one side."""

    seat: Seat

    def deciders(self) -> list[Seat]:
        return [self.seat]


def refuse(reason: str) -> None:
    if reason:
        raise Illegal(reason)


def place_field(battle: Battle, default: XY) -> Point:
    label = "Cm across, down"
    return Point("at", label, battle.size, battle.size, scale=MM_PER_CM, default=default)


def unit_choices(units: Iterable[Unit]) -> list[Choice]:
    return [Choice(unit.id, f"{unit} {'★' * unit.stars}".strip()) for unit in units]
