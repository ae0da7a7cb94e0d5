"""The game sequence: the Activation Deck, Patrol cards and the end of a turn."""

from math import dist

from rules.core import Answer, Frame, OneOf, Prompt, Seat, Turn
from rules.skirmish.battlefield.geometry import toward
from rules.skirmish.objectives.scoring import Endgame
from rules.skirmish.objectives.tactical import update_control
from rules.skirmish.orders.direct_orders import activate
from rules.skirmish.set_up.steps import Stage, unit_choices
from rules.skirmish.state import SEATS, Battle, Table
from rules.skirmish.turns.end_of_turn import OrderEffects, due_effects

PATROL, PATROL_CARDS = "patrol", 3
DRONE_STANDOFF = 45


def deck(battle: Battle) -> list[str]:
    """The cards not yet drawn. Ruling: a combatant that falls, or acts on an order, takes its card out."""
    cards: list[str] = [seat for seat in SEATS for _ in battle.unactivated(seat)]
    return cards + [PATROL] * (PATROL_CARDS - battle.patrols)


class NextTurn(Frame[Table], saved_as="skirmish.NextTurn"):
    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        if battle.wiped_out or battle.turn == battle.house.turns:
            state.push(Endgame())
            return
        battle.turn, battle.patrols = battle.turn + 1, 0
        for unit in battle.units.values():
            unit.activated, unit.fired, unit.reaction, unit.orders_given = False, False, "ready", 0
        for side in battle.sides.values():
            side.munitions_used = 0
        turn.say(f"Turn {battle.turn} of {battle.house.turns}", tone="heading")
        update_control(battle, turn)  # a base at the edge of its zone can be deployed in contact
        state.push(DrawCard())


class DrawCard(Frame[Table], saved_as="skirmish.DrawCard"):
    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        if battle.wiped_out:
            state.push(Endgame())
        elif battle.patrols == PATROL_CARDS or not any(map(battle.unactivated, SEATS)):
            state.push(OrderEffects(left=due_effects(battle)), NextTurn())
        elif (card := turn.pick(deck(battle))) == PATROL:
            _patrol(battle, turn)
            state.push(self)
        else:
            state.push(ChooseCombatant(seat=card), self)


def _patrol(battle: Battle, turn: Turn) -> None:
    battle.patrols += 1
    noisy = [unit.at for unit in battle.units.values() if unit.fighting and unit.fired]
    for side in battle.sides.values():
        if noisy and (drone := side.drone):
            far, aim = min((dist(drone, at), at) for at in noisy)
            side.drone = toward(drone, aim, max(0, min(battle.house.drone_move, far - DRONE_STANDOFF)))
    drones = "The Drones close on the gunfire." if noisy else "The Drones hover."
    ending = " The turn ends." if battle.patrols == PATROL_CARDS else ""
    turn.say(f"Patrol card {battle.patrols} of {PATROL_CARDS}. {drones}{ending}")


class ChooseCombatant(Stage, saved_as="skirmish.ChooseCombatant"):
    doing = "{who}'s card is drawn: choosing a combatant."
    seat: Seat

    def awaited(self, state: Table) -> list[Seat]:
        return [self.seat] if len(state.battle.unactivated(self.seat)) > 1 else []

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        choices = unit_choices(state.battle.unactivated(seat))
        field = OneOf("unit", "Tap one on the map, or here", choices, look="chips", default=choices[0].value)
        return [Prompt("activate", "Activate a combatant", [field], button="Activate")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        activate(state, state.battle.units[answer.text("unit")], turn)

    def run(self, state: Table, turn: Turn) -> None:
        activate(state, state.battle.unactivated(self.seat)[0], turn)
