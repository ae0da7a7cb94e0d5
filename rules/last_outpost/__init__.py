"""The Last Outpost: a squad holds five nodes against an assault for 30 turns."""

from collections.abc import Sequence
from importlib.resources import files
from random import Random

from rules.core import Answer, Chair, Choice, Flag, Game, OneOf, Outcome, Prompt, Reply, Setup, Turn, Viewer
from rules.core.words import counted
from rules.last_outpost import upgrades
from rules.last_outpost.bot import commander
from rules.last_outpost.combat.fights import Odds
from rules.last_outpost.combat.rounds import Round
from rules.last_outpost.initial_setup import muster
from rules.last_outpost.pack import MOST_UNITS, SQUAD_POINTS, Pack
from rules.last_outpost.resources import kit
from rules.last_outpost.sequence import turns
from rules.last_outpost.state import COLOURS, FATAL_BREACH, Siege
from rules.last_outpost.view import SiegeView, view_of

_SCENARIOS = (
    Choice("1", "1: Hold out"),
    Choice("2", "2: Relief", "new units and more tension on turn 15"),
)
_ENEMIES = (
    Choice("random", "Roll for it"),
    Choice("1", "The swarm", "or your own pack's first race"),
    Choice("2", "The machines", "or its second"),
)


class LastOutpost(Game[Siege, SiegeView]):
    key = "last-outpost"
    title = "The Last Outpost"
    tagline = "One squad, four gates and thirty turns. Hold the walls together, or alone."
    duration = "40 minutes"
    mode = "cooperative"
    sides = ("squad", "enemy")
    player_counts = (1, 2, 3, 4)
    default_players = 1
    options = (
        OneOf("scenario", "Scenario", _SCENARIOS, default="1"),
        OneOf("enemy", "Enemy", _ENEMIES, default="random"),
        Flag("walls", "Outpost walls", help="Easier. Every unit has one more armour."),
        Flag("no_opening_group", "No opening group", help="Easier. Entrance C starts empty."),
        Flag(
            "no_medikit_cache", "No MediKit cache", help="Harder. You have only the MediKits you start with."
        ),
        Flag("come_get_some", "Come get some!", help="Harder. 71 tension markers in place of 50."),
    )
    pack_type = Pack
    default_pack = files(__name__).joinpath("pack.toml").read_text(encoding="utf-8")
    upgrades = (upgrades.deploy_each,)
    state_type = Siege

    # For the templates.
    colours = COLOURS
    fatal_breach = FATAL_BREACH
    most_units = MOST_UNITS
    squad_points = SQUAD_POINTS
    counted = staticmethod(counted)
    describe = staticmethod(kit.describe)

    def chairs(self, players: int) -> Sequence[Chair]:
        first, others = "Holds the Leader's team.", "Commands a share of the teams."
        return [
            Chair(f"commander{number}", f"Commander {number}", "squad", blurb=others if number > 1 else first)
            for number in range(1, players + 1)
        ]

    def pack_title(self, pack: Pack) -> str:
        return pack.name

    def setup(self, setup: Setup, turn: Turn) -> Siege:
        return muster.set_up(setup, turn)

    def view(self, state: Siege, viewer: Viewer) -> SiegeView:
        return view_of(state, viewer)

    def outcome(self, state: Siege) -> Outcome | None:
        return turns.outcome(state)

    def bot(self, view: SiegeView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return commander.bot_reply(view.siege, prompts, rng)

    def random_reply(self, view: SiegeView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return commander.random_reply(view.siege, prompts, rng)

    def preview(self, view: SiegeView, answer: Answer) -> Odds | str:
        if isinstance(view.siege.top, Round):
            return view.siege.top.forecast(view.siege, answer)
        pack = view.siege.pack
        kinds = muster.bought(pack, answer.values)
        return f"{counted(len(kinds), 'unit')} for {pack.cost(kinds)} of {SQUAD_POINTS} points."


GAME = LastOutpost()
