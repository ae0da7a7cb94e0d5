"""Every game declares its secrets, or that it has none, and neither a view nor a page gives one away."""

from copy import copy
from dataclasses import replace
from random import Random

import pytest

from app.screen.pages import Pages
from app.screen.screen import Screen
from rules.core.play import Position
from rules.games import GAMES
from tests.support.walk import rooms_of_a_game

PAGES = Pages("")
STEPS_BETWEEN_PAGES = 25


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_declares_its_secrets(game):
    assert game.secrets is not None, "give `secrets`, or `secrets = ()` if everyone sees the same"


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.secrets], ids=lambda game: game.key)
def test_no_secret_changes_the_view_prompts_or_page_of_anyone_it_is_kept_from(game):
    rng, tried = Random(1), dict.fromkeys(game.secrets, 0)
    for room, seats in rooms_of_a_game(game):
        for secret in game.secrets:
            state = room.head.position.fresh_state()
            kept_from = [viewer for viewer in secret(state, rng) if viewer in (None, *seats)]
            other = Position(game, state, room.head.position.prose)
            if kept_from and other.saved != room.head.position.saved:
                for viewer in kept_from:
                    _check_alike(room, other, viewer, secret, page=tried[secret] % STEPS_BETWEEN_PAGES == 0)
                tried[secret] += 1
    assert [secret.__name__ for secret, times in tried.items() if not times] == [], "these never changed"


def _check_alike(room, other, viewer, secret, page):
    position, leak = room.head.position, f"{secret.__name__} reaches {viewer or 'a watcher'}"
    assert position.view(viewer) == other.view(viewer), f"{leak} through the view"
    assert viewer is None or position.prompts(viewer) == other.prompts(viewer), f"{leak} through a prompt"
    if page:
        other_room = copy(room)
        other_room.head = replace(room.head, position=other)
        first, second = (Screen(PAGES, one, viewer or "", "").page(one, ()) for one in (room, other_room))
        assert first == second, f"{leak} through the page"


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if not game.secrets], ids=lambda game: game.key
)
def test_a_game_without_secrets_shows_and_tells_everyone_the_same(game):
    for room, seats in rooms_of_a_game(game):
        public = room.head.position.view(None)
        for seat in seats:
            own = replace(room.head.position.view(seat), viewer=None, sidelined=public.sidelined)
            assert own == public, f"{seat} sees something that a watcher does not"
            assert room.feed(seat) == room.feed(None), f"{seat} is told something that a watcher is not"
