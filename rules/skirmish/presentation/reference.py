"""The tables of the rules page, from the room's pack."""

from typing import NamedTuple

from rules.core import Seat, _, joined, sentences
from rules.skirmish.content import (
    Content,
    Faction,
    FactionKey,
    MissionKey,
    Perk,
    Specialist,
    Territory,
    TerritoryKey,
)
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.briefings import BRIEFINGS
from rules.skirmish.objectives.tactical import TACTICALS
from rules.skirmish.presentation.drawing import points
from rules.skirmish.recruitment.combatants import rank_text
from rules.skirmish.recruitment.costs import base_cost
from rules.skirmish.recruitment.restrictions import BARRED
from rules.skirmish.state import BLUE, MARKER_NAMES, RED
from rules.skirmish.titles import title

_SPECIALISTS: dict[Specialist, str] = {
    "infiltrator": _("infiltrator"),
    "medic": _("medic"),
    "sapper": _("sapper"),
    "mechanic": _("mechanic"),
    "hacker": _("hacker"),
}


class Entry(NamedTuple):
    key: str
    name: str
    text: str


class TerritoryPlan(NamedTuple):
    """The first player's areas are drawn as Red's."""

    name: str
    areas: list[tuple[Seat, str]]


class ProfileLine(NamedTuple):
    name: str
    rank: str
    cost: int
    text: str


class FactionSheet(NamedTuple):
    name: str
    blurb: str
    rule: Perk
    special_weapon: str
    barred: str
    profiles: list[ProfileLine]


class Reference(NamedTuple):
    territories: list[TerritoryPlan]
    tacticals: list[Entry]
    missions: list[Entry]
    briefings: list[Entry]
    perks: list[Perk]
    factions: list[FactionSheet]


def reference_of(pack: Content) -> Reference:
    return Reference(
        territories=[_plan(key, territory) for key, territory in pack.territories.items()],
        tacticals=[Entry(kind, MARKER_NAMES[kind], text) for kind, text in TACTICALS.items()],
        missions=[_mission(pack, key) for key in pack.missions],
        briefings=[Entry(key, title(key), text) for key, text in BRIEFINGS.items()],
        perks=[*pack.specialists.values(), *pack.equipment.values()],
        factions=[_faction(key, faction) for key, faction in pack.factions.items()],
    )


def _plan(key: TerritoryKey, territory: Territory) -> TerritoryPlan:
    zones = {RED: territory.first, BLUE: territory.second}
    return TerritoryPlan(title(key), [(seat, points(area)) for seat, zone in zones.items() for area in zone])


def _mission(pack: Content, key: MissionKey) -> Entry:
    mission = pack.missions[key]
    facts = [missions.aim(pack, key)]
    if mission.objectives:
        place = _("You place {objectives}, at least {depth}% of the way from your zone to the enemy's.")
        facts.append(place.fill(objectives=mission.objectives, depth=mission.depth))
    if mission.successes:
        facts.append(_("Successes needed: {successes}.", successes=mission.successes))
    return Entry(key, title(key), sentences(*facts))


def _faction(key: FactionKey, faction: Faction) -> FactionSheet:
    barred = [_SPECIALISTS[specialist] for specialist in BARRED[key]]
    return FactionSheet(
        name=title(key),
        blurb=faction.blurb,
        rule=faction.rule,
        special_weapon=faction.special_weapon.text,
        barred=joined(", ", barred) if barred else _("none"),
        profiles=[
            ProfileLine(one.name, rank_text(one.rank, one.vehicle), base_cost(one), one.text)
            for one in faction.profiles.values()
        ],
    )
