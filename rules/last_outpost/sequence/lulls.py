"""House rule: with no enemy on the map, a commander may stand by until something happens.

Their teams then stay put. Tension is spread for the table only while every commander stands by.
"""

from rules.core import Answer, Prompt, Seat, Standing, Turn, _, answers
from rules.last_outpost.state import Siege
from rules.last_outpost.telling import squad as tell

WAIT = "wait"
UNTIL_SOMETHING_HAPPENS = _("Until something happens")

_RESUME = Prompt(
    "resume",
    _("You are standing by"),
    help=_("Your teams stay put until enemies come, or there is something for you to decide."),
    button=_("Stop standing by"),
    optional=True,
)


def is_quiet(state: Siege) -> bool:
    return not state.enemies


def on_duty(state: Siege) -> list[Seat]:
    """The commanders who are not standing by."""
    return [seat for seat in state.commanders if seat not in state.standing_by]


def stand_by(state: Siege, seat: Seat, turn: Turn) -> None:
    state.standing_by.append(seat)
    tell.stood_by(state, seat, turn)


def rouse(state: Siege, *seats: Seat) -> None:
    state.standing_by = [seat for seat in state.standing_by if seat not in seats]


class StandingBy(Standing[Siege]):
    """While the others take their time, a commander may think again."""

    def prompts(self, state: Siege, seat: Seat) -> list[Prompt]:
        return [_RESUME] if seat in state.standing_by else []

    @answers("resume")
    def resume(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        rouse(state, seat)
        tell.resumed(state, seat, turn)
