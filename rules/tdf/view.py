"""What the table sees. It is the same for everyone."""

from dataclasses import dataclass

from rules.core import Seat, View, Viewer, _, pending
from rules.tdf.state import Campaign, Mission, Records, Trooper


@dataclass(frozen=True, kw_only=True)
class CampaignView(View):
    at_base: bool
    latest: Mission | None
    roster: list[Trooper]
    records: Records

    @property
    def mission(self) -> Mission:
        assert self.latest
        return self.latest

    @property
    def living(self) -> list[Trooper]:
        """The roster is only brought up to date at the debrief, so until then the mission knows better."""
        if self.at_base:
            return self.roster
        squad = {trooper.id for trooper in self.mission.squad}
        return [*self.mission.standing, *(trooper for trooper in self.roster if trooper.id not in squad)]


def view_of(state: Campaign, viewer: Viewer) -> CampaignView:
    decision = pending(state)
    assert decision
    return CampaignView(
        viewer=viewer,
        status=decision.status(state),
        awaited=decision.awaited(state),
        sidelined=_why_sidelined(state, viewer) if viewer in state.seats else "",
        decision=decision,
        at_base=state.at_base,
        latest=state.latest,
        roster=state.roster,
        records=state.records,
    )


def _why_sidelined(state: Campaign, seat: Seat) -> str:
    if state.sits_out(seat):
        return _("You are sitting out. You can rejoin the squad at base, between missions.")
    if state.at_base:
        return ""
    mission = state.mission
    if seat not in mission.seats:
        return _("This mission left without you. Your rookie flies on the next one.")
    if all(trooper.seat != seat for trooper in mission.standing) and not mission.replaceable(seat):
        return _("You have nobody left in this mission. A new rookie is waiting for you at base.")
    return ""
