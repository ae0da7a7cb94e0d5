"""What the table sees. It is the same for everyone, except for what is lit for the viewer to tap."""

from dataclasses import dataclass

from rules.core import Seat, View, Viewer
from rules.tdf.campaign.muster import Muster
from rules.tdf.campaign.records import HEADLINES, earned_promotion, epitaph
from rules.tdf.combat.defence import Defence
from rules.tdf.combat.orders import Orders
from rules.tdf.enemies.aliens import AlienActs
from rules.tdf.mission_creation.terrain import SQUARES, Feature, Square
from rules.tdf.state import Alien, Campaign, Fighter, Mission, Ping, Records, Stage, Trooper
from rules.tdf.troopers.gear import WEAPONS


@dataclass(frozen=True, slots=True)
class Quadrant:
    square: Square
    art: str
    feature: Feature
    unexplored: bool
    reachable: bool
    smoke: bool
    suppressed: bool
    aliens: list[Alien]
    troopers: list[Fighter]
    graves: list[Fighter]
    pings: dict[Seat, Ping]


@dataclass(frozen=True, kw_only=True)
class CampaignView(View):
    stage: Stage
    mission: Mission | None
    roster: list[Trooper]
    records: Records

    @property
    def at_base(self) -> bool:
        return isinstance(self.stage, Muster)

    @property
    def headline(self) -> str:
        return HEADLINES[self.mission.ending] if self.mission and self.mission.ending else ""

    @property
    def living(self) -> list[Trooper]:
        """The roster is only brought up to date at the debrief, so until then the mission knows better."""
        if self.at_base or not self.mission:
            return self.roster
        squad = {trooper.id for trooper in self.mission.squad}
        return [*self.mission.standing, *(trooper for trooper in self.roster if trooper.id not in squad)]

    @property
    def newly_fallen(self) -> list[str]:
        """The epitaphs that the debrief will add to the memorial."""
        if self.at_base or not self.mission:
            return []
        return [epitaph(self.mission, trooper) for trooper in self.mission.fallen]

    @property
    def acting(self) -> Fighter | Alien | None:
        """Whose turn or roll it is."""
        if self.mission and isinstance(self.stage, Orders | Defence):
            return self.mission.trooper(self.stage.trooper)
        if self.mission and isinstance(self.stage, AlienActs):
            return self.mission.alien(self.stage.alien)
        return None

    @property
    def giving_orders(self) -> bool:
        return isinstance(self.stage, Orders) and self.viewer in self.awaited

    @property
    def quadrants(self) -> list[Quadrant]:
        mission, acting = self.mission, self.acting
        assert mission
        may_move = isinstance(self.stage, Orders) and self.stage.allowance in ("any", "run")
        steps = mission.adjacent(acting.at) if acting and may_move and self.giving_orders else []
        return [
            Quadrant(
                square=square,
                art=mission.features.get(square, "plain"),
                feature=mission.feature(square),
                unexplored=bool(mission.round and mission.pods) and square not in mission.explored,
                reachable=square in steps,
                smoke=any(trooper.smoke == square for trooper in mission.squad),
                suppressed=any(square in trooper.suppressing for trooper in mission.squad),
                aliens=mission.aliens_in(square),
                troopers=[trooper for trooper in mission.standing if trooper.at == square],
                graves=[trooper for trooper in mission.fallen if trooper.at == square],
                pings={seat: ping for seat, ping in mission.pings.items() if ping.at == square},
            )
            for square in SQUARES
        ]

    def promoted(self, trooper: Fighter) -> bool:
        return bool(self.mission and earned_promotion(self.mission, trooper))

    def conditions(self, unit: Fighter | Alien) -> dict[str, str]:
        """A unit's badges: the name of each icon, with what it means."""
        assert self.mission
        if isinstance(unit, Alien):
            return {"flanked": "flanked"} if unit.flanked_by else {}
        badges = {
            "controlled": unit.controlled_turns and f"controlled ({unit.controlled_turns} to go)",
            "panicked": unit.panicked and "panicked",
            "empty": unit.unloaded and f"{' and '.join(WEAPONS[key].title for key in unit.unloaded)} empty",
            "marked": unit.marked and "marked",
            "aim": unit.aim and f"aiming at {self.mission.alien(unit.aim).name}",
            "rallied": unit.rallied and "rallied",
        }
        return {icon: text for icon, text in badges.items() if isinstance(text, str)}


def view_of(state: Campaign, viewer: Viewer) -> CampaignView:
    stage = state.top
    assert isinstance(stage, Stage)
    return CampaignView(
        viewer=viewer,
        status=stage.status(state),
        awaited=stage.awaited(state),
        sidelined=_why_sidelined(state, viewer) if viewer in state.seats else "",
        stage=stage,
        mission=state.latest,
        roster=state.roster,
        records=state.records,
    )


def _why_sidelined(state: Campaign, seat: Seat) -> str:
    if state.sits_out(seat):
        return "You are sitting out. You can rejoin the squad at base, between missions."
    if isinstance(state.top, Muster):
        return ""
    mission = state.mission
    if seat not in mission.seats:
        return "This mission left without you. Your rookie flies on the next one."
    if not mission.replaceable(seat) and all(trooper.seat != seat for trooper in mission.standing):
        return "You have nobody left in this mission. A new rookie is waiting for you at base."
    return ""
