"""Who may attack whom, and with how many dice. Nothing here changes the battle."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.core import _, numeral
from rules.skirmish.battlefield.geometry import MM_PER_CM, cm
from rules.skirmish.combat.pools import Pool, chance_to_double, chance_to_lead, mean_damage
from rules.skirmish.objectives.tactical import SHIELD_COVER, guns, is_shielded
from rules.skirmish.state import Battle, Unit

ShotKind: TypeAlias = Literal["fire", "suppress", "return_fire", "snapshot"]
AttackKind: TypeAlias = Literal[ShotKind, "melee", "drone"]


@dataclass(frozen=True, slots=True)
class Attack:
    kind: AttackKind
    target: Unit
    pool: Pool
    defence: Pool
    weapon: str

    @property
    def hurts(self) -> float:
        """The chance of more successes than the defender."""
        return chance_to_lead(1, self.pool.dice, self.defence.dice)

    @property
    def kills(self) -> float:
        return chance_to_lead(self.target.hp, self.pool.dice, self.defence.dice)

    @property
    def drives_back(self) -> float:
        return chance_to_double(self.pool.dice, self.defence.dice)

    @property
    def damage(self) -> float:
        return mean_damage(self.pool.dice, self.defence.dice, self.target.hp)

    @property
    def chief_odds(self) -> str:
        """Short enough to follow a target's name in a list."""
        phrase = _("{chance} to suppress") if self.kind == "suppress" else _("{chance} to wound")
        return phrase.fill(chance=percent(self.hurts))

    @property
    def odds(self) -> str:
        hurts = percent(self.hurts)
        if self.kind == "suppress":
            return _(
                "{hurts} to suppress, {routs} to drive back", hurts=hurts, routs=percent(self.drives_back)
            )
        return _("{hurts} to wound, {kills} to eliminate", hurts=hurts, kills=percent(self.kills))


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    return numeral(min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance, ".0%")


def reach(battle: Battle, unit: Unit) -> int:
    return max((gun.reach for gun in guns(battle, unit)), default=0)


def why_not_shoot(battle: Battle, shooter: Unit, target: Unit) -> str:
    furthest, gap = reach(battle, shooter), shooter.gap(target)
    if not furthest:
        return _("{unit} has no ranged weapon.", unit=shooter.title)
    if gap > furthest:
        too_far = _("Out of range: {distance} cm, and the weapon reaches {reach}.")
        return too_far.fill(distance=cm(max(gap, furthest + 1)), reach=cm(furthest))
    if not battle.ground.sees(shooter.at, target.at):
        return _("Out of sight.")
    # Either may be imagined somewhere else, so the other's real place must not count as contact.
    if shooter.touches(target) or any(enemy.id != target.id for enemy in battle.in_contact(shooter)):
        return _("{unit} is in hand-to-hand and cannot shoot.", unit=shooter.title)
    locked = any(enemy.id != shooter.id for enemy in battle.in_contact(target))
    return _("It is in hand-to-hand, and cannot be shot at.") if locked else ""


def cover(battle: Battle, shooter: Unit, target: Unit) -> int:
    sheltered = target.dug_in or battle.ground.shelters(target.at, target.radius, shooter.at)
    dice = (battle.house.cover + target.bonus("cover")) * sheltered
    dice += SHIELD_COVER * is_shielded(battle, target)
    return max(0, dice - shooter.bonus("pierce"))


def shot(
    battle: Battle, shooter: Unit, target: Unit, kind: ShotKind, steady: bool = False, munitions: bool = False
) -> Attack:
    """A shot that `why_not_shoot` allows, with the best weapon in range. `steady` is for not having moved."""
    bursts = kind == "suppress" or (kind == "fire" and steady)
    in_range = (gun for gun in guns(battle, shooter) if shooter.gap(target) <= gun.reach)
    gun = max(in_range, key=lambda gun: gun.power + gun.burst * bursts)
    pool = Pool.of(
        ("A", shooter.a),
        ("P", gun.power),
        ("B", gun.burst * bursts),
        ("perks", shooter.bonus("shooting") + shooter.bonus("anti_armour") * target.vehicle),
        ("munitions", int(munitions)),
    )
    if kind == "suppress":
        return Attack(kind, target, pool, Pool.of(("W", target.w)), gun.name)
    return Attack(
        kind, target, pool, Pool.of(("E", target.e), ("cover", cover(battle, shooter, target))), gun.name
    )


def blow(attacker: Unit, target: Unit) -> Attack:
    perks = attacker.bonus("melee") + attacker.bonus("anti_armour") * target.vehicle
    pool = Pool.of(("A", attacker.a), ("P", attacker.melee), ("perks", perks))
    return Attack("melee", target, pool, Pool.of(("A", target.a)), _("Hand-to-hand"))


def pacification(battle: Battle, attacker: Unit) -> Attack | None:
    """The fire that an attack from here would draw. Two Drones in range still fire only once."""
    if not any(attacker.gap_to(drone) <= battle.house.drone_range for drone in battle.drones.values()):
        return None
    jammers = (unit for unit in (attacker, *battle.allies(attacker)) if unit.bonus("jamming"))
    jammed = any(attacker.gap(unit) <= unit.bonus("jamming") * MM_PER_CM for unit in jammers)
    if jammed or battle.held(attacker.seat, "ecm"):
        return None
    return Attack(
        "drone", attacker, Pool.of(("drone", battle.house.drone_dice)), Pool.of(("E", attacker.e)), ""
    )
