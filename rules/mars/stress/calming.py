"""Calming down."""

from collections.abc import Sequence

from rules.core import Answer, Illegal, Prompt, Seat, Standing, Turn, _, answers, beats, sentences
from rules.mars.solving.pool import Pool, Throw, injuries
from rules.mars.state import GM, SEATS, Campaign, sheet_readers
from rules.mars.stress.track import boxes_checked
from rules.mars.table import telling
from rules.mars.table.controls import Choices, people, reused, some_people, tool
from rules.mars.table.words import in_successes

CALMING_DICE = 4
_HELP = _("An hour away from the danger. Roll 4d: each success clears a box, the highest first.")
_PLAYERS_TOOL = tool("rest", _("Calm down"), [], _("Rest"), help=_HELP, button=_("Rest"))


def calm_down(state: Campaign, who: Sequence[str], turn: Turn) -> None:
    """An hour's rest. Injuries cap the dice like any check's, but stress does not modify them."""
    for key in who:
        character = state.character(key)
        if state.fighting(key):
            raise Illegal(_("{name} cannot rest in the middle of a fight.", name=character.name))
        pool = Pool(_("Calming down"), CALMING_DICE, caps=injuries(character))
        throw = pool.throw(turn)
        cleared = min(throw.successes, len(character.stress))
        character.stress = character.stress[: len(character.stress) - cleared]
        if throw.successes:
            character.strain = character.strain_on_track
        working = _("{pool}: {successes}.", pool=pool.working, successes=in_successes(throw.successes))
        _tell(state, key, cleared, throw, sentences(working, boxes_checked(character)), turn)


def _tell(state: Campaign, key: str, cleared: int, throw: Throw, detail: str, turn: Turn) -> None:
    if cleared:
        line = _("{name} rests for an hour, and sheds {boxes} Stress.", name=state.name(key), boxes=cleared)
        relief = telling.over(key, _("−{boxes} Stress", boxes=cleared), "heals")
    else:
        line = _("{name} rests for an hour, and sheds no Stress.", name=state.name(key))
        relief = telling.over(key, _("Restless"))
    shown = [beats.rolls(), relief, telling.stress_shown(state, key)] if key in SEATS else []
    turn.say(line, to=sheet_readers(key), dice=throw.dice, detail=detail, beat=shown)


@reused
def _gms_tool(resting: Choices) -> Prompt:
    who = some_people(_("Who rests"), resting)
    return tool("rest", _("Calm down"), [who], _("Stress"), help=_HELP, button=_("Rest"))


class CalmingDown(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        resting = {
            key: one
            for key, one in state.cast.items()
            if (one.stress or one.strain) and not state.fighting(key)
        }
        if seat == GM and resting:
            return [_gms_tool(people(state, resting))]
        return [_PLAYERS_TOOL] if seat in resting else []

    @answers("rest")
    def rest(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        calm_down(state, answer.some("who") if seat == GM else [seat], turn)
