"""The server's private verdict on a form that has not been sent. It is worked out from public facts."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.core import XY, Region, _, joined, sentences
from rules.skirmish.battlefield.geometry import Outline, cm, length, spelt
from rules.skirmish.battlefield.ground import Piece
from rules.skirmish.combat import attacks
from rules.skirmish.combat.attacks import Attack
from rules.skirmish.combat.pools import Pool
from rules.skirmish.content import Content, Squad
from rules.skirmish.names import shown
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.tactical import after_move
from rules.skirmish.orders import movement
from rules.skirmish.presentation.drawing import Circle, points
from rules.skirmish.reactions.reactive_orders import Reaction, threats_along
from rules.skirmish.recruitment.costs import profile_of, squad_cost
from rules.skirmish.recruitment.formats import Format
from rules.skirmish.state import MARKER_RADIUS, Battle, Unit


class Odds(NamedTuple):
    chances: str
    pool: Pool
    defence: Pool


class Verdict(NamedTuple):
    """Words for the player, and shapes for the map. The `ghost` is where a base would stand."""

    summary: str
    attack: Odds | None = None
    warnings: tuple[str, ...] = ()
    route: Outline = ()
    aim: Outline = ()
    ghost: Circle | None = None
    outline: Outline = ()

    @property
    def shapes(self) -> dict[str, str]:
        """As attributes, for `overlays.js`."""
        return {
            "data-route": points(self.route),
            "data-aim": points(self.aim),
            "data-outline": points(self.outline),
            "data-ghost": ",".join(map(str, self.ghost or ())),
        }


def _region(verdict: Verdict) -> Region:
    return Region("", "forms.verdict", verdict)


def remark(text: str) -> Region:
    return _region(Verdict(text))


def on_squad(pack: Content, squad: Squad) -> Region:
    names = Counter(profile_of(pack, squad.faction, member).name for member in squad.members)
    muster = joined(", ", (joined("\xa0×\xa0", [str(count), name]) for name, count in names.items()))
    return remark(sentences(pack.factions[squad.faction].rule.sentence, joined("", [muster, "."])))


def on_recruit(pack: Content, squad: Squad, format: Format) -> Region:
    """The recruit is the squad's last member."""
    profile = profile_of(pack, squad.faction, squad.members[-1])
    makes = _("Makes {points} of {limit} points. {profile}.")
    return remark(makes.fill(points=squad_cost(pack, squad), limit=format.points, profile=profile.text))


def on_piece(piece: Piece) -> Region:
    return _region(Verdict(_("It fits there."), outline=piece.outline))


def on_place(at: XY, radius: int = MARKER_RADIUS) -> Region:
    return _region(Verdict(_("It may go at {place}.", place=spelt(at)), ghost=Circle(*at, radius)))


def on_move(pack: Content, battle: Battle, path: list[XY], disengage_chance: float | None) -> Region:
    unit = battle.active
    after = after_move(battle, unit, path[-1])
    there = after.units[unit.id]
    facts = [_("{distance} cm.", distance=cm(length(path))), *_gains(battle, after, unit)]
    if not battle.so_far.ordered:
        facts += _orders_from(pack, after, there)
    seen_by = (enemy for enemy in after.enemies(unit) if not attacks.why_not_shoot(after, enemy, there))
    if covered := [enemy for enemy in seen_by if attacks.cover(after, enemy, there)]:
        facts.append(_("In cover from {enemies}.", enemies=_tags(covered)))
    warnings = _losses(battle, after, unit) + _reaction_warning(battle, unit, path)
    if disengage_chance is not None:
        warnings.insert(0, _("{chance} to break away.", chance=attacks.percent(disengage_chance)))
    ghost = Circle(*there.at, unit.radius)
    return _region(Verdict(sentences(*facts), warnings=tuple(warnings), route=tuple(path), ghost=ghost))


def on_attack(battle: Battle, unit: Unit, attack: Attack, charging: bool = False) -> Region:
    target = attack.target
    path = (movement.charge_path(battle, unit, target) if charging else None) or []
    after = after_move(battle, unit, path[-1]) if path else battle
    there = after.units[unit.id]
    warnings = _losses(battle, after, unit)
    if path and unit is battle.active:
        warnings += _reaction_warning(battle, unit, path)
    if path and unit.origin == "vip":
        warnings.insert(0, _("Your mission fails if your VIP falls."))
    provokes = attack.kind in ("fire", "suppress") and target.reaction == "ready"
    if provokes and Reaction("return_fire", target, unit).is_possible(battle):
        warnings.append(_("It could return fire."))
    if attacks.pacification(after, there):
        warnings.append(_("A Drone will fire on you."))
    far = length(path) if path else max(0, unit.gap(target))
    weapon = _("{weapon}, {distance} cm.", weapon=shown(attack.weapon, unit.stock), distance=cm(far))
    effect = _("No damage: it takes the reaction away.") if attack.kind == "suppress" else ""
    verdict = Verdict(
        sentences(weapon, effect),
        Odds(attack.odds, attack.pool, attack.defence),
        tuple(warnings),
        route=tuple(path),
        aim=(there.at, target.at),
        ghost=Circle(*there.at, unit.radius) if path else None,
    )
    return _region(verdict)


def _tags(units: Sequence[Unit]) -> str:
    return ", ".join(unit.tag for unit in units)


def _reaction_warning(battle: Battle, unit: Unit, path: list[XY]) -> list[str]:
    """From who could react, and never from their stances."""
    threats = threats_along(battle, unit, path)
    return [_("{enemies} could react.", enemies=_tags(threats))] if threats else []


def _losses(battle: Battle, after: Battle, unit: Unit) -> list[str]:
    held = [marker for marker in battle.objectives(None) if marker.holder == unit.id]
    lost = [marker for marker in held if after.marker(marker.id).holder != unit.id]
    return [_("Gives up {objective}.", objective=marker.title) for marker in lost]


def _gains(battle: Battle, after: Battle, unit: Unit) -> list[str]:
    there = after.units[unit.id]
    reached = [marker for marker in after.markers if there.touches(marker) and not marker.spent]
    return [
        _("Takes {objective}.", objective=marker.title)
        if marker.holder == unit.id
        else _("Reaches {objective}.", objective=marker.title)
        for marker in reached
        if battle.marker(marker.id).holder != unit.id
    ]


def _orders_from(pack: Content, battle: Battle, unit: Unit) -> list[str]:
    task = missions.task_for(pack, battle, unit)
    targets = [enemy for enemy in battle.enemies(unit) if not attacks.why_not_shoot(battle, unit, enemy)]
    shots = _("Can shoot {enemies}.", enemies=_tags(targets)) if targets else _("No target from there.")
    return [_("Next: {task}.", task=task.label), shots] if task else [shots]
