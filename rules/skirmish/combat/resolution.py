"""Rolling attacks, and what they do."""

from collections.abc import Sequence
from itertools import pairwise

from rules.core import XY, Turn
from rules.skirmish.battlefield.geometry import cm, length
from rules.skirmish.battlefield.ground import shape_of
from rules.skirmish.combat.attacks import Attack, AttackKind, pacification
from rules.skirmish.combat.pools import roll
from rules.skirmish.objectives.tactical import update_control
from rules.skirmish.orders.movement import retreat_path
from rules.skirmish.state import Battle, Tracer, Unit, opponent

_VERBS: dict[AttackKind, str] = {
    "fire": "fires at",
    "suppress": "lays suppressive fire on",
    "return_fire": "returns fire on",
    "snapshot": "takes a snapshot at",
    "melee": "strikes",
    "drone": "fires on",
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
        turn.say(f"{unit} is eliminated.", tone="bad")
        update_control(battle, turn)


def resolve(battle: Battle, attacker: Unit, attack: Attack, turn: Turn) -> None:
    """Roll an attack, and then the Drone's fire if it draws any."""
    attacker.fired |= attack.kind != "melee"
    aim = attack.target.at
    label = _exchange(battle, str(attacker), attacker.at, attack, turn)
    battle.tracer = Tracer(start=attacker.at, end=aim, label=label)
    if not battle.wiped_out and (reprisal := pacification(battle, attacker)):
        _exchange(battle, "Pacification! A Drone", attacker.at, reprisal, turn)


def _exchange(battle: Battle, who: str, origin: XY, attack: Attack, turn: Turn) -> str:
    """Returns a word for the map."""
    target = attack.target
    hits, dice = roll(attack.pool.dice, turn)
    turn.say(f"{who} {_VERBS[attack.kind]} {target} and scores {hits} ({attack.pool}).", dice=dice)
    saves, dice = roll(attack.defence.dice, turn)
    if attack.kind == "suppress":
        result = "it loses its reaction" if hits > saves else "no effect"
        turn.say(f"{hits} against {saves}: {result} ({attack.defence}).", dice=dice)
        if hits > saves:
            _suppress(battle, target, origin if hits >= 2 * saves else None, turn)
        return "pinned" if hits > saves else "held"
    damage = max(0, hits - saves)
    unharmed = f"{hits} against {saves}: no harm to {target}"
    result = f"{hits} − {saves}: {target} loses {damage} HP" if damage else unharmed
    turn.say(f"{result} ({attack.defence}).", dice=dice)
    wound(battle, target, damage, turn)
    return f"−{damage}" if damage else "miss"


def _suppress(battle: Battle, target: Unit, driven_from: XY | None, turn: Turn) -> None:
    target.lose_reaction()
    if driven_from:
        path = retreat_path(battle, target, driven_from)
        turn.say(f"{target} is driven back {cm(length(path))} cm.")
        travel(battle, target, path)
        update_control(battle, turn)
