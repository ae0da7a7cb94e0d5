"""The orders that pick a target from a list, and whom each can pick."""

from rules.core import Choice, Flag, OneOf, Prompt, _
from rules.skirmish.combat import attacks
from rules.skirmish.combat.attacks import ShotKind
from rules.skirmish.objectives.tactical import munitions_fields
from rules.skirmish.orders import forwards
from rules.skirmish.state import Battle, Unit


def _targeting(
    name: str, heading: str, button: str, choices: list[Choice], *more: Flag, previews: bool = True
) -> list[Prompt]:
    """No prompt, if there is no legal target."""
    legal = [choice.value for choice in choices if not choice.why_not]
    if not legal:
        return []
    how = _("Tap a lit target on the map.")
    field = OneOf("target", _("Target"), choices, look="menu", default=legal[0], on_board=how)
    return [Prompt(name, heading, [field, *more], button=button, previews=previews)]


def charge_prompts(battle: Battle, unit: Unit) -> list[Prompt]:
    return _targeting("charge", _("Charge"), _("Charge!"), forwards.charge_choices(battle, unit))


def attack_prompts(battle: Battle, unit: Unit, steady: bool) -> list[Prompt]:
    """No Quarter! in hand-to-hand, and otherwise Fire! and Suppressive Fire!"""
    if touching := battle.in_contact(unit):
        choices = [Choice(enemy.id, enemy.title, attacks.blow(unit, enemy).chief_odds) for enemy in touching]
        return _targeting("strike", _("No Quarter!"), _("Strike"), choices)
    enemies = sorted(battle.enemies(unit), key=unit.gap)
    reasons = [(enemy, attacks.why_not_shoot(battle, unit, enemy)) for enemy in enemies]
    barred = [Choice(enemy.id, enemy.title, why_not=reason) for enemy, reason in reasons if reason]
    extra = munitions_fields(battle, unit.seat)

    def targets(kind: ShotKind) -> list[Choice]:
        shots = (
            attacks.shot(battle, unit, enemy, kind, steady, bool(extra)) for enemy, why in reasons if not why
        )
        return [Choice(shot.target.id, shot.target.title, shot.chief_odds) for shot in shots] + barred

    fire = _targeting("fire", _("Fire!"), _("Fire!"), targets("fire"), *extra)
    return fire + _targeting("suppress", _("Suppress"), _("Suppressive Fire!"), targets("suppress"), *extra)


def care(carer: Unit, patient: Unit) -> int:
    """The most HP that a medic or a mechanic restores with one order."""
    return carer.bonus("repair" if patient.vehicle else "heal")


def tend_prompts(battle: Battle, unit: Unit) -> list[Prompt]:
    hint = _("{hp} of {full} HP, up to +{most}")
    choices = [
        Choice(ally.id, ally.title, hint.fill(hp=ally.hp, full=ally.full_hp, most=care(unit, ally)))
        for ally in battle.allies(unit)
        if ally.hp < ally.full_hp and care(unit, ally) and unit.gap(ally) <= battle.house.aid_range
    ]
    return _targeting("tend", _("Patch up"), _("Patch up"), choices, previews=False)
