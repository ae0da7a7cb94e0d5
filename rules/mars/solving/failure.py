"""A failure that would stop the story, which the GM may turn into a success at a cost."""

from collections.abc import Iterator

from rules.core import Answer, Prompt, Seat, Turn
from rules.mars.engineering.building import mend
from rules.mars.solving.tasks import known_rolls
from rules.mars.state import GM, Campaign, Roll
from rules.mars.table import steps
from rules.mars.table.controls import remark, tool
from rules.mars.table.words import sentence

_COST = remark("cost", "The cost", "the drill is ruined")


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    help = "A failure stands, unless it would stop the story."
    for roll in known_rolls(state, GM) if seat == GM else ():
        if not (roll.successes or roll.at_a_cost or roll.decides):
            title = f"{roll.name}, {roll.label}"
            yield tool("cost", title, [_COST], help=help, button="Succeed at a cost", about=roll.id)


def _copies(state: Campaign, secret: Roll) -> dict[Seat, Roll]:
    """A secret roll lies on the GM's desk, and under another id on that of the player who made it."""
    for seat in state.players:
        for roll in state.desks[seat].rolls:
            if roll.model_copy(update={"id": secret.id}) == secret:
                return {GM: secret, seat: roll}
    return {GM: secret}


def _succeed_at_a_cost(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    roll = next(roll for roll in known_rolls(state, GM) if roll.id == answer.about)
    secret = roll in state.desks[GM].rolls
    copies = _copies(state, roll) if secret else {GM: roll}
    for copy in copies.values():
        copy.at_a_cost, copy.verdict = True, "success at a cost"
    cost = f": {answer.text('cost')}" if answer.text("cost") else ""
    line = sentence(f"{roll.name}, {roll.label}: success at a cost{cost}")
    turn.say(line, to=list(copies) if secret else None, tone="story")
    mend(state, roll.repairs, turn)


COMMANDS: steps.Commands = {"cost": _succeed_at_a_cost}
