"""Every game's templates draw every kind of position, for every viewer."""

from collections import Counter
from itertools import islice

import pytest

from app.screen.pages import Pages
from app.screen.screen import Screen
from rules.games import GAMES
from tests.support.clients import Client, parse
from tests.support.markup import attributes, markup, select, tree
from tests.support.updates import apply_updates
from tests.support.walk import rooms_of_a_game

PAGES = Pages("")


@pytest.mark.parametrize(
    ("game", "players"),
    [
        pytest.param(g, n, id=f"{g.key}-{n}")
        for g in GAMES.values()
        for n in {g.default_players, min(g.player_counts)}
    ],
)
def test_each_open_prompt_is_a_real_form_on_a_sound_page(game, players):
    drawn = set()
    for step, (room, seats) in enumerate(rooms_of_a_game(game, players)):
        for viewer in (*seats, None):
            kinds = {(open.prompt.name, room.progress) for open in room.open_prompts(viewer)} | {
                (viewer, room.progress)
            }
            if not kinds <= drawn or step % 97 == 0:
                drawn |= kinds
                _check_page(room, viewer)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_updates_keep_every_form_current_and_hidden_notes_catch_up_when_shown(game):
    rooms = [room for room, _ in islice(rooms_of_a_game(game, game.default_players), 160)]
    seat = next(iter(rooms[0].chairs))
    screen = Screen(PAGES, rooms[0], seat, "http://test")
    page = _fresh_page(rooms[0], seat)
    for step, room in enumerate(rooms, 1):
        screen.tab = "table" if step % 8 else "notes"
        apply_updates(page, screen.changes(room, ()))
        tokens = set(attributes(page, "form[data-prompt] [name=token]", "value"))
        assert tokens == {open.token for open in room.open_prompts(seat)}
        if screen.tab == "notes":
            regions = "#status, #board, #notes, #prompts"
            fresh = _fresh_page(room, seat)
            assert list(map(markup, select(page, regions))) == list(map(markup, select(fresh, regions)))


def _fresh_page(room, viewer):
    return tree("".join(Screen(PAGES, room, viewer or "", "http://test").page(room, ()).values()))


def _check_page(room, viewer):
    page = _fresh_page(room, viewer)
    forms = {form.inputs["token"].value: form for form in select(page, "form[data-prompt]")}
    assert forms.keys() == {open.token for open in room.open_prompts(viewer)}
    for open in room.open_prompts(viewer):
        controls = set(attributes(forms[open.token], "[name]", "name"))
        assert {field.name for field in open.prompt.fields if getattr(field, "choices", True)} <= controls
    assert len(select(page, "[data-status]")) == 1
    assert [id for id, n in Counter(attributes(page, "[id]", "id")).items() if n > 1] == []
    assert select(page, "[style], style, script") == [], "the content security policy forbids inline code"
    assert [tag for tag in select(page, "b") if tag.text_content() == "x"] == [], (
        "someone's text became markup"
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_has_a_cover_a_set_up_page_and_rules_with_credits(server, game):
    http = Client(server).http
    assert parse(http.get("/").text).select_one(f'a[href="/games/{game.key}"]')
    for path in (
        f"/static/games/{game.key}/cover.svg",
        f"/static/games/{game.key}/game.css",
        f"/games/{game.key}",
    ):
        assert http.get(path).status_code == 200
    assert "Credits" in [
        heading.text for heading in parse(http.get(f"/games/{game.key}/rules").text).select("h2")
    ]
