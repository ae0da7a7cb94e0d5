"""The search of one activation: each move and charge, with each order before it or after it."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from rules.core import XY
from rules.skirmish.bot.strong.figures import Figure
from rules.skirmish.bot.strong.orders import NOTHING, Order, blows_worth, digging_in, healing, orders, tricks
from rules.skirmish.bot.strong.outlook import Outlook
from rules.skirmish.bot.strong.places import AN_ORDER, Places, Stand
from rules.skirmish.orders import forwards, movement
from rules.skirmish.orders.activation import FIRST_AID_HP

CHARGES_TRIED = 3
RESTLESSNESS = 0.02  # a move must gain this much, or it is only fidgeting


class Plan(NamedTuple):
    """Only its `first` step is taken. The rest is planned again once the dice have fallen."""

    worth: float
    first: Order
    place: XY | None = None


class Search:
    def __init__(self, outlook: Outlook, offered: Container[str], chargeable: list[str]) -> None:
        battle = outlook.battle
        self.outlook = outlook
        self.unit = battle.active
        self.places = Places(outlook, self.unit)
        self.may_move = "move" in offered
        self.may_order = not battle.so_far.ordered
        self.may_rest = "first_aid" in offered
        self.may_improvise = "improvise" in offered
        self.chargeable = [enemy for enemy in self.places.enemies if enemy.unit.id in chargeable]
        self.here = self.places.here
        self.opener = self._best_order(self.here, is_steady=self.may_move)
        breaks_away = forwards.disengage_chance(battle, self.unit)
        self.leaves = 1 if breaks_away is None else breaks_away

    def best(self) -> Plan:
        plans = list(self._staying())
        if self.may_move:
            plans += self._charges()
            plans += self._moves()
        plans.sort(key=lambda plan: -plan.worth)
        return next(plan for plan in plans if self._is_possible(plan))

    def _best_order(self, stand: Stand, is_steady: bool) -> Order:
        if not self.may_order:
            return NOTHING
        improvised = tricks(self.places, stand.figure) if self.may_improvise else ()
        return max([NOTHING, *orders(self.places, stand, is_steady), *improvised], key=lambda one: one.worth)

    def _is_possible(self, plan: Plan) -> bool:
        return not plan.place or bool(movement.cover_path(self.outlook.battle, self.unit, plan.place))

    def _staying(self) -> Iterator[Plan]:
        here = self.here
        yield Plan(here.worth + self.opener.worth, self.opener)
        if self.may_improvise:
            digging = digging_in(self.places, here)
            yield Plan(here.worth + digging.worth, digging)
        if self.may_rest:
            forgone = self.outlook.reaction_worth(self.places.me) * (self.unit.reaction == "ready")
            forgone += self.unit.stars * AN_ORDER
            yield Plan(here.worth + healing(here.figure, FIRST_AID_HP) - forgone, Order(0, "first_aid"))

    def _either_way(self, there: Stand, step: Order, arrival: float, closer: float) -> Iterator[Plan]:
        """`arrival` is what the move itself wins, and `closer` the best order to give after it."""
        place = there.figure.at if step.name == "move" else None
        cost, arrives = self.places.risk(there.figure)
        arrives = self.leaves * (arrives if place else (1 + arrives) / 2)
        gain = there.worth + arrival - self.here.worth
        start = self.here.worth - cost * self.leaves - RESTLESSNESS
        # One that is stopped is in hand-to-hand, and can still strike.
        fallback = self.opener.worth if self.opener.name == "strike" else 0
        yield Plan(start + arrives * (gain + closer) + (1 - arrives) * fallback, step, place)
        if self.opener.worth > 0:
            yield Plan(start + self.opener.worth + arrives * gain, self.opener, place)

    def _moves(self) -> Iterator[Plan]:
        for at in self.places.candidates():
            there = self.places.stand(at)
            closer = self._best_order(there, is_steady=False)
            yield from self._either_way(there, Order(0, "move"), 0, closer.worth)

    def _charges(self) -> Iterator[Plan]:
        def promise(enemy: Figure) -> float:
            return self.places.me.blows(enemy, 2).share * enemy.worth

        for enemy in sorted(self.chargeable, key=promise)[-CHARGES_TRIED:]:
            path = movement.charge_path(self.outlook.battle, self.unit, enemy.unit)
            assert path
            there = self.places.stand(path[-1])
            one = blows_worth(self.places, there, enemy, 1)
            second = max(0, blows_worth(self.places, there, enemy, 2) - one) if self.may_order else 0
            yield from self._either_way(there, Order(0, "charge", enemy.unit.id), one, second)
