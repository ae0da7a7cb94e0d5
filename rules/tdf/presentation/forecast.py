"""What a player is told before a roll: the pool, its reasons, the odds and the dangers."""

from dataclasses import dataclass, replace

from rules.core import Answer
from rules.core.words import counted
from rules.tdf.combat import actions
from rules.tdf.combat.defence import Defence
from rules.tdf.combat.modifiers import Shot, move_pool, reload_pool, shelter
from rules.tdf.combat.orders import Orders
from rules.tdf.combat.pools import Modifiers, Pool, Result, net, odds, percent
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.playing.pods import POD_CHECK_DICE
from rules.tdf.state import Alien, Fighter, Mission
from rules.tdf.troopers import gear


@dataclass(frozen=True, slots=True)
class Forecast:
    """`outcomes` says what a miss, a weak hit and a critical hit would each mean."""

    pool: Pool
    outcomes: tuple[str, str, str]
    note: str = ""
    warning: str = ""


def for_order(mission: Mission, orders: Orders, order: Answer) -> Forecast:
    trooper = mission.trooper(orders.trooper)
    if order.name == "move":
        return _move(mission, trooper, order.text("to"))
    if order.name == "aim":
        return _aim(mission, trooper, mission.alien(order.number("target")))
    if order.name == "reload":
        return Forecast(reload_pool(trooper), (_fire_drawn(mission, trooper.at), "reload", "act again"))
    weapon, target = order.text("weapon"), order.text("target")
    return _attack(actions.chosen_shot(mission, trooper, orders.allowance, weapon, target))


def for_defence(mission: Mission, defence: Defence) -> Forecast:
    weapon = gear.WEAPONS[defence.weapon]
    outcomes = {
        gear.MARK: ("marked", "marked", "resisted"),
        gear.MIND_CONTROL: ("controlled", "panic", "resisted"),
        gear.BOLT: ("2D6 damage", "1D6 damage", "resisted"),
    }.get(weapon, (f"{weapon.damage} damage", "half damage", "unhurt"))
    modifiers = shelter(mission, mission.trooper(defence.trooper).at, weapon) if weapon.dice else ()
    return Forecast(defence.pool(mission), outcomes, _damage_note(modifiers))


def _fire_drawn(mission: Mission, square: Square) -> str:
    threats = mission.threats_to(square)
    return counted(len(threats), "attack") if threats else "nobody in range"


def _damage_note(modifiers: Modifiers) -> str:
    return f"Damage {', '.join(f'{m.signed} {m.reason}' for m in modifiers)}." if modifiers else ""


def _move(mission: Mission, trooper: Fighter, to: Square) -> Forecast:
    feature, unknown = mission.feature(to), mission.pods > 0 and to not in mission.explored
    note, warning = f"{feature.effect}." if to in mission.features else "", ""
    if unknown and len(mission.unexplored) == 1:
        note += f" Last quadrant: {counted(mission.pods, 'pod')} for certain."
    elif unknown:
        note += f" {percent(1 - odds(POD_CHECK_DICE)[Result.MISS])}% to find aliens."
    if hidden := actions.ambushers(mission, to):
        warning = f"Ambush! {counted(len(hidden), 'alien')} will attack, whatever you roll."
    elif unknown and feature.ambush:
        warning = "Any aliens here will ambush you."
    miss = "draw fire" if unknown else _fire_drawn(mission, to)
    critical = "move and flank" if unknown or mission.aliens_in(to) else "move"
    return Forecast(move_pool(trooper), (miss, "move", critical), note.strip(), warning)


def _attack(shot: Shot) -> Forecast:
    weapon, protection = shot.weapon, shot.protection(shot.target)
    least, most = (
        max(0, rolled + net(protection)) for rolled in (weapon.dice + weapon.bonus, weapon.maximum)
    )
    weak = most if "headshot" in shot.trooper.moves else f"{least}–{most}"
    outcomes = ("wasted" if weapon is gear.GRENADE else "must reload", f"{weak} damage", f"{most} damage")
    spread = f"Hits all {len(shot.victims)} in {shot.target.at}." if shot.victims[1:] else ""
    notes = (f"{percent(shot.kill_chance(shot.target))}% to kill.", _damage_note(protection), spread)
    warning = "0 damage possible." if not most else "Empty afterwards, hit or miss." if weapon.single else ""
    return Forecast(shot.pool, outcomes, " ".join(filter(None, notes)), warning)


def _aim(mission: Mission, trooper: Fighter, alien: Alien) -> Forecast:
    shot = Shot(mission, trooper.model_copy(update={"aim": alien.id}), trooper.weapons[0], alien, trooper.at)
    forecast = _attack(shot)
    warning = forecast.warning if shot.in_range else f"{alien.name} is out of range from here."
    return replace(forecast, note=f"No roll now. Your next shot: {forecast.note}", warning=warning)
