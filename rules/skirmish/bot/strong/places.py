"""Where one combatant could go, and what each place is worth once the enemy has replied."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import atan2, dist, exp
from typing import NamedTuple

from rules.core import XY, Illegal
from rules.skirmish.battlefield.geometry import MM_PER_CM, ring, toward
from rules.skirmish.bot.strong import survey
from rules.skirmish.bot.strong.errands import SECRET, Site
from rules.skirmish.bot.strong.figures import Figure, toll
from rules.skirmish.bot.strong.outlook import A_TURN_LATER, CHARGE_REACH, GUESSED, Outlook
from rules.skirmish.combat.attacks import pacification
from rules.skirmish.objectives.tactical import EMPLACEMENT
from rules.skirmish.orders import forwards, movement
from rules.skirmish.orders.movement import MOVE
from rules.skirmish.orders.targets import care
from rules.skirmish.state import CONTACT, MARKER_RADIUS, Marker, Unit, opponent

SITES_TRIED, COVERS_TRIED, BEARINGS_TRIED = 2, 4, 5
# What holding each is worth for a turn.
POSTS = {"emplacement": 0.7, "shield": 0.2, "relay": 0.1, "munitions": 0.12, "ecm": 0.08}
SATELLITE = 2.0
NEXT_TURN = 0.45
# An enemy has other targets. This much of a threat counts anyway, and this much of what it adds to its best.
ANY_THREAT, ADDED_THREAT = 0.2, 0.5
REACTS = 0.5
IN_A_MELEE = 0.55  # what is left of an errand that must first break away
AN_ORDER = 0.4


@dataclass(slots=True)
class Stand:
    """A place to end the activation. `threats` has each enemy's part of the `danger`."""

    figure: Figure
    worth: float
    danger: float
    threats: dict[str, float]


class Risk(NamedTuple):
    """What reactions to a move are expected to cost, and the chance that it is not stopped."""

    cost: float
    arrives: float


class Places:
    def __init__(self, outlook: Outlook, unit: Unit) -> None:
        self.outlook = outlook
        self.battle = outlook.battle
        self.ground = outlook.ground
        self.unit = unit
        self.me = outlook.figures[unit.id]
        self.errands = outlook.errands[unit.seat]
        self.enemy_side = self.battle.sides[opponent(unit.seat)]
        self._nuisances: dict[XY, float] = {}
        friends = [friend for friend in outlook.friends if friend is not self.me]
        # Those that only this combatant pins are free once it leaves.
        self.enemies = [
            replace(enemy, is_locked=any(enemy.gap(friend) <= CONTACT for friend in friends))
            if enemy.is_locked
            else enemy
            for enemy in outlook.enemies
        ]

    @cached_property
    def here(self) -> Stand:
        return self.stand(self.unit.at)

    @cached_property
    def sites(self) -> list[Site]:
        def promise(site: Site) -> float:
            return site.stake * self.errands.prospect(self.unit, site, dist(self.unit.at, site.at), True)

        return sorted(filter(promise, self.errands.left_to(self.unit)), key=promise)[-SITES_TRIED:]

    @cached_property
    def posts(self) -> list[Marker]:
        if self.unit.vehicle:
            return []
        free = (marker for marker in self.battle.objectives(None) if marker.holder in (None, self.unit.id))
        near = (marker for marker in free if self.unit.gap(marker) < 2 * MOVE)
        return [marker for marker in near if marker.kind == "emplacement" or self.post_worth(marker)]

    def post_worth(self, marker: Marker) -> float:
        turns = self.outlook.turns_left
        if marker.kind == "satellite":
            return 0 if marker.spent else SATELLITE * turns / self.battle.house.turns
        return POSTS[marker.kind] * turns

    def figure_at(self, at: XY) -> Figure:
        figure = replace(self.me, at=at, dug_in=self.me.dug_in and at == self.unit.at)
        if at != self.unit.at:
            figure.guns = [self.unit.gun] if self.unit.gun else []
            if any(post.kind == "emplacement" and self._touches(at, post) for post in self.posts):
                figure.guns.append(EMPLACEMENT)
            figure.reach = max((gun.reach for gun in figure.guns), default=0)
        figure.is_locked = any(figure.gap(enemy) <= CONTACT for enemy in self.enemies)
        figure.errand = max((self._hope(at, site) for site in self.sites), default=0)
        figure.errand *= IN_A_MELEE if figure.is_locked else 1
        figure.worth += figure.errand - self.me.errand
        return figure

    def _touches(self, at: XY, marker: Marker) -> bool:
        return dist(at, marker.at) <= self.me.radius + MARKER_RADIUS + CONTACT

    def _hope(self, at: XY, site: Site) -> float:
        far, _first = survey.way(self.ground, at, site.at)
        return site.stake * self.errands.prospect(self.unit, site, far)

    def stand(self, at: XY) -> Stand:
        return self.appraise(self.figure_at(at))

    def appraise(self, figure: Figure) -> Stand:
        threats = self._threats(figure)
        total = sum(threats.values())
        # It can only fall once.
        danger = figure.worth * (1 - exp(-total / figure.worth))
        threats = {id: threat * danger / total for id, threat in threats.items()}
        worth = figure.errand + self._ground_held(figure.at) + self._pressure(figure) - danger
        return Stand(figure, worth, danger, threats)

    def _threats(self, figure: Figure) -> dict[str, float]:
        """Each enemy's best reply, as far as it is better than what that enemy could do to anyone else."""
        outlook, threats = self.outlook, {}
        for enemy in self.enemies:
            is_pinned = figure.is_locked and figure.gap(enemy) <= CONTACT
            if threat := outlook.threat(enemy, figure) * figure.worth:
                if not is_pinned:
                    added = max(0, threat - outlook.best_attack(enemy, but=self.unit.id))
                    threat = ANY_THREAT * threat + ADDED_THREAT * added
                threat *= outlook.activations_left(enemy.unit)
                threat += self._blight(enemy, figure)
                if threat:
                    threats[enemy.unit.id] = threat
        return threats

    def _blight(self, carrier: Figure, victim: Figure) -> float:
        reach = carrier.unit.effects.get("blight")
        if not reach or victim.unit.vehicle or carrier.gap(victim) > reach * MM_PER_CM:
            return 0
        return victim.worth * 0.7 / victim.unit.hp

    def _pressure(self, figure: Figure) -> float:
        """What it does to the enemy by standing there: pinning, blight, and the attack that it has ready."""
        outlook, now, later = self.outlook, 0.0, 0.0
        for enemy in self.enemies:
            gap = figure.gap(enemy)
            if gap <= CONTACT and not enemy.is_locked:
                denied = 0.7 * outlook.best_attack(enemy, but=self.unit.id) + (1 - IN_A_MELEE) * enemy.errand
                now += denied * min(1, outlook.activations_left(enemy.unit))
            now += self._blight(figure, enemy)
            if outlook.turns_left:
                share = outlook.threat(figure, enemy)
                if CHARGE_REACH < gap < CHARGE_REACH * outlook.turns_left:
                    closing = A_TURN_LATER ** (gap / CHARGE_REACH - 0.5)
                    share = max(share, figure.blows(enemy, 2).share * closing)
                later = max(later, share * enemy.worth)
        return now + NEXT_TURN * later

    def _ground_held(self, at: XY) -> float:
        worth = 0.0
        for post in self.posts:
            nearness = 1 if self._touches(at, post) else 0.25 * (dist(at, post.at) < MOVE)
            worth = max(worth, self.post_worth(post) * nearness)
        unit, outlook = self.unit, self.outlook
        if self._wants_their_zone and self.enemy_side.zone_holds(at):
            worth += GUESSED * (not self.enemy_side.breached)
            if outlook.briefing == "breakthrough" and not unit.vehicle and not unit.ventured:
                worth += SECRET * 0.7 / (1 + outlook.scouts) ** 2
        if self._must_drive_out and not self.battle.sides[unit.seat].zone_holds(at):
            worth += SECRET / (1 + outlook.turns_left) ** 2
        if self._followers and any(dist(at, ally.at) <= self._earshot for ally in self._followers):
            worth += AN_ORDER
        return worth

    @cached_property
    def _wants_their_zone(self) -> bool:
        briefing = self.outlook.briefing
        could_spoil_a_defence = bool(briefing) and not self.enemy_side.breached
        return could_spoil_a_defence or (briefing == "breakthrough" and not self.unit.ventured)

    @cached_property
    def _must_drive_out(self) -> bool:
        return self.outlook.briefing == "supremacy" and self.unit.vehicle and not self.unit.ventured

    @cached_property
    def _followers(self) -> list[Unit]:
        is_acting = self.battle.so_far.unit == self.unit.id
        return self.battle.unactivated(self.unit.seat) if self.unit.stars and is_acting else []

    @cached_property
    def _earshot(self) -> int:
        return self.battle.house.command_range + self.unit.bonus("command") * MM_PER_CM + 2 * self.me.radius

    def risk(self, there: Figure) -> Risk:
        """It looks at the middle and the end of the move."""
        stealth = self.unit.bonus("stealth") * MM_PER_CM
        midway = replace(there, at=toward(self.unit.at, there.at, dist(self.unit.at, there.at) / 2))
        share, arrives = 0.0, 1.0
        for enemy in self.enemies:
            if enemy.unit.reaction != "ready" or enemy.is_locked:
                continue
            for mover in (midway, there):
                gap = enemy.gap(mover)
                if gap > (stealth or max(MOVE, enemy.reach)) or not survey.sees(
                    self.ground, enemy.at, mover.at
                ):
                    continue
                shot = enemy.shot(self.ground, mover, gap, bursts=False).share if gap <= enemy.reach else 0
                blow = enemy.blows(mover).share if gap <= CHARGE_REACH else 0
                share += max(shot, blow)
                arrives *= 0.75 if blow > shot else 1
                break
        return Risk(REACTS * there.worth * (1 - exp(-share)), arrives)

    def reprisal(self, figure: Figure) -> float:
        """What the Drones would take for an attack from there."""
        house = self.battle.house
        if all(dist(figure.at, drone) - figure.radius > house.drone_range for drone in self._drones):
            return 0
        if not pacification(self.battle, self.unit.imagined_at(figure.at)):
            return 0
        return figure.worth * toll(house.drone_dice, self.unit.e, self.unit.hp).share

    def drone_nuisance(self, drone: XY) -> float:
        """What it would take from friends who have yet to act this turn, less the same for enemies."""
        if drone not in self._nuisances:
            house, worth = self.battle.house, 0.0
            for figure in self.outlook.figures.values():
                unit = figure.unit
                if unit.activated or unit.gap_to(drone) > house.drone_range:
                    continue
                if attack := pacification(self.battle, unit):
                    loss = 0.6 * figure.worth * toll(attack.pool.dice, unit.e, unit.hp).share
                    worth += loss if unit.seat == self.unit.seat else -loss
            self._nuisances[drone] = worth
        return self._nuisances[drone]

    @cached_property
    def _drones(self) -> list[XY]:
        return list(self.battle.drones.values())

    def candidates(self) -> list[XY]:
        """A bounded list of places worth a look. A way to one is only sought once it is the best."""
        places = dict.fromkeys([*self._goals(), *self._covers(), *self._bearings()])
        start = self.unit.at
        near = (at for at in places if 0 < dist(at, start) <= MOVE)
        return [at for at in near if self._has_room(at)]

    def _has_room(self, at: XY) -> bool:
        radius = self.me.radius
        others = (one for one in self.outlook.figures.values() if one is not self.me)
        is_clear = all(dist(at, one.at) >= radius + one.radius for one in others)
        is_apart = is_clear and all(dist(at, one.at) > radius + one.radius + CONTACT for one in self.enemies)
        return is_apart and self.ground.fits(at, radius)

    def _goals(self) -> Iterator[XY]:
        unit, battle = self.unit, self.battle
        goals: list[Marker | Unit | XY] = [site.marker or site.at for site in self.sites]
        goals += [post for post in self.posts if unit.gap(post) <= MOVE or post.kind == "emplacement"]
        goals += [ally for ally in battle.allies(unit) if self._could_tend(ally)][:1]
        if self._wants_their_zone and dist(unit.at, entry := forwards.zone_entry(battle, unit)) <= MOVE:
            goals.append(entry)
        prey = max(self.enemies, key=lambda enemy: enemy.worth / (MOVE + self.me.gap(enemy)))
        if not survey.sees(self.ground, unit.at, prey.at):
            goals.append(prey.unit)
        for goal in goals:
            with suppress(Illegal):
                if isinstance(goal, tuple):
                    yield movement.path_toward(battle, unit, [goal])[-1]
                elif not unit.touches(goal):
                    yield movement.approach(battle, unit, goal)[-1]

    def _could_tend(self, ally: Unit) -> bool:
        return ally.hp < ally.full_hp and bool(care(self.unit, ally)) and self.unit.gap(ally) <= MOVE

    @cached_property
    def _heading(self) -> XY:
        if self.sites and self.me.errand > 0.5:
            return self.sites[-1].at
        return max(self.enemies, key=lambda enemy: enemy.worth / (MOVE + self.me.gap(enemy))).at

    def _covers(self) -> list[XY]:
        places = forwards.hiding_places(self.battle, self.unit).values()
        return sorted(places, key=lambda at: dist(at, self._heading))[:COVERS_TRIED]

    def _bearings(self) -> list[XY]:
        start = self.unit.at
        facing = atan2(self._heading[1] - start[1], self._heading[0] - start[0])
        return [*ring(start, MOVE - 4, BEARINGS_TRIED, facing), toward(start, self._heading, MOVE / 2)]
