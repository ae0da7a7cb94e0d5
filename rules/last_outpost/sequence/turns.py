"""The Special Game Sequence, the Enemy Breach, and how a siege ends."""

from rules.core import Frame, Outcome, Turn, _
from rules.last_outpost.combat.rounds import Combat
from rules.last_outpost.enemy.activation import Activation
from rules.last_outpost.enemy.entrance import Entrance
from rules.last_outpost.move.orders import Move
from rules.last_outpost.resources.caches import Caches
from rules.last_outpost.state import FATAL_BREACH, LAST_TURN, Siege
from rules.last_outpost.telling import turns as tell


class NextTurn(Frame[Siege], saved_as="last_outpost.NextTurn"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.turn += 1
        state.command = None
        for unit in state.units:
            unit.moved = unit.acted = False
        tell.new_turn(state, turn)
        state.push(Activation(), Entrance(), Move(), Combat(), Caches(), Breach())


class Breach(Frame[Siege], saved_as="last_outpost.Breach"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "breach"
        if overrun := state.overrun:
            state.breach += 1  # Ruling: one marker a turn, however many nodes are overrun.
            tell.breach(state, overrun, turn)
        if state.breach == FATAL_BREACH or state.turn == LAST_TURN:
            state.end("breached" if state.breach == FATAL_BREACH else "held")
            tell.ending(state, turn)
        else:
            state.push(NextTurn())


def outcome(state: Siege) -> Outcome | None:
    match state.ending:
        case "held":
            return Outcome("squad", _("The Outpost holds"))
        case "breached":
            return Outcome("enemy", _("The walls were breached on turn {turn}", turn=state.turn))
        case "wiped_out":
            return Outcome("enemy", _("The last defender fell on turn {turn}", turn=state.turn))
    return None
