"""What everyone sees. Nothing is secret and no RN exists before it is needed, so that is the whole siege."""

from dataclasses import dataclass
from functools import cached_property

from rules.core import Outcome, View, Viewer
from rules.last_outpost.combat.fights import Fight
from rules.last_outpost.combat.rounds import Round
from rules.last_outpost.combat.wounds import AssignWounds
from rules.last_outpost.enemy.entrance import markers_due
from rules.last_outpost.initial_setup.muster import Deploy
from rules.last_outpost.move.orders import Orders, may_march
from rules.last_outpost.presentation.chart import Chart
from rules.last_outpost.sequence.stages import Stage
from rules.last_outpost.sequence.turns import outcome
from rules.last_outpost.state import LAST_TURN, Siege

NO_TEAM = (
    "You have no team left. You take one over at the next Move in which another commander has two. "
    "Until then you can still settle shared choices."
)


@dataclass(frozen=True, kw_only=True)
class SiegeView(View):
    siege: Siege

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.siege)

    @cached_property
    def fight(self) -> Fight | None:
        """The fight whose dice are about to be rolled."""
        stage = self.siege.top
        return stage.fight(self.siege) if isinstance(stage, Round) else None

    @property
    def battleground(self) -> str | None:
        if isinstance(self.siege.top, AssignWounds) and self.siege.volley:
            return self.siege.volley.node
        return self.fight.node if self.fight else None

    @property
    def outcome(self) -> Outcome | None:
        return outcome(self.siege)

    @property
    def calendar(self) -> dict[int, int]:
        """The tension markers of each turn."""
        return {turn: markers_due(turn, self.siege.variants) for turn in range(1, LAST_TURN + 1)}

    def reach(self, colour: str) -> list[str]:
        """The other nodes to which this viewer may now send a team."""
        siege, team = self.siege, self.siege.teams[colour]
        if self.viewer != team.commander or self.viewer not in self.awaited:
            return []
        if isinstance(siege.top, Deploy):
            return [node for node in siege.pack.map.outpost if node != team.node]
        ordering = isinstance(siege.top, Orders)
        return siege.pack.map.inside[team.node] if ordering and may_march(siege, colour) else []


def view_of(state: Siege, viewer: Viewer) -> SiegeView:
    stage = state.top
    if isinstance(stage, Stage):
        teamless = viewer and state.teams and not state.teams_of(viewer)
        return SiegeView(
            viewer=viewer,
            status=stage.status,
            awaited=stage.awaited(state),
            sidelined=NO_TEAM if teamless else "",
            siege=state,
        )
    return SiegeView(viewer=viewer, status="The siege is over.", awaited=[], siege=state)
