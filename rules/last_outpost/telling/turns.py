"""A new turn, a breach, and the end."""

from collections.abc import Sequence

from rules.core import Turn, _, beats, listed, plural
from rules.last_outpost.presentation.pieces import BREACH_TRACK, TURN_TRACK, node_id
from rules.last_outpost.state import Siege
from rules.last_outpost.telling import tags

TURNS_BETWEEN_BANNERS = 5  # One on each of the thirty would slow the quiet turns.


def new_turn(state: Siege, turn: Turn) -> None:
    shown = [beats.counts(TURN_TRACK, state.turn)]
    if banner := _banner(state.turn, state.variants.last_turn):
        shown.append(beats.moment("round", banner))
    turn.say(_("Turn {number}", number=state.turn), tone="heading", beat=shown)


def _banner(number: int, last: int) -> str:
    if number == 1:
        return _("Hold out for {turns} turns", turns=last)
    if number == last:
        return _("The last turn")
    if number % TURNS_BETWEEN_BANNERS:
        return ""
    to_go = last - number
    return plural("Turn {turn}: {count} more to go", "Turn {turn}: {count} more to go", to_go, turn=number)


def breach(state: Siege, overrun: Sequence[str], turn: Turn) -> None:
    tally = _("Breach {number} of {most}", number=state.breach, most=state.variants.fatal_breach)
    text = _("{tally}: the enemy holds {places}.", tally=tally, places=listed(map(state.place, overrun)))
    shown = [
        *(beats.marks(node_id(node), "breached") for node in overrun),
        beats.counts(BREACH_TRACK, state.breaches_left),
        beats.moment("breach", tally),
    ]
    turn.say(text, tone="bad", tag=tags.at(tags.BREACH, overrun[-1]), beat=shown)


def ending(state: Siege, turn: Turn) -> None:
    if state.ending == "held":
        text = _("The Outpost has stood for {turns} turns.", turns=state.turn)
        turn.say(text, tone="good", beat=beats.moment("victory", _("The Outpost holds")))
        return
    text = _("The enemy pours through the walls.") if state.units else _("No defender is left.")
    turn.say(text, tone="bad", beat=beats.moment("defeat", _("The Outpost has fallen")))
