"""Stances: whether each combatant reacts without its player being asked."""

from functools import lru_cache

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Standing, Turn, _, answers
from rules.skirmish.state import Stance, Table

STANCES: dict[Stance, str] = {"ask": _("Ask me"), "always": _("Always"), "never": _("Never")}
_CHOICES = [Choice(*stance) for stance in STANCES.items()]


class SetStances(Standing[Table]):
    """Open throughout the battle, beside whatever else is asked."""

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        if not state.battle.turn or state.battle.over:
            return []
        secrets = state.secrets[seat]
        return [
            _prompt(
                tuple((unit.id, unit.title, secrets.stance(unit)) for unit in state.battle.fighters(seat))
            )
        ]

    @answers("stances")
    def save(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.secrets[seat].stances = dict(answer.values)
        turn.say(_("Your stances are saved."), to=[seat])


@lru_cache(maxsize=256)
def _prompt(squad: tuple[tuple[str, str, Stance], ...]) -> Prompt:
    fields = [OneOf(id, name, _CHOICES, look="menu", default=stance) for id, name, stance in squad]
    help = _("Whether each combatant reacts when it can. Only you see this.")
    return Prompt(
        "stances", _("Stances"), fields, help=help, button=_("Save stances"), optional=True, on_board=True
    )
