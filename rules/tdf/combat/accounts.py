"""What the table is told of a trooper's attack: one line, however many aliens it hits."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import Beat, Die, Odds, Turn, _, beats, listed, plural, sentences
from rules.tdf import telling
from rules.tdf.combat.modifiers import Shot
from rules.tdf.combat.pools import Damage
from rules.tdf.state import Alien
from rules.tdf.troopers import gear

MOST_NAMED = 2


class Hit(NamedTuple):
    victim: Alien
    damage: Damage


def tell_miss(shot: Shot, dice: Sequence[Die], odds: Sequence[Odds], turn: Turn) -> None:
    beat = [*_fired(shot), telling.shows(shot.target, _("Miss"))]
    if shot.weapon is gear.GRENADE:
        miss = _("{trooper}'s {weapon} misses {alien}.")
    else:
        miss = _("{trooper}'s {weapon} misses {alien}, and is empty.")
    text = miss.fill(trooper=shot.trooper.name, weapon=shot.weapon.title, alien=shot.target.name)
    turn.say(text, dice=dice, beat=beat, odds=odds)


def tell_hits(
    shot: Shot, hits: Sequence[Hit], critical: bool, dice: Sequence[Die], odds: Sequence[Odds], turn: Turn
) -> None:
    """The victims have lost their HP, and the dead are still on the map."""
    beat = _fired(shot)
    if critical:
        beat.append(beats.moment("critical", _("Critical hit!")))
    hardest_first = sorted(hits, key=lambda hit: -hit.damage.total)
    beat += [telling.suffers(victim, damage.total) for victim, damage in hardest_first]
    beat += [telling.falls(victim) for victim, _damage in hits if not victim.hp]
    detail = sentences(*(_arithmetic(hit) for hit in hits))
    turn.say(_result(shot, hits), tone="good", dice=dice, detail=detail, beat=beat, odds=odds)


def _fired(shot: Shot) -> list[Beat]:
    return [telling.fires(shot.trooper, shot.weapon, shot.target), beats.rolls()]


def _result(shot: Shot, hits: Sequence[Hit]) -> str:
    killed = [victim for victim, _damage in hits if not victim.hp]
    wounded = [victim for victim, damage in hits if victim.hp and damage.total]
    trooper = shot.trooper.name
    if killed and wounded:
        both = _("{trooper} kills {killed}, and wounds {wounded}.")
        return both.fill(trooper=trooper, killed=_named(killed), wounded=_named(wounded))
    if killed:
        return _("{trooper} kills {aliens}.", trooper=trooper, aliens=_named(killed))
    if wounded:
        return _("{trooper} wounds {aliens}.", trooper=trooper, aliens=_named(wounded))
    unhurt = _named([victim for victim, _damage in hits])
    return _("{trooper} hits {aliens}, but does no harm.", trooper=trooper, aliens=unhurt)


def _named(aliens: Sequence[Alien]) -> str:
    if len(aliens) > MOST_NAMED:
        return plural("{count} alien", "{count} aliens", len(aliens))
    return listed(alien.name for alien in aliens)


def _arithmetic(hit: Hit) -> str:
    return _(
        "{weapon} at {alien}: {damage}.",
        weapon=hit.damage.weapon.label,
        alien=hit.victim.name,
        damage=hit.damage.arithmetic,
    )
