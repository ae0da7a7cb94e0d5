"""The Last Outpost: a squad holds five nodes against an assault for 30 turns."""

from collections.abc import Sequence
from importlib.resources import files
from random import Random

from rules.core import (
    Chair,
    Choice,
    Flag,
    Game,
    Layout,
    OneOf,
    Outcome,
    Prompt,
    Region,
    Reply,
    Setting,
    Setup,
    Turn,
    Viewer,
    _,
)
from rules.last_outpost import upgrades, words
from rules.last_outpost.bot import commander
from rules.last_outpost.guide import GUIDE, goal
from rules.last_outpost.initial_setup import muster
from rules.last_outpost.lesson import LESSON
from rules.last_outpost.pack import MOST_UNITS, SQUAD_POINTS, Pack
from rules.last_outpost.presentation import board, forms, reference
from rules.last_outpost.presentation.pieces import token_id
from rules.last_outpost.resources import kit
from rules.last_outpost.sequence import lulls, turns
from rules.last_outpost.state import FIRST_WATCH, Siege
from rules.last_outpost.turning_points import REVIEWER
from rules.last_outpost.view import SiegeView, view_of

_SCENARIOS = (
    Choice("1", _("1: Hold out")),
    Choice("2", _("2: Relief"), _("new units and more tension on turn 15")),
    Choice(str(FIRST_WATCH), _("First Watch"), _("a house scenario: 10 turns, with a fight on the first")),
)
_ENEMIES = (
    Choice("random", _("Roll for it")),
    Choice("1", _("The swarm"), _("or your own pack's first race")),
    Choice("2", _("The machines"), _("or its second")),
)


class LastOutpost(Game[Siege, SiegeView]):
    key = "last-outpost"
    title = _("The Last Outpost")
    tagline = _("One squad, four gates and thirty turns. Hold the walls together, or alone.")
    duration = _("40 minutes")
    mode = "cooperative"
    sides = ("squad", "enemy")
    player_counts = (1, 2, 3, 4)
    default_players = 1
    options = (
        OneOf("scenario", _("Scenario"), _SCENARIOS, default="1"),
        OneOf("enemy", _("Enemy"), _ENEMIES, default="random"),
        Flag("walls", _("Outpost walls"), help=_("Easier. Every unit has one more armour.")),
        Flag("no_opening_group", _("No opening group"), help=_("Easier. Entrance C starts empty.")),
        Flag(
            "no_medikit_cache",
            _("No MediKit cache"),
            help=_("Harder. You have only the MediKits you start with."),
        ),
        Flag(
            "come_get_some", _("Come get some!"), help=_("Harder. More tension: 71 markers in place of 50.")
        ),
    )
    pack_type = Pack
    default_pack = files(__name__).joinpath("pack.toml").read_text(encoding="utf-8")
    secrets = ()
    upgrades = (upgrades.to_version_2,)
    standing = (lulls.StandingBy(),)
    guide = GUIDE
    lesson = LESSON
    reviewer = REVIEWER
    state_type = Siege

    # For the rules page.
    most_units = MOST_UNITS
    squad_points = SQUAD_POINTS
    describe = staticmethod(kit.describe)
    enemy_check = staticmethod(reference.enemy_check)
    activation = staticmethod(reference.activation)

    def chairs(self, players: int) -> Sequence[Chair]:
        first = _("Holds the Leader's team.")
        others = _("Commands a share of the teams.")
        return [
            Chair(
                f"commander{number}", words.commander(number), "squad", blurb=others if number > 1 else first
            )
            for number in range(1, players + 1)
        ]

    def pack_title(self, pack: Pack) -> str:
        return pack.name

    def setup(self, setup: Setup, turn: Turn) -> Siege:
        return muster.set_up(setup, turn)

    def view(self, state: Siege, viewer: Viewer) -> SiegeView:
        return view_of(state, viewer)

    def board_regions(self, view: SiegeView, setting: Setting) -> list[Region]:
        return board.regions(view, setting)

    def form_layout(self, view: SiegeView, prompt: Prompt) -> Layout | None:
        return forms.layout(view, prompt)

    def outcome(self, state: Siege) -> Outcome | None:
        return turns.outcome(state)

    def own_pieces(self, view: SiegeView) -> list[str]:
        teams = view.siege.teams
        return [token_id(colour) for colour in teams if teams[colour].commander == view.viewer]

    def goal(self, view: SiegeView) -> str:
        return goal(view.siege)

    def bot(self, view: SiegeView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return commander.bot_reply(view.siege, prompts, rng)

    def random_reply(self, view: SiegeView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return commander.random_reply(view.siege, prompts, rng)


GAME = LastOutpost()
