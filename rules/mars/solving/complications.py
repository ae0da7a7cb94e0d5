"""Complications: the GM spends those that a player's 1s have banked."""

from rules.core import Answer, Choice, Prompt, Seat, Text, Turn, _, answers, plural
from rules.mars.solving.tasks import DICE
from rules.mars.state import GM, Campaign
from rules.mars.table import telling
from rules.mars.table.controls import GmTools, pick, reused, tool
from rules.mars.table.words import sentence

_TROUBLE = Text(
    "trouble", _("What goes wrong"), longest=500, required=False, help=_("Blank spends it unseen.")
)


@reused
def _spending_tool(banks: tuple[tuple[Seat, str, int], ...]) -> Prompt:
    choices = [Choice(seat, name, _("{number} banked", number=banked)) for seat, name, banked in banks]
    fields = [pick("who", _("Whose"), choices, "chips"), _TROUBLE]
    return tool("complicate", _("Spend a complication"), fields, DICE)


class Complications(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        bank = state.screen.complications
        banks = tuple(
            (seat, one.name, bank[seat]) for seat, one in state.public.crew.items() if bank.get(seat)
        )
        return [_spending_tool(banks)] if banks else []

    @answers("complicate")
    def spend(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        who = answer.text("who")
        name = state.name(who)
        state.screen.complications[who] -= 1
        if trouble := answer.text("trouble"):
            line = _("A complication catches up with {name}: {trouble}", name=name, trouble=sentence(trouble))
            turn.say(line, tone="story", beat=telling.over(who, _("Complication"), "hurts"))
        line = plural(
            "{name} has {count} complication left in the bank.",
            "{name} has {count} complications left in the bank.",
            state.screen.complications[who],
            name=name,
        )
        turn.say(line, to=[GM])
