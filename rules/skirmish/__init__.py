"""Skirmish: two squads of miniatures fight over a shared map."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from random import Random

from rules.core import (
    Answer,
    Chair,
    Choice,
    Download,
    Event,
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
    write_file,
)
from rules.skirmish import upgrades
from rules.skirmish.battlefield import geometry
from rules.skirmish.bot import replies as bot
from rules.skirmish.content import title as title_of
from rules.skirmish.objectives import missions, scoring
from rules.skirmish.objectives.briefings import BRIEFINGS
from rules.skirmish.objectives.tactical import SHIELD_REACH, TACTICALS
from rules.skirmish.orders.movement import MOVE
from rules.skirmish.pack import Pack
from rules.skirmish.presentation.verdicts import Verdict, verdict
from rules.skirmish.reactions import reactive_orders as reactions
from rules.skirmish.recruitment import costs as squads
from rules.skirmish.set_up.sequence import new_table
from rules.skirmish.state import MARKER_NAMES, SEATS, Table
from rules.skirmish.turns.activation_deck import PATROL_CARDS
from rules.skirmish.view import BattleView, view_of

_FORMATS = [
    Choice(key, format.title, f"{format.points} points on a {geometry.cm(format.table)} cm table")
    for key, format in squads.FORMATS.items()
]


class Skirmish(Game[Table, BattleView]):
    key = "skirmish"
    title = "Skirmish"
    tagline = "Recruit a squad, take a secret briefing and fight it out in the ruins of Mars."
    duration = "30 to 60 minutes"
    mode = "competitive"
    sides = (*SEATS, "draw")
    player_counts = (2,)
    default_players = 2
    options = (OneOf("format", "Format", _FORMATS, default="standard"),)
    notes_title = "Briefing"
    pack_type = Pack
    default_pack = files(__name__).joinpath("pack.toml").read_text(encoding="utf-8")
    upgrades = (upgrades.note_ventures,)
    state_type = Table

    # For the templates.
    move = MOVE
    patrol_cards = PATROL_CARDS
    shield_reach = SHIELD_REACH
    barred = squads.BARRED
    briefings = BRIEFINGS
    tacticals = TACTICALS
    marker_names = MARKER_NAMES
    aim = staticmethod(missions.aim)
    base_cost = staticmethod(squads.base_cost)
    cm = staticmethod(geometry.cm)
    spelt = staticmethod(geometry.spelt)
    name = staticmethod(title_of)

    def chairs(self, players: int) -> Sequence[Chair]:
        return [Chair(seat, title_of(seat), seat, blurb="Leads one of the two squads.") for seat in SEATS]

    def setup(self, setup: Setup, turn: Turn) -> Table:
        return new_table(setup)

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        return super().prompts(state, seat) + reactions.stance_prompts(state, seat)

    def apply(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == "stances":
            reactions.set_stances(state, seat, answer, turn)
        else:
            super().apply(state, seat, answer, turn)

    def view(self, state: Table, viewer: Viewer) -> BattleView:
        return view_of(state, viewer)

    def outcome(self, state: Table) -> Outcome | None:
        return scoring.outcome(state) if state.battle.over else None

    def bot(self, view: BattleView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return bot.Bot(view, prompts, rng).reply()

    def random_reply(self, view: BattleView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return bot.random_reply(view, prompts, rng)

    def preview(self, view: BattleView, answer: Answer) -> Verdict:
        return verdict(view, answer)

    def download(
        self, view: BattleView, name: str, events: Sequence[Event], prose: Mapping[ProseKey, str]
    ) -> Download | None:
        own = view.own
        text = own and (write_file(own.draft) if own.draft else own.squad_file)
        return Download("squad.toml", text) if name == "squad" and text else None


GAME = Skirmish()
