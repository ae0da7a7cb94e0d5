"""Who commands which team, and where a unit may join one."""

from collections.abc import Sequence

from rules.core import Choice, OneOf, Seat, Turn, _, cache_by_wording
from rules.last_outpost.sequence import lulls
from rules.last_outpost.state import COLOURS, Siege, Team
from rules.last_outpost.telling import squad as tell
from rules.last_outpost.words import COLOUR_NAMES, TEAM_NAMES, at


def post_field(colour: str, nodes: Sequence[Choice], here: str) -> OneOf:
    """Where a team that is on the map goes."""
    how = _("Tap the team, and then a node.")
    return OneOf(colour, COLOUR_NAMES[colour], nodes, look="menu", default=here, on_board=how)


def postings(state: Siege, nodes: Sequence[str], leaving: str = "") -> list[Choice]:
    """The teams on these nodes, and a new team on each while there are fewer than four."""
    choices = [
        _team_choice(colour, state.place(team.node))
        for colour, team in state.teams.items()
        if team.node in nodes and colour != leaving
    ]
    if len(state.teams) < len(COLOURS):
        choices += [_new_team_choice(node, state.place(node)) for node in nodes]
    return choices


@cache_by_wording(64)
def _team_choice(colour: str, place: str) -> Choice:
    return Choice(colour, _("{team}, at {place_at}", team=TEAM_NAMES[colour], place_at=at(place)))


@cache_by_wording(64)
def _new_team_choice(node: str, place: str) -> Choice:
    return Choice(f"new.{node}", _("A new team at {place_at}", place_at=at(place)))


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
    lulls.rouse(state, state.teams[colour].commander, seat)
    state.teams[colour].commander = seat
    tell.took_over(state, seat, colour, turn)
