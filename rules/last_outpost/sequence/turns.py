"""The Special Game Sequence, the Enemy Breach, and how a siege ends."""

from rules.core import Frame, Outcome, Turn, listed
from rules.last_outpost.combat.rounds import Combat
from rules.last_outpost.enemy.activation import Activation
from rules.last_outpost.enemy.entrance import Entrance
from rules.last_outpost.move.orders import Move
from rules.last_outpost.resources.caches import Caches
from rules.last_outpost.state import FATAL_BREACH, LAST_TURN, Siege


class NextTurn(Frame[Siege], saved_as="last_outpost.NextTurn"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.turn += 1
        state.command = None
        for unit in state.units:
            unit.moved = unit.acted = False
        turn.say(f"Turn {state.turn}", tone="heading")
        state.push(Activation(), Entrance(), Move(), Combat(), Caches(), Breach())


class Breach(Frame[Siege], saved_as="last_outpost.Breach"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "Breach"
        if overrun := state.overrun:
            state.breach += 1  # Ruling: one marker a turn, however many nodes are overrun.
            where = listed(map(state.place, overrun))
            turn.say(f"Breach {state.breach} of {FATAL_BREACH}: the enemy holds {where}.", tone="bad")
        if state.breach == FATAL_BREACH:
            state.end("breached")
        elif state.turn == LAST_TURN:
            turn.say(f"The Outpost has stood for {LAST_TURN} turns.", tone="good")
            state.end("held")
        else:
            state.push(NextTurn())


def outcome(state: Siege) -> Outcome | None:
    match state.ending:
        case "held":
            return Outcome("squad", "The Outpost holds")
        case "breached":
            return Outcome("enemy", f"The walls were breached on turn {state.turn}")
        case "wiped_out":
            return Outcome("enemy", f"The last defender fell on turn {state.turn}")
    return None
