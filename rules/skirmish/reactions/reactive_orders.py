"""Reactive orders, and the move that they interrupt. A reaction never draws another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, cast

from rules.core import XY, Answer, Choice, Frame, OneOf, Prompt, Seat, Turn
from rules.skirmish.battlefield.geometry import MM_PER_CM, cm, length, steps
from rules.skirmish.combat import attacks
from rules.skirmish.combat.attacks import Attack
from rules.skirmish.combat.resolution import resolve, travel
from rules.skirmish.content import title
from rules.skirmish.objectives.tactical import munitions_fields, update_control
from rules.skirmish.orders.movement import MOVE, charge_path, why_not_stand
from rules.skirmish.set_up.steps import Stage
from rules.skirmish.state import Battle, Stance, Table, Unit, opponent

Kind: TypeAlias = Literal["return_fire", "snapshot", "intercept"]
_ON_A_MOVE: tuple[Kind, ...] = ("snapshot", "intercept")
WATCH_STRIDE = 20
HOLD, LET_PASS = "hold", "pass"
STANCES: dict[Stance, str] = {"ask": "Ask me", "always": "Always", "never": "Never"}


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

    def is_possible(self, battle: Battle) -> bool:
        unit, target = self.unit, self.target
        if self.kind != "return_fire" and 0 < target.bonus("stealth") * MM_PER_CM < unit.gap(target):
            return False
        if self.kind != "intercept":
            return not attacks.why_not_shoot(battle, unit, target)
        near = unit.gap(target) <= MOVE and battle.ground.sees(unit.at, target.at)
        free = near and all(enemy.id == target.id for enemy in battle.in_contact(unit))
        return free and bool(charge_path(battle.with_unit(target), unit, target))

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
            turn.say(f"{self.unit} intercepts {self.target}, charging {cm(length(path))} cm.")
            travel(battle, self.unit, path)
            update_control(battle, turn)
        resolve(battle, self.unit, self.attack(battle), turn)


def _watchers(state: Table, target: Unit) -> list[Unit]:
    secrets = state.secrets[opponent(target.seat)]
    enemies = state.battle.enemies(target)
    return [unit for unit in enemies if unit.reaction == "ready" and secrets.stance(unit) != "never"]


def _by_stance(state: Table, options: list[Reaction]) -> Reaction | None:
    """The most harmful of the reactions that need no asking."""
    eager = [one for one in options if state.secrets[one.unit.seat].stance(one.unit) == "always"]
    return max(eager, key=lambda one: one.attack(state.battle).damage, default=None)


def offer_return_fire(state: Table, shooter: Unit, target: Unit, turn: Turn) -> None:
    reaction = Reaction("return_fire", target, shooter)
    if shooter.fighting and target in _watchers(state, shooter) and reaction.is_possible(state.battle):
        if _by_stance(state, [reaction]):
            reaction.carry_out(state.battle, turn)
        else:
            state.push(React(target=shooter.id, options=[reaction.key]))


def _openings(
    battle: Battle, unit: Unit, points: Iterable[tuple[int, XY]], watchers: list[Unit], declined: list[str]
) -> Iterator[tuple[int, XY, list[Reaction]]]:
    """The points of a move at which an enemy could react. It only pauses where its base can stand."""
    ground = battle.ground
    threats = [(watcher, max(MOVE, attacks.reach(battle, watcher)) + unit.radius) for watcher in watchers]
    for behind, at in points:
        seeing = [one for one, reach in threats if one.gap_to(at) <= reach and ground.sees(one.at, at)]
        if seeing and not why_not_stand(battle, unit, at):
            mover = unit.imagined_at(at)
            options = (Reaction(kind, watcher, mover) for watcher in seeing for kind in _ON_A_MOVE)
            if possible := [one for one in options if one.key not in declined and one.is_possible(battle)]:
                yield behind, at, [Reaction(one.kind, one.unit, unit) for one in possible]


def threats_along(battle: Battle, unit: Unit, path: list[XY]) -> list[Unit]:
    """Who could react to a move, whatever their stances."""
    points = list(steps(path, WATCH_STRIDE))
    ready = (enemy for enemy in battle.enemies(unit) if enemy.reaction == "ready")
    return [enemy for enemy in ready if any(_openings(battle, unit, points, [enemy], []))]


class Moving(Frame[Table], saved_as="skirmish.Moving"):
    """What is left of a committed move. `declined` holds the reactions that were offered and passed up."""

    unit: str
    ahead: list[XY]
    charging: str | None = None
    declined: list[str] = []
    unopposed: bool = False
    paused: bool = False

    def run(self, state: Table, turn: Turn) -> None:
        battle, unit = state.battle, state.battle.units[self.unit]
        if not unit.fighting:
            return
        path = [unit.at, *self.ahead]
        points = [(1, unit.at)] * self.paused + list(steps(path, WATCH_STRIDE))
        watchers = [] if self.unopposed else _watchers(state, unit)
        if opening := next(_openings(battle, unit, points, watchers, self.declined), None):
            behind, at, options = opening
            travel(battle, unit, [*path[:behind], at])
            update_control(battle, turn)
            self.ahead, self.paused = path[behind:], True
            self._pause(state, options, turn)
            return
        travel(battle, unit, path)
        update_control(battle, turn)
        if self.charging and (target := battle.units[self.charging]).fighting:
            resolve(battle, unit, attacks.blow(unit, target), turn)

    def _pause(self, state: Table, options: list[Reaction], turn: Turn) -> None:
        if reaction := _by_stance(state, options):
            self.suffer(state, reaction, turn)
        else:
            state.push(React(target=self.unit, options=[one.key for one in options]), self)

    def suffer(self, state: Table, reaction: Reaction, turn: Turn) -> None:
        """The move goes on afterwards, unless it was intercepted."""
        reaction.carry_out(state.battle, turn)
        if reaction.kind != "intercept":
            state.push(self)


class React(Stage, saved_as="skirmish.React"):
    """It lies on top of the `Moving` that it interrupts, unless it is for Return Fire."""

    doing = "{who} may react."
    target: str
    options: list[str]

    def awaited(self, state: Table) -> list[Seat]:
        return [opponent(state.battle.units[self.target].seat)]

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        battle, target = state.battle, state.battle.units[self.target]
        options = [Reaction.named(battle, key, target) for key in self.options]
        options.sort(key=lambda one: -one.attack(battle).damage)
        choices = [Choice(one.key, f"{one.unit.id.upper()} {title(one.kind)}") for one in options]
        if options[0].kind == "return_fire":
            choices.append(Choice(HOLD, "Hold fire"))
        else:
            choices += [Choice(HOLD, "Hold"), Choice(LET_PASS, "Let it pass")]
        field = OneOf(
            "reaction", "One reaction each, each turn", choices, look="chips", default=options[0].key
        )
        extra = munitions_fields(battle, seat) if any(one.kind != "intercept" for one in options) else []
        return [Prompt("react", f"React to {target}?", [field, *extra], previews=True)]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        battle, choice = state.battle, answer.text("reaction")
        move = state.top if isinstance(state.top, Moving) else None
        if choice in (HOLD, LET_PASS):
            turn.say(f"{title(seat)} does not react.")
            if move:
                move.declined += self.options
                move.unopposed = choice == LET_PASS
            return
        reaction = Reaction.chosen(battle, answer, battle.units[self.target])
        if move:
            state.stack.pop()
            move.suffer(state, reaction, turn)
        else:
            reaction.carry_out(battle, turn)


def stance_prompts(state: Table, seat: Seat) -> list[Prompt]:
    """Open throughout the battle, beside whatever else is asked."""
    if not state.battle.turn or state.battle.over:
        return []
    choices = [Choice(*stance) for stance in STANCES.items()]
    fields = [
        OneOf(unit.id, str(unit), choices, look="menu", default=state.secrets[seat].stance(unit))
        for unit in state.battle.fighters(seat)
    ]
    help = "Whether each combatant reacts when it can. Only you see this."
    return [
        Prompt("stances", "Stances", fields, help=help, button="Save stances", optional=True, on_board=True)
    ]


def set_stances(state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
    state.secrets[seat].stances = dict(answer.values)
    turn.say("Your stances are saved.", to=[seat])
