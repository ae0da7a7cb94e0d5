"""Actions: what a trooper's turn can be spent on, and the free class moves."""

from typing import Literal, TypeAlias

from rules.core import Die, Illegal, Turn, _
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

_MOVES = {
    Result.MISS: _("{trooper} stumbles into {place}."),
    Result.WEAK: _("{trooper} moves to {place}."),
    Result.CRITICAL: _("{trooper} slips into {place}."),
}
_RELOADS = {
    Result.MISS: _("{trooper} reloads the {weapon}, clumsily."),
    Result.WEAK: _("{trooper} reloads the {weapon}."),
    Result.CRITICAL: _("{trooper} reloads the {weapon} in a flash, and can act again."),
}
_MISSES = _("{trooper}'s {weapon} misses {alien}.")
_MISSES_AND_EMPTIES = _("{trooper}'s {weapon} misses {alien}, and is empty.")
_HITS = _("{trooper}'s {weapon} hits {alien}: {damage}.")
_KILLS = _("{trooper}'s {weapon} kills {alien}: {damage}.")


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


def chosen_shot(
    mission: Mission, trooper: Fighter, allowance: Allowance, weapon: Weapon, alien: Alien
) -> Shot:
    shot = Shot(mission, trooper, weapon, alien, trooper.at, allowance == "bulletstorm")
    if not shot.in_range:
        raise Illegal(_("{alien} is out of range of the {weapon}.", alien=alien.name, weapon=weapon.title))
    return shot


def patients(mission: Mission, medic: Fighter) -> list[Fighter]:
    wounded = [other for other in mission.targets if other.at == medic.at and other.hp < other.max_hp]
    return wounded if "medic" in medic.moves else []


def comrades_to_rally(mission: Mission, trooper: Fighter) -> list[Fighter]:
    others = [other for other in mission.targets if other is not trooper and not other.rallied]
    return others if "rally" in trooper.moves and not trooper.has_rallied else []


def may_throw_smoke(trooper: Fighter) -> bool:
    return "smoke" in trooper.moves and not trooper.smoke


def move(state: Campaign, trooper: Fighter, to: Square, turn: Turn) -> None:
    """Roll, move, check for pods, then the ambush, then attacks of opportunity (ruling 11)."""
    mission = state.mission
    result, dice = roll_for(trooper, move_pool(trooper), turn)
    text = _MOVES[result].fill(trooper=trooper.name, place=mission.place(to))
    tell(mission, turn, text, trooper.at, to, dice=dice)
    enter(state, trooper, to, turn)
    if result is Result.CRITICAL and (flanked := mission.aliens_in(to)):
        for alien in flanked:
            alien.flanked_by.append(trooper.id)
        text = _("{trooper} flanks every alien in {square}.", trooper=trooper.name, square=to)
        tell(mission, turn, text, to, tone="good")
    hidden = mission.ambushers(to)
    threats = mission.threats_to(to)
    attacks = [
        Defence.against(alien, weapon, trooper, _("Ambush!")) for alien, weapon in threats if alien in hidden
    ]
    if result is Result.MISS:
        attacks += [
            Defence.against(alien, weapon, trooper, _("Opportunity!"))
            for alien, weapon in threats
            if alien not in hidden
        ]
    state.push(*attacks)


def attack(state: Campaign, shot: Shot, turn: Turn) -> None:
    """An area attack is one roll and one damage roll, for every alien in the quadrant (ruling 18)."""
    mission = state.mission
    trooper = shot.trooper
    weapon = shot.weapon
    at = shot.target.at
    result, dice = roll_for(trooper, shot.pool, turn)
    if shot.aimed:
        trooper.aim = None
    if "suppression" in trooper.moves and at not in trooper.suppressing:
        trooper.suppressing.append(at)
    if weapon is gear.GRENADE:
        trooper.grenades -= 1
    elif weapon.single or result is Result.MISS:
        trooper.unloaded.append(weapon.magazine)
    if result is Result.MISS:
        miss = _MISSES if weapon is gear.GRENADE else _MISSES_AND_EMPTIES
        text = miss.fill(trooper=trooper.name, weapon=weapon.title, alien=shot.target.name)
        tell(mission, turn, text, trooper.at, at, trace="shot", dice=dice)
        return
    maximum = result is Result.CRITICAL or "headshot" in trooper.moves
    faces = [] if maximum else turn.rolls(weapon.dice, weapon.sides)
    dice += [Die(face=face) for face in faces]
    for victim in shot.victims:
        damage = Damage(weapon, faces, shot.protection(victim))
        victim.hp = max(0, victim.hp - damage.total)
        hit = _HITS if victim.hp else _KILLS
        text = hit.fill(
            trooper=trooper.name, weapon=weapon.title, alien=victim.name, damage=damage.arithmetic
        )
        tell(mission, turn, text, trooper.at, at, trace="shot", dice=dice, tone="good")
        if not victim.hp:
            kill_alien(state, victim, trooper, turn)


def aim(mission: Mission, trooper: Fighter, alien: Alien, turn: Turn) -> None:
    trooper.aim = alien.id
    text = _("{trooper} takes aim at {alien}.", trooper=trooper.name, alien=alien.name)
    tell(mission, turn, text, trooper.at)


def reload(state: Campaign, trooper: Fighter, weapon: Weapon, turn: Turn) -> Result:
    mission = state.mission
    result, dice = roll_for(trooper, reload_pool(trooper), turn)
    trooper.unloaded.remove(weapon.key)
    text = _RELOADS[result].fill(trooper=trooper.name, weapon=weapon.title)
    tell(mission, turn, text, trooper.at, dice=dice)
    if result is Result.MISS:
        threats = mission.threats_to(trooper.at)
        state.push(*(Defence.against(alien, gun, trooper, _("Caught reloading!")) for alien, gun in threats))
    return result


def heal(mission: Mission, medic: Fighter, patient: Fighter, turn: Turn) -> None:
    patient.hp = patient.max_hp
    if patient is medic:
        text = _("{medic} patches up their own wounds: back to {hp} HP.", medic=medic.name, hp=patient.hp)
    else:
        text = _(
            "{medic} patches up {patient}: back to {hp} HP.",
            medic=medic.name,
            patient=patient.name,
            hp=patient.hp,
        )
    tell(mission, turn, text, medic.at, tone="good")


def throw_smoke(mission: Mission, trooper: Fighter, square: Square, turn: Turn) -> None:
    trooper.smoke = square
    text = _("{trooper} throws smoke into {square}.", trooper=trooper.name, square=square)
    tell(mission, turn, text, trooper.at, square)


def rally(mission: Mission, trooper: Fighter, comrade: Fighter, turn: Turn) -> None:
    trooper.has_rallied = comrade.rallied = True
    text = _(
        "{trooper} rallies {comrade}: +1D to their next roll.", trooper=trooper.name, comrade=comrade.name
    )
    tell(mission, turn, text, comrade.at)
