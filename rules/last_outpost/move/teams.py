"""Who commands which team, and where a unit may join one."""

from collections.abc import Sequence

from rules.core import Choice, Seat, Turn
from rules.last_outpost.state import COLOURS, Siege, Team


def postings(state: Siege, nodes: Sequence[str], leaving: str = "") -> list[Choice]:
    """The teams on these nodes, and a new team on each while there are fewer than four."""
    choices = [
        Choice(colour, f"{colour.title()} team, at {state.place(team.node)}")
        for colour, team in state.teams.items()
        if team.node in nodes and colour != leaving
    ]
    if len(state.teams) < len(COLOURS):
        choices += [Choice(f"new.{node}", f"A new team at {state.place(node)}") for node in nodes]
    return choices


def team_for(state: Siege, posting: str, commander: Seat) -> str:
    """The colour behind one of the `postings`. A new team is put on the map."""
    if posting in state.teams:
        return posting
    colour = next(colour for colour in COLOURS if colour not in state.teams)
    state.teams[colour] = Team(node=posting.removeprefix("new."), commander=commander)
    return colour


def share_out(state: Siege, turn: Turn) -> None:
    """The first seat holds the Leader, and nobody sits idle while another has two teams."""
    led = state.leader.team if state.leader else None
    if led and state.teams[led].commander != state.seats[0]:
        _hand_over(state, led, state.seats[0], turn)
    for seat in state.seats:
        most = max(map(state.teams_of, state.seats), key=len)
        if not state.teams_of(seat) and len(most) > 1:
            _hand_over(state, next(colour for colour in reversed(most) if colour != led), seat, turn)


def _hand_over(state: Siege, colour: str, seat: Seat, turn: Turn) -> None:
    state.teams[colour].commander = seat
    turn.say(f"Commander {state.seats.index(seat) + 1} takes over {colour.title()} team.")
