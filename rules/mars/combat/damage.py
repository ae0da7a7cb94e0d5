"""Damage: the Vitality and Incapacitation tracks."""

from collections.abc import Sequence

from rules.core import Beat, Die, Turn, _, beats, listed, sentences
from rules.mars.characters.tracks import INCAPACITATION, VITALITY
from rules.mars.state import Campaign, sheet_readers
from rules.mars.table import telling


def hit(
    state: Campaign, attacker: str, victim: str, extra: int, turn: Turn, blow: Sequence[Beat] = ()
) -> None:
    """The weapon's base and the margin or extra successes, and always at least one die."""
    base = state.character(attacker).weapon.damage
    dice = max(base + extra, 1)
    working: str = _("Damage: weapon {base}, margin {margin} = {dice}d.", base=base, margin=extra, dice=dice)
    if readers := sheet_readers(attacker):
        line = _("{name} deals {dice}d of damage.", name=state.name(attacker), dice=dice)
        turn.say(line, to=readers, detail=working)
        working = ""
    roll_damage(state, victim, dice, turn, state.name(attacker), working, blow)


def roll_damage(
    state: Campaign,
    key: str,
    dice: int,
    turn: Turn,
    attacker: str = "",
    working: str = "",
    blow: Sequence[Beat] = (),
) -> None:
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
    felled = victim.down and not was_down
    vitality = _(
        "Vitality {boxes}; at most {dice}d from now on.",
        boxes=listed(marked) if marked else _("unchanged"),
        dice=victim.injury_cap or 0,
    )
    audience = state.onlookers(key)
    turn.say(
        _outcome(attacker, victim.name, evens, felled),
        to=audience,
        tone="bad",
        dice=[Die(face=face, mark="plain" if face % 2 else "bad") for face in faces],
        detail=sentences(
            working, _("Each even die is an Incapacitation."), vitality if key in state.public.crew else ""
        ),
        beat=telling.if_open(audience, [*blow, beats.rolls(), *telling.harmed(state, key, evens, felled)]),
    )


def _outcome(attacker: str, victim: str, evens: int, felled: bool) -> str:
    if felled:
        line = _("{attacker} takes {victim} down.") if attacker else _("{victim} is incapacitated.")
    elif not evens:
        line = _("{attacker} grazes {victim}.") if attacker else _("{victim} is grazed.")
    elif attacker:
        line = _("{attacker} hits {victim} for {evens} Incapacitation.")
    else:
        line = _("{victim} takes {evens} Incapacitation.")
    return line.fill(attacker=attacker, victim=victim, evens=evens)
