"""Every game's steps can be acted out on the board that came before them, and are told in plain words."""

import re
from functools import cache
from itertools import pairwise

import pytest

from app.screen.pages import Pages
from app.screen.screen import Screen
from rules.games import GAMES
from tests.support.markup import attributes, select, tree
from tests.support.walk import rooms_of_a_game

PAGES = Pages("")
TRIES_OF_EACH_LINE = 3
POINT = re.compile(r"-?\d+,-?\d+")
ARITHMETIC = re.compile(r"[÷=]|\d ?[+−] ?\d|\([A-Z] \d|\d+\.?\d*,\d")

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def steps_of(game):
    """The room before each step, the room after it, and the step's public lines."""
    rooms = [room for room, _seats in rooms_of_a_game(game)]
    return [
        (before, after, [line for _number, line in after.feed(None).after(before.feed(None).length)])
        for before, after in pairwise(rooms)
    ]


def board_of(room, viewer):
    page = tree(Screen(PAGES, room, viewer or "", "").page(room, ())["board"])
    boards = select(page, "[data-board]")
    assert len(boards) == 1, "one element is the playing surface"
    return boards[0]


def missing_from(board, lines):
    """The pieces and places that beats name, and that are neither on the board nor have appeared on it."""
    there = {"", *attributes(board, "[id]", "id")}
    has_a_map = bool(select(board, "g[data-holds]"))
    for beat in (beat for line in lines for beat in line.beats):
        if beat.kind == "appears":
            there.add(beat.piece)
        named = [name for name in (beat.piece, *beat.places) if not (has_a_map and POINT.fullmatch(name))]
        yield from (f"{beat.kind}: {name}" for name in named if name not in there)


@every_game
def test_beats_name_only_what_is_on_the_board_that_they_play_over(game):
    tried = []
    for before, after, lines in steps_of(game):
        kinds = [tuple(beat.kind for beat in line.beats) for line in lines if line.beats]
        if any(tried.count(kind) < TRIES_OF_EACH_LINE for kind in kinds):
            tried += kinds
            for viewer in (None, next(iter(before.chairs))):
                old, new = board_of(before, viewer), board_of(after, viewer)
                # A step that lays out a new kind of board, such as a map after a muster, has none to act on.
                if old.get("data-board") == new.get("data-board") and "data-offstage" not in old.attrib:
                    assert list(missing_from(old, lines)) == []
    assert tried, "nothing in this game is acted out"


@every_game
def test_dice_that_tumble_are_on_their_line_and_the_end_has_its_moment(game):
    for before, after, lines in steps_of(game):
        beats = [(line, beat.kind) for line in lines for beat in line.beats]
        assert all(line.dice for line, kind in beats if kind == "rolls")
        if after.outcome and not before.outcome:
            assert "moment" in [kind for _line, kind in beats]


@every_game
def test_a_line_gives_its_result_and_leaves_the_arithmetic_to_its_detail(game):
    lines = [line for _before, _after, lines in steps_of(game) for line in lines]
    assert [line.text for line in lines if ARITHMETIC.search(line.text)][:5] == []
