"""Who is standing, and how far apart."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from rules.core import Choice, OneOf, _
from rules.mars.combat.fight import Fight, band
from rules.mars.maps import places
from rules.mars.maps.map import FOOT, Map
from rules.mars.state import Campaign
from rules.mars.table.controls import pick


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


def fought_on(state: Campaign) -> Map | None:
    return places.live_map(state) if fight_of(state).on_map else None


def feet_between(state: Campaign, one: str, other: str) -> int:
    if the_map := fought_on(state):
        return round(
            dist(places.place_of(state, the_map, one), places.place_of(state, the_map, other)) / FOOT
        )
    fighters = fight_of(state).fighters
    return abs(fighters[one].at - fighters[other].at)


def opponents(state: Campaign, key: str) -> list[str]:
    """Those still standing, the nearest first."""
    fight = fight_of(state)
    others = [other for other in standing(state) if fight.fighters[other].side != fight.fighters[key].side]
    return sorted(others, key=lambda other: feet_between(state, key, other))


def target_choice(state: Campaign, key: str, other: str, why_not: str = "") -> Choice:
    return Choice(other, state.name(other), band(feet_between(state, key, other)), why_not=why_not)


def target_field(choices: Sequence[Choice]) -> OneOf:
    return replace(pick("target", _("Target"), choices, "chips"), on_board=_("Tap your target."))
