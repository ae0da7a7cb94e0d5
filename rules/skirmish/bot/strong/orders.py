"""What each order is worth, from a given place."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

from rules.skirmish.battlefield.geometry import toward
from rules.skirmish.bot.strong import survey
from rules.skirmish.bot.strong.figures import WOUNDS_COUNT, Figure
from rules.skirmish.bot.strong.places import Places, Stand
from rules.skirmish.combat.pools import chance_of, chance_to_double, chance_to_lead
from rules.skirmish.objectives import missions
from rules.skirmish.orders.movement import MOVE
from rules.skirmish.orders.targets import care
from rules.skirmish.state import CONTACT

FAIR = 2
# A trick makes the opponent stop and judge it, so it must be worth the bother.
BOTHER = 0.08
RETURNS_FIRE = 0.5
SOONER = 0.75  # the part of a site's stake that is won by trying now, since a later try might do as well


class Order(NamedTuple):
    """`name` is a prompt's, or a trick's. `target` is a unit's id."""

    worth: float
    name: str
    target: str = ""


NOTHING = Order(0, "end")


def orders(places: Places, stand: Stand, is_steady: bool) -> Iterator[Order]:
    if stand.figure.is_locked:
        yield from _strikes(places, stand)
    else:
        yield from _task(places, stand.figure)
        yield from _shots(places, stand, is_steady)
    yield from _tending(places, stand.figure)


def _task(places: Places, figure: Figure) -> Iterator[Order]:
    errands, unit = places.errands, places.unit
    sites = [site for site in errands.sites if site.needs_task]
    if unit.id not in errands.chances or not sites:
        return
    site = min(sites, key=lambda site: dist(site.at, figure.at))
    if site.marker and dist(site.at, figure.at) > MOVE / 2:
        return
    if missions.task_for(places.outlook.view.pack, places.battle, unit.imagined_at(figure.at)):
        is_last_chance = not places.outlook.turns_left
        yield Order(errands.chances[unit.id] * site.stake * (1 if is_last_chance else SOONER), "task")


def blows_worth(places: Places, stand: Stand, enemy: Figure, times: int) -> float:
    toll = stand.figure.blows(enemy, times)
    relief = toll.kills * stand.threats.get(enemy.unit.id, 0)
    return toll.share * enemy.worth + relief - times * places.reprisal(stand.figure)


def _strikes(places: Places, stand: Stand) -> Iterator[Order]:
    for enemy in places.enemies:
        if stand.figure.gap(enemy) <= CONTACT:
            yield Order(blows_worth(places, stand, enemy, 1), "strike", enemy.unit.id)


def _shots(places: Places, stand: Stand, is_steady: bool) -> Iterator[Order]:
    figure, ground = stand.figure, places.ground
    reprisal = places.reprisal(figure)
    for enemy in places.enemies:
        gap, id = figure.gap(enemy), enemy.unit.id
        if enemy.is_locked or gap > figure.reach or not survey.sees(ground, figure.at, enemy.at):
            continue
        answer = 0.0
        if enemy.unit.reaction == "ready" and gap <= enemy.reach:
            answer = RETURNS_FIRE * figure.worth * enemy.shot(ground, figure, gap, bursts=False).share
        toll = figure.shot(ground, enemy, gap, is_steady)
        relief = toll.kills * stand.threats.get(id, 0)
        yield Order(toll.share * enemy.worth + relief - (1 - toll.kills) * answer - reprisal, "fire", id)
        dice = figure.shooting_dice(enemy, gap, bursts=True)
        pins = chance_to_lead(1, dice, enemy.unit.w)
        worth = chance_to_double(dice, enemy.unit.w) * _rout(places, figure, enemy)
        worth += pins * _reaction(places, enemy)
        yield Order(worth - (1 - pins) * answer - reprisal, "suppress", id)


def _reaction(places: Places, enemy: Figure) -> float:
    if enemy.unit.reaction != "ready":
        return 0
    return places.outlook.reaction_worth(enemy, but=places.unit.id)


def _rout(places: Places, figure: Figure, enemy: Figure) -> float:
    """What an enemy loses by being driven back: ground toward its errand, and any objective that it holds."""
    unit = enemy.unit
    worth = sum(places.post_worth(post) / 2 for post in places.battle.markers if post.holder == unit.id)
    errands = places.outlook.errands[unit.seat]
    if unit.id in errands.shares:
        number, prospect = errands.shares[unit.id]
        site = errands.sites[number]
        # Walls and the table's edge often stop it short.
        end = toward(enemy.at, figure.at, -0.7 * MOVE)
        after = errands.prospect(unit, site, dist(end, site.at), not unit.activated)
        worth += enemy.errand * (1 - after / prospect)
    return worth


def healing(patient: Figure, most: int) -> float:
    unit = patient.unit
    regained = min(most, unit.full_hp - unit.hp)
    return WOUNDS_COUNT * patient.worth * regained / (unit.hp + regained)


def _tending(places: Places, figure: Figure) -> Iterator[Order]:
    unit = places.unit
    if not unit.bonus("heal") and not unit.bonus("repair"):
        return
    for friend in places.outlook.friends:
        is_near = friend is not places.me and figure.gap(friend) <= places.battle.house.aid_range
        if is_near and (worth := healing(friend, care(unit, friend.unit))):
            yield Order(worth, "tend", friend.unit.id)


def _trick(places: Places, name: str, worth: float) -> Order:
    return Order(chance_of(FAIR, places.unit.a) * worth - BOTHER, name)


def tricks(places: Places, figure: Figure) -> Iterator[Order]:
    """All but digging in, which is worth nothing to one who then moves."""
    outlook, battle = places.outlook, places.battle
    if places.unit.reaction != "ready" and not figure.is_locked:
        yield _trick(places, "rally", outlook.reaction_worth(places.me))
    by_distance = sorted(places.enemies, key=figure.gap)
    if seen := next((one for one in by_distance if survey.sees(places.ground, figure.at, one.at)), None):
        yield _trick(places, "distract", _reaction(places, seen))
    if drone := min(battle.drones.values(), key=lambda at: dist(at, figure.at), default=None):
        yield _trick(places, "shoo", places.drone_nuisance(drone))


def digging_in(places: Places, stand: Stand) -> Order:
    figure = stand.figure
    if figure.dug_in or figure.is_locked or stand.danger < BOTHER:
        return NOTHING
    return _trick(places, "dig_in", places.appraise(replace(figure, dug_in=True)).worth - stand.worth)
