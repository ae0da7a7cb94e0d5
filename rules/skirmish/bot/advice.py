"""The normal bot's reasons, as a player who asks for a hint reads them. Units go by their tags on the map."""

from rules.core import _
from rules.skirmish.bot.tactics import Stand, Tactics
from rules.skirmish.combat.attacks import Attack, percent
from rules.skirmish.reactions.reactive_orders import Reaction
from rules.skirmish.state import MARKER_NAMES, Marker, Unit
from rules.skirmish.titles import title

# The prompts that it takes as they are offered.
AS_OFFERED = {
    "agree": _("Accept the scenery: you both fight over the same ground."),
    "tactical": _("Put it at the place shown: that is between your zone and the middle, on your way."),
    "placed": _("Leave them here: they are already as near to you as the rules allow."),
    "who_deploys": _("Have your opponent deploy first: you then see their squad before you place yours."),
    "drone": _("Put the Drone at the place shown: it lies across the enemy's way to the middle."),
    "deployed": _("Deploy as they stand: they are near your goals, and in cover where there is any."),
    "effects": _("Take the effects as they are listed: their order seldom matters."),
    "reinforce": _("Call in the highest Rank that you can afford: points that you do not spend are lost."),
}
AT_RANDOM = {
    "ready_squad": _("Take this ready squad, or any other: each is built to the same limit of points."),
    "installation": _("Choose this one, drawn by lot: the enemy cannot outguess chance."),
}
LOCK = _("Lock the squad: it has an officer, and at least half of your points are spent.")
START_AGAIN = _("Start from the ready squad: yours lacks an officer, or has spent under half of its points.")
JUDGE = _("Call it Fair: two successes is the usual price of a trick.")
HOLD = _("Hold: this chance is poor or risky, and each fighter has only one reaction a turn.")
TASK = _("Do the mission's action now: a completed mission scores 3 points, more than anything else.")
FIRST_AID = _("Take First Aid: this fighter is hurt, and has no good shot and no better place to be.")
TEND = _("Patch up your wounded neighbour: there is no shot worth taking.")
END = _("End the activation: there is no attack worth making from here.")


def briefing(key: str) -> str:
    why = _("Take {briefing}: it can score with these squads, and a choice by lot is hard to guess.")
    return why.fill(briefing=title(key))


def activate(unit: Unit, shot: float, errand: float, followers: float) -> str:
    """The three numbers are the parts of its urgency."""
    most = max(shot, errand, followers)
    if not most:
        why = _("Choose {unit}: it is worth the most points, and the turn may end at any card.")
    elif most == followers:
        why = _("Choose {unit}: an officer acts, and then orders a nearby ally to act as well.")
    elif most == errand:
        why = _("Choose {unit}: your mission needs it, and the turn may end at any card.")
    else:
        why = _("Choose {unit}: it has a shot now, and the turn may end at any card.")
    return why.fill(unit=unit.tag)


def react(reaction: Reaction, attack: Attack) -> str:
    why = {
        "return_fire": _(
            "Shoot back with {unit}: {chance} to wound, and it costs only this turn's reaction."
        ),
        "snapshot": _("Have {unit} shoot as {enemy} moves: {chance} to wound, for this turn's reaction."),
        "intercept": _("Intercept with {unit}: that stops the move, with {chance} to wound {enemy}."),
    }[reaction.kind]
    return why.fill(unit=reaction.unit.tag, enemy=reaction.target.tag, chance=percent(attack.hurts))


def fire(shot: Attack, is_wanted: bool) -> str:
    if is_wanted:
        why = _("Fire at {enemy}: {chance} to wound, and its fall would fulfil your secret briefing.")
    else:
        why = _("Fire at {enemy}: {chance} to wound, and no other target would cost the enemy more.")
    return why.fill(enemy=shot.target.tag, chance=percent(shot.hurts))


def strike(blow: Attack) -> str:
    why = _("Strike {enemy}: {chance} to wound, and nobody can shoot in hand-to-hand.")
    return why.fill(enemy=blow.target.tag, chance=percent(blow.hurts))


def charge(blow: Attack) -> str:
    why = _("Charge {enemy}: the blow has {chance} to wound, and is worth more than any shot from here.")
    return why.fill(enemy=blow.target.tag, chance=percent(blow.hurts))


def suppress(enemy: Unit, is_on_task: bool) -> str:
    if is_on_task:
        why = _("Suppress {enemy}: you can hardly wound it, but you may drive it off its objective.")
    else:
        why = _("Suppress {enemy}: you can hardly wound it, but you may take away its reaction.")
    return why.fill(enemy=enemy.tag)


def move(tactics: Tactics, unit: Unit, here: Stand, there: Stand) -> str:
    """It names whichever part of the appraisal the move improves most."""
    shot = there.order - here.order
    safety = here.danger - there.danger
    progress = there.worth - here.worth - shot - safety
    if there.has_task:
        return _("Move {unit} to the place shown: there it can do your mission's action.", unit=unit.tag)
    if progress >= max(shot, safety):
        return _advance(tactics, unit)
    if shot > safety:
        return _("Move {unit} to the place shown: it has a better shot from there.", unit=unit.tag)
    return _("Move {unit} to the place shown: the enemy's guns can do it less harm there.", unit=unit.tag)


def _advance(tactics: Tactics, unit: Unit) -> str:
    kind, goal = tactics.duty(unit)
    if isinstance(goal, Unit):
        return _(
            "Move {unit} toward {enemy}: it is too far off to fight well.", unit=unit.tag, enemy=goal.tag
        )
    if isinstance(goal, Marker):
        if kind == "errand":
            why = _("Move {unit} toward the {objective}: it must touch that for your mission.")
        else:
            why = _("Move {unit} toward the {objective}: it helps the side that is touching it.")
        return why.fill(unit=unit.tag, objective=MARKER_NAMES[goal.kind])
    if unit.vehicle:
        return _("Drive {unit} out of your zone: your secret briefing asks for that.", unit=unit.tag)
    return _("Move {unit} toward the enemy's zone: you score by getting infantry into it.", unit=unit.tag)
