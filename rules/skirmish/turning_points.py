"""What decided a battle: the long shot that landed, the sure one that did not, a fall, a mission."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core import Event, Past, Reviewer, TurningPoint, _, plural
from rules.skirmish import telling
from rules.skirmish.combat.attacks import percent
from rules.skirmish.combat.pools import chance_to_lead, dice_behind
from rules.skirmish.combat.reports import ATTACK
from rules.skirmish.objectives import briefings, missions
from rules.skirmish.state import SEATS, Battle, Unit, opponent
from rules.skirmish.titles import title, who

LONG_ODDS, SHORT_ODDS = 0.2, 0.7
LEFT_STANDING = 3


class Blow(NamedTuple):
    """An attack as it was rolled. `hp` is what the target had before it."""

    attacker: Unit
    target: Unit
    hp: int
    damage: int
    dice: int
    saves: int

    def chance_of(self, damage: int) -> float:
        return chance_to_lead(damage, self.dice, self.saves)


def _turning_points(steps: Sequence[Past]) -> Iterator[TurningPoint]:
    for step in steps:
        before, after = step.before(None).battle, step.after(None).battle
        if not before.turn:
            continue
        for blow in _blows(step, before):
            yield from _against_the_odds(step, before, blow)
        yield from _falls(step, before, after)
        yield from _missions(step, before, after)
        yield from _briefings(step, before, after)
        yield from _cut_short(step, before, after)
        yield from _ground_gained(step, before, after)


def _stake(battle: Battle, unit: Unit) -> float:
    """How much a combatant's fall matters, from 0 to 1."""
    if unit.origin == "vip":
        return 1
    dearest = max(other.cost for other in battle.roster(unit.seat))
    return 0.3 + 0.4 * unit.cost / dearest


def _blows(step: Past, before: Battle) -> Iterator[Blow]:
    units = {telling.figure(unit): unit for unit in before.units.values()}
    health = {figure: unit.hp for figure, unit in units.items()}
    for event in step.events:
        if event.tag == ATTACK:
            yield _blow(event, units, health)
        for beat in event.beats:
            if beat.kind in ("hurts", "heals") and beat.number is not None:
                health[beat.piece] = beat.number


def _blow(event: Event, units: dict[str, Unit], health: dict[str, int]) -> Blow:
    onset = event.beats[0]
    attack, defence = event.odds
    hp = health[onset.places[0]]
    damage = min(hp, max(0, round(attack.got - defence.got)))
    return Blow(
        units[onset.piece], units[onset.places[0]], hp, damage, dice_behind(attack), dice_behind(defence)
    )


def _against_the_odds(step: Past, battle: Battle, blow: Blow) -> Iterator[TurningPoint]:
    killed = blow.damage == blow.hp
    stake = _stake(battle, blow.target)
    if blow.damage and (chance := blow.chance_of(blow.damage)) <= LONG_ODDS:
        heading = _("The long shot that landed")
        if killed:
            text = _("Turn {turn}: {attacker} eliminated {target}, with a chance of only {chance}.")
        else:
            text = _(
                "Turn {turn}: {attacker} took {damage} HP off {target}. The chance of so much was {chance}."
            )
        weight = (1 - chance) * stake * (1.8 if killed else blow.damage / blow.target.full_hp)
    elif not killed and (chance := blow.chance_of(blow.hp)) >= SHORT_ODDS:
        heading = _("The one that got away")
        text = _("Turn {turn}: {attacker} had a chance of {chance} to eliminate {target}, and failed.")
        weight = chance * stake
    else:
        return
    news = text.fill(
        turn=battle.turn,
        attacker=blow.attacker.title,
        target=blow.target.title,
        damage=blow.damage,
        chance=percent(chance),
    )
    yield TurningPoint(step, heading, news, weight, art="scope")


def _falls(step: Past, before: Battle, after: Battle) -> Iterator[TurningPoint]:
    killers = {blow.target.id: blow.attacker for blow in _blows(step, before) if blow.damage == blow.hp}
    is_first = not any(missions.kills(before, seat) for seat in SEATS)
    for unit in before.units.values():
        if not unit.fighting or after.units[unit.id].fate != "fallen":
            continue
        killer = killers.get(unit.id)
        if killer:
            text = _(
                "Turn {turn}: {attacker} eliminated {unit}, which left {side} with {left} against {enemies}."
            )
        else:
            text = _("Turn {turn}: {unit} fell, which left {side} with {left} against {enemies}.")
        news = text.fill(
            turn=before.turn,
            attacker=killer.title if killer else "",
            unit=unit.title,
            side=who(unit.seat),
            left=len(after.fighters(unit.seat)),
            enemies=len(after.enemies(unit)),
        )
        yield TurningPoint(
            step, _fall_title(unit, is_first), news, _stake(before, unit) + 0.2 * is_first, art=unit.glyph
        )


def _fall_title(unit: Unit, is_first: bool) -> str:
    if unit.origin == "vip":
        return _("The VIP is lost")
    if is_first:
        return _("First blood")
    if unit.stars:
        return _("An officer falls")
    return _("A vehicle is wrecked") if unit.vehicle else _("One gun fewer")


def _missions(step: Past, before: Battle, after: Battle) -> Iterator[TurningPoint]:
    """A Conflict can be won and then lost again, so it counts for less."""
    for seat in () if before.is_first_battle else SEATS:
        if missions.completed(after, seat) and not missions.completed(before, seat):
            mission = before.sides[seat].mission
            text = _("Turn {turn}: {side} met the aim of {mission}, for 3 points ({progress}).")
            news = text.fill(
                turn=before.turn,
                side=who(seat),
                mission=title(mission),
                progress=missions.progress(after, seat),
            )
            yield TurningPoint(
                step, _("Mission accomplished"), news, 0.9 if mission == "conflict" else 1.3, art="flag"
            )


def _briefings(step: Past, before: Battle, after: Battle) -> Iterator[TurningPoint]:
    for seat in SEATS:
        secrets = step.before(seat).own
        if not secrets or not secrets.briefing:
            continue
        was, now = (briefings.fulfilled(battle, seat, secrets) for battle in (before, after))
        if was and not now:
            heading = _("A secret plan is spoilt")
            text = _("Turn {turn}: {side} lost the 2 points of the secret briefing, {briefing}.")
        elif now and not was:
            heading = _("A secret plan comes off")
            text = _(
                "Turn {turn}: {side} met the aim of the secret briefing, {briefing}, which is worth 2 points."
            )
        else:
            continue
        news = text.fill(turn=before.turn, side=who(seat), briefing=title(secrets.briefing))
        yield TurningPoint(step, heading, news, 0.75, seat, "quarry")


def _cut_short(step: Past, before: Battle, after: Battle) -> Iterator[TurningPoint]:
    if after.turn == before.turn:
        return
    for seat in SEATS:
        idle = len(before.unactivated(seat))
        lead = idle - len(before.unactivated(opponent(seat)))
        if lead >= LEFT_STANDING:
            text = plural(
                "Turn {turn}: the third Patrol card came while {side} had {count} combatant yet to act.",
                "Turn {turn}: the third Patrol card came while {side} had {count} combatants yet to act.",
                idle,
                turn=before.turn,
                side=who(seat),
            )
            yield TurningPoint(step, _("The turn ends too soon"), text, 0.12 * lead, art="drone")


def _ground_gained(step: Past, before: Battle, after: Battle) -> Iterator[TurningPoint]:
    """Little things, so that even a battle without a casualty has three moments."""
    if not before.activation:
        return
    unit = before.active
    now = after.units[unit.id]
    if now.at != unit.at:
        heading, text = _("On the move"), _("Turn {turn}: {unit} took up a new position.")
    elif not after.activation or after.activation.unit != unit.id:
        heading, text = _("Standing fast"), _("Turn {turn}: {unit} finished where it stood.")
    else:
        return
    yield TurningPoint(
        step,
        heading,
        text.fill(turn=before.turn, unit=unit.title),
        _stake(before, unit) / 100,
        art=unit.glyph,
    )


REVIEWER = Reviewer(
    _turning_points, {seat: _("Successes on {side}'s dice", side=who(seat)) for seat in SEATS}
)
