"""The Special Game Sequence, the Enemy Breach, and how a siege ends."""

from rules.core import Frame, Outcome, Turn, _, listed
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
        turn.say(_("Turn {number}", number=state.turn), tone="heading")
        state.push(Activation(), Entrance(), Move(), Combat(), Caches(), Breach())


class Breach(Frame[Siege], saved_as="last_outpost.Breach"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "breach"
        if overrun := state.overrun:
            state.breach += 1  # Ruling: one marker a turn, however many nodes are overrun.
            where = listed(map(state.place, overrun))
            text = _("Breach {number} of {most}: the enemy holds {places}.")
            turn.say(text.fill(number=state.breach, most=FATAL_BREACH, places=where), tone="bad")
        if state.breach == FATAL_BREACH:
            state.end("breached")
        elif state.turn == LAST_TURN:
            turn.say(_("The Outpost has stood for {turns} turns.", turns=LAST_TURN), tone="good")
            state.end("held")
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
