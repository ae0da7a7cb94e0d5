"""Universal actions: a player thinks one up, and the opponent accepts how hard it is."""

from functools import cache
from typing import Literal, TypeAlias

from rules.core import (
    Answer,
    Beat,
    Choice,
    OneOf,
    OneSeat,
    Prompt,
    Seat,
    Text,
    Turn,
    _,
    answers,
    beats,
    sentences,
)
from rules.skirmish import telling
from rules.skirmish.battlefield.geometry import toward
from rules.skirmish.combat.attacks import percent
from rules.skirmish.combat.pools import chance_of, luck, roll
from rules.skirmish.state import Battle, Table, Unit, opponent
from rules.skirmish.titles import who

Trick: TypeAlias = Literal["dig_in", "distract", "rally", "shoo"]
TRICKS: dict[Trick, str] = {
    "dig_in": _("Count as in cover until it moves"),
    "distract": _("The nearest enemy in sight loses its reaction"),
    "rally": _("Regain its reaction"),
    "shoo": _("Send the nearest Drone one move away"),
}
DIFFICULTIES = {1: _("Easy"), 2: _("Fair"), 3: _("Hard"), 4: _("Heroic")}


def _difficulty(dice: int, default: int) -> OneOf:
    odds = _("{successes} on {dice} dice, {chance}")
    choices = [
        Choice(str(n), name, odds.fill(successes=n, dice=dice, chance=percent(chance_of(n, dice))))
        for n, name in DIFFICULTIES.items()
    ]
    return OneOf("difficulty", _("Successes needed"), choices, look="menu", default=str(default))


@cache
def improvise_prompt(dice: int) -> Prompt:
    tricks = [Choice(*trick) for trick in TRICKS.items()]
    fields = [
        Text("deed", _("What does it try?"), longest=120, default=_("Heap up the rubble")),
        OneOf("trick", _("Effect"), tricks, look="menu", default="dig_in"),
        _difficulty(dice, 2),
    ]
    help = _("A universal action. Your opponent has the last word on its difficulty.")
    return Prompt("improvise", _("Improvise"), fields, help=help, button=_("Propose it"))


class Judge(OneSeat[Table], saved_as="skirmish.Judge"):
    unit: str
    deed: str
    trick: Trick
    difficulty: int

    def decider(self, state: Table) -> Seat:
        return opponent(state.battle.units[self.unit].seat)

    def status(self, state: Table) -> str:
        return _("{side} is weighing a universal action.", side=who(self.decider(state)))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        unit = state.battle.units[self.unit]
        tries = _("{unit} tries: “{deed}”. Effect: {effect}.")
        help = tries.fill(unit=unit.title, deed=self.deed, effect=TRICKS[self.trick])
        field = _difficulty(unit.a, self.difficulty)
        return [Prompt("judge", _("How hard is it?"), [field], help=help, button=_("Accept"))]

    @answers("judge")
    def judge(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        unit = state.battle.units[self.unit]
        needed = answer.number("difficulty")
        got, dice = roll(unit.a, turn)
        if got >= needed:
            result, shown = _take_effect(state.battle, unit, self.trick)
        else:
            result, shown = _("It fails."), beats.floats(telling.figure(unit), _("Failed"))
        turn.say(
            sentences(_("{unit} tries “{deed}”.", unit=unit.title, deed=self.deed), result),
            dice=dice,
            detail=telling.against_need(got, needed),
            beat=[beats.rolls(), shown],
            odds=[luck(unit.seat, dice)],
        )


def _take_effect(battle: Battle, unit: Unit, trick: Trick) -> tuple[str, Beat]:
    """Gives what came of it, in words and on the map."""
    figure = telling.figure(unit)
    match trick:
        case "dig_in":
            unit.dug_in = True
            return _("It is in cover until it moves."), beats.floats(figure, _("Dug in"))
        case "rally":
            unit.reaction = "ready"
            return _("It may react again."), beats.floats(figure, _("Rallied"))
        case "distract":
            seen = [enemy for enemy in battle.enemies(unit) if battle.ground.sees(unit.at, enemy.at)]
            if not seen:
                return _("No enemy is there to see it."), beats.marks(figure)
            enemy = min(seen, key=unit.gap)
            enemy.lose_reaction()
            distracted = beats.floats(telling.figure(enemy), _("Distracted"))
            return _("{unit} loses its reaction.", unit=enemy.title), distracted
        case "shoo":
            if not battle.drones:
                return _("No Drone is there to see it."), beats.marks(figure)
            seat = battle.nearest_drone(unit)
            x, y = toward(battle.drones[seat], unit.at, -battle.house.drone_move)
            at = battle.sides[seat].drone = min(max(x, 0), battle.size), min(max(y, 0), battle.size)
            return _("The Drone veers away."), beats.moves(telling.drone(seat), at)
