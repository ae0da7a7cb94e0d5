"""The three reactive orders, and where along a move each is possible. A reaction never draws another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, cast

from rules.core import XY, Answer, Phrase, Turn, _
from rules.skirmish import telling
from rules.skirmish.battlefield.geometry import MM_PER_CM, steps
from rules.skirmish.combat import attacks
from rules.skirmish.combat.attacks import Attack
from rules.skirmish.combat.resolution import resolve, travel
from rules.skirmish.objectives.tactical import update_control
from rules.skirmish.orders.movement import MOVE, charge_path, why_not_stand
from rules.skirmish.state import Battle, Unit

Kind: TypeAlias = Literal["return_fire", "snapshot", "intercept"]
ON_A_MOVE: tuple[Kind, ...] = ("snapshot", "intercept")
WATCH_STRIDE = 20
_LABELS: dict[Kind, Phrase] = {
    "return_fire": _("{unit} Return Fire"),
    "snapshot": _("{unit} Snapshot"),
    "intercept": _("{unit} Intercept"),
}


@dataclass(frozen=True, slots=True)
class Reaction:
    kind: Kind
    unit: Unit
    target: Unit
    munitions: bool = False

    @classmethod
    def named(cls, battle: Battle, key: str, target: Unit) -> "Reaction":
        unit, kind = key.split(".")
        return cls(cast(Kind, kind), battle.units[unit], target)

    @classmethod
    def chosen(cls, battle: Battle, answer: Answer, target: Unit) -> "Reaction":
        reaction = cls.named(battle, answer.text("reaction"), target)
        shoots = reaction.kind != "intercept"
        return replace(reaction, munitions=shoots and bool(answer.values.get("munitions")))

    @property
    def key(self) -> str:
        return f"{self.unit.id}.{self.kind}"

    @property
    def label(self) -> str:
        return _LABELS[self.kind].fill(unit=self.unit.tag)

    def is_possible(self, battle: Battle) -> bool:
        unit, target = self.unit, self.target
        if self.kind != "return_fire" and 0 < target.bonus("stealth") * MM_PER_CM < unit.gap(target):
            return False
        if self.kind != "intercept":
            return not attacks.why_not_shoot(battle, unit, target)
        near = unit.gap(target) <= MOVE and battle.ground.sees(unit.at, target.at)
        free = near and all(enemy.id == target.id for enemy in battle.in_contact(unit))
        return free and bool(charge_path(battle.with_unit(target), unit, target))

    def is_prudent(self, battle: Battle) -> bool:
        """No Drone punishes it, and only a brawler with no objective to hold leaves its place."""
        unit = self.unit
        if self.kind != "intercept":
            return not attacks.pacification(battle, unit)
        brawler = not unit.gun or unit.melee + unit.bonus("melee") > unit.gun.power
        posted = any(marker.holder == unit.id for marker in battle.markers)
        return brawler and not posted and unit.origin != "vip"

    def attack(self, battle: Battle) -> Attack:
        if self.kind == "intercept":
            return attacks.blow(self.unit, self.target)
        return attacks.shot(battle, self.unit, self.target, self.kind, munitions=self.munitions)

    def carry_out(self, battle: Battle, turn: Turn) -> None:
        self.unit.reaction = "used"
        battle.sides[self.unit.seat].munitions_used += self.munitions
        if self.kind == "intercept":
            path = charge_path(battle, self.unit, self.target)
            assert path
            intercepts = _("{unit} intercepts {target}.", unit=self.unit.title, target=self.target.title)
            telling.say_move(turn, intercepts, self.unit, path)
            travel(battle, self.unit, path)
            update_control(battle, turn)
        resolve(battle, self.unit, self.attack(battle), turn)


def openings(
    battle: Battle, unit: Unit, points: Iterable[tuple[int, XY]], watchers: list[Unit], declined: list[str]
) -> Iterator[tuple[int, XY, list[Reaction]]]:
    """The points of a move at which an enemy could react. It only pauses where its base can stand."""
    ground = battle.ground
    threats = [(watcher, max(MOVE, attacks.reach(battle, watcher)) + unit.radius) for watcher in watchers]
    for behind, at in points:
        seeing = [one for one, reach in threats if one.gap_to(at) <= reach and ground.sees(one.at, at)]
        if seeing and not why_not_stand(battle, unit, at):
            mover = unit.imagined_at(at)
            options = (Reaction(kind, watcher, mover) for watcher in seeing for kind in ON_A_MOVE)
            if possible := [one for one in options if one.key not in declined and one.is_possible(battle)]:
                yield behind, at, [Reaction(one.kind, one.unit, unit) for one in possible]


def threats_along(battle: Battle, unit: Unit, path: list[XY]) -> list[Unit]:
    """Who could react to a move, whatever their stances."""
    points = list(steps(path, WATCH_STRIDE))
    ready = (enemy for enemy in battle.enemies(unit) if enemy.reaction == "ready")
    return [enemy for enemy in ready if any(openings(battle, unit, points, [enemy], []))]
