"""Range: who can fight whom, with what, and at what odds."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from math import floor, prod
from typing import NamedTuple

from rules.core import _
from rules.last_outpost.pack import Fighter, Resource
from rules.last_outpost.resources.kit import power_in
from rules.last_outpost.state import Enemy, Siege, Unit
from rules.last_outpost.words import at

PROOF_ARMOUR = 6


def fight_title(place: str, melee: bool) -> str:
    return _("Melee at {place_at}", place_at=at(place)) if melee else _("Fire at {place}", place=place)


def round_title(place: str, melee: bool, number: int) -> str:
    """Fire has only one round."""
    if melee:
        return _("Melee at {place_at}, round {number}", place_at=at(place), number=number)
    return fight_title(place, melee)


@cache
def mean_hits(skill: int | None) -> float:
    return sum(rn // skill for rn in range(1, 7)) / 6 if skill else 0.0


class Odds(NamedTuple):
    """One side's dice before Command: the hits to expect, and the chance of any."""

    hits: float
    any_hit: float

    @classmethod
    def of(cls, fighters: Iterable[Fighter], melee: bool) -> "Odds":
        skills = [skill for fighter in fighters if (skill := fighter.skill(melee))]
        return cls(sum(map(mean_hits, skills)), 1 - prod((skill - 1) / 6 for skill in skills))

    @property
    def percent(self) -> int:
        """Rounded down, so that only a certain hit is shown as 100."""
        return floor(self.any_hit * 100)


class Forecast(NamedTuple):
    ours: Odds
    theirs: Odds


@dataclass(frozen=True)
class Fight:
    """The Melee on an enemy group's node, or the Fire between it and the nodes beside it.

    It describes the state as it stands: make a new one after a change.
    """

    state: Siege
    node: str
    melee: bool

    @property
    def key(self) -> str:
        return f"{'melee' if self.melee else 'fire'}.{self.node}"

    @property
    def title(self) -> str:
        return fight_title(self.state.place(self.node), self.melee)

    @property
    def enemies(self) -> list[Enemy]:
        return self.state.enemies.get(self.node, [])

    @cached_property
    def in_range(self) -> list[Unit]:
        return self.state.units_on(*([self.node] if self.melee else self.state.pack.map.inside[self.node]))

    @cached_property
    def able(self) -> list[Unit]:
        """Each unit acts once, and one in Melee cannot fire out."""
        state = self.state
        if self.melee:
            return self.in_range
        return [unit for unit in self.in_range if not unit.acted and state.node_of(unit) not in state.enemies]

    @cached_property
    def strikers(self) -> list[Unit]:
        return [unit for unit in self.able if self.state.type_of(unit).skill(self.melee)]

    @cached_property
    def attackers(self) -> list[Enemy]:
        """Enemies in Melee cannot fire out either."""
        if not self.in_range or (not self.melee and self.state.units_on(self.node)):
            return []
        return [enemy for enemy in self.enemies if self.state.breed_of(enemy).skill(self.melee)]

    @cached_property
    def supplies(self) -> dict[str, tuple[Unit, Resource]]:
        """One of each resource that a team could put to use in this round, with its carrier."""
        found: dict[str, tuple[Unit, Resource]] = {}
        for unit in self.able:
            for resource in map(self.state.pack.resource.__getitem__, unit.kit):
                if self._is_of_use(resource, unit.team):
                    found.setdefault(f"{unit.team}.{resource.key}", (unit, resource))
        return found

    def _is_of_use(self, resource: Resource, colour: str) -> bool:
        if resource.effect == "stim":
            return any(unit.team == colour for unit in self.strikers)
        return resource.effect == "blast" or (resource.effect == "smoke" and bool(self.attackers))

    @property
    def can_do_harm(self) -> bool:
        if not (self.enemies and self.in_range):
            return False
        if self.strikers or any(resource.effect == "blast" for _carrier, resource in self.supplies.values()):
            return True
        return bool(self.attackers) and any(
            self.state.armour_of(unit) < PROOF_ARMOUR for unit in self.in_range
        )

    @property
    def our_odds(self) -> Odds:
        return Odds.of(map(self.state.type_of, self.strikers), self.melee)

    def odds_with(self, strikers: Iterable[Unit], used: Iterable[str]) -> Odds:
        """The squad's dice as a form would have them: only these units, and these of the `supplies`."""
        stims: Counter[str] = Counter()
        blast = 0
        for carrier, resource in map(self.supplies.__getitem__, used):
            power = power_in(self.state, carrier.team, resource)
            blast += power * (resource.effect == "blast")
            stims[carrier.team] += power * (resource.effect == "stim")
        scores = [
            [(rn + stims[unit.team]) // skill for rn in range(1, 7)]
            for unit in strikers
            if (skill := self.state.type_of(unit).skill(self.melee))
        ]
        no_hit = 0 if blast else prod(hits.count(0) / 6 for hits in scores)
        return Odds(blast + sum(map(sum, scores)) / 6, 1 - no_hit)

    @property
    def their_odds(self) -> Odds:
        return Odds.of(map(self.state.breed_of, self.attackers), self.melee)

    @property
    def enemy_health(self) -> int:
        return sum(enemy.health for enemy in self.enemies)

    @cached_property
    def commanded(self) -> list[Unit]:
        """The strikers on the Leader's node or the next. A Leader in Melee commands only there."""
        state = self.state
        leader = state.leader
        if not leader or not state.type_of(leader).command or state.command == 0:
            return []
        post = state.node_of(leader)
        reach = [post] if post in state.enemies else [post, *state.pack.map.inside[post]]
        return [unit for unit in self.strikers if state.node_of(unit) in reach]

    def bears_on(self, other: "Fight") -> bool:
        """Whether it can matter which of the two comes first."""
        if self.node == other.node or any(unit in other.in_range for unit in self.in_range):
            return True
        return any(one.commanded and two.needs_the_leader for one, two in ((self, other), (other, self)))

    @property
    def needs_the_leader(self) -> bool:
        """It may use up the Command points, or cost the Leader's life."""
        return bool(self.commanded) or self.state.leader in self.in_range


def open_fights(state: Siege, settled: Collection[str]) -> list[Fight]:
    """What is left to fight this turn: Fire before Melee, and nearest the Core first."""
    nodes = sorted(state.enemies, key=state.pack.map.links_to_core.__getitem__)
    fights = (Fight(state, node, melee) for melee in (False, True) for node in nodes)
    return [fight for fight in fights if fight.key not in settled and fight.can_do_harm]
