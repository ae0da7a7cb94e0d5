"""Mars: a table for the Terraforming Mars RPG quickstart. It does the sums; the GM has the last word."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from rules import core
from rules.core import (
    Answer,
    Chair,
    Download,
    Event,
    Flag,
    Layout,
    Prompt,
    ProseKey,
    Region,
    Reply,
    Seat,
    Setting,
    Setup,
    Sight,
    Turn,
    Viewer,
    _,
    capitalised,
)
from rules.mars import bot, upgrades
from rules.mars.adventure import library, saving
from rules.mars.characters.character import ABILITIES, ABILITY_USES
from rules.mars.engineering.building import POWER, RELIABILITY
from rules.mars.maps import entrances
from rules.mars.pack import STANDARD_PACK, Pack
from rules.mars.presentation import board, forms, reference, sheets
from rules.mars.secrets import SECRETS
from rules.mars.state import GM, SEATS, Campaign, Desk, Public, Screen
from rules.mars.stress.track import STIMULI
from rules.mars.table import steps
from rules.mars.table.tools import STANDING
from rules.mars.teaching.guide import GUIDE
from rules.mars.teaching.lesson import LESSON
from rules.mars.view import MarsView, pictures_in, view_of

_CHAIRS = (
    Chair(GM, _("GM"), "gm", blurb=_("Tells the story, and has the last word."), referee=True),
    *(
        Chair(seat, _("Player {number}", number=number), "crew", needed=False)
        for number, seat in enumerate(SEATS, 1)
    ),
)


class Mars(core.Game[Campaign, MarsView]):
    key = "mars"
    title = _("Mars")
    tagline = _("Role-play the settling of the Red Planet, with a GM, up to six players and no arithmetic.")
    duration = _("An evening, or a campaign")
    mode = "refereed"
    sides = ()
    player_counts = tuple(range(1, len(_CHAIRS) + 1))
    default_players = len(_CHAIRS)
    options = (
        Flag("all_ones", _("Useless devices"), help=_("A building roll of nothing but 1s makes no device.")),
        Flag("blank", _("Start blank"), help=_("Leave the sample scenes out, and prepare or load your own.")),
    )
    notes_title = _("Sheets")
    admits_latecomers = True
    takes_pictures = True
    pack_type = Pack
    default_pack = STANDARD_PACK
    upgrades = (upgrades.arm_and_label, upgrades.open_the_journals)
    standing = STANDING
    secrets = SECRETS
    guide = GUIDE
    lesson = LESSON
    state_type = Campaign
    proper_names = tuple(sheet.name for sheet in core.read_file(STANDARD_PACK, Pack).ready)

    # For the rules page.
    abilities = tuple((title, capitalised(ABILITY_USES[ability])) for ability, title in ABILITIES.items())
    qualities = tuple(zip(RELIABILITY, POWER, strict=True))
    stimuli = tuple(STIMULI.values())
    reference = reference.REFERENCE

    def chairs(self, players: int) -> Sequence[Chair]:
        return _CHAIRS

    def pack_title(self, pack: Pack) -> str:
        return pack.title

    def setup(self, setup: Setup, turn: Turn) -> Campaign:
        turn.say(_("Evening {number}", number=1), tone="heading")
        public = Public(era=setup.pack.era, all_ones=setup.options["all_ones"])
        screen = Screen(scenes=[] if setup.options.get("blank") else None)
        return Campaign(public=public, desks={seat: Desk() for seat in (GM, *setup.seats)}, screen=screen)

    def welcome(self, state: Campaign, seat: Seat, turn: Turn) -> None:
        state.desks.setdefault(seat, Desk())

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        """A seat has none until someone has been welcomed to it."""
        return super().prompts(state, seat) if seat in state.desks else []

    def apply(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        before = entrances.in_view(state)
        super().apply(state, seat, answer, turn)
        entrances.follow_the_tokens(state, before, turn)
        steps.drop_moot(state)
        library.put_away_the_unused(state, turn)

    def view(self, state: Campaign, viewer: Viewer) -> MarsView:
        return view_of(state, viewer)

    def board_regions(self, view: MarsView, setting: Setting) -> list[Region]:
        return board.regions(view, setting)

    def notes_regions(self, view: MarsView, setting: Setting) -> list[Region]:
        return sheets.regions(view, setting)

    def form_layout(self, view: MarsView, prompt: Prompt) -> Layout | None:
        return forms.layout(view, prompt)

    def outcome(self, state: Campaign) -> None:
        return None

    def bot(self, view: MarsView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return bot.reply(prompts)

    def pictures(self, view: MarsView) -> Iterable[Sight]:
        return pictures_in(view)

    def download(
        self, view: MarsView, name: str, events: Sequence[Event], prose: Mapping[ProseKey, str]
    ) -> Download | None:
        """`<key>.toml` is a sheet: a player's own, or any for the GM, who also has the adventure."""
        if name == saving.NAME and view.screen:
            return saving.download(view, prose)
        key = name.removesuffix(".toml")
        if key not in view.sheets or view.viewer not in (GM, key):
            return None
        return saving.sheet_download(view, key, prose)


GAME = Mars()
