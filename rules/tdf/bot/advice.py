"""The bot's reasons, as a player who asks for a hint reads them."""

from rules.core import Answer, _
from rules.tdf.bot import tactics
from rules.tdf.combat import actions
from rules.tdf.combat.actions import Allowance
from rules.tdf.combat.pools import percent
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.state import Fighter, Mission
from rules.tdf.troopers.careers import CLASS_MOVES
from rules.tdf.troopers.gear import WEAPONS

EVAC = _("Call for evac: this fight is all but lost, and a rank or a promotion can still be saved.")
PLACE = _("Any free quadrant will do: terrain helps both sides, and the landing zone is not yet rolled.")
FOR_THE_DEFAULT = {
    "ready": _("Board: the squad is healed and armed, and needs nothing more."),
    "defend": _("Roll: there is nothing to choose, and a 4 or more halves or stops the attack."),
    "alien": _("Keep its instinct: an alien attacks the nearest trooper if it can, and otherwise closes in."),
    "fresh_meat": _("Send in a rookie: it costs nothing, and the squad needs every rifle."),
    "squaddie": _("Roll your stats: none can fall, and the name is only for the story."),
}
_GAINS = {
    "marksmanship": _("Try Marksmanship, for one more die on every shot. A bot picks by chance."),
    "physique": _("Try Physique, for one more die to move and to dodge. A bot picks by chance."),
    "hp": _("Try the extra HP, to last a little longer. A bot picks by chance."),
}


def for_gain(gain: str) -> str:
    if move := CLASS_MOVES.get(gain):
        return _("A bot picks by chance, so try {move}. {effect}", move=move.title, effect=move.effect)
    return _GAINS[gain]


def for_vote(mission: Mission) -> str:
    if tactics.should_evac(mission):
        return _("A bot abstains and lets people decide, but it rates this fight as all but lost.")
    return _("A bot abstains and lets people decide, but it would not call this mission off.")


def for_order(mission: Mission, trooper: Fighter, allowance: Allowance, order: Answer) -> str:
    match order.name:
        case "attack":
            return _attack(mission, trooper, allowance, order)
        case "move":
            reason = _fighting_move if mission.aliens else _searching_move
            return reason(mission, trooper, order.text("to"))
        case "aim":
            return _aim(mission, trooper, order)
        case "reload" if mission.aliens:
            return _("Reload: that weapon cannot fire until you do.")
        case "reload":
            return _("Reload now, while no alien is in sight to punish a fumble.")
        case "heal":
            patient = mission.trooper(order.number("patient"))
            return _("Heal {trooper}, who is down to {hp} HP.", trooper=patient.name, hp=patient.hp)
        case "rally":
            comrade = mission.trooper(order.number("comrade"))
            return _(
                "Rally {trooper}: it is free, and gives their next roll one more die.", trooper=comrade.name
            )
        case "smoke":
            why = _("Throw smoke on {square}: it is free, and helps troopers there to dodge.")
            return why.fill(square=order.text("square"))
    if mission.aliens:
        return _("Hold: you have no shot, and this is no time to move.")
    if allowance == "any":
        return _("Hold: you are well placed to back up {scout}, who scouts.", scout=mission.targets[0].name)
    return _("Hold: there is no need to go any further this turn.")


def _attack(mission: Mission, trooper: Fighter, allowance: Allowance, order: Answer) -> str:
    alien, weapon = mission.alien(order.number("target")), WEAPONS[order.text("weapon")]
    shot = actions.chosen_shot(mission, trooper, allowance, weapon, alien)
    chance = percent(shot.kill_chance(alien))
    if len(shot.victims) > 1:
        why = _("Attack {alien} with the {weapon}: it hits every alien in that quadrant.")
    elif chance:
        why = _("Attack {alien} with the {weapon}: it is your best shot, at {percent}% to kill.")
    else:
        why = _("Attack {alien} with the {weapon}: it cannot kill, but you have nothing better to do.")
    return why.fill(alien=alien.name, weapon=weapon.title, percent=chance)


def _aim(mission: Mission, trooper: Fighter, order: Answer) -> str:
    alien = mission.alien(order.number("target"))
    if any(shot.target is alien for shot in actions.shots(mission, trooper, "any")):
        return _("Aim at {alien}: a shot now is poor, and the next gains a die.", alien=alien.name)
    return _(
        "Aim at {alien}: you cannot shoot it yet, and will have one more die when you can.", alien=alien.name
    )


def _searching_move(mission: Mission, trooper: Fighter, to: Square) -> str:
    scout = mission.targets[0]
    if trooper is not scout:
        why = _("Move to {place}: it is a better spot from which to back up {scout}, who scouts.")
    elif to in mission.explored:
        why = _("Move to {place}: it is on the way to a quadrant that nobody has searched.")
    else:
        why = _("Search {place}: you go first, so your comrades can shoot whatever you find.")
        if len(mission.targets) == 1:
            why = _("Search {place}: the aliens will not come out by themselves.")
    return why.fill(place=mission.spot(to), scout=scout.name)


def _fighting_move(mission: Mission, trooper: Fighter, to: Square) -> str:
    def gap_from(square: Square) -> int:
        return min(mission.distance(square, alien.at) for alien in mission.aliens)

    if tactics.danger_at(mission, trooper, to) < tactics.danger_at(mission, trooper, trooper.at):
        why = _("Move to {place}: the aliens can do you less harm there.")
    elif gap_from(trooper.at) > trooper.weapons[0].reach:
        why = _("Move to {place}: you are out of range here, and must get closer.")
    else:
        why = _("Move to {place}: you will have a better shot from there.")
    return why.fill(place=mission.spot(to))
