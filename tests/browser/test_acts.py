"""What each kind of beat does to a piece, in a grid and on a map, and that all of it is then undone."""

import json

import pytest

from tests.games.alien_terror.scenes import dealt
from tests.support.browser import LAPTOP
from tests.support.film import Film

BOARD = """
<div data-board="test">
  <div id="west"><p data-holds><b id="man" class="button">Man
    <i data-health="pips"><i>1</i><i>2</i><i>3</i></i></b></p></div>
  <div id="east"><h1>East</h1><p data-holds></p></div>
  <svg viewBox="0 0 200 100" width="600" height="300">
    <circle id="well" cx="150" cy="20" r="5" />
    <g id="layer" data-holds><g id="tank" transform="translate(10 10)">
      <circle r="5" data-health="ring" pathLength="8" stroke-dasharray="8 8" />
      <text data-health="number">8</text>
    </g></g>
  </svg>
</div>"""
NEXT_BOARD = """<b id="recruit" class="button">Recruit</b>
<svg><g id="drone" transform="translate(1 1)"><circle r="5" /></g></svg>"""
PLAY = """async ([board, next, beats]) => {
    const { play } = await import("/static/js/beats/player.js");
    const parsed = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
    document.getElementById("board").replaceChildren(parsed(board));
    window.asDrawn = document.querySelector("[data-board]").outerHTML;
    const line = parsed('<li><span data-art="ghost"><u>Ghost</u></span></li>').firstChild;
    line.dataset.beats = beats;
    play({ lines: [line], incoming: parsed(next), tell() {}, finish() {} });
}"""
ON_THE_MAP = """(id) => {
    const { e, f } = document.getElementById(id).getCTM();
    return [e, f].map((pixels) => Math.round(pixels / 3));
}"""
HOLD = ["moment", "", [], "round", "Wait"]


@pytest.fixture
def act(server, new_player):
    player = new_player(server.url, LAPTOP, pace="usual", reduced_motion="no-preference")
    film = Film(player, dealt(server, 2).host)

    def play(*beats):
        film.play_out()
        film.page.evaluate(PLAY, [BOARD, NEXT_BOARD, json.dumps([*beats, HOLD])])
        while not film.page.locator(".moment").count():
            film.advance(100)
        return film.page

    yield play
    film.play_out()
    assert film.page.evaluate("document.querySelector('[data-board]').outerHTML") == film.page.evaluate(
        "asDrawn"
    )


def test_a_piece_moves_to_a_square_a_point_or_a_landmark(act):
    page = act(["moves", "man", ["east"]], ["moves", "tank", ["50,80", "100,50"]])
    assert page.locator("#east #man").count() == 1
    assert page.evaluate(ON_THE_MAP, "tank") == [100, 50]
    page = act(["moves", "tank", ["100,50"]], ["strikes", "tank", ["0,0"]], ["moves", "tank", ["well"]])
    assert page.evaluate(ON_THE_MAP, "tank") == [150, 20]


def test_health_drains_and_the_dead_fall(act):
    page = act(["hurts", "man", [], "", "−2", 1], ["hurts", "tank", [], "", "−8", 0], ["falls", "tank"])
    assert page.locator("#man .lost").all_text_contents() == ["2", "3"]
    assert page.locator("#tank circle").get_attribute("stroke-dasharray") == "0 8"
    assert page.locator("#tank[data-local-fallen] text").text_content() == "0"


def test_a_newcomer_comes_from_the_next_board_or_else_a_picture_stands_in(act):
    page = act(
        ["appears", "recruit", ["east"]],
        ["appears", "drone", ["40,60"]],
        ["appears", "gone", ["well"], "", "", None, "ghost"],
        ["moves", "gone", ["west"]],
        ["shoots", "gone", ["nowhere"]],
    )
    assert page.locator("#east #recruit").count() == 1
    assert page.evaluate(ON_THE_MAP, "drone") == [40, 60]
    ghost, west = (page.locator(id).bounding_box() for id in ("#gone", "#west"))
    assert ghost["y"] + ghost["height"] / 2 == pytest.approx(west["y"] + west["height"] / 2, abs=1)
    assert page.locator("#gone").text_content() == "Ghost"
