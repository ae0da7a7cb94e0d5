"""Stances: whether each combatant reacts without its player being asked."""

from functools import lru_cache

from rules.core import Answer, Choice, Field, Flag, OneOf, Prompt, Seat, Standing, Turn, _, answers
from rules.skirmish.names import unit_title
from rules.skirmish.objectives.tactical import munitions_fields
from rules.skirmish.reactions.reactive_orders import ON_A_MOVE, Reaction
from rules.skirmish.state import Battle, Stance, Table, Unit, opponent

STANCES: dict[Stance, str] = {
    "ask": _("Ask me"),
    "auto": _("When prudent"),
    "always": _("Always"),
    "never": _("Never"),
}
_CHOICES = [Choice(*stance) for stance in STANCES.items()]


def _stance(state: Table, unit: Unit) -> Stance:
    return state.secrets[unit.seat].stance(unit)


def watchers(state: Table, target: Unit) -> list[Unit]:
    enemies = state.battle.enemies(target)
    return [unit for unit in enemies if unit.reaction == "ready" and _stance(state, unit) != "never"]


def rules_out(state: Table, reaction: Reaction) -> bool:
    return _stance(state, reaction.unit) == "auto" and not reaction.is_prudent(state.battle)


def ruled_out(state: Table, units: list[Unit], mover: Unit) -> list[str]:
    reactions = (Reaction(kind, unit, mover) for unit in units for kind in ON_A_MOVE)
    return [one.key for one in reactions if rules_out(state, one)]


def unasked(state: Table, options: list[Reaction]) -> Reaction | None:
    """The most harmful of the reactions that need no asking."""
    eager = [one for one in options if _stance(state, one.unit) in ("auto", "always")]
    if state.secrets[options[0].unit.seat].brisk and not eager:
        eager = [one for one in options if _is_last_chance(state.battle, one)]
    return max(eager, key=lambda one: one.attack(state.battle).damage, default=None)


def _is_last_chance(battle: Battle, reaction: Reaction) -> bool:
    """Return Fire that costs nothing, when the turn has nothing left to save it for."""
    unit = reaction.unit
    if (
        reaction.kind != "return_fire"
        or not reaction.is_prudent(battle)
        or munitions_fields(battle, unit.seat)
    ):
        return False
    may_take_first_aid = not unit.activated and unit.hp < unit.full_hp
    return not may_take_first_aid and not battle.unactivated(opponent(unit.seat))


class SetStances(Standing[Table]):
    """Open throughout the battle, beside whatever else is asked."""

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        if not state.battle.turn or state.battle.over:
            return []
        secrets = state.secrets[seat]
        squad = tuple(
            (unit.id, unit.name, unit.stock, secrets.stance(unit)) for unit in state.battle.fighters(seat)
        )
        return [_prompt(squad, secrets.brisk)]

    @answers("stances")
    def save(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        secrets = state.secrets[seat]
        secrets.stances = {id: stance for id, stance in answer.values.items() if id != "brisk"}
        secrets.brisk = answer.flag("brisk")
        turn.say(_("Your stances are saved."), to=[seat])


@lru_cache(maxsize=256)
def _prompt(squad: tuple[tuple[str, str, bool, Stance], ...], brisk: bool) -> Prompt:
    fields: list[Field] = [
        OneOf(id, unit_title(id, name, stock), _CHOICES, look="menu", default=stance)
        for id, name, stock, stance in squad
    ]
    fields.append(Flag("brisk", _("Skip questions that have one sensible answer"), default=brisk))
    help = _("Whether each combatant reacts when it can. Only you see this.")
    return Prompt(
        "stances", _("Stances"), fields, help=help, button=_("Save stances"), optional=True, on_board=True
    )
