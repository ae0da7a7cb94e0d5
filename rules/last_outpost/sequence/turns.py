"""The Special Game Sequence, the Enemy Breach, and how a siege ends."""

from rules.core import Frame, Outcome, Turn, _
from rules.last_outpost.combat.rounds import Combat
from rules.last_outpost.enemy.activation import Activation
from rules.last_outpost.enemy.entrance import Entrance
from rules.last_outpost.move.orders import Move
from rules.last_outpost.resources.caches import Caches
from rules.last_outpost.state import Siege
from rules.last_outpost.telling import turns as tell


class NextTurn(Frame[Siege], saved_as="last_outpost.NextTurn"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.turn += 1
        state.command = None
        for unit in state.units:
            unit.moved = unit.acted = False
        tell.new_turn(state, turn)
        state.push(Entrance(), Move(), Combat(), Caches(), Breach())
        # House rule: First Watch opens with the enemy in range, and it stays there for the first volley.
        if not (state.variants.is_first_watch and state.turn == 1):
            state.push(Activation())


class Breach(Frame[Siege], saved_as="last_outpost.Breach"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "breach"
        if overrun := state.overrun:
            state.breach += 1  # Ruling: one marker a turn, however many nodes are overrun.
            tell.breach(state, overrun, turn)
        if not state.breaches_left or state.turn == state.variants.last_turn:
            state.end("held" if state.breaches_left else "breached")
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
