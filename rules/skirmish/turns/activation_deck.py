"""The game sequence: the Activation Deck, Patrol cards and the end of a turn."""

from math import dist

from rules.core import Answer, Frame, OneOf, OneSeat, Prompt, Seat, Turn, _, answers, beats, sentences
from rules.skirmish import telling
from rules.skirmish.asking import unit_choices
from rules.skirmish.battlefield.geometry import toward
from rules.skirmish.objectives.scoring import Endgame
from rules.skirmish.objectives.tactical import update_control
from rules.skirmish.orders.activation import activate
from rules.skirmish.state import SEATS, Battle, Table
from rules.skirmish.titles import who
from rules.skirmish.turns.end_of_turn import OrderEffects

PATROL, PATROL_CARDS = "patrol", 3
DRONE_STANDOFF = 45


def deck(battle: Battle) -> list[str]:
    """The cards not yet drawn. Ruling: a combatant that falls, or acts on an order, takes its card out."""
    cards: list[str] = [seat for seat in SEATS for _unit in battle.unactivated(seat)]
    return cards + [PATROL] * (PATROL_CARDS - battle.patrols)


class NextTurn(Frame[Table], saved_as="skirmish.NextTurn"):
    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        if battle.wiped_out or battle.turn == battle.house.turns:
            state.push(Endgame())
            return
        battle.turn += 1
        battle.patrols = 0
        for unit in battle.units.values():
            unit.activated = unit.fired = False
            unit.reaction = "ready"
            unit.orders_given = 0
        for side in battle.sides.values():
            side.munitions_used = 0
        heading = _("Turn {turn} of {turns}", turn=battle.turn, turns=battle.house.turns)
        turn.say(heading, tone="heading", beat=beats.moment("round", heading))
        update_control(battle, turn)  # a base at the edge of its zone can be deployed in contact
        state.push(DrawCard())


class DrawCard(Frame[Table], saved_as="skirmish.DrawCard"):
    def run(self, state: Table, turn: Turn) -> None:
        battle = state.battle
        if battle.wiped_out:
            state.push(Endgame())
        elif battle.patrols == PATROL_CARDS or not any(map(battle.unactivated, SEATS)):
            state.push(OrderEffects.due(state), NextTurn())
        elif (card := turn.pick(deck(battle))) == PATROL:
            _patrol(battle, turn)
            state.push(self)
        else:
            state.push(ChooseCombatant(seat=card), self)


def _patrol(battle: Battle, turn: Turn) -> None:
    battle.patrols += 1
    noisy = [unit.at for unit in battle.units.values() if unit.fighting and unit.fired]
    flights = []
    for seat, drone in battle.drones.items():
        if noisy:
            far, aim = min((dist(drone, at), at) for at in noisy)
            at = toward(drone, aim, max(0, min(battle.house.drone_move, far - DRONE_STANDOFF)))
            battle.sides[seat].drone = at
            if at != drone:
                flights.append(beats.moves(telling.drone(seat), at))
    card = _("Patrol card {drawn} of {cards}.", drawn=battle.patrols, cards=PATROL_CARDS)
    drones = _("The Drones close on the gunfire.") if flights else _("The Drones hover.")
    ending = _("The turn ends.") if battle.patrols == PATROL_CARDS else ""
    hovering = [beats.marks(telling.drone(seat)) for seat in battle.drones]
    turn.say(sentences(card, drones if hovering else "", ending), beat=flights or hovering)


class ChooseCombatant(OneSeat[Table], saved_as="skirmish.ChooseCombatant"):
    seat: Seat

    def decider(self, state: Table) -> Seat:
        return self.seat

    def waits(self, state: Table) -> bool:
        return len(state.battle.unactivated(self.seat)) > 1

    def status(self, state: Table) -> str:
        return _("{side}'s card is drawn: who acts?", side=who(self.seat))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        choices = unit_choices(state.battle.unactivated(seat))
        how = _("Tap a lit combatant to activate it.")
        field = OneOf("unit", _("Combatant"), choices, look="chips", default=choices[0].value, on_board=how)
        return [Prompt("activate", _("Activate a combatant"), [field], button=_("Activate"))]

    @answers("activate")
    def choose(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        activate(state, state.battle.units[answer.text("unit")], turn)

    def run(self, state: Table, turn: Turn) -> None:
        activate(state, state.battle.unactivated(self.seat)[0], turn)
