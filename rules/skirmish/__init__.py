"""Skirmish: two squads of miniatures fight over a shared map."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from random import Random

from rules.core import (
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
    Setting,
    Setup,
    Turn,
    Viewer,
    _,
    write_file,
)
from rules.skirmish import upgrades
from rules.skirmish.battlefield.geometry import cm
from rules.skirmish.bot import levels, replies
from rules.skirmish.bot.replies import Bot
from rules.skirmish.guide import GUIDE, goal
from rules.skirmish.lesson import LESSON
from rules.skirmish.objectives import scoring
from rules.skirmish.pack import Pack
from rules.skirmish.presentation import barracks, board, notes
from rules.skirmish.presentation.reference import reference_of
from rules.skirmish.reactions.stances import SetStances
from rules.skirmish.recruitment.formats import FIRST_BATTLE, FORMATS, RECRUITED_FORMATS
from rules.skirmish.secrets import SECRETS
from rules.skirmish.set_up.sequence import new_table
from rules.skirmish.state import SEATS, Table
from rules.skirmish.telling import figure
from rules.skirmish.titles import title
from rules.skirmish.turning_points import REVIEWER
from rules.skirmish.view import BattleView, view_of

_FORMATS = [
    Choice(
        key,
        format.title,
        _("{points} points on a {size} cm table", points=format.points, size=cm(format.table)),
    )
    for key, format in RECRUITED_FORMATS.items()
]
_FIRST_BATTLE = Choice(
    FIRST_BATTLE, FORMATS[FIRST_BATTLE].title, _("House rule: four a side, no set-up, about 15 minutes")
)
_AUTOMATIC = Flag(
    "automatic",
    _("Automatic reactions"),
    help=_(
        "Combatants react, and finish when they have no target, without asking. Each player can change it."
    ),
)
_FORM_LAYOUTS = {
    "move": Layout("forms.move"),
    "shift_unit": Layout("forms.shift"),
    "shift_objective": Layout("forms.shift"),
}


class Skirmish(Game[Table, BattleView]):
    key = "skirmish"
    title = _("Skirmish")
    tagline = _("Recruit a squad, take a secret briefing and fight it out in the ruins of Mars.")
    duration = _("15 to 60 minutes")
    mode = "competitive"
    sides = (*SEATS, "draw")
    player_counts = (2,)
    default_players = 2
    options = (OneOf("format", _("Format"), [*_FORMATS, _FIRST_BATTLE], default="standard"), _AUTOMATIC)
    notes_title = _("Briefing")
    pack_type = Pack
    default_pack = files(__name__).joinpath("pack.toml").read_text(encoding="utf-8")
    upgrades = (upgrades.to_version_2,)
    standing = (SetStances(),)
    secrets = SECRETS
    guide = GUIDE
    lesson = LESSON
    reviewer = REVIEWER
    state_type = Table
    other_bots = levels.OTHER_BOTS

    # For the rules page.
    reference = staticmethod(reference_of)

    def chairs(self, players: int) -> Sequence[Chair]:
        return [Chair(seat, title(seat), seat, blurb=_("Leads one of the two squads.")) for seat in SEATS]

    def setup(self, setup: Setup, turn: Turn) -> Table:
        return new_table(setup)

    def view(self, state: Table, viewer: Viewer) -> BattleView:
        return view_of(state, viewer)

    def outcome(self, state: Table) -> Outcome | None:
        return scoring.outcome(state) if state.battle.over else None

    def bot(self, view: BattleView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return Bot(view, prompts, rng).reply()

    def random_reply(self, view: BattleView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return replies.random_reply(view, prompts, rng)

    def own_pieces(self, view: BattleView) -> list[str]:
        return [figure(unit) for unit in view.battle.roster(view.viewer or "")]

    def goal(self, view: BattleView) -> str:
        return goal(view)

    def board_regions(self, view: BattleView, setting: Setting) -> list[Region]:
        return board.regions(view, setting) if view.battle.units else barracks.regions(view, setting)

    def notes_regions(self, view: BattleView, setting: Setting) -> list[Region]:
        return notes.regions(view, setting)

    def form_layout(self, view: BattleView, prompt: Prompt) -> Layout | None:
        return _FORM_LAYOUTS.get(prompt.name)

    def download(
        self, view: BattleView, name: str, events: Sequence[Event], prose: Mapping[ProseKey, str]
    ) -> Download | None:
        own = view.own
        text = own and (write_file(own.draft) if own.draft else own.squad_file)
        return Download("squad.toml", text) if name == "squad" and text else None


GAME = Skirmish()
