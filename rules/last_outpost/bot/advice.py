"""The bot's reasons, as a player who asks for a hint reads them."""

from collections.abc import Mapping, Sequence

from rules.core import _, listed
from rules.last_outpost.bot.gunnery import Reserve
from rules.last_outpost.combat.fights import Fight
from rules.last_outpost.resources.caches import has_room, stock_on
from rules.last_outpost.state import Siege, Unit
from rules.last_outpost.words import (
    COLOUR_NAMES,
    TEAM_NAMES,
    at,
    object_roll_call,
    the,
    the_object,
    to,
)

STAND_BY = _("Tap “Until something happens”: no enemy is in sight, and your teams are well placed.")
FOR_THE_SUGGESTION = {
    "deploy": _("Keep these posts: you can still move each team before the first fight."),
    "activate": _("Move the group with a clear road first, so that the two do not merge."),
    "tension": _("Spread evenly: tension that piles up brings bigger groups."),
    "wounds": _("Accept: this hits the most dangerous enemies first, and spares your weakest units."),
    "resupply": _("Take what is offered: it is free, and fills the empty slots."),
}


def squad(name: str) -> str:
    return _("Take {squad}, or any other: each ready squad is a fair choice.", squad=name)


def relief(name: str) -> str:
    return _("Take the {unit}: unspent points are lost, and none on offer is dearer.", unit=name)


def next_fight(fight: Fight) -> str:
    if fight.melee:
        return _("Begin with {fight}: no shooting is left to do first.", fight=fight.title)
    return _("Begin with {fight}: shoot before any Melee, and nearest the Core first.", fight=fight.title)


def _errand(state: Siege, units: Sequence[Unit], node: str) -> tuple[int, str]:
    """What they would do on that node, after how pressing it is."""
    if node in state.overrun:
        return 5, _("enemies alone there would cost a breach")
    if node in state.enemies:
        return 4, _("the Melee there needs help")
    post = state.node_of(units[0])
    if post in state.enemies:
        return 3, _("that is better than a Melee at {place_at}", place_at=at(state.place(post)))
    targets = [far for far in state.pack.map.beside[node] if far in state.enemies]
    if targets and any(state.type_of(unit).fire for unit in units):
        nearest = min(targets, key=state.pack.map.links_to_core.__getitem__)
        return 3, _("{place} is in range from there", place=state.place(nearest))
    if stock_on(state, node) and any(has_room(state, unit) for unit in units):
        return 2, _("the caches there refill empty slots")
    if node == state.pack.map.core:
        return 1, _("every Gate is one step from there")
    return 0, _("it is out of harm's way")


def orders(state: Siege, moves: Mapping[str, str], patients: Sequence[str]) -> str:
    """`moves` has the teams that leave their nodes. It speaks of the most pressing."""
    if moves:
        errands = {node: _errand(state, state.members(colour), node) for colour, node in moves.items()}
        node = max(errands, key=lambda node: errands[node][0])
        teams = listed(COLOUR_NAMES[colour] for colour in moves if moves[colour] == node)
        return _(
            "Send {teams} to {place_to}: {why}.",
            teams=teams,
            place_to=to(state.place(node)),
            why=errands[node][1],
        )
    if patients:
        return _heal(state, patients)
    return _("Confirm as it is: no move would do better this turn.")


def detach(state: Siege, unit: Unit, node: str) -> str:
    _urgency, why = _errand(state, [unit], node)
    text = _("Transfer {whom} to {place_to}: {why}.")
    return text.fill(whom=the_object(unit.name), place_to=to(state.place(node)), why=why)


def march_first(state: Siege, colour: str, unit: Unit, node: str) -> str:
    text = _("Move {team} to {place_to} now, so that {unit} can then transfer to it there.")
    return text.fill(team=TEAM_NAMES[colour], place_to=to(state.place(node)), unit=the(unit.name))


def to_a_medikit(unit: Unit, colour: str) -> str:
    text = _("Transfer {whom} to {team}: one more wound would kill, and that team has a MediKit.")
    return text.fill(whom=the_object(unit.name), team=TEAM_NAMES[colour])


def _heal(state: Siege, patients: Sequence[str]) -> str:
    units = object_roll_call([state.unit(id).name for id in patients])
    return _("Heal {whom}: a MediKit is no use to the dead.", whom=units)


def roll(fight: Fight, used: Sequence[str], patients: Sequence[str], held: Sequence[Reserve]) -> str:
    if held:
        units = object_roll_call([one.unit.name for one in held if one.fight == held[0].fight])
        if target := held[0].fight:
            text = _("Hold back {whom} to shoot at {place}: the others should be enough here.")
            return text.fill(whom=units, place=fight.state.place(target.node))
        return _("Hold back {whom} to resupply: the others should be enough here.", whom=units)
    if used:
        resources = [fight.supplies[key][1] for key in used]
        if all(resource.effect == "smoke" for resource in resources):
            return _("Use {resource}: the enemy is likely to score several hits.", resource=resources[0].name)
        names = listed(dict.fromkeys(resource.name for resource in resources))
        return _("Use {resources}: your dice alone are unlikely to kill them all.", resources=names)
    if patients:
        return _heal(fight.state, patients)
    if any(resource.effect in ("blast", "stim") for _carrier, resource in fight.supplies.values()):
        return _("Roll, and keep your resources: the dice should about do it.")
    return _("Roll as it is: nothing is worth spending or holding back.")
