"""Forwards!: where a base may stand, and the paths that it may take.

A base passes through allies and objectives, but not through walls or enemies. Paths include their start.
"""

from collections.abc import Sequence
from math import atan2, dist

from rules.core import XY, Illegal, _
from rules.skirmish.battlefield.geometry import cm, length, ring, spelt, steps, toward
from rules.skirmish.battlefield.ground import Disc
from rules.skirmish.state import CONTACT, Battle, Marker, Unit

MOVE = 200
STRIDE = 5
CONTACT_POINTS = 12
APPROACHES_TRIED = 3


def why_not_stand(battle: Battle, unit: Unit, at: XY, charging: bool = False) -> str:
    ground, radius = battle.ground, unit.radius
    if not ground.on_table(at, radius):
        return _("The base would be off the table.")
    if not ground.fits(at, radius):
        return _("The base would overlap blocking scenery.")
    for other in battle.units.values():
        if other.fate == "fighting" and other.id != unit.id:
            gap = dist(at, other.at) - radius - other.radius
            if gap < 0:
                return _("The base would overlap {unit}.", unit=other.title)
            if gap <= CONTACT and other.seat != unit.seat and not charging:
                return _("Only a charge may end in contact with {unit}.", unit=other.title)
    return ""


def _obstacles(battle: Battle, unit: Unit) -> list[Disc]:
    """The enemies that are near enough to be in the way of one move."""
    return [(enemy.at, enemy.radius) for enemy in battle.enemies(unit) if unit.gap(enemy) <= MOVE]


def _route(battle: Battle, unit: Unit, places: Sequence[XY]) -> list[XY]:
    """Legs that begin beyond one move are never walked, so they are left straight: a search is slow."""
    ground, bases, path = battle.ground, _obstacles(battle, unit), [unit.at]
    for place in places:
        leg = [path[-1], place] if ground.fits(place, unit.radius) else None
        if leg and length(path) <= MOVE:
            leg = ground.route(path[-1], place, unit.radius, bases)
        if not leg:
            raise Illegal(_("{unit} has no way to {place}.", unit=unit.title, place=spelt(place)))
        path += leg[1:]
    return path


def exact_path(battle: Battle, unit: Unit, places: Sequence[XY]) -> list[XY]:
    """Through each place in turn, and round whatever lies between them."""
    if reason := why_not_stand(battle, unit, places[-1]):
        raise Illegal(reason)
    path = _route(battle, unit, places)
    if not length(path):
        raise Illegal(_("{unit} is already there. Choose a place to move to.", unit=unit.title))
    if length(path) > MOVE:
        too_long = _("That path is {distance} cm, and a move is at most {most}.")
        raise Illegal(too_long.fill(distance=cm(max(length(path), MOVE + 1)), most=cm(MOVE)))
    return path


def path_toward(battle: Battle, unit: Unit, places: Sequence[XY]) -> list[XY]:
    """As much of the way as one move allows. The last place may be one where no base can stand."""
    end = _room_near(battle, unit, places[-1])
    return _cut_short(battle, unit, _route(battle, unit, [*places[:-1], end]))


def approach(battle: Battle, unit: Unit, goal: Unit | Marker) -> list[XY]:
    """Toward an objective until in contact, or toward a combatant until just short of it."""
    gap = 4 * CONTACT if isinstance(goal, Unit) else -CONTACT
    places = _around(battle, unit, goal, gap, charging=False)
    return path_toward(battle, unit, places[:1] or [goal.at])


def charge_path(battle: Battle, unit: Unit, target: Unit) -> list[XY] | None:
    if unit.gap(target) > MOVE + CONTACT:
        return None
    ground, bases = battle.ground, _obstacles(battle, unit)
    places = _around(battle, unit, target, CONTACT / 2, charging=True)[:APPROACHES_TRIED]
    return next(filter(None, (ground.route(unit.at, at, unit.radius, bases, MOVE) for at in places)), None)


def cover_path(battle: Battle, unit: Unit, place: XY) -> list[XY] | None:
    if place == unit.at or why_not_stand(battle, unit, place):
        return None
    return battle.ground.route(unit.at, place, unit.radius, _obstacles(battle, unit), MOVE)


def retreat_path(battle: Battle, unit: Unit, shooter: XY) -> list[XY]:
    """Ruling: straight back for a whole move, or until something is in the way."""
    ground, bases, end = battle.ground, _obstacles(battle, unit), unit.at
    for far in range(STRIDE, MOVE + 1, STRIDE):
        at = toward(unit.at, shooter, -far)
        if not ground.can_slide(unit.at, at, unit.radius, bases):
            break
        if not why_not_stand(battle, unit, at):
            end = at
    return [unit.at, end]


def _around(battle: Battle, unit: Unit, goal: Unit | Marker, gap: float, charging: bool) -> list[XY]:
    """Free places at this gap from the goal, the nearest first."""
    facing = atan2(unit.at[1] - goal.at[1], unit.at[0] - goal.at[0])
    places = ring(goal.at, unit.radius + goal.radius + gap, CONTACT_POINTS, facing)
    free: list[XY] = []
    for at in sorted(places, key=lambda at: dist(at, unit.at)):
        if len(free) < (APPROACHES_TRIED if charging else 1) and not why_not_stand(
            battle, unit, at, charging
        ):
            free.append(at)
    return free


def _room_near(battle: Battle, unit: Unit, place: XY) -> XY:
    for radius in range(0, MOVE, 3 * STRIDE):
        for at in sorted(
            ring(place, radius, CONTACT_POINTS if radius else 1), key=lambda p: dist(p, unit.at)
        ):
            if not why_not_stand(battle, unit, at):
                return at
    raise Illegal(_("There is no room to stand near there."))


def _cut_short(battle: Battle, unit: Unit, path: list[XY]) -> list[XY]:
    ground, bases = battle.ground, _obstacles(battle, unit)
    within = []
    for behind, at in steps(path, STRIDE):
        if length(part := [*path[:behind], at]) > MOVE:
            break
        within.append(part)
    for part in reversed(within):
        slides = ground.can_slide(part[-2], part[-1], unit.radius, bases)
        if length(part) and slides and not why_not_stand(battle, unit, part[-1]):
            return part
    raise Illegal(_("{unit} can get no closer. Choose another place.", unit=unit.title))
