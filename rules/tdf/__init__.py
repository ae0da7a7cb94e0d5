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
    OneOf,
    Outcome,
    Prompt,
    ProseKey,
    Reply,
    Seat,
    Setup,
    Turn,
    Viewer,
)
from rules.tdf import upgrades
from rules.tdf.bot import seat as bot
from rules.tdf.campaign import records
from rules.tdf.campaign.muster import Muster, enlist
from rules.tdf.combat.defence import Defence
from rules.tdf.combat.orders import Orders
from rules.tdf.combat.pools import Pool
from rules.tdf.enemies.bestiary import INVADERS, SPECIES
from rules.tdf.mission_creation import terrain
from rules.tdf.playing import casualties, evac, story
from rules.tdf.presentation import forecast
from rules.tdf.state import CALLSIGNS, Campaign
from rules.tdf.troopers import careers, gear
from rules.tdf.view import CampaignView, view_of

_ROLLED = "roll"
_ASIDES = {
    "reinforce": casualties.reinforce_late,
    "narrate": story.narrate,
    "evac": evac.call,
    "ping": story.ping,
    "habits": story.set_habits,
}
"""Answers to the prompts that stand outside the stack."""


class TerranDefenceForce(Game[Campaign, CampaignView]):
    key = "tdf"
    title = "Terran Defence Force"
    tagline = "Drop in with a rifle and 4 HP, hunt the aliens together, and promote whoever comes home."
    duration = "20 minutes a mission"
    mode = "cooperative"
    sides = ("tdf", "aliens")
    player_counts = (1, 2, 3, 4, 5, 6)
    default_players = 4
    options = (
        Flag(
            "table_runs_aliens",
            "The table runs the aliens",
            help="As printed: you choose each alien's action.",
        ),
        Flag("diagonals", "Diagonals", help="Quadrants that touch at a corner are adjacent, for both sides."),
        OneOf(
            "enemy",
            "Enemy",
            [
                Choice(_ROLLED, "Roll for each mission"),
                *(Choice(key, SPECIES[key].plural) for key in INVADERS),
            ],
            look="menu",
            default=_ROLLED,
            help="Choosing one is a house rule of ours.",
        ),
    )
    notes_title = "Roster"
    admits_latecomers = True
    upgrades = (upgrades.note_bots,)
    state_type = Campaign

    # For the templates.
    callsigns = CALLSIGNS
    species = SPECIES
    features = terrain.FEATURES
    weapons = gear.WEAPONS
    gear = gear.GEAR
    roles = careers.ROLES
    class_moves = careers.CLASS_MOVES
    passages = {
        "opening": story.OPENING,
        "muster": story.MUSTER,
        "approach": story.APPROACH,
        "landing": story.LANDING,
    }
    sample_pools = tuple(Pool("", size) for size in range(5))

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

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if seat not in state.seats:
            return []
        prompts = super().prompts(state, seat)
        if state.in_the_field:
            prompts += casualties.late_reinforcement_prompts(state, seat)
            prompts += story.cue_prompts(state.mission, seat)
            prompts += evac.call_prompts(state.mission, seat) if isinstance(state.top, Orders) else []
            prompts += [story.PING, story.habits_prompt(state.seats[seat])]
        return prompts

    def apply(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.seats[seat].bot = answer.by_bot
        _ASIDES.get(answer.name, super().apply)(state, seat, answer, turn)

    def view(self, state: Campaign, viewer: Viewer) -> CampaignView:
        return view_of(state, viewer)

    def outcome(self, state: Campaign) -> Outcome | None:
        if not (state.latest and (ending := state.latest.ending)):
            return None
        return Outcome("tdf" if ending == "won" else "aliens", records.HEADLINES[ending], final=False)

    def bot(self, view: CampaignView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return bot.reply(view, prompts, rng)

    def preview(self, view: CampaignView, answer: Answer) -> forecast.Forecast:
        assert view.mission
        if isinstance(view.stage, Defence):
            return forecast.for_defence(view.mission, view.stage)
        assert isinstance(view.stage, Orders)
        return forecast.for_order(view.mission, view.stage, answer)

    def download(
        self, view: CampaignView, name: str, events: Sequence[Event], prose: Mapping[ProseKey, str]
    ) -> Download | None:
        if name == "report" and view.mission:
            return records.mission_report(view.mission, events)
        return records.campaign_file(view.living, events) if name == "campaign" else None


GAME = TerranDefenceForce()
