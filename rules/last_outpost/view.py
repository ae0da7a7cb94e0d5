"""What everyone sees. Nothing is secret and no RN exists before it is needed, so that is the whole siege."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.core import Decision, Seat, View, Viewer, _, once_per_object, pending
from rules.last_outpost.state import Siege

NO_TEAM = _(
    "You have no team left. You take one over at the next Move in which another commander has two. "
    "Until then you can still settle shared choices."
)


@dataclass(frozen=True, kw_only=True)
class SiegeView(View):
    siege: Siege


class _Waiting(NamedTuple):
    decision: Decision[Siege] | None
    status: str
    awaited: list[Seat]
    teamless: set[Seat]


@once_per_object
def _waiting(state: Siege) -> _Waiting:
    decision = pending(state)
    if decision is None:
        return _Waiting(None, _("The siege is over."), [], set())
    teamless = set(state.seats).difference(state.commanders) if state.teams else set()
    return _Waiting(decision, decision.status(state), decision.awaited(state), teamless)


def view_of(state: Siege, viewer: Viewer) -> SiegeView:
    waiting = _waiting(state)
    return SiegeView(
        viewer=viewer,
        status=waiting.status,
        awaited=waiting.awaited,
        sidelined=NO_TEAM if viewer in waiting.teamless else "",
        decision=waiting.decision,
        siege=state,
    )
