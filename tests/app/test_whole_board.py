"""A game written against the first release, with no regions, messages or saved names, still plays."""

import shutil
from contextlib import closing
from dataclasses import dataclass

import pytest

from app.paths import TEMPLATES
from app.screen import pages, whole_board
from rules.core import Chair, Decision, Game, Number, Prompt, State, View
from rules.games import GAMES
from tests.support.clients import Party, parse, refusal
from tests.support.server import Server

FILES = {
    "art.html": "{% macro art(name) %}<i>{{ name }}</i>{% endmacro %}",
    "pieces.html": "{% macro bead(number) %}<u>{{ number }}</u>{% endmacro %}",
    "board.html": (
        '<p id="total">{{ names.one }} has {{ view.total }}</p>{{ board_form("add") }}'
        '{{ fragments("games/tally/pieces.html", "bead", range(view.total)) }}'
    ),
    "parts/sum.html": "<p>{{ art('sum') }} {{ total }}</p>",
    "prompts/add.html": '<div class="laid-out">{{ view.total }} and {{ field("more") }}</div>',
    "preview.html": "That makes {{ preview }}.",
}


class Count(State):
    total: int = 0


class Add(Decision[Count]):
    def prompts(self, state, seat):
        return [Prompt("add", "Add", [Number("more", "More", 1, 3)], on_board=True, previews=True)]

    def answer(self, state, seat, answer, turn):
        state.total += answer.number("more")
        turn.say(f"Now {state.total}.", art=["bead"])
        state.push(self)


@dataclass(frozen=True, kw_only=True)
class CountView(View):
    total: int


class Tally(Game[Count, CountView]):
    key, title, tagline, duration, mode = "tally", "Tally", "Count.", "For ever", "cooperative"
    sides, player_counts, default_players, notes_title = (), (1,), 1, "Sum"
    state_type = Count

    def chairs(self, players):
        return [Chair("one", "One", "all")]

    def setup(self, setup, turn):
        return Count(stack=[Add()])

    def view(self, state, viewer):
        return CountView(viewer=viewer, status="Counting.", awaited=["one"], total=state.total)

    def parts(self, view):
        return {"notes": {"sum": {"total": view.total}}}

    def preview(self, view, answer):
        return view.total + answer.number("more")

    def outcome(self, state):
        return None

    def bot(self, view, prompts, rng):
        return prompts[0].sample(rng)


@pytest.fixture
def party(tmp_path, monkeypatch):
    templates = shutil.copytree(TEMPLATES, tmp_path / "templates")
    for name, text in FILES.items():
        (templates / "games/tally" / name).parent.mkdir(parents=True, exist_ok=True)
        (templates / "games/tally" / name).write_text(text)
    for module in (pages, whole_board):
        monkeypatch.setattr(module, "TEMPLATES", templates)
    monkeypatch.setitem(GAMES, "tally", Tally())
    with Server(tmp_path / "data") as server:
        yield Party(server, "tally")


def test_its_board_parts_forms_and_previews_are_drawn(party):
    with closing(party.host.socket()) as socket:
        socket.drain()
        party.answer("one", "add", more=2)
        update = parse("".join(socket.drain()))
    assert update.select_one("#total").text == "Player 1 has 2"
    assert [bead.text for bead in update.select("u")] == ["0", "1"]
    assert update.select_one("#part-sum").text.split() == ["sum", "2"]
    assert update.select_one('#board [data-prompt="add"] .laid-out [name="more"]')
    assert party.host.post("preview?fragment", **party.form("one", "add", more=3)).text == "That makes 5."


def test_its_refused_form_comes_back_as_it_was_sent(party):
    response = party.host.post("answer", **party.form("one", "add", more=9))
    assert refusal(response) == "More: give a whole number from 1 to 3."
    assert parse(response.text).select_one('[name="more"]')["value"] == "9"
