"""The board in a mission: the map, and beside it the round, what to read aloud and every unit."""

from collections import Counter
from typing import NamedTuple

from rules.core import Region, Setting, once_per_object, sentences
from rules.tdf.enemies.bestiary import SPECIES, Species
from rules.tdf.mission_creation.terrain import FEATURES, Feature, Square
from rules.tdf.playing import story
from rules.tdf.presentation import roster, site
from rules.tdf.presentation.units import Condition, acting, alien_conditions, trooper_conditions
from rules.tdf.state import Fighter, Mission
from rules.tdf.troopers.gear import WEAPONS, Weapon
from rules.tdf.view import CampaignView

_APPROACH = Region("passage", "field.passage", sentences(story.MUSTER, story.APPROACH))
_LANDING = Region("passage", "field.passage", story.LANDING)


class Hud(NamedTuple):
    site: str
    round: int
    enemy: str
    pods: int


class Unplaced(NamedTuple):
    key: str
    feature: Feature
    left: int


class Sighting(NamedTuple):
    name: str
    at: Square
    hp: int
    weapon: Weapon
    conditions: tuple[Condition, ...]

    @property
    def terms(self) -> str:
        return " ".join([self.weapon.key, *(condition.icon for condition in self.conditions)])


class Enemy(NamedTuple):
    key: str
    species: Species

    @property
    def terms(self) -> str:
        armour = ["armour"] if self.species.armour else []
        return " ".join([self.key, *armour, *(weapon.key for weapon in self.species.arms)])


class Fitness(NamedTuple):
    hp: int
    max_hp: int
    at: Square
    kills: int
    grenades: int
    conditions: tuple[Condition, ...]


class Dossier(NamedTuple):
    """A rookie has no `training` to show."""

    id: int
    who: roster.Identity
    fitness: Fitness
    training: roster.Training | None
    acting: bool


def region(view: CampaignView, setting: Setting) -> Region:
    mission = view.mission
    parts = (*_briefing(mission), _dossiers(view, setting))
    situation = Region("situation", "field.situation", inner=parts, is_list=True)
    return Region(
        "field-of-play", "field.field", inner=(site.region(view, setting.names), _hud(mission), situation)
    )


@once_per_object
def _hud(mission: Mission) -> Region:
    return Region(
        "hud", "field.hud", Hud(mission.site, mission.round, SPECIES[mission.invader].plural, mission.pods)
    )


def _briefing(mission: Mission) -> list[Region]:
    if mission.round:
        return [_LANDING] if mission.round == 1 else []
    unplaced = tuple(Unplaced(key, FEATURES[key], left) for key, left in Counter(mission.unplaced).items())
    return [Region("legend", "field.legend", unplaced), _APPROACH]


def _dossiers(view: CampaignView, setting: Setting) -> Region:
    actor = acting(view)
    dossiers = []
    for trooper, fitness, training in _squad(view.mission):
        dossier = Dossier(
            trooper.id, roster.identity(trooper, setting.names), fitness, training, trooper is actor
        )
        dossiers.append(Region(f"dossier-{trooper.id}", "field.dossier", dossier))
    return Region("dossiers", "field.dossiers", inner=(*dossiers, _enemy(view.mission)), is_list=True)


@once_per_object
def _enemy(mission: Mission) -> Region:
    sightings = tuple(
        Region(
            "",
            "field.sighting",
            Sighting(one.name, one.at, one.hp, WEAPONS[one.weapon], alien_conditions(one)),
        )
        for one in mission.aliens
    )
    return Region("dossier-enemy", "field.enemy", Enemy(mission.invader, SPECIES[mission.invader]), sightings)


@once_per_object
def _squad(mission: Mission) -> list[tuple[Fighter, Fitness, roster.Training | None]]:
    return [
        (trooper, _fitness(mission, trooper), roster.training(trooper) if trooper.rank else None)
        for trooper in mission.standing
    ]


def _fitness(mission: Mission, trooper: Fighter) -> Fitness:
    conditions = trooper_conditions(mission, trooper)
    return Fitness(trooper.hp, trooper.max_hp, trooper.at, trooper.scored, trooper.grenades, conditions)
