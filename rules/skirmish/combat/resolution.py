"""Rolling attacks, and what they do."""

from collections.abc import Sequence
from itertools import pairwise

from rules.core import XY, Turn
from rules.skirmish import telling
from rules.skirmish.battlefield.ground import shape_of
from rules.skirmish.combat.attacks import Attack, pacification
from rules.skirmish.combat.pools import roll_opposed
from rules.skirmish.combat.reports import Source, tell_damage, tell_suppression
from rules.skirmish.objectives.tactical import update_control
from rules.skirmish.orders.movement import retreat_path
from rules.skirmish.state import Battle, Unit, opponent


def travel(battle: Battle, unit: Unit, path: Sequence[XY]) -> None:
    """Every change of place comes through here, since even crossing a zone spoils a Defence."""
    enemy = battle.sides[opponent(unit.seat)]
    entered = any(shape_of(area).met_by(a, b) for area in enemy.zone for a, b in pairwise(path))
    enemy.breached |= entered
    unit.ventured |= not all(map(battle.sides[unit.seat].zone_holds, path)) if unit.vehicle else entered
    unit.dug_in &= path[-1] == unit.at
    unit.at = path[-1]


def resolve(battle: Battle, attacker: Unit, attack: Attack, turn: Turn) -> None:
    """Roll an attack, and then the Drone's fire if it draws any."""
    attacker.fired |= attack.kind != "melee"
    if attack.kind == "suppress":
        _suppress(battle, attacker, attack, turn)
    else:
        _harm(battle, Source.of(attacker), attack, turn)
    if not battle.wiped_out and (reprisal := pacification(battle, attacker)):
        drone = telling.drone(battle.nearest_drone(attacker))
        _harm(battle, Source("", drone, "beam"), reprisal, turn)


def _harm(battle: Battle, source: Source, attack: Attack, turn: Turn) -> None:
    rolled = roll_opposed(attack.pool.dice, attack.defence.dice, turn)
    attack.target.wound(rolled.margin)
    tell_damage(source, attack, rolled, turn)
    if not attack.target.fighting:
        update_control(battle, turn)


def _suppress(battle: Battle, attacker: Unit, attack: Attack, turn: Turn) -> None:
    target = attack.target
    rolled = roll_opposed(attack.pool.dice, attack.defence.dice, turn)
    if rolled.margin:
        target.lose_reaction()
    routed = rolled.margin and rolled.hits >= 2 * rolled.saves
    retreat = retreat_path(battle, target, attacker.at) if routed else []
    tell_suppression(Source.of(attacker), attack, rolled, retreat, turn)
    if retreat:
        travel(battle, target, retreat)
        update_control(battle, turn)
