"""A failure that would stop the story, which the GM may turn into a success at a cost."""

from rules.core import Answer, Prompt, Seat, Turn, _, answers, beats
from rules.mars.engineering.repairing import mend
from rules.mars.solving.chains import known_rolls
from rules.mars.state import GM, Campaign, Roll
from rules.mars.table import telling
from rules.mars.table.controls import GmTools, remark, reused, tool
from rules.mars.table.words import sentence

_COST = remark("cost", _("The cost"), _("the drill is ruined"))


@reused
def _cost_tool(id: str, name: str, label: str) -> Prompt:
    title = _("{name}, {roll}", name=name, roll=label)
    help = _("A failure stands, unless it would stop the story.")
    return tool("cost", title, [_COST], help=help, button=_("Succeed at a cost"), about=id)


def _copies(state: Campaign, secret: Roll) -> dict[Seat, Roll]:
    """A secret roll lies on the GM's desk, and under another id on that of the player who made it."""
    for seat in state.players:
        for roll in state.desks[seat].rolls:
            if roll.model_copy(update={"id": secret.id, "working": secret.working}) == secret:
                return {GM: secret, seat: roll}
    return {GM: secret}


class Failing(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        if state.screen.bench:
            return []
        failures = [roll for roll in known_rolls(state, GM) if not (roll.succeeded or roll.decides)]
        return [_cost_tool(roll.id, roll.name, roll.label) for roll in failures]

    @answers("cost")
    def succeed_at_a_cost(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        roll = next(roll for roll in known_rolls(state, GM) if roll.id == answer.about)
        secret = roll in state.desks[GM].rolls
        copies = _copies(state, roll) if secret else {GM: roll}
        for copy in copies.values():
            copy.at_a_cost = True
            copy.verdict = _("success at a cost")
        if cost := answer.text("cost"):
            line = _(
                "{name} succeeds at {roll}, at a cost: {cost}",
                name=roll.name,
                roll=roll.label,
                cost=sentence(cost),
            )
        else:
            line = _("{name} succeeds at {roll}, at a cost.", name=roll.name, roll=roll.label)
        if secret:
            turn.say(line, to=list(copies), tone="story", beat=beats.confides(telling.SECRET_ROLL))
        else:
            turn.say(line, tone="story", beat=beats.floats(telling.TRAY, _("At a cost"), "heals"))
        mend(state, roll.repairs, turn)
