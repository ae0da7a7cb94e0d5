"""The server's private verdict on a form that has not been sent, worked out from the sender's view."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rules.core import XY, Answer
from rules.skirmish.battlefield.geometry import cm, length, spelt
from rules.skirmish.combat import attacks
from rules.skirmish.combat.attacks import Attack
from rules.skirmish.content import Content
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.tactical import after_move
from rules.skirmish.orders import forwards, movement
from rules.skirmish.orders.direct_orders import active, planned_attack
from rules.skirmish.reactions.reactive_orders import HOLD, LET_PASS, Reaction, threats_along
from rules.skirmish.recruitment.builder import redraft
from rules.skirmish.set_up import placing
from rules.skirmish.set_up.scenery import adjusted
from rules.skirmish.set_up.steps import refuse
from rules.skirmish.state import MARKER_RADIUS, Battle, Unit
from rules.skirmish.view import BattleView, roster_of


@dataclass(frozen=True, slots=True)
class Verdict:
    """Words for the player, and shapes for the map. A `ghost` is a base as x, y and radius."""

    summary: str
    attack: Attack | None = None
    warnings: Sequence[str] = ()
    route: Sequence[XY] = ()
    aim: Sequence[XY] = ()
    ghost: tuple[int, int, int] | None = None
    outline: Sequence[XY] = ()


def verdict(view: BattleView, answer: Answer) -> Verdict:
    battle = view.battle
    match answer.name:
        case "ready_squad" | "enlist":
            return _recruiting(view, answer)
        case "add_piece" | "move_piece":
            return Verdict("It fits there.", outline=adjusted(view.pack, battle, answer)[-1].outline)
        case "move":
            return _moving(view, answer)
        case "fire" | "suppress" | "strike" | "charge":
            return _attacking(
                battle, active(battle)[0], planned_attack(battle, answer), answer.name == "charge"
            )
        case "react":
            if answer.text("reaction") == HOLD:
                return Verdict("These keep their reactions. You are asked again if a new chance opens.")
            if answer.text("reaction") == LET_PASS:
                return Verdict("Nobody reacts to the rest of this move.")
            reaction = Reaction.chosen(battle, answer, active(battle)[0])
            return _attacking(battle, reaction.unit, reaction.attack(battle), reaction.kind == "intercept")
    return _placing(view, answer)


def _recruiting(view: BattleView, answer: Answer) -> Verdict:
    assert view.own
    assert view.viewer
    squad = redraft(view.pack, view.battle.format_key, view.own.draft, answer)
    roster = roster_of(view.pack, squad, view.viewer)
    if answer.name == "ready_squad":
        rule = view.pack.factions[squad.faction].rule
        muster = ", ".join(
            f"{count}\xa0×\xa0{name}" for name, count in Counter(u.name for u in roster.units).items()
        )
        return Verdict(f"{rule.name}: {rule.text}. {muster}.")
    profile = view.pack.factions[squad.faction].profiles[answer.text("profile")]
    return Verdict(f"Makes {roster.points} of {view.battle.format.points} points. {profile.text}.")


def _placing(view: BattleView, answer: Answer) -> Verdict:
    battle, at, radius = view.battle, answer.point("at"), MARKER_RADIUS
    if answer.name == "tactical":
        refuse(placing.why_no_tactical(battle, at))
    elif answer.name == "drone":
        refuse(placing.why_no_drone(battle, at))
    elif answer.name == "shift_objective":
        refuse(placing.why_no_objective(view.pack, battle, battle.marker(answer.text("marker")), at))
    else:
        unit = battle.units[answer.text("unit")]
        refuse(placing.why_not_deploy(battle, unit, at))
        radius = unit.radius
    return Verdict(f"It may go at {spelt(at)}.", ghost=(*at, radius))


def _tags(units: Sequence[Unit]) -> str:
    return ", ".join(unit.id.upper() for unit in units)


def _reaction_warning(battle: Battle, unit: Unit, path: list[XY]) -> list[str]:
    """From who could react, and never from their stances."""
    threats = threats_along(battle, unit, path)
    return [f"{_tags(threats)} could react."] if threats else []


def _losses(battle: Battle, after: Battle, unit: Unit) -> list[str]:
    held = [marker for marker in battle.objectives(None) if marker.holder == unit.id]
    return [f"Gives up {marker}." for marker in held if after.marker(marker.id).holder != unit.id]


def _gains(battle: Battle, after: Battle, unit: Unit) -> list[str]:
    there = after.units[unit.id]
    reached = [marker for marker in after.markers if there.touches(marker) and not marker.spent]
    return [
        f"Takes {marker}." if marker.holder == unit.id else f"Reaches {marker}."
        for marker in reached
        if battle.marker(marker.id).holder != unit.id
    ]


def _orders_from(pack: Content, battle: Battle, unit: Unit) -> list[str]:
    task = missions.task_for(pack, battle, unit)
    targets = [enemy for enemy in battle.enemies(unit) if not attacks.why_not_shoot(battle, unit, enemy)]
    shots = f"Can shoot {_tags(targets)}." if targets else "No target from there."
    return [f"Next: {task.label}.", shots] if task else [shots]


def _moving(view: BattleView, answer: Answer) -> Verdict:
    battle, (unit, activation) = view.battle, active(view.battle)
    path = forwards.planned_path(battle, unit, answer)
    after = after_move(battle, unit, path[-1])
    there = after.units[unit.id]
    facts = [f"{cm(length(path))} cm.", *_gains(battle, after, unit)]
    if not activation.ordered:
        facts += _orders_from(view.pack, after, there)
    seen_by = (enemy for enemy in after.enemies(unit) if not attacks.why_not_shoot(after, enemy, there))
    if covered := [enemy for enemy in seen_by if attacks.cover(after, enemy, there)]:
        facts.append(f"In cover from {_tags(covered)}.")
    warnings = _losses(battle, after, unit) + _reaction_warning(battle, unit, path)
    if (chance := forwards.disengage_chance(battle, unit)) is not None:
        warnings.insert(0, f"{attacks.percent(chance)} to break away.")
    return Verdict(" ".join(facts), warnings=warnings, route=path, ghost=(*path[-1], unit.radius))


def _attacking(battle: Battle, unit: Unit, attack: Attack, charging: bool) -> Verdict:
    target = attack.target
    path = (movement.charge_path(battle, unit, target) if charging else None) or []
    after = after_move(battle, unit, path[-1]) if path else battle
    there = after.units[unit.id]
    warnings = _losses(battle, after, unit)
    if path and unit is active(battle)[0]:
        warnings += _reaction_warning(battle, unit, path)
    provokes = attack.kind in ("fire", "suppress") and target.reaction == "ready"
    if provokes and Reaction("return_fire", target, unit).is_possible(battle):
        warnings.append("It could return fire.")
    if attacks.pacification(after, there):
        warnings.append("A Drone will fire on you.")
    far = length(path) if path else max(0, unit.gap(target))
    ghost = (*there.at, unit.radius) if path else None
    effect = " No damage: it takes the reaction away." if attack.kind == "suppress" else ""
    return Verdict(
        f"{attack.weapon}, {cm(far)} cm.{effect}",
        attack,
        warnings,
        route=path,
        aim=[there.at, target.at],
        ghost=ghost,
    )
