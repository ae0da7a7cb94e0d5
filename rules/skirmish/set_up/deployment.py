"""Set-up steps 9 and 10: the Activation Deck, the deployment roll, the Drones and the squads."""

from rules.core import XY, Answer, Choice, Frame, OneOf, Prompt, Seat, Turn
from rules.skirmish.battlefield.geometry import spelt
from rules.skirmish.combat.pools import roll
from rules.skirmish.content import title
from rules.skirmish.set_up import placing
from rules.skirmish.set_up.steps import OwnStep, place_field, refuse, unit_choices
from rules.skirmish.state import (
    SEATS,
    Table,
    opponent,
)
from rules.skirmish.turns.activation_deck import PATROL_CARDS, NextTurn


class RollForDeployment(Frame[Table], saved_as="skirmish.RollForDeployment"):
    """Steps 9 and 10."""

    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        turn.say(f"The Activation Deck has {len(battle.units)} combatants' cards and {PATROL_CARDS} Patrols.")
        successes = dict.fromkeys(SEATS, 0)
        while len(set(successes.values())) == 1:
            for seat in SEATS:
                successes[seat], dice = roll(
                    sum(unit.origin == "squad" for unit in battle.roster(seat)), turn
                )
                turn.say(f"{title(seat)} rolls for deployment and scores {successes[seat]}.", dice=dice)
        state.push(ChooseWhoDeploys(seat=max(SEATS, key=successes.__getitem__)))


class ChooseWhoDeploys(OwnStep, saved_as="skirmish.ChooseWhoDeploys"):
    doing = "Step 10 of 10: {who} is choosing who deploys first."

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        choices = [Choice(opponent(seat), "My opponent"), Choice(seat, "I do")]
        field = OneOf("first", "You won the roll", choices, look="chips", default=opponent(seat))
        return [Prompt("who_deploys", "Who deploys first?", [field])]

    def decide(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._begin(state, answer.text("first"), turn)

    def run(self, state: Table, turn: Turn) -> None:
        self._begin(state, opponent(self.seat), turn)

    def _begin(self, state: Table, first: Seat, turn: Turn) -> None:
        turn.say(f"{title(self.seat)} has {title(first)} deploy first.")
        state.push(PlaceDrone(seat=first), PlaceDrone(seat=opponent(first)), NextTurn())


class PlaceDrone(OwnStep, saved_as="skirmish.PlaceDrone"):
    """The Drone goes down first, and then the squad is stood in its zone."""

    doing = "Step 10 of 10: {who} is placing a Drone."

    def awaited(self, state: Table) -> list[Seat]:
        return super().awaited(state) if placing.has_open_ground(state.battle) else []

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        at = placing.suggest_drone(state.battle, seat)
        assert at
        reach = state.pack.house.drone_range
        help = f"Tap a place outside the zones. It fires on anyone who attacks within {reach} cm."
        return [
            Prompt(
                "drone",
                "Place a Drone",
                [place_field(state.battle, at)],
                help=help,
                button="Place it",
                previews=True,
            )
        ]

    def decide(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        refuse(placing.why_no_drone(state.battle, answer.point("at")))
        self._launch(state, answer.point("at"), turn)

    def run(self, state: Table, turn: Turn) -> None:
        self._launch(state, placing.suggest_drone(state.battle, self.seat), turn)

    def _launch(self, state: Table, at: XY | None, turn: Turn) -> None:
        state.battle.sides[self.seat].drone = at
        if at:
            turn.say(f"{title(self.seat)} places a Drone at {spelt(at)}.")
        placing.deploy(state.battle, state.battle.roster(self.seat))
        state.push(Deploy(seat=self.seat))


class Deploy(OwnStep, saved_as="skirmish.Deploy"):
    doing = "Step 10 of 10: {who} is deploying."

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        units = state.battle.fighters(seat)
        unit = OneOf(
            "unit", "Tap one, then its new place", unit_choices(units), look="menu", default=units[0].id
        )
        help = "Your squad stands in your zone. Tap a combatant to move it."
        return [
            Prompt("deployed", "Deploy", help=help, button="Deploy as they stand"),
            Prompt(
                "shift_unit",
                "Move one",
                [unit, place_field(state.battle, units[0].at)],
                button="Move it",
                previews=True,
            ),
        ]

    def decide(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == "deployed":
            self.run(state, turn)
            return
        unit = state.battle.units[answer.text("unit")]
        refuse(placing.why_not_deploy(state.battle, unit, answer.point("at")))
        unit.at = answer.point("at")
        state.push(self)

    def run(self, state: Table, turn: Turn) -> None:
        turn.say(f"{title(self.seat)} deploys.")
