"""Who is standing, how far apart, and moving."""

from collections.abc import Sequence
from dataclasses import replace

from rules.core import Choice, OneOf, Turn, _
from rules.mars.combat.fight import ARMS_LENGTH, FARTHEST, Fight, band
from rules.mars.state import Campaign
from rules.mars.table import telling
from rules.mars.table.controls import pick

STAY, CLOSE, AWAY = "stay", "close", "away"
_MOVES = {
    CLOSE: _("{name} moves {feet} ft towards {other}: {range}."),
    AWAY: _("{name} moves {feet} ft away from {other}: {range}."),
}


def fight_of(state: Campaign) -> Fight:
    assert state.public.fight
    return state.public.fight


def standing(state: Campaign) -> list[str]:
    fight = state.public.fight
    return [key for key in fight.fighters if not state.character(key).down] if fight else []


def contested(state: Campaign) -> bool:
    """Whether both sides still have someone on their feet."""
    return len({fight_of(state).fighters[key].side for key in standing(state)}) == 2


def can_fight(state: Campaign, *keys: str) -> bool:
    return contested(state) and set(keys) <= set(standing(state))


def opponents(state: Campaign, key: str) -> list[str]:
    """Those still standing, the nearest first."""
    fight = fight_of(state)
    others = [other for other in standing(state) if fight.fighters[other].side != fight.fighters[key].side]
    return sorted(others, key=lambda other: fight.feet(key, other))


def target_choice(state: Campaign, key: str, other: str, why_not: str = "") -> Choice:
    return Choice(other, state.name(other), band(fight_of(state).feet(key, other)), why_not=why_not)


def target_field(choices: Sequence[Choice]) -> OneOf:
    return replace(pick("target", _("Target"), choices, "chips"), on_board=_("Tap your target."))


def heading_field(label: str, default: str, may_stay: bool = True) -> OneOf:
    choices = [Choice(STAY, _("Stay")), Choice(CLOSE, _("Close in")), Choice(AWAY, _("Fall back"))]
    return OneOf("heading", label, choices if may_stay else choices[1:], look="chips", default=default)


def move(state: Campaign, key: str, heading: str, feet: int, turn: Turn, mark: str = "") -> None:
    """Towards `mark` or the nearest opponent, stopping at arm's length; or away from the nearest."""
    if heading == STAY:
        return
    fight = fight_of(state)
    rivals = opponents(state, key)
    if not rivals:
        return
    fighter = fight.fighters[key]
    other = mark if heading == CLOSE and mark in rivals else rivals[0]
    gap = fight.fighters[other].at - fighter.at
    forward = (1 if gap > 0 else -1) if gap else (1 if fighter.side == "crew" else -1)
    stride = min(feet, max(abs(gap) - ARMS_LENGTH, 0)) if heading == CLOSE else -feet
    start = fighter.at
    end = max(-FARTHEST, min(start + forward * stride, FARTHEST))
    shown = telling.goes_to(fight, key, end)
    fighter.at = end
    if moved := abs(end - start):
        line = _MOVES[heading].fill(
            name=state.name(key), feet=moved, other=state.name(other), range=band(fight.feet(key, other))
        )
        turn.say(line, beat=shown)
