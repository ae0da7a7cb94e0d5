"""The table during recruitment: the factions to choose from, and then the viewer's own draft."""

from typing import NamedTuple

from rules.core import Region, Setting
from rules.skirmish.content import FactionKey
from rules.skirmish.presentation.troopers import trooper_of
from rules.skirmish.titles import title
from rules.skirmish.view import BattleView


class Banner(NamedTuple):
    key: FactionKey
    name: str
    blurb: str


class Factions(NamedTuple):
    choosing: bool
    limit: int
    banners: tuple[Banner, ...]


class Draft(NamedTuple):
    faction: str
    rule: str
    locked: bool
    points: int
    equipment: int
    limit: int
    here: str


def regions(view: BattleView, setting: Setting) -> list[Region]:
    limit = view.battle.format.points
    if not (roster := view.roster):
        banners = tuple(Banner(key, title(key), faction.blurb) for key, faction in view.pack.factions.items())
        return [Region("", "barracks.factions", Factions(view.viewer is not None, limit, banners))]
    draft = Draft(
        faction=title(roster.squad.faction),
        rule=view.pack.factions[roster.squad.faction].rule.sentence,
        locked=view.viewer not in view.awaited,
        points=roster.points,
        equipment=roster.equipment,
        limit=limit,
        here=setting.here,
    )
    recruits = tuple(Region("", "cards.recruit", trooper_of(unit)) for unit in roster.units)
    return [Region("barracks", "barracks.draft", draft, recruits)]
