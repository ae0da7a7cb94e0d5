"""Passive tasks and their resolution."""

from collections.abc import Sequence

from rules.core import Answer, OneOf, Prompt, Seat, Text, Turn, _, answers, joined
from rules.core.markdown import as_plain_text
from rules.mars.characters.character import ABILITIES, Ability
from rules.mars.solving.tasks import DICE
from rules.mars.state import GM, Campaign, Paper
from rules.mars.story import journal
from rules.mars.table import telling
from rules.mars.table.controls import (
    ABILITY,
    LEVELS,
    Choices,
    GmTools,
    ability_of,
    people,
    reused,
    some_people,
    tool,
)
from rules.mars.table.words import at_level, listed_or_nobody


def passive_task(
    state: Campaign, seats: Sequence[Seat], ability: Ability, level: int, clue: str, turn: Turn
) -> None:
    """No dice, and not a word to anyone who misses it: even asking for a roll would put them on alert."""
    levels = {seat: state.character(seat).abilities[ability] for seat in seats}
    noticing = [seat for seat in seats if levels[seat] >= level]
    line = _(
        "Passive {ability} {level} ({levels}): {names} would notice.",
        ability=ABILITIES[ability],
        level=level,
        levels=joined(", ", [at_level(state.name(seat), levels[seat]) for seat in seats]),
        names=listed_or_nobody(map(state.name, noticing)),
    )
    turn.say(line, to=[GM])
    for seat in noticing if clue else ():
        line = _("{name} notices: {clue}", name=state.name(seat), clue=as_plain_text(clue))
        telling.confide(turn, line, seat, story=True)
        journal.note(state, "clue", Paper(title="", text=turn.keep(clue)), seat)


@reused
def _passive_tool(crew: Choices) -> Prompt:
    fields = [
        some_people(_("Who might notice"), crew),
        ABILITY,
        OneOf("level", _("Noticed at level"), LEVELS, look="chips", default="3"),
        Text(
            "clue", _("What they notice"), longest=500, lines=2, required=False, help=_("Blank tells nobody.")
        ),
    ]
    help = _("No dice. Those who miss it see nothing at all.")
    return tool("passive", _("Passive check"), fields, DICE, help=help)


class PassiveTasks(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        crew = people(state, state.public.crew)
        return [_passive_tool(crew)] if crew else []

    @answers("passive")
    def check(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        who = answer.some("who")
        passive_task(state, who, ability_of(answer), answer.number("level"), answer.text("clue"), turn)
