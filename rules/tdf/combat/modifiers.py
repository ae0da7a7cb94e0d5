"""Every pool and every change to damage, with its reason. Rolls, forecasts and the bot all read these."""

from dataclasses import dataclass

from rules.core import _
from rules.tdf.combat.pools import Modifiers, Pool, applying, damage_odds, net
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.state import Alien, Fighter, Mission
from rules.tdf.troopers.careers import Stat
from rules.tdf.troopers.gear import FAR, Weapon


def trooper_pool(trooper: Fighter, stat: Stat, *candidates: tuple[object, str, int]) -> Pool:
    return Pool(stat, trooper.stats[stat], applying(*candidates, (trooper.rallied, _("rallied"), 1)))


def move_pool(trooper: Fighter) -> Pool:
    return trooper_pool(trooper, "physique")


def reload_pool(trooper: Fighter) -> Pool:
    return trooper_pool(trooper, "marksmanship")


def defence_pool(mission: Mission, trooper: Fighter, weapon: Weapon, origin: Square, alien: bool) -> Pool:
    """An attacker who does not roll has its modifiers turned round onto the defence (ruling 17)."""
    same_square, fire = origin == trooper.at, weapon.kind == "fire"
    return trooper_pool(
        trooper,
        "willpower" if weapon.kind == "psionic" else "physique",
        (mission.feature(origin).high_ground and not same_square, _("attacker's high ground"), -1),
        (weapon.reach == FAR and same_square, _("attacker too close"), 1),
        (trooper.marked, _("marked"), -1),
        (fire and any(other.smoke == trooper.at for other in mission.squad), _("smoke"), 1),
        (fire and "low_profile" in trooper.moves, _("Low profile"), 1),
        (alien and any(origin in other.suppressing for other in mission.squad), _("Suppression"), 1),
    )


def shelter(mission: Mission, at: Square, weapon: Weapon, cover_counts: bool = True) -> Modifiers:
    """What a quadrant does to the damage that anyone in it takes."""
    feature = mission.feature(at)
    return applying(
        (feature.exposed and weapon.kind != "psionic", _("vulnerable"), 1),
        (
            feature.cover and cover_counts,
            _("heavy cover") if feature.cover > 1 else _("cover"),
            -feature.cover,
        ),
    )


@dataclass(frozen=True, slots=True)
class Shot:
    """An attack that a trooper could make from `origin`. A `hurried` one is Bulletstorm's second."""

    mission: Mission
    trooper: Fighter
    weapon: Weapon
    target: Alien
    origin: Square
    hurried: bool = False

    @property
    def in_range(self) -> bool:
        return self.mission.distance(self.origin, self.target.at) <= self.weapon.reach

    @property
    def victims(self) -> list[Alien]:
        return self.mission.aliens_in(self.target.at) if self.weapon.area else [self.target]

    @property
    def aimed(self) -> bool:
        return any(victim.id == self.trooper.aim for victim in self.victims)

    @property
    def pool(self) -> Pool:
        same_square = self.origin == self.target.at
        return trooper_pool(
            self.trooper,
            "marksmanship",
            (self.aimed, _("aim"), 1),
            (self.mission.feature(self.origin).high_ground and not same_square, _("high ground"), 1),
            (self.weapon.reach == FAR and same_square, _("too close"), -1),
            ("cqb" in self.trooper.moves and same_square, _("CQB"), 1),
            (self.hurried, _("Bulletstorm"), -1),
        )

    def protection(self, victim: Alien) -> Modifiers:
        cover_counts = not victim.flanked_by and "flush" not in self.trooper.moves
        armour = applying((victim.species.armour, _("armour"), -victim.species.armour))
        return shelter(self.mission, victim.at, self.weapon, cover_counts) + armour

    def damage_odds(self, victim: Alien, extra_dice: int = 0) -> dict[int, float]:
        headshot = "headshot" in self.trooper.moves
        return damage_odds(self.weapon, self.pool.size + extra_dice, net(self.protection(victim)), headshot)

    def kill_chance(self, victim: Alien) -> float:
        return sum(chance for damage, chance in self.damage_odds(victim).items() if damage >= victim.hp)
