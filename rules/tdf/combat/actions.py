"""Actions: what a trooper's turn can be spent on, and the free class moves."""

from typing import Literal, TypeAlias

from rules.core import Die, Illegal, Turn
from rules.tdf.combat.defence import Defence, roll_for
from rules.tdf.combat.modifiers import Shot, move_pool, reload_pool
from rules.tdf.combat.pools import Damage, Result
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.playing.casualties import kill_alien
from rules.tdf.playing.pods import enter
from rules.tdf.playing.story import tell
from rules.tdf.state import Alien, Campaign, Fighter, Mission
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import Weapon

Allowance: TypeAlias = Literal["any", "run", "gun", "bulletstorm", "gunslinger"]
"""What is left of a turn: any one action, or the second half of a class move (ruling 23)."""


def weapons_for(trooper: Fighter, allowance: Allowance) -> list[Weapon]:
    if allowance == "run":
        return []
    return [weapon for weapon in trooper.loaded if allowance != "gunslinger" or weapon is gear.PISTOL]


def shots(mission: Mission, trooper: Fighter, allowance: Allowance, origin: Square = "") -> list[Shot]:
    """Every attack that is possible now, or would be from `origin`."""
    candidates = (
        Shot(mission, trooper, weapon, alien, origin or trooper.at, allowance == "bulletstorm")
        for weapon in weapons_for(trooper, allowance)
        for alien in mission.aliens
    )
    return [shot for shot in candidates if shot.in_range]


def chosen_shot(mission: Mission, trooper: Fighter, allowance: Allowance, weapon: str, target: str) -> Shot:
    alien = mission.alien(int(target))
    shot = Shot(mission, trooper, gear.WEAPONS[weapon], alien, trooper.at, allowance == "bulletstorm")
    if not shot.in_range:
        raise Illegal(f"{alien.name} is out of range of the {shot.weapon.title}.")
    return shot


def patients(mission: Mission, medic: Fighter) -> list[Fighter]:
    wounded = [other for other in mission.targets if other.at == medic.at and other.hp < other.max_hp]
    return wounded if "medic" in medic.moves else []


def comrades_to_rally(mission: Mission, trooper: Fighter) -> list[Fighter]:
    others = [other for other in mission.targets if other is not trooper and not other.rallied]
    return others if "rally" in trooper.moves and not trooper.has_rallied else []


def may_throw_smoke(trooper: Fighter) -> bool:
    return "smoke" in trooper.moves and not trooper.smoke


def ambushers(mission: Mission, square: Square) -> list[Alien]:
    return mission.aliens_in(square) if mission.feature(square).ambush else []


def move(state: Campaign, trooper: Fighter, to: Square, turn: Turn) -> None:
    """Roll, move, check for pods, then the ambush, then attacks of opportunity (ruling 11)."""
    mission = state.mission
    result, dice = roll_for(trooper, move_pool(trooper), turn)
    verb = ("stumbles into", "moves to", "slips into")[result]
    tell(mission, turn, f"{trooper.name} {verb} {mission.place(to)}.", trooper.at, to, dice=dice)
    enter(state, trooper, to, turn)
    if result is Result.CRITICAL and (flanked := mission.aliens_in(to)):
        for alien in flanked:
            alien.flanked_by.append(trooper.id)
        tell(mission, turn, f"{trooper.name} flanks every alien in {to}.", to, tone="good")
    hidden, threats = ambushers(mission, to), mission.threats_to(to)
    attacks = [
        Defence.against(alien, weapon, trooper, "Ambush!") for alien, weapon in threats if alien in hidden
    ]
    if result is Result.MISS:
        attacks += [
            Defence.against(alien, weapon, trooper, "Opportunity!")
            for alien, weapon in threats
            if alien not in hidden
        ]
    state.push(*attacks)


def attack(state: Campaign, shot: Shot, turn: Turn) -> None:
    """An area attack is one roll and one damage roll, for every alien in the quadrant (ruling 18)."""
    mission, trooper, weapon, at = state.mission, shot.trooper, shot.weapon, shot.target.at
    result, dice = roll_for(trooper, shot.pool, turn)
    if shot.aimed:
        trooper.aim = None
    if "suppression" in trooper.moves and at not in trooper.suppressing:
        trooper.suppressing.append(at)
    if weapon is gear.GRENADE:
        trooper.grenades -= 1
    elif weapon.single or result is Result.MISS:
        trooper.unloaded.append(weapon.magazine)
    attempt = f"{trooper.name}'s {weapon.title}"
    if result is Result.MISS:
        text = f"{attempt} misses {shot.target.name}{'' if weapon is gear.GRENADE else ', and is empty'}."
        tell(mission, turn, text, trooper.at, at, trace="shot", dice=dice)
        return
    maximum = result is Result.CRITICAL or "headshot" in trooper.moves
    faces = [] if maximum else turn.rolls(weapon.dice, weapon.sides)
    dice += [Die(face=face) for face in faces]
    for victim in shot.victims:
        damage = Damage(weapon, faces, shot.protection(victim))
        victim.hp = max(0, victim.hp - damage.total)
        text = f"{attempt} {'hits' if victim.hp else 'kills'} {victim.name}: {damage.arithmetic}."
        tell(mission, turn, text, trooper.at, at, trace="shot", dice=dice, tone="good")
        if not victim.hp:
            kill_alien(state, victim, trooper, turn)


def aim(mission: Mission, trooper: Fighter, alien: Alien, turn: Turn) -> None:
    trooper.aim = alien.id
    tell(mission, turn, f"{trooper.name} takes aim at {alien.name}.", trooper.at)


def reload(state: Campaign, trooper: Fighter, weapon: Weapon, turn: Turn) -> Result:
    mission = state.mission
    result, dice = roll_for(trooper, reload_pool(trooper), turn)
    trooper.unloaded.remove(weapon.key)
    manner = (", clumsily", "", " in a flash, and can act again")[result]
    tell(mission, turn, f"{trooper.name} reloads the {weapon.title}{manner}.", trooper.at, dice=dice)
    if result is Result.MISS:
        threats = mission.threats_to(trooper.at)
        state.push(*(Defence.against(alien, gun, trooper, "Caught reloading!") for alien, gun in threats))
    return result


def heal(mission: Mission, medic: Fighter, patient: Fighter, turn: Turn) -> None:
    patient.hp = patient.max_hp
    whom = "their own wounds" if patient is medic else patient.name
    tell(mission, turn, f"{medic.name} patches up {whom}: back to {patient.hp} HP.", medic.at, tone="good")


def throw_smoke(mission: Mission, trooper: Fighter, square: Square, turn: Turn) -> None:
    trooper.smoke = square
    tell(mission, turn, f"{trooper.name} throws smoke into {square}.", trooper.at, square)


def rally(mission: Mission, trooper: Fighter, comrade: Fighter, turn: Turn) -> None:
    trooper.has_rallied = comrade.rallied = True
    tell(mission, turn, f"{trooper.name} rallies {comrade.name}: +1D to their next roll.", comrade.at)
