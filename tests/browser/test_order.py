"""In every game the board changes beat by beat, and ends as the server drew it."""

from random import Random

import pytest

from rules.games import GAMES
from tests.support.browser import LAPTOP
from tests.support.film import Film
from tests.support.showcase import play_a_step, showcase

MOST_STEPS = 12
ENOUGH_BEATS = 14
# With reduced motion a beat has its whole effect at once, just after it is announced.
WATCH = """() => {
    window.seen = [];
    const look = (id) => {
        const piece = document.getElementById(id);
        return piece && `${piece.parentElement.closest("[id]").id} ${piece.outerHTML}`;
    };
    document.addEventListener("tableside:beat", ({ detail: { kind, piece } }) => {
        const entry = { kind, piece, before: piece && look(piece) };
        seen.push(entry);
        queueMicrotask(() => (entry.after = piece && look(piece)));
    });
    document.addEventListener("htmx:before:swap", () => seen.push({ kind: "the new board", piece: "" }));
}"""
BOARD = """() => [...document.querySelectorAll("[data-board] [id]")].map((one) => [
    one.id, one.parentElement.closest("[id]").id, one.getAttribute("transform"), one.getAttribute("class"),
    one.hasAttribute("data-local-fallen"), one.style.opacity, one.style.transform,
    [...one.querySelectorAll("[data-health]")].map((gauge) => gauge.outerHTML).join(),
])"""


def check_effect(entry):
    kind, before, after = entry["kind"], entry.get("before"), entry.get("after")
    if kind == "appears":
        assert after, entry
    elif kind == "falls" and before:
        assert ("data-local-fallen" in before, "data-local-fallen" in after) == (False, True), entry
    elif kind in ("moves", "leaves") and before:
        assert before != after, entry


@pytest.mark.parametrize("game", GAMES)
def test_the_board_changes_in_the_order_of_the_beats(server, new_player, game):
    party, seat = showcase(server, game)
    film = Film(new_player(server.url, LAPTOP, pace="usual"), party[seat])
    at_once = Film(new_player(server.url, LAPTOP), party[seat])
    rng, played = Random(5), 0
    film.page.evaluate(WATCH)
    for _step in range(MOST_STEPS):
        if party.room.outcome or played >= ENOUGH_BEATS:
            break
        film.play_out()
        film.page.evaluate("seen.length = 0")
        lines = play_a_step(party, rng)
        assert film.play_out() <= 6000
        beats = [(beat.kind, beat.piece) for line in lines for beat in line.beats]
        seen = film.page.evaluate("seen")
        assert [(entry["kind"], entry["piece"]) for entry in seen[: len(beats)]] == beats
        assert {entry["kind"] for entry in seen[len(beats) :]} <= {"the new board"}
        for entry in seen:
            check_effect(entry)
        at_once.receive()
        assert film.page.evaluate(BOARD) == at_once.page.evaluate(BOARD)
        played += len(beats)
    assert played
