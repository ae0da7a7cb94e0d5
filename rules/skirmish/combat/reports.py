"""How an attack is told: one line with its result, over both sides' dice."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import XY, Beat, Die, Phrase, Turn, _, beats, sentences
from rules.skirmish import telling
from rules.skirmish.combat.attacks import Attack, AttackKind
from rules.skirmish.combat.pools import Opposed, luck
from rules.skirmish.state import Unit, opponent

ATTACK = "attack"  # the tag of a combatant's attack that can do damage


class Wording(NamedTuple):
    fails: Phrase
    wounds: Phrase
    kills: Phrase


_WORDINGS: dict[AttackKind, Wording] = {
    "fire": Wording(
        _("{attacker} misses {target}."),
        _("{attacker} hits {target} for {damage} HP."),
        _("{attacker} shoots {target} down."),
    ),
    "return_fire": Wording(
        _("{attacker} fires back, and misses {target}."),
        _("{attacker} fires back, and hits {target} for {damage} HP."),
        _("{attacker} fires back, and shoots {target} down."),
    ),
    "snapshot": Wording(
        _("{attacker} misses {target} with a snapshot."),
        _("{attacker} hits {target} for {damage} HP with a snapshot."),
        _("{attacker} shoots {target} down with a snapshot."),
    ),
    "melee": Wording(
        _("{target} parries {attacker}."),
        _("{attacker} strikes {target} for {damage} HP."),
        _("{attacker} cuts {target} down."),
    ),
    "drone": Wording(
        _("A Drone opens fire, and misses {target}."),
        _("A Drone opens fire, and hits {target} for {damage} HP."),
        _("A Drone opens fire, and shoots {target} down."),
    ),
}


class Source(NamedTuple):
    """Whence an attack comes: a combatant, or a Drone. `look` is that of its shots."""

    title: str
    piece: str
    look: str

    @classmethod
    def of(cls, unit: Unit) -> "Source":
        heavy = unit.glyph in ("heavy", "tank")
        return cls(unit.title, telling.figure(unit), "shell" if heavy else "bullet")


def dice_of(rolled: Opposed) -> list[Die]:
    """The defender's come second, and their successes count against the attack."""
    saves = [Die(face=die.face, mark="bad") if die.mark == "hit" else die for die in rolled.defence]
    return [*rolled.attack, *saves]


def _arithmetic(attack: Attack, rolled: Opposed) -> str:
    return _(
        "Successes: {hits} ({pool}) against {saves} ({defence}).",
        hits=rolled.hits,
        pool=attack.pool.text,
        saves=rolled.saves,
        defence=attack.defence.text,
    )


def _onset(source: Source, attack: Attack) -> list[Beat]:
    target = telling.figure(attack.target)
    if attack.kind == "melee":
        return [beats.strikes(source.piece, target), beats.rolls()]
    look = "volley" if attack.kind == "suppress" else source.look
    return [beats.shoots(source.piece, target, look), beats.rolls()]


def tell_damage(source: Source, attack: Attack, rolled: Opposed, turn: Turn) -> None:
    target = attack.target
    wording = _WORDINGS[attack.kind]
    if rolled.margin:
        phrase = wording.wounds if target.fighting else wording.kills
        effect = telling.wounded(target, rolled.margin)
    else:
        phrase = wording.fails
        effect = [beats.floats(telling.figure(target), _("Parried") if attack.kind == "melee" else _("Miss"))]
    by_a_drone = attack.kind == "drone"
    turn.say(
        phrase.fill(attacker=source.title, target=target.title, damage=rolled.margin),
        tone="plain" if target.fighting else "bad",
        dice=dice_of(rolled),
        detail=_arithmetic(attack, rolled),
        tag="" if by_a_drone else ATTACK,
        odds=[luck(target.seat, rolled.defence)]
        if by_a_drone
        else rolled.odds(opponent(target.seat), target.seat),
        beat=_onset(source, attack) + effect,
    )


def tell_suppression(
    source: Source, attack: Attack, rolled: Opposed, retreat: Sequence[XY], turn: Turn
) -> None:
    target = telling.figure(attack.target)
    detail = _arithmetic(attack, rolled)
    effect = [beats.floats(target, _("Pinned") if rolled.margin else _("Unshaken"))]
    if not rolled.margin:
        phrase = _("{target} stands firm under fire from {attacker}.")
    elif len(set(retreat)) < 2:
        phrase = _("{attacker} pins {target} down: it cannot react.")
    else:
        phrase = _("{attacker} drives {target} back: it cannot react.")
        detail = sentences(detail, telling.route(retreat))
        effect.append(beats.moves(target, retreat[-1]))
    turn.say(
        phrase.fill(attacker=source.title, target=attack.target.title),
        dice=dice_of(rolled),
        detail=detail,
        odds=rolled.odds(opponent(attack.target.seat), attack.target.seat),
        beat=_onset(source, attack) + effect,
    )
