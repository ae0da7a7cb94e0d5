"""Actions: what a trooper's turn can be spent on, and the free class moves."""

from typing import Literal, TypeAlias

from rules.core import Die, Illegal, Turn, _, beats
from rules.tdf import telling
from rules.tdf.combat import accounts, luck
from rules.tdf.combat.defence import Defence, roll_for
from rules.tdf.combat.modifiers import Shot, move_pool, reload_pool
from rules.tdf.combat.pools import Damage, Result
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.playing.casualties import kill_alien
from rules.tdf.playing.pods import enter
from rules.tdf.state import Alien, Campaign, Fighter, Mission
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import Weapon

Allowance: TypeAlias = Literal["any", "run", "gun", "bulletstorm", "gunslinger"]
"""What is left of a turn: any one action, or the second half of a class move (ruling 23)."""

_MOVES = {
    Result.MISS: _("{trooper} stumbles over to {place}."),
    Result.WEAK: _("{trooper} moves to {place}."),
    Result.CRITICAL: _("{trooper} slips across to {place}."),
}
_RELOADS = {
    Result.MISS: _("{trooper} reloads the {weapon}, clumsily."),
    Result.WEAK: _("{trooper} reloads the {weapon}."),
    Result.CRITICAL: _("{trooper} reloads the {weapon} in a flash, and can act again."),
}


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
    text = _MOVES[result].fill(trooper=trooper.name, place=mission.spot(to))
    turn.say(text, dice=dice, beat=[beats.rolls(), telling.walks(trooper, to)])
    enter(state, trooper, to, turn)
    if result is Result.CRITICAL and (flanked := mission.aliens_in(to)):
        for alien in flanked:
            alien.flanked_by.append(trooper.id)
        text = _("{trooper} flanks every alien in {square}.", trooper=trooper.name, square=to)
        turn.say(text, tone="good", beat=beats.floats(telling.quadrant_id(to), _("Flanked"), "good"))
    hidden = mission.ambushers(to)
    threats = mission.threats_to(to)
    attacks = [
        Defence.against(alien, weapon, trooper, _("Ambush!")) for alien, weapon in threats if alien in hidden
    ]
    if result is Result.MISS:
        attacks += [
            Defence.against(alien, weapon, trooper, _("Caught moving!"))
            for alien, weapon in threats
            if alien not in hidden
        ]
    state.push(*attacks)


def attack(state: Campaign, shot: Shot, turn: Turn) -> None:
    """An area attack is one roll and one damage roll, for every alien in the quadrant (ruling 18)."""
    trooper = shot.trooper
    weapon = shot.weapon
    at = shot.target.at
    pool = shot.pool
    chances = luck.kill_chances(shot)
    result, dice = roll_for(trooper, pool, turn)
    if shot.aimed:
        trooper.aim = None
    if "suppression" in trooper.moves and at not in trooper.suppressing:
        trooper.suppressing.append(at)
    if weapon is gear.GRENADE:
        trooper.grenades -= 1
    elif weapon.single or result is Result.MISS:
        trooper.unloaded.append(weapon.magazine)
    if result is Result.MISS:
        accounts.tell_miss(shot, dice, luck.of_shot(pool, result, chances, kills=0), turn)
        return
    maximum = result is Result.CRITICAL or "headshot" in trooper.moves
    faces = [] if maximum else turn.rolls(weapon.dice, weapon.sides)
    dice += [Die(face=face) for face in faces]
    hits = [accounts.Hit(victim, Damage(weapon, faces, shot.protection(victim))) for victim in shot.victims]
    for victim, damage in hits:
        victim.hp = max(0, victim.hp - damage.total)
    killed = [victim for victim, _damage in hits if not victim.hp]
    odds = luck.of_shot(pool, result, chances, len(killed))
    accounts.tell_hits(shot, hits, result is Result.CRITICAL, dice, odds, turn)
    for victim in killed:
        kill_alien(state, victim, trooper, turn)


def aim(trooper: Fighter, alien: Alien, turn: Turn) -> None:
    trooper.aim = alien.id
    text = _("{trooper} takes aim at {alien}.", trooper=trooper.name, alien=alien.name)
    turn.say(text, beat=[telling.shows(trooper, _("Aiming")), beats.marks(telling.piece_id(alien))])


def reload(state: Campaign, trooper: Fighter, weapon: Weapon, turn: Turn) -> Result:
    mission = state.mission
    result, dice = roll_for(trooper, reload_pool(trooper), turn)
    trooper.unloaded.remove(weapon.key)
    text = _RELOADS[result].fill(trooper=trooper.name, weapon=weapon.title)
    turn.say(text, dice=dice, beat=[beats.rolls(), telling.shows(trooper, _("Reloaded"))])
    if result is Result.MISS:
        threats = mission.threats_to(trooper.at)
        state.push(*(Defence.against(alien, gun, trooper, _("Caught reloading!")) for alien, gun in threats))
    return result


def heal(medic: Fighter, patient: Fighter, turn: Turn) -> None:
    mended = beats.heals(telling.piece_id(patient), patient.max_hp - patient.hp, left=patient.max_hp)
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
    turn.say(text, tone="good", beat=mended)


def throw_smoke(mission: Mission, trooper: Fighter, square: Square, turn: Turn) -> None:
    trooper.smoke = square
    text = _("{trooper} hides {place} in smoke.", trooper=trooper.name, place=mission.spot(square))
    thrown = beats.shoots(telling.piece_id(trooper), telling.quadrant_id(square), "shell")
    turn.say(text, beat=[thrown, telling.becomes(square, "smoke")])


def rally(trooper: Fighter, comrade: Fighter, turn: Turn) -> None:
    trooper.has_rallied = comrade.rallied = True
    text = _(
        "{trooper} rallies {comrade}, whose next roll gains a die.",
        trooper=trooper.name,
        comrade=comrade.name,
    )
    turn.say(text, beat=telling.shows(comrade, _("Rallied"), "good"))
