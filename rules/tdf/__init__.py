"""Terran Defence Force, by Lari Assmuth (CC BY-NC-SA): one squad, nine quadrants and no GM."""

from collections.abc import Mapping, Sequence
from random import Random

from rules.core import (
    Answer,
    Chair,
    Choice,
    Download,
    Event,
    Flag,
    Game,
    Layout,
    OneOf,
    Outcome,
    Prompt,
    ProseKey,
    Region,
    Reply,
    Seat,
    Setting,
    Setup,
    Turn,
    Viewer,
    _,
)
from rules.tdf import upgrades
from rules.tdf.bot import seat as bot
from rules.tdf.campaign.muster import Muster
from rules.tdf.campaign.squad import enlist
from rules.tdf.enemies.bestiary import INVADERS, SPECIES
from rules.tdf.guide import GUIDE, goal
from rules.tdf.lesson import LESSON
from rules.tdf.mission_creation.terrain import FEATURES
from rules.tdf.playing import story, table_talk
from rules.tdf.playing.casualties import LateReinforcement
from rules.tdf.playing.endings import HEADLINES
from rules.tdf.playing.evac import EvacCall
from rules.tdf.presentation import base, downloads, field, layouts, notes
from rules.tdf.presentation.tables import TABLES
from rules.tdf.state import CALLSIGNS, Campaign
from rules.tdf.telling import piece_id
from rules.tdf.troopers import careers
from rules.tdf.troopers.gear import GEAR
from rules.tdf.turning_points import REVIEWER
from rules.tdf.view import CampaignView, view_of

_ROLLED = "roll"


class TerranDefenceForce(Game[Campaign, CampaignView]):
    key = "tdf"
    title = _("Terran Defence Force")
    tagline = _("Drop in with a rifle and 4 HP, hunt the aliens together, and promote whoever comes home.")
    duration = _("20 minutes a mission")
    mode = "cooperative"
    sides = ("tdf", "aliens")
    player_counts = (1, 2, 3, 4, 5, 6)
    default_players = 4
    options = (
        Flag(
            "table_runs_aliens",
            _("The table runs the aliens"),
            help=_("As printed: you choose each alien's action."),
        ),
        Flag(
            "diagonals",
            _("Diagonals"),
            help=_("Quadrants that touch at a corner are adjacent, for both sides."),
        ),
        OneOf(
            "enemy",
            _("Enemy"),
            [
                Choice(_ROLLED, _("Roll for each mission")),
                *(Choice(key, SPECIES[key].plural) for key in INVADERS),
            ],
            look="menu",
            default=_ROLLED,
            help=_("Choosing one is a house rule of ours."),
        ),
    )
    notes_title = _("Roster")
    admits_latecomers = True
    upgrades = (upgrades.to_version_2,)
    proper_names = (*careers.SURNAMES, *careers.FIRST_NAMES)
    standing = (
        LateReinforcement(),
        table_talk.Narration(),
        EvacCall(),
        table_talk.Pinging(),
        table_talk.ChangingHabits(),
    )
    secrets = ()
    guide = GUIDE
    lesson = LESSON
    reviewer = REVIEWER
    state_type = Campaign

    # For the art and the rules page.
    species = SPECIES
    features = FEATURES
    gear = GEAR
    roles = careers.ROLES
    class_moves = careers.CLASS_MOVES
    tables = TABLES

    def chairs(self, players: int) -> Sequence[Chair]:
        return [
            Chair(seat, callsign, "tdf", needed=number < players)
            for number, (seat, callsign) in enumerate(CALLSIGNS.items())
        ]

    def setup(self, setup: Setup, turn: Turn) -> Campaign:
        enemy = setup.options["enemy"]
        state = Campaign(
            diagonals=setup.options["diagonals"],
            table_runs_aliens=setup.options["table_runs_aliens"],
            chosen_invader="" if enemy == _ROLLED else enemy,
            first_surname=turn.roll(len(careers.SURNAMES)),
        )
        turn.say(story.OPENING, tone="story")
        for seat in setup.seats:
            enlist(state, seat, turn)
        state.push(Muster())
        return state

    def welcome(self, state: Campaign, seat: Seat, turn: Turn) -> None:
        if seat not in state.seats:
            enlist(state, seat, turn)

    def apply(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.seats[seat].bot = answer.by_bot
        super().apply(state, seat, answer, turn)

    def view(self, state: Campaign, viewer: Viewer) -> CampaignView:
        return view_of(state, viewer)

    def own_pieces(self, view: CampaignView) -> list[str]:
        squad = view.latest.squad if view.latest else []
        return [piece_id(trooper) for trooper in squad if trooper.seat == view.viewer]

    def goal(self, view: CampaignView) -> str:
        return goal(view)

    def board_regions(self, view: CampaignView, setting: Setting) -> list[Region]:
        return [base.region(view, setting) if view.at_base else field.region(view, setting)]

    def notes_regions(self, view: CampaignView, setting: Setting) -> list[Region]:
        return [notes.region(view, setting)]

    def form_layout(self, view: CampaignView, prompt: Prompt) -> Layout | None:
        return layouts.layout_of(prompt)

    def outcome(self, state: Campaign) -> Outcome | None:
        if not (state.latest and (ending := state.latest.ending)):
            return None
        return Outcome("tdf" if ending == "won" else "aliens", HEADLINES[ending], final=False)

    def bot(self, view: CampaignView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return bot.reply(view, prompts, rng)

    def download(
        self, view: CampaignView, name: str, events: Sequence[Event], prose: Mapping[ProseKey, str]
    ) -> Download | None:
        if name == "report" and view.latest:
            return downloads.mission_report(view.latest, events)
        return downloads.campaign_file(view.living, events) if name == "campaign" else None


GAME = TerranDefenceForce()
