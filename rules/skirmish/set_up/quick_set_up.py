"""The two kinds of set-up step. Neither waits for a side that is in a hurry: `run` takes its default."""

from typing import ClassVar

from rules.core import Answer, EachSeat, OneSeat, Phrase, Prompt, Seat, Turn, _, answers, listed
from rules.skirmish.state import SEATS, Table
from rules.skirmish.titles import who

HURRY = Prompt(
    "hurry",
    _("Quick"),
    help=_("Start fighting: the rest of your set-up, with your secret briefing, is chosen for you."),
    button=_("Set the table for us"),
)


def _hurry(state: Table, seat: Seat, turn: Turn) -> None:
    state.battle.sides[seat].hurried = True
    turn.say(_("{side} takes the quick set-up.", side=who(seat)))


class JointStep(EachSeat[Table]):
    """A step that both sides take at once. Its `doing` names those still awaited as `{sides}`."""

    doing: ClassVar[Phrase]

    def seats(self, state: Table) -> list[Seat]:
        return [seat for seat in SEATS if not state.battle.sides[seat].hurried]

    def status(self, state: Table) -> str:
        return self.doing.fill(sides=listed(map(who, self.deciders(state))))

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        asked = super().prompts(state, seat)
        return [*asked, HURRY] if asked else []

    @answers("hurry", finishes=False)
    def hurry(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        _hurry(state, seat, turn)


class OwnStep(OneSeat[Table]):
    """A step for one side, which its `doing` names as `{side}`."""

    doing: ClassVar[Phrase]
    seat: Seat

    def decider(self, state: Table) -> Seat:
        return self.seat

    def waits(self, state: Table) -> bool:
        return not state.battle.sides[self.seat].hurried

    def status(self, state: Table) -> str:
        return self.doing.fill(side=who(self.seat))

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        asked = super().prompts(state, seat)
        return [*asked, HURRY] if asked else []

    @answers("hurry")
    def hurry(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        _hurry(state, seat, turn)
        state.push(self)
