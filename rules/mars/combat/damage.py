"""Damage: the Vitality and Incapacitation tracks."""

from rules.core import Die, Turn, _, listed
from rules.mars.characters.tracks import INCAPACITATION, VITALITY
from rules.mars.state import Campaign, sheet_readers


def hit(state: Campaign, attacker: str, victim: str, extra: int, turn: Turn) -> None:
    """The weapon's base and the margin or extra successes, and always at least one die."""
    base = state.character(attacker).weapon.damage
    dice = max(base + extra, 1)
    name = state.name(attacker)
    working = _("weapon {base}, margin {margin} = {dice}d", base=base, margin=extra, dice=dice)
    if readers := sheet_readers(attacker):
        turn.say(_("{name} hits {victim}.", name=name, victim=state.name(victim)), tone="bad")
        turn.say(_("{name}’s damage: {working}.", name=name, working=working), to=readers)
    else:
        line = _("{name} hits {victim}: {working}.", name=name, victim=state.name(victim), working=working)
        turn.say(line, tone="bad")
    roll_damage(state, victim, dice, turn)


def roll_damage(state: Campaign, key: str, dice: int, turn: Turn) -> None:
    """Stress and injuries do not change it. An even die counts even if its box is already marked."""
    victim = state.character(key)
    was_down = victim.down
    faces = turn.rolls(dice)
    marked = []
    for face in faces:
        if victim.wounds.count(face) < VITALITY.count(face):
            victim.wounds = sorted([*victim.wounds, face])
            marked.append(str(face))
    evens = sum(face % 2 == 0 for face in faces)
    victim.incapacitation = min(victim.incapacitation + evens, INCAPACITATION)
    if key in state.public.crew:
        line = _(
            "{name} rolls damage: {evens} Incapacitation, Vitality {boxes}; at most {dice}d from now on.",
            name=victim.name,
            evens=evens,
            boxes=listed(marked) if marked else _("unchanged"),
            dice=victim.injury_cap or 0,
        )
    else:
        line = _("{name} rolls damage: {evens} Incapacitation.", name=victim.name, evens=evens)
    shown = [Die(face=face, mark="plain" if face % 2 else "bad") for face in faces]
    turn.say(line, to=state.onlookers(key), dice=shown)
    if victim.down and not was_down:
        turn.say(_("{name} is incapacitated.", name=victim.name), to=state.onlookers(key), tone="bad")
