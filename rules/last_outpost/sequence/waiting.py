"""The two ways in which the game waits: for anyone, or for every commander."""

from collections.abc import Sequence

from rules.core import AnySeat, EachSeat, Prompt, Seat, listed, once_per_object
from rules.last_outpost.state import Siege


class SharedChoice(AnySeat[Siege]):
    """Anyone may settle it. Only the first seat has to, so that bots in the others leave it to people."""

    def deciders(self, state: Siege) -> Sequence[Seat]:
        return state.seats

    def awaited(self, state: Siege) -> list[Seat]:
        return state.seats[:1]

    def ask(self, state: Siege, seat: Seat) -> list[Prompt]:
        return _asked_of_all(state)

    def ask_anyone(self, state: Siege) -> list[Prompt]:
        raise NotImplementedError


@once_per_object
def _asked_of_all(state: Siege) -> list[Prompt]:
    """Only a state at rest is asked for its prompts, and that never changes."""
    assert isinstance(state.top, SharedChoice)
    return state.top.ask_anyone(state)


class EachCommander(EachSeat[Siege]):
    """All who have a team answer at once, each for their own."""

    def seats(self, state: Siege) -> Sequence[Seat]:
        return state.commanders

    def status(self, state: Siege) -> str:
        seats = self.awaited(state)
        return self.busy(listed(map(state.who, seats)), len(seats))

    def busy(self, players: str, count: int) -> str:
        """What those who have yet to answer are doing."""
        raise NotImplementedError
