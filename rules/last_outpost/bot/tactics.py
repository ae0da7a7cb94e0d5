"""Where the bot wants the teams: a rough price for each way of posting them."""

import math
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass

from rules.last_outpost.combat.fights import mean_hits
from rules.last_outpost.resources.caches import stock_on
from rules.last_outpost.state import Siege, Unit

KILL = 1.2  # for each hit that lands
HIT = 0.3  # for each hit taken
BREACH = 42.0  # for the last marker; the earlier ones cost much less
TEAM_LOST = 10.0
RESUPPLY = 0.8  # for each empty slot
CENTRAL = 0.3  # for each team on the Core, from where it reaches any Gate
DETACHED = "detached"  # in a plan, the unit that leaves its team


@dataclass(frozen=True, slots=True)
class Force:
    """Hits a round at each range, and the hits that it takes to destroy."""

    fire: float
    melee: float
    health: float
    empty_slots: int = 0


class Planner:
    def __init__(self, state: Siege) -> None:
        self._state = state
        self._atlas = state.pack.map
        self._teams = {colour: self._team(state.members(colour)) for colour in state.teams}
        near = [node for node in state.enemies if self._atlas.inside[node]]
        self._groups = {
            node: self._group(node) for node in sorted(near, key=self._atlas.links_to_core.__getitem__)
        }
        self._stocked = [node for node in self._atlas.outpost if stock_on(state, node)]

    def detaching(self, unit: Unit) -> "Planner":
        """One that posts this unit apart from its team."""
        rest = [other for other in self._state.members(unit.team) if other is not unit]
        planner = copy(self)
        planner._teams = self._teams | {unit.team: self._team(rest), DETACHED: self._team([unit])}
        return planner

    def best(self, options: Mapping[str, Sequence[str]]) -> dict[str, str]:
        """Rally on each node in turn, then let one team at a time improve on that."""
        here = {colour: team.node for colour, team in self._state.teams.items()}
        rallies = [{c: node if node in options[c] else here[c] for c in here} for node in self._atlas.outpost]
        plan = max([here, *rallies], key=self.worth)
        for colour in [*here, *here]:
            plan = max((plan | {colour: node} for node in options[colour]), key=self.worth)
        return plan

    def worth(self, plan: Mapping[str, str]) -> float:
        idle = [colour for colour, node in plan.items() if node not in self._groups]
        worth = CENTRAL * sum(plan[colour] == self._atlas.core for colour in self._state.teams)
        breached = False
        for node, group in self._groups.items():
            beside = self._atlas.inside[node]
            shooters = [colour for colour in idle if plan[colour] in beside]
            idle = [colour for colour in idle if colour not in shooters]
            left = max(0.0, group.health - sum(self._teams[colour].fire for colour in shooters))
            worth += KILL * (group.health - left)
            if defenders := [self._teams[colour] for colour in plan if plan[colour] == node]:
                worth += _melee_worth(group, left, defenders)
            else:
                worth -= HIT * group.fire * any(post in beside for post in plan.values())
                breached |= node in self._atlas.outpost and left > 0
        worth += RESUPPLY * sum(
            self._teams[colour].empty_slots for colour in idle if plan[colour] in self._stocked
        )
        return worth - breached * BREACH / math.pow(self._state.breaches_left, 1.5)

    def _team(self, units: Sequence[Unit]) -> Force:
        state = self._state
        return Force(
            sum(mean_hits(state.type_of(unit).fire) for unit in units),
            sum(mean_hits(state.type_of(unit).melee) for unit in units),
            sum(unit.health * 6 / max(1, 6 - state.armour_of(unit)) for unit in units),
            sum(state.type_of(unit).slots - len(unit.kit) for unit in units),
        )

    def _group(self, node: str) -> Force:
        group = [(enemy, self._state.breed_of(enemy)) for enemy in self._state.enemies[node]]
        return Force(
            sum(mean_hits(kind.fire) for _, kind in group),
            sum(mean_hits(kind.melee) for _, kind in group),
            sum(enemy.health * 6 / (6 - kind.armour) for enemy, kind in group),
        )


def _melee_worth(group: Force, left: float, defenders: Sequence[Force]) -> float:
    """The group's blows dwindle as it dies, so on average it strikes at about half strength."""
    rounds = left / (sum(team.melee for team in defenders) + 0.5)
    hits = group.melee * left / group.health * (rounds + 1) / 2
    health = sum(team.health for team in defenders)
    return KILL * left - HIT * min(hits, health) - TEAM_LOST * min(1.0, hits / health) ** 2
