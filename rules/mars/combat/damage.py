"""Damage: the Vitality and Incapacitation tracks."""

from rules.core import Die, Turn
from rules.mars.characters.character import INCAPACITATION, VITALITY
from rules.mars.state import Campaign, sheet_readers
from rules.mars.table.words import listed


def hit(state: Campaign, attacker: str, victim: str, extra: int, turn: Turn) -> None:
    """The weapon's base and the margin or extra successes, and always at least one die."""
    base = state.character(attacker).weapon.damage
    dice = max(base + extra, 1)
    blow = f"{state.name(attacker)} hits {state.name(victim)}"
    sum_of_it = f"weapon {base}, margin {extra} = {dice}d"
    if readers := sheet_readers(attacker):
        turn.say(f"{blow}.", tone="bad")
        turn.say(f"{state.name(attacker)}’s damage: {sum_of_it}.", to=readers)
    else:
        turn.say(f"{blow}: {sum_of_it}.", tone="bad")
    roll_damage(state, victim, dice, turn)


def roll_damage(state: Campaign, key: str, dice: int, turn: Turn) -> None:
    """Stress and injuries do not change it. An even die counts even if its box is already marked."""
    victim, faces = state.character(key), turn.rolls(dice)
    was_down, marked = victim.down, []
    for face in faces:
        if victim.wounds.count(face) < VITALITY.count(face):
            victim.wounds = sorted([*victim.wounds, face])
            marked.append(str(face))
    evens = sum(face % 2 == 0 for face in faces)
    victim.incapacitation = min(victim.incapacitation + evens, INCAPACITATION)
    text = f"{victim.name} rolls damage: {evens} Incapacitation"
    if key in state.public.crew:
        text += f", Vitality {listed(marked) if marked else 'unchanged'}"
        text += f"; at most {victim.injury_cap}d from now on"
    shown = [Die(face=face, mark="plain" if face % 2 else "bad") for face in faces]
    turn.say(f"{text}.", to=state.onlookers(key), dice=shown)
    if victim.down and not was_down:
        turn.say(f"{victim.name} is incapacitated.", to=state.onlookers(key), tone="bad")
