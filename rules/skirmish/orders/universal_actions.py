"""Universal actions: a player thinks one up, and the opponent accepts how hard it is."""

from typing import Literal, TypeAlias

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Text, Turn
from rules.skirmish.battlefield.geometry import toward
from rules.skirmish.combat.attacks import percent
from rules.skirmish.combat.pools import chance_of, roll
from rules.skirmish.set_up.steps import Stage
from rules.skirmish.state import Battle, Table, Unit, opponent

Trick: TypeAlias = Literal["dig_in", "distract", "rally", "shoo"]
TRICKS: dict[Trick, str] = {
    "dig_in": "Count as in cover until it moves",
    "distract": "The nearest enemy in sight loses its reaction",
    "rally": "Regain its reaction",
    "shoo": "Send the nearest Drone one move away",
}
DIFFICULTIES = {1: "Easy", 2: "Fair", 3: "Hard", 4: "Heroic"}


def _difficulty(unit: Unit, default: int) -> OneOf:
    choices = [
        Choice(str(n), name, f"{n} on {unit.a} dice, {percent(chance_of(n, unit.a))}")
        for n, name in DIFFICULTIES.items()
    ]
    return OneOf("difficulty", "Successes needed", choices, look="menu", default=str(default))


def improvise_prompt(unit: Unit) -> Prompt:
    fields = [
        Text("deed", "What does it try?", longest=120, default="Heap up the rubble"),
        OneOf("trick", "Effect", [Choice(*trick) for trick in TRICKS.items()], look="menu", default="dig_in"),
        _difficulty(unit, 2),
    ]
    help = "A universal action. Your opponent has the last word on its difficulty."
    return Prompt("improvise", "Improvise", fields, help=help, button="Propose it")


class Judge(Stage, saved_as="skirmish.Judge"):
    doing = "{who} is weighing a universal action."
    unit: str
    deed: str
    trick: Trick
    difficulty: int

    def awaited(self, state: Table) -> list[Seat]:
        return [opponent(state.battle.units[self.unit].seat)]

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        unit = state.battle.units[self.unit]
        help = f"{unit} tries: “{self.deed}”. Effect: {TRICKS[self.trick]}."
        return [
            Prompt(
                "judge", "How hard is it?", [_difficulty(unit, self.difficulty)], help=help, button="Accept"
            )
        ]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        unit, needed = state.battle.units[self.unit], answer.number("difficulty")
        got, dice = roll(unit.a, turn)
        result = _take_effect(state.battle, unit, self.trick) if got >= needed else "It fails."
        turn.say(f"{unit} tries “{self.deed}”: {got} scored, {needed} needed. {result}", dice=dice)


def _take_effect(battle: Battle, unit: Unit, trick: Trick) -> str:
    match trick:
        case "dig_in":
            unit.dug_in = True
            return "It is in cover until it moves."
        case "rally":
            unit.reaction = "ready"
            return "It may react again."
        case "distract":
            seen = [enemy for enemy in battle.enemies(unit) if battle.ground.sees(unit.at, enemy.at)]
            if not seen:
                return "No enemy is there to see it."
            enemy = min(seen, key=unit.gap)
            enemy.lose_reaction()
            return f"{enemy} loses its reaction."
        case "shoo":
            drones = [
                (unit.gap_to(side.drone), side.drone, side) for side in battle.sides.values() if side.drone
            ]
            if not drones:
                return "No Drone is there to see it."
            _, at, side = min(drones, key=lambda drone: drone[0])
            x, y = toward(at, unit.at, -battle.house.drone_move)
            side.drone = min(max(x, 0), battle.size), min(max(y, 0), battle.size)
            return "The Drone veers away."
