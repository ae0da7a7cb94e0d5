"""Alien Terror: one Alien hides a plot from the Earth Defense Council."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from rules.alien_terror import briefing, forecast, habits, rounds, upgrades
from rules.alien_terror.bot import easy, strong
from rules.alien_terror.bot.normal import Bot
from rules.alien_terror.cards import CARDS
from rules.alien_terror.guide import GUIDE
from rules.alien_terror.lesson import LESSON
from rules.alien_terror.presentation import pages, regions, reveal
from rules.alien_terror.secrets import SECRETS
from rules.alien_terror.state import (
    ALIEN,
    FORMATS,
    HELPS,
    INFILTRATORS,
    PEACEKEEPERS,
    TECHNOCRATS,
    TITLES,
    Table,
)
from rules.alien_terror.turning_points import REVIEWER
from rules.alien_terror.view import TableView, view_of
from rules.core import (
    Chair,
    Choice,
    Flag,
    Game,
    Illegal,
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

_BLURBS = {
    ALIEN: _("Plots the strike in secret, alone against the rest."),
    INFILTRATORS: _("Spy on the Alien's hand to name the Agent."),
    TECHNOCRATS: _("Question the Alien to stop the Attack."),
    PEACEKEEPERS: _("Search the discards and evacuate the Target."),
}
_HELPS = [Choice(help, title) for help, title in HELPS.items()]


class AlienTerror(Game[Table, TableView]):
    key = "alien-terror"
    title = _("Alien Terror")
    tagline = _("One of you is plotting a strike on Earth. The rest must work out who, how and where.")
    duration = _("15 minutes")
    mode = "competitive"
    sides = ("alien", "earth")
    player_counts = (2, 3, 4)
    default_players = 4
    options = (
        Flag("rogue", _("Rogue Alien"), help=_("Three players only. Adds the Rogue card and a third zone.")),
        Flag(
            "open_talk",
            _("Open Council talk"),
            help=_("The Council may confer at any time. Helps Earth a lot."),
        ),
        Flag(
            "spy_by_category",
            _("Spying by category"),
            help=_("The spy chooses the kind of card. Helps Earth."),
        ),
        Flag(
            "auto_notes",
            _("Notes pass by themselves"),
            help=_(
                "With four players, each agency passes on all that it may, unless its player says otherwise."
            ),
        ),
        OneOf("notebook", _("Notebooks start at"), _HELPS, look="chips", default="full"),
        OneOf("notebook_cap", _("Notebooks may go up to"), _HELPS, look="chips", default="full"),
    )
    notes_title = _("Notebook")
    upgrades = (upgrades.name_who_is_done,)
    standing = (briefing.Telling(), habits.Habits())
    secrets = SECRETS
    guide = GUIDE
    lesson = LESSON
    reviewer = REVIEWER
    other_bots = {"easy": easy.reply, "strong": strong.reply}
    state_type = Table

    # For the templates.
    cards = CARDS

    def chairs(self, players: int) -> Sequence[Chair]:
        return [
            Chair(seat, TITLES[seat], "alien" if seat == ALIEN else "earth", blurb=_BLURBS[seat])
            for seat in (ALIEN, *FORMATS[players].council)
        ]

    def check_options(self, players: int, options: Mapping[str, Any]) -> None:
        if options["rogue"] and players != 3:
            raise Illegal(_("The Rogue Alien is only for the three-player game."))

    def setup(self, setup: Setup, turn: Turn) -> Table:
        return rounds.deal(setup, turn)

    def view(self, state: Table, viewer: Viewer) -> TableView:
        return view_of(state, viewer)

    def board_regions(self, view: TableView, setting: Setting) -> list[Region]:
        return reveal.regions(view.ending, setting.names) if view.ending else regions.board(view)

    def notes_regions(self, view: TableView, setting: Setting) -> list[Region]:
        return pages.notebook(view, setting)

    def form_layout(self, view: TableView, prompt: Prompt) -> Layout | None:
        return pages.layout(view, prompt)

    def forecast(self, view: TableView) -> Sequence[OneOf]:
        return forecast.questions(view.public.deal)

    def judge_forecast(self, view: TableView, guesses: Mapping[str, str]) -> tuple[int, str]:
        return forecast.judge(list(view.plot.values()), guesses)

    def outcome(self, state: Table) -> Outcome | None:
        return rounds.outcome(state) if state.over else None

    def bot(self, view: TableView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return Bot(view, prompts, rng).reply()


GAME = AlienTerror()
