"""The two ways in which the game waits: for anyone, or for every commander."""

from dataclasses import replace
from typing import ClassVar

from rules.core import Decision, Prompt, Seat
from rules.last_outpost.state import Siege


class Stage(Decision[Siege]):
    status: ClassVar[str]

    def awaited(self, state: Siege) -> list[Seat]:
        raise NotImplementedError


class SharedChoice(Stage):
    """Anyone may settle it. Only the first seat has to, so that bots in the others leave it to people."""

    def ask(self, state: Siege) -> list[Prompt]:
        raise NotImplementedError

    def awaited(self, state: Siege) -> list[Seat]:
        return state.seats[:1]

    def prompts(self, state: Siege, seat: Seat) -> list[Prompt]:
        return [replace(prompt, shared=True, optional=seat != state.seats[0]) for prompt in self.ask(state)]


class EachCommander(Stage):
    """All answer at once, each for their own teams. An answer takes effect as it arrives."""

    done: list[Seat] = []

    def concerns(self, state: Siege, seat: Seat) -> bool:
        raise NotImplementedError

    def ask(self, state: Siege, seat: Seat) -> list[Prompt]:
        raise NotImplementedError

    def awaited(self, state: Siege) -> list[Seat]:
        return [seat for seat in state.seats if seat not in self.done and self.concerns(state, seat)]

    def waits(self, state: Siege) -> bool:
        return bool(self.awaited(state))

    def prompts(self, state: Siege, seat: Seat) -> list[Prompt]:
        return self.ask(state, seat) if seat in self.awaited(state) else []
