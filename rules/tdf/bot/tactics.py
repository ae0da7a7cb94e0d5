"""How a bot fights, for an empty seat and a bot comrade alike. It weighs each action one move ahead."""

from collections.abc import Iterator
from functools import cache

from rules.core import Answer
from rules.tdf.combat import actions
from rules.tdf.combat.actions import Allowance
from rules.tdf.combat.modifiers import Shot, move_pool, reload_pool, shelter
from rules.tdf.combat.pools import Result, net, odds
from rules.tdf.enemies.bestiary import SPECIES
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.state import Fighter, Mission
from rules.tdf.troopers.careers import ROOKIE_HP
from rules.tdf.troopers.gear import Weapon

# Worth is counted in dead aliens.
WOUND = 0.6  # wounding an alien for all but its last HP
OWN_LIFE = 2.0
EMPTY_GUN = 0.2
TURNS_IN_A_POSITION = 0.7
LATER = 0.4  # the same gain, a turn later
NEW_POD = 0.8
HOPELESS = 0.3  # the squad's strength over the aliens' at which a bot calls for evac


def _order(name: str, **values: object) -> Answer:
    return Answer(name, "", {field: str(value) for field, value in values.items()})


def choose(mission: Mission, trooper: Fighter, allowance: Allowance) -> Answer:
    order = _fight(mission, trooper, allowance) if mission.aliens else _sweep(mission, trooper, allowance)
    return _free_move(mission, trooper, order) or order


def best_shot(shots: list[Shot]) -> Shot:
    return max(shots, key=_shot_worth)


def best_step(mission: Mission, trooper: Fighter) -> Square:
    if mission.aliens:
        worths = _step_worths(mission, trooper)
        return max(worths, key=worths.__getitem__)
    goal = max(
        mission.unexplored,
        key=lambda square: (
            _ground(mission, square)
            + _support(mission, trooper, square)
            - 3 * mission.distance(trooper.at, square)
            - 2 * mission.feature(square).ambush
        ),
    )
    return max(mission.steps_toward(trooper.at, goal), key=lambda square: _ground(mission, square))


def should_evac(mission: Mission) -> bool:
    """The fight is all but lost, and someone standing has a rank or a promotion to take home."""
    standing = mission.standing
    if not mission.aliens or not any(trooper.scored or trooper.rank for trooper in standing):
        return False
    reserves = len({trooper.player for trooper in mission.squad}) - len(mission.reinforced)
    strength = sum(trooper.hp + 2 + 2 * trooper.rank for trooper in standing) + (ROOKIE_HP + 2) * reserves
    invader = SPECIES[mission.invader]
    to_kill = [alien.hp for alien in mission.aliens] + [invader.hp] * 2 * mission.pods
    return strength < HOPELESS * sum(to_kill) * (2 + invader.armour + invader.arms[-1].dice)


def _free_move(mission: Mission, trooper: Fighter, then: Answer) -> Answer | None:
    if comrades := actions.comrades_to_rally(mission, trooper):
        return _order("rally", comrade=max(comrades, key=lambda c: len(mission.threats_to(c.at))).id)
    if actions.may_throw_smoke(trooper):
        occupied = [other.at for other in mission.targets if other is not trooper]
        occupied.append(then.text("to") if then.name == "move" else "")
        square = max(mission.adjacent(trooper.at), key=occupied.count)
        if square in occupied and (mission.aliens or square not in mission.explored):
            return _order("smoke", square=square)
    return None


def _sweep(mission: Mission, trooper: Fighter, allowance: Allowance) -> Answer:
    """With no alien in sight: the first in the round scouts and the rest cover, so that they shoot first."""
    if allowance == "any" and trooper.unloaded:
        return _order("reload", weapon=trooper.unloaded[0])
    if allowance == "any" and (wounded := actions.patients(mission, trooper)):
        return _order("heal", patient=min(wounded, key=lambda patient: patient.hp).id)
    if allowance not in ("any", "run"):
        return _order("hold")
    scout = mission.targets[0]
    if trooper is scout:
        return _order("move", to=best_step(mission, trooper))
    scouting = best_step(mission, scout)
    post = max(
        (square for square in (trooper.at, *mission.adjacent(trooper.at)) if square in mission.explored),
        key=lambda square: _ground(mission, square) - 3 * max(1, mission.distance(square, scouting)),
    )
    return _order("hold") if post == trooper.at else _order("move", to=post)


def _ground(mission: Mission, square: Square) -> float:
    feature = mission.feature(square)
    return feature.cover + 1.5 * feature.high_ground - feature.exposed


def _support(mission: Mission, trooper: Fighter, square: Square) -> int:
    return sum(mission.distance(other.at, square) <= 1 for other in mission.standing if other is not trooper)


def _fight(mission: Mission, trooper: Fighter, allowance: Allowance) -> Answer:
    return max(_options(mission, trooper, allowance), key=lambda option: option[0])[1]


def _options(mission: Mission, trooper: Fighter, allowance: Allowance) -> Iterator[tuple[float, Answer]]:
    yield 0, _order("hold")
    shots = actions.shots(mission, trooper, allowance)
    for shot in shots:
        yield max(_shot_worth(shot), 0.02), _order("attack", target=shot.target.id, weapon=shot.weapon.key)
    aliens_are_coming = not any(mission.threats_to(other.at) for other in mission.targets)
    if allowance in ("any", "run") and not aliens_are_coming:
        for square, worth in _step_worths(mission, trooper).items():
            if not _only_runs_away(mission, trooper, square):
                yield worth, _order("move", to=square)
    if allowance != "any":
        return
    if trooper.aim is None:
        for shot in shots:
            yield LATER * _shot_worth(shot, extra_dice=1), _order("aim", target=shot.target.id)
        nearest = min(mission.aliens, key=lambda alien: mission.distance(alien.at, trooper.at))
        yield 0.01, _order("aim", target=nearest.id)
    for weapon in trooper.unloaded:
        risk = odds(reload_pool(trooper).size)[Result.MISS] * danger_at(mission, trooper, trooper.at)
        yield (0.15 if shots else 0.5) - 0.3 * risk, _order("reload", weapon=weapon)
    for patient in actions.patients(mission, trooper):
        yield 1 - patient.hp / patient.max_hp, _order("heal", patient=patient.id)


def _only_runs_away(mission: Mission, trooper: Fighter, square: Square) -> bool:
    """Aliens follow, so a step out of their reach could go on for ever unless a comrade is free to shoot."""
    if mission.threats_to(square) or not mission.threats_to(trooper.at):
        return False
    safe = (other for other in mission.targets if not mission.threats_to(other.at))
    return not any(actions.shots(mission, other, "any") for other in safe)


def _shot_worth(shot: Shot, extra_dice: int = 0) -> float:
    harm = sum(
        chance * (1 if damage >= victim.hp else WOUND * damage / victim.hp)
        for victim in shot.victims
        for damage, chance in shot.damage_odds(victim, extra_dice).items()
    )
    spent = 1 if shot.weapon.area else float(odds(shot.pool.size + extra_dice)[Result.MISS])
    return harm - EMPTY_GUN * spent


def _step_worths(mission: Mission, trooper: Fighter) -> dict[Square, float]:
    here = _position(mission, trooper, trooper.at, danger_at(mission, trooper, trooper.at))
    stumbles = float(odds(move_pool(trooper).size)[Result.MISS])
    worths = {}
    for square in mission.adjacent(trooper.at):
        danger = danger_at(mission, trooper, square)
        gain = _position(mission, trooper, square, danger) - here
        caught = 1 if mission.ambushers(square) else stumbles
        stirs_a_pod = mission.pods > 0 and square not in mission.explored
        worths[square] = TURNS_IN_A_POSITION * gain - OWN_LIFE * caught * danger - NEW_POD * stirs_a_pod
    return worths


def _position(mission: Mission, trooper: Fighter, square: Square, danger: float) -> float:
    """What a turn in this quadrant is worth: the best shot from it, less a share of the fire it draws."""
    weapon = trooper.weapons[0]
    shots = [Shot(mission, trooper, weapon, alien, square) for alien in mission.aliens]
    gap = min(mission.distance(square, alien.at) for alien in mission.aliens) - weapon.reach
    offence = max((0.15 + _shot_worth(shot) for shot in shots if shot.in_range), default=-0.1 * gap)
    return offence - OWN_LIFE * danger / len(mission.standing)


def danger_at(mission: Mission, trooper: Fighter, square: Square) -> float:
    """The share of a trooper's life that one attack from every alien in range would take."""
    wounds = sum(
        _mean_wound(weapon, net(shelter(mission, square, weapon))) for _, weapon in mission.threats_to(square)
    )
    return min(1, wounds / (trooper.hp + 2))


@cache
def _mean_wound(weapon: Weapon, shift: int) -> float:
    mean = weapon.dice * (weapon.sides + 1) / 2 + weapon.bonus
    return max(0, mean + shift) / 2 + max(0, mean / 2 + shift) / 3
