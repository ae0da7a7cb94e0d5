"""Rolling attacks, and what they do."""

from collections.abc import Sequence
from itertools import pairwise

from rules.core import XY, Phrase, Turn, _
from rules.skirmish.battlefield.geometry import cm, length
from rules.skirmish.battlefield.ground import shape_of
from rules.skirmish.combat.attacks import Attack, AttackKind, pacification
from rules.skirmish.combat.pools import roll
from rules.skirmish.objectives.tactical import update_control
from rules.skirmish.orders.movement import retreat_path
from rules.skirmish.state import Battle, Tracer, Unit, opponent

_ATTACKS: dict[AttackKind, Phrase] = {
    "fire": _("{attacker} fires at {target} and scores {hits} ({pool})."),
    "suppress": _("{attacker} lays suppressive fire on {target} and scores {hits} ({pool})."),
    "return_fire": _("{attacker} returns fire on {target} and scores {hits} ({pool})."),
    "snapshot": _("{attacker} takes a snapshot at {target} and scores {hits} ({pool})."),
    "melee": _("{attacker} strikes {target} and scores {hits} ({pool})."),
    "drone": _("Pacification! {attacker} fires on {target} and scores {hits} ({pool})."),
}


def travel(battle: Battle, unit: Unit, path: Sequence[XY]) -> None:
    """Every change of place comes through here, since even crossing a zone spoils a Defence."""
    enemy = battle.sides[opponent(unit.seat)]
    entered = any(shape_of(area).met_by(a, b) for area in enemy.zone for a, b in pairwise(path))
    enemy.breached |= entered
    unit.ventured |= not all(map(battle.sides[unit.seat].zone_holds, path)) if unit.vehicle else entered
    battle.trail = [*battle.trail, *path[1:]] if battle.trail[-1:] == [unit.at] else list(path)
    unit.dug_in &= path[-1] == unit.at
    unit.at = path[-1]


def wound(battle: Battle, unit: Unit, damage: int, turn: Turn) -> None:
    unit.hp = max(0, unit.hp - damage)
    if not unit.hp:
        unit.fate = "fallen"
        turn.say(_("{unit} is eliminated.", unit=unit.title), tone="bad")
        update_control(battle, turn)


def resolve(battle: Battle, attacker: Unit, attack: Attack, turn: Turn) -> None:
    """Roll an attack, and then the Drone's fire if it draws any."""
    attacker.fired |= attack.kind != "melee"
    aim = attack.target.at
    label = _exchange(battle, attacker.title, attacker.at, attack, turn)
    battle.tracer = Tracer(start=attacker.at, end=aim, label=label)
    if not battle.wiped_out and (reprisal := pacification(battle, attacker)):
        _exchange(battle, _("A Drone"), attacker.at, reprisal, turn)


def _exchange(battle: Battle, who: str, origin: XY, attack: Attack, turn: Turn) -> str:
    """Returns a word for the map."""
    hits, dice = roll(attack.pool.dice, turn)
    attacks = _ATTACKS[attack.kind].fill(
        attacker=who, target=attack.target.title, hits=hits, pool=attack.pool.text
    )
    turn.say(attacks, dice=dice)
    if attack.kind == "suppress":
        return _resist_suppression(battle, attack, hits, origin, turn)
    return _resist_damage(battle, attack, hits, turn)


def _resist_damage(battle: Battle, attack: Attack, hits: int, turn: Turn) -> str:
    saves, dice = roll(attack.defence.dice, turn)
    damage = max(0, hits - saves)
    facts: dict[str, str | int] = {
        "hits": hits,
        "saves": saves,
        "target": attack.target.title,
        "pool": attack.defence.text,
    }
    if not damage:
        turn.say(_("{hits} against {saves}: no harm to {target} ({pool}).", **facts), dice=dice)
        return _("miss")
    turn.say(_("{hits} − {saves}: {target} loses {damage} HP ({pool}).", damage=damage, **facts), dice=dice)
    wound(battle, attack.target, damage, turn)
    return f"−{damage}"


def _resist_suppression(battle: Battle, attack: Attack, hits: int, origin: XY, turn: Turn) -> str:
    saves, dice = roll(attack.defence.dice, turn)
    facts: dict[str, str | int] = {"hits": hits, "saves": saves, "pool": attack.defence.text}
    if hits <= saves:
        turn.say(_("{hits} against {saves}: no effect ({pool}).", **facts), dice=dice)
        return _("held")
    turn.say(_("{hits} against {saves}: it loses its reaction ({pool}).", **facts), dice=dice)
    attack.target.lose_reaction()
    if hits >= 2 * saves:
        _drive_back(battle, attack.target, origin, turn)
    return _("pinned")


def _drive_back(battle: Battle, unit: Unit, shooter: XY, turn: Turn) -> None:
    path = retreat_path(battle, unit, shooter)
    turn.say(_("{unit} is driven back {distance} cm.", unit=unit.title, distance=cm(length(path))))
    travel(battle, unit, path)
    update_control(battle, turn)
