"""Alien Terror: one Alien hides a plot from the Earth Defense Council."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from rules.alien_terror import briefing, rounds
from rules.alien_terror.bot import Bot
from rules.alien_terror.cards import CARDS, DECOYS
from rules.alien_terror.notebook import deduce
from rules.alien_terror.parts import parts_of
from rules.alien_terror.state import ALIEN, FORMATS, INFILTRATORS, PEACEKEEPERS, TECHNOCRATS, TITLES, Table
from rules.alien_terror.view import TableView, view_of
from rules.core import Answer, Chair, Flag, Game, Illegal, Outcome, Prompt, Reply, Seat, Setup, Turn, Viewer

_BLURBS = {
    ALIEN: "Plots the strike in secret, alone against the rest.",
    INFILTRATORS: "Spy on the Alien's hand to name the Agent.",
    TECHNOCRATS: "Question the Alien to stop the Attack.",
    PEACEKEEPERS: "Search the discards and evacuate the Target.",
}


class AlienTerror(Game[Table, TableView]):
    key = "alien-terror"
    title = "Alien Terror"
    tagline = "One of you is plotting a strike on Earth. The rest must work out who, how and where."
    duration = "15 minutes"
    mode = "competitive"
    sides = ("alien", "earth")
    player_counts = (2, 3, 4)
    default_players = 4
    options = (
        Flag("rogue", "Rogue Alien", help="Three players only. Adds the Rogue card and a third zone."),
        Flag("open_talk", "Open Council talk", help="The Council may confer at any time. Helps Earth a lot."),
        Flag("spy_by_category", "Spying by category", help="The spy chooses the kind of card. Helps Earth."),
    )
    notes_title = "Notebook"
    state_type = Table

    # For the templates.
    cards = CARDS
    decoys = DECOYS
    titles = TITLES
    deduce = staticmethod(deduce)

    def chairs(self, players: int) -> Sequence[Chair]:
        return [
            Chair(seat, TITLES[seat], "alien" if seat == ALIEN else "earth", blurb=_BLURBS[seat])
            for seat in (ALIEN, *FORMATS[players].council)
        ]

    def check_options(self, players: int, options: Mapping[str, Any]) -> None:
        if options["rogue"] and players != 3:
            raise Illegal("The Rogue Alien is only for the three-player game.")

    def setup(self, setup: Setup, turn: Turn) -> Table:
        return rounds.deal(setup, turn)

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        moves, telling = super().prompts(state, seat), briefing.tell_prompts(state, seat)
        return telling + moves if isinstance(state.top, briefing.Briefing) else moves + telling

    def apply(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == "tell":
            briefing.tell(state, seat, answer, turn)
        else:
            super().apply(state, seat, answer, turn)

    def view(self, state: Table, viewer: Viewer) -> TableView:
        return view_of(state, viewer)

    def parts(self, view: TableView) -> Mapping[str, Mapping[str, dict[str, Any]]]:
        return parts_of(view)

    def outcome(self, state: Table) -> Outcome | None:
        return rounds.outcome(state) if state.over else None

    def bot(self, view: TableView, prompts: Sequence[Prompt], rng: Random) -> Reply:
        return Bot(view, prompts, rng).reply()


GAME = AlienTerror()
