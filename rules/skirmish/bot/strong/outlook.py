"""How the battle stands for one seat: what each combatant is worth, and what each could do to another.

The enemy's briefing is hidden, so each that it might hold counts for an equal part.
"""

from functools import cached_property
from math import dist

from rules.skirmish.bot.strong import survey
from rules.skirmish.bot.strong.errands import MISSION, POINT, SECRET, Errands
from rules.skirmish.bot.strong.figures import Figure
from rules.skirmish.objectives.briefings import BRIEFINGS
from rules.skirmish.orders.movement import MOVE
from rules.skirmish.state import CONTACT, SEATS, Unit, opponent
from rules.skirmish.view import BattleView

GUESSED = SECRET / len(BRIEFINGS)
CHARGE_REACH = 0.95 * MOVE
# How much of an attack is left when it first needs a way round a wall, a new line of sight, or a whole move.
ROUND_A_WALL, AFTER_A_MOVE, A_TURN_LATER = 0.6, 0.5, 0.45


class Outlook:
    def __init__(self, view: BattleView) -> None:
        assert view.viewer
        assert view.own
        self.view = view
        self.battle = battle = view.battle
        self.ground = battle.ground
        self.seat = view.viewer
        self.briefing = view.own.briefing
        self.turns_left = battle.house.turns - battle.turn
        self.errands = {seat: Errands(view, seat) for seat in SEATS}
        self.figures = {unit.id: Figure.of(battle, unit) for unit in battle.units.values() if unit.fighting}
        self.friends = [one for one in self.figures.values() if one.unit.seat == self.seat]
        self.enemies = [one for one in self.figures.values() if one.unit.seat != self.seat]
        self._best_attacks: dict[tuple[str, str], float] = {}
        for figure in self.figures.values():
            unit = figure.unit
            figure.errand = self.errands[unit.seat].worth(unit)
            figure.worth = self._as_a_fighter(unit) + self._as_a_prize(unit) + figure.errand
        for friend in self.friends:
            for enemy in self.enemies:
                if friend.gap(enemy) <= CONTACT:
                    friend.is_locked = enemy.is_locked = True

    def _as_a_fighter(self, unit: Unit) -> float:
        time_left = (self.turns_left + 0.4 + 0.6 * (not unit.activated)) / self.battle.house.turns
        return (0.9 + unit.cost / 2) * (0.6 + 0.4 * unit.hp / unit.full_hp) * (0.15 + time_left)

    def _as_a_prize(self, unit: Unit) -> float:
        """For Conflict and the briefings. In a battle without briefings, each fall scores."""
        if not self.briefing:
            return POINT
        sides = self.battle.sides
        price = MISSION * unit.cost / max(1, sides[unit.seat].points)
        worth = price * (sides[opponent(unit.seat)].mission == "conflict")
        worth += 0.3 * price * (sides[unit.seat].mission == "conflict")
        worth += GUESSED * (unit.vehicle or unit.ventured) * 0.7
        return worth + (self._as_my_own(unit) if unit.seat == self.seat else self._as_my_prey(unit))

    def _as_my_own(self, unit: Unit) -> float:
        worth = GUESSED * (bool(unit.stars) + (unit.cost == self._dearest and not unit.vehicle)) * 0.7
        if self.briefing == "supremacy" and unit.vehicle:
            worth += SECRET / sum(friend.unit.vehicle for friend in self.friends)
        if self.briefing == "breakthrough" and unit.ventured and not unit.vehicle:
            worth += SECRET * 0.7 / self.scouts**2
        return worth

    def _as_my_prey(self, unit: Unit) -> float:
        side = self.battle.sides[self.seat]
        if self.briefing == "defence" and not side.breached:
            return SECRET * 0.3 * (dist(unit.at, side.nearest_in_zone(unit.at)) < MOVE)
        return SECRET * 0.8 * (unit.id in self._wanted)

    @cached_property
    def _wanted(self) -> list[str]:
        wanted = self.view.wanted
        return [] if any(unit.fate == "fallen" for unit in wanted) else [unit.id for unit in wanted]

    @cached_property
    def _dearest(self) -> int:
        return max((unit.cost for unit in self.battle.roster(self.seat) if not unit.vehicle), default=0)

    @cached_property
    def scouts(self) -> int:
        """The infantry that would score a Breakthrough if the battle ended now."""
        survivors = (unit for unit in self.battle.roster(self.seat) if unit.fate != "fallen")
        return sum(unit.ventured and not unit.vehicle for unit in survivors)

    def threat(self, attacker: Figure, target: Figure) -> float:
        """The share of the target that the attacker's best activation would take."""
        gap = attacker.gap(target)
        if gap <= CONTACT:
            return attacker.blows(target).share
        if attacker.is_locked:
            return 0.25 * attacker.blows(target).share if gap <= CHARGE_REACH else 0
        can_shoot = attacker.reach and not target.is_locked
        in_range = can_shoot and gap <= attacker.reach
        in_sight = (in_range or gap <= CHARGE_REACH) and survey.sees(self.ground, attacker.at, target.at)
        best = 0.0
        if in_range and in_sight:
            best = attacker.shot(self.ground, target, gap, bursts=True).share
        elif can_shoot and gap <= attacker.reach + CHARGE_REACH:
            best = AFTER_A_MOVE * attacker.shot(self.ground, target, 0, bursts=False).share
        if gap <= CHARGE_REACH:
            best = max(best, attacker.blows(target, 2).share * (1 if in_sight else ROUND_A_WALL))
        return best

    def best_attack(self, attacker: Figure, but: str = "") -> float:
        """The worth of its best activation against any enemy `but` one."""
        key = attacker.unit.id, but
        if key not in self._best_attacks:
            targets = self.enemies if attacker.unit.seat == self.seat else self.friends
            worths = (self.threat(attacker, one) * one.worth for one in targets if one.unit.id != but)
            self._best_attacks[key] = max(worths, default=0)
        return self._best_attacks[key]

    def activations_left(self, unit: Unit) -> float:
        """Of those that come before an enemy that is acting now can act again."""
        return 0.75 * (not unit.activated) + (0.45 if self.turns_left else 0) * (1 + unit.activated * 0.6)

    def reaction_worth(self, figure: Figure, but: str = "") -> float:
        """What a reaction in hand is likely to do in the rest of the turn."""
        movers = self.enemies if figure.unit.seat == self.seat else self.friends
        to_come = sum(not mover.unit.activated for mover in movers)
        return 0.4 * self.best_attack(figure, but) * to_come / (to_come + 3)
