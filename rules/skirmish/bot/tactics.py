"""How the bot weighs things up. It has one seat's view, so it knows only its own briefing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from math import dist
from typing import NamedTuple

from rules.core import XY, Illegal
from rules.skirmish.battlefield.geometry import ring, toward
from rules.skirmish.battlefield.ground import shape_of
from rules.skirmish.combat import attacks
from rules.skirmish.combat.attacks import Attack
from rules.skirmish.objectives import missions
from rules.skirmish.orders import forwards, movement
from rules.skirmish.state import Marker, Unit, opponent
from rules.skirmish.view import BattleView

WANTED_BONUS = 4
MM_WORTH_A_POINT = {"errand": 60, "post": 160, "hunt": 500}
ARRIVAL_BONUS = 1.5
COVERS_TRIED = 4
WORTH_HOLDING = ("satellite", "emplacement", "shield", "munitions")


class Stand(NamedTuple):
    """A place to end a move, appraised. `order` is the worth of the order that could be given there."""

    worth: float
    order: float
    at: XY
    danger: float
    has_task: bool


class Tactics:
    def __init__(self, view: BattleView) -> None:
        assert view.viewer
        assert view.own
        self.view = view
        self.battle = view.battle
        self.seat = view.viewer
        self.briefing = view.own.briefing
        self.side = self.battle.sides[self.seat]
        self.enemy = self.battle.sides[opponent(self.seat)]
        self.enemies = self.battle.fighters(opponent(self.seat))

    @cached_property
    def wanted(self) -> list[str]:
        wanted = self.view.wanted
        return [] if any(unit.fate == "fallen" for unit in wanted) else [unit.id for unit in wanted]

    def worth(self, unit: Unit) -> float:
        """What the unit's fall would mean, in recruitment points."""
        vital = unit.origin == "vip" or unit.id in self.wanted
        if unit.seat == self.seat:
            vital |= unit.vehicle and self.briefing == "supremacy"
        elif self.briefing == "defence" and not self.side.breached:
            vital |= dist(unit.at, self.side.nearest_in_zone(unit.at)) < movement.MOVE
        return 1 + unit.cost / 2 + WANTED_BONUS * vital

    def gain(self, attack: Attack) -> float:
        return self.worth(attack.target) * (attack.damage / attack.target.full_hp + attack.kills / 2)

    def net_gain(self, unit: Unit, attack: Attack) -> float:
        reprisal = attacks.pacification(self.battle, unit)
        return self.gain(attack) - (self.gain(reprisal) * 0.7 if reprisal else 0)

    def best_shot(self, unit: Unit, steady: bool) -> tuple[float, Unit | None]:
        shots = [
            attacks.shot(self.battle, unit, enemy, "fire", steady)
            for enemy in self.enemies
            if not attacks.why_not_shoot(self.battle, unit, enemy)
        ]
        best = max(shots, key=self.gain, default=None)
        return (self.net_gain(unit, best), best.target) if best else (0, None)

    def danger(self, unit: Unit) -> float:
        """The worst shot that could come at it where it stands, and some of the others."""
        shots = [
            self.gain(attacks.shot(self.battle, enemy, unit, "fire"))
            for enemy in self.enemies
            if not attacks.why_not_shoot(self.battle, enemy, unit)
        ]
        return 0.4 * max(shots, default=0) + 0.15 * sum(shots)

    @cached_property
    def duties(self) -> dict[str, tuple[str, Marker | XY]]:
        """The mission's sites, the briefing's, then Tactical Objectives: each to the nearest free unit."""
        battle, duties = self.battle, dict[str, tuple[str, Marker | XY]]()
        infantry = [unit for unit in battle.fighters(self.seat) if not unit.vehicle]

        def share(kind: str, units: list[Unit], sites: Sequence[Marker | XY], within: float = 2000) -> None:
            pairs = [
                (dist(unit.at, place_of(site)), n, unit.id) for unit in units for n, site in enumerate(sites)
            ]
            taken = []
            for far, n, id in sorted(pairs):
                if id not in duties and n not in taken and far <= within:
                    duties[id] = kind, sites[n]
                    taken.append(n)

        runners = [unit for unit in infantry if missions.runs_errands(battle, unit)]
        if self.side.mission == "conquest":
            share("errand", runners, self._flag_sites(runners))
        else:
            share("errand", runners, [marker for marker in battle.objectives(self.seat) if not marker.spent])
        if self.briefing == "breakthrough" and (free := [u for u in infantry if u.id not in duties]):
            entries = {unit.id: forwards.zone_entry(battle, unit) for unit in free}
            scout = min(free, key=lambda unit: dist(unit.at, entries[unit.id]))
            duties[scout.id] = "errand" if battle.turn > 2 else "post", entries[scout.id]
        posts = [m for m in battle.objectives(None) if m.kind in WORTH_HOLDING and not m.spent]
        ours = {unit.id for unit in infantry}
        share(
            "post", infantry, [m for m in posts if m.holder is None or m.holder in ours], 1.5 * movement.MOVE
        )
        return duties

    def _flag_sites(self, runners: list[Unit]) -> list[XY]:
        """Places in the enemy's zone, far enough from each other and from the flags already there."""
        if not runners:
            return []
        flags, apart = [flag.at for flag in self.battle.objectives(self.seat)], self.battle.house.flags_apart
        places = [forwards.zone_entry(self.battle, unit) for unit in runners]
        places += [at for place in places[:2] + flags for at in ring(place, apart + 20, 8)]
        places += [shape_of(area).centre for area in self.enemy.zone]
        sites: list[XY] = []
        for at in sorted(places, key=lambda at: min(dist(at, unit.at) for unit in runners)):
            spaced = all(dist(at, other) >= apart for other in flags + sites)
            if spaced and self.enemy.zone_holds(at) and self.battle.ground.fits(at, runners[0].radius):
                sites.append(at)
        return sites[: missions.FLAGS_NEEDED + 1 - len(flags)]

    def duty(self, unit: Unit) -> tuple[str, Marker | Unit | XY]:
        if unit.id in self.duties:
            return self.duties[unit.id]
        if unit.vehicle and self.briefing == "supremacy" and self.side.zone_holds(unit.at):
            middle = self.battle.size // 2, self.battle.size // 2
            return "post", toward(unit.at, self.enemy.nearest_in_zone(middle), movement.MOVE)
        return "hunt", min(self.enemies, key=lambda enemy: unit.gap(enemy) / self.worth(enemy) ** 0.5)

    def _paths(self, unit: Unit, goal: Marker | Unit | XY) -> Iterator[list[XY]]:
        with suppress(Illegal):
            if isinstance(goal, tuple):
                yield movement.path_toward(self.battle, unit, [goal])
            elif not unit.touches(goal):
                yield movement.approach(self.battle, unit, goal)
        covers = sorted(
            forwards.hiding_places(self.battle, unit).values(), key=lambda at: dist(at, place_of(goal))
        )
        yield from filter(None, (movement.cover_path(self.battle, unit, at) for at in covers[:COVERS_TRIED]))

    def stands(self, unit: Unit, may_act: bool) -> list[Stand]:
        """Where it could end up, beginning with where it is."""
        kind, goal = self.duty(unit)
        early = unit.origin == "vip" and self.battle.turn < self.battle.house.exit_opens - 1
        pace = MM_WORTH_A_POINT["post" if early else kind]
        brawler = not unit.gun or unit.melee + unit.bonus("melee") > unit.gun.power

        def appraise(at: XY) -> Stand:
            there = unit.imagined_at(at)
            task = missions.task_for(self.view.pack, self.battle, there)
            shot, victim = self.best_shot(there, may_act and at == unit.at)
            order = 2 * ARRIVAL_BONUS if task else shot if may_act else shot / 2
            arrived = there.touches(goal) if isinstance(goal, Marker) else at == goal
            far = dist(at, place_of(goal))
            if kind == "hunt" and victim and not brawler:
                far = movement.MOVE  # with a target in its sights, it gains nothing by closing in
            danger = self.danger(there)
            return Stand(order + ARRIVAL_BONUS * arrived - danger - far / pace, order, at, danger, bool(task))

        return [appraise(unit.at), *(appraise(path[-1]) for path in self._paths(unit, goal))]


def place_of(goal: Marker | Unit | XY) -> XY:
    return goal if isinstance(goal, tuple) else goal.at
