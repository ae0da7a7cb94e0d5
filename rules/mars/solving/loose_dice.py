"""The GM's dice tray, for rolls that no rule asks for: a table of encounters, a coin."""

from rules.core import Answer, Choice, Flag, Number, OneOf, Prompt, Seat, Turn, _, answers, beats
from rules.core.notation import LARGEST_MODIFIER, MOST_DICE, Term, throw
from rules.mars.solving.tasks import DICE
from rules.mars.state import GM, Campaign
from rules.mars.table import telling
from rules.mars.table.controls import GmTools, tool

_SIDES = (2, 4, 6, 8, 10, 12, 20, 100)
_TRAY = tool(
    "dice",
    _("Dice tray"),
    [
        Number("count", _("How many"), 1, MOST_DICE, default=1),
        Number("plus", _("Plus"), -LARGEST_MODIFIER, LARGEST_MODIFIER, default=0),
        Flag("secret", _("In secret"), default=True),
        OneOf("sides", _("Tap a die to roll"), [Choice(str(n), f"d{n}") for n in _SIDES], look="buttons"),
    ],
    DICE,
)


class DiceTray(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        return [_TRAY]

    @answers("dice")
    def roll(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        terms = [Term(answer.number("count"), answer.number("sides"))]
        if plus := answer.number("plus"):
            terms.append(Term(abs(plus), sign=1 if plus > 0 else -1))
        thrown = throw(terms, turn)
        audience = [GM] if answer.flag("secret") else None
        turn.say(
            _("{gm} rolls a total of {total}.", gm=telling.THE_GM, total=thrown.total),
            to=audience,
            dice=thrown.dice,
            detail=f"{thrown.notation}: {thrown.working}",
            beat=telling.if_open(audience, [beats.rolls()] if thrown.dice else []),
        )
