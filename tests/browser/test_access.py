"""Every game, for a newcomer, a keyboard and a screen reader."""

import pytest
from playwright.sync_api import expect

from rules.games import GAMES
from tests.support.browser import DEMANDED, DESKTOP, PHONE, TABLET
from tests.support.clients import Party
from tests.support.server import wait_for
from tests.support.showcase import showcase

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
FIRST_LOAD_BYTES = 150_000
MOVES_BY_KEYBOARD = 6


def faults(player, *sizes):
    """A phone in the light and a desktop in the dark, unless other sizes and schemes are given."""
    found = []
    for viewport, scheme in sizes or ((PHONE, "light"), (DESKTOP, "dark")):
        player.page.set_viewport_size(viewport)
        player.page.emulate_media(color_scheme=scheme)
        found += [(viewport["width"], scheme, fault) for fault in player.violations()]
        found += [(viewport["width"], "scrolls sideways")] * player.sideways_scroll()
    return found


@every_game
def test_a_games_screens_meet_wcag(server, new_player, game):
    party, seat = showcase(server, game.key)
    player = new_player(server.url).become(party[seat]).wait_until_live()
    assert faults(player, (PHONE, "light"), (TABLET, "dark"), (DESKTOP, "light"), (PHONE, "dark")) == []
    if game.notes_title:
        player.tab("notes")
        assert faults(player) == []
    for path in ("/tv", f"/replay?step={min(3, party.room.head.seq)}", "/rules"):
        player.page.goto(f"{server.url}/r/{party.code}{path}")
        assert (path, faults(player)) == (path, [])


def test_the_shared_screens_meet_wcag(server, new_player):
    party = Party(server, start=False)
    player = new_player(server.url).become(party.host).wait_until_live()
    party.newcomer().do("claim", seat="peacekeepers")
    expect(player.page.locator(".request")).to_be_visible()
    for tab in ("table", "talk", "room"):
        player.page.set_viewport_size(PHONE)
        player.tab(tab)
        assert (tab, faults(player)) == (tab, [])
    for path in ("/", "/games/last-outpost"):
        player.page.goto(server.url + path)
        assert (path, faults(player)) == (path, [])


def loaded_bytes(page):
    return page.evaluate(
        """[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
            .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
    )


@every_game
def test_a_first_move_takes_four_taps_and_a_name_on_light_pages(server, new_player, game):
    page = new_player(server.url).page
    page.add_init_script(
        "addEventListener('click', (e) => sessionStorage.taps = +(sessionStorage.taps ?? 0) + e.isTrusted)"
    )
    page.goto(server.url)
    assert 0 < loaded_bytes(page) < FIRST_LOAD_BYTES
    page.get_by_role("heading", name=game.title).click()
    page.get_by_label("Your name").fill("Ada")
    page.locator("[name=start]").click()
    expect(page.locator("#connection")).to_have_text("Live")
    assert 0 < loaded_bytes(page) < FIRST_LOAD_BYTES

    form = page.locator(f"{DEMANDED if game.sides else 'form[data-prompt]'}:visible").first
    sent = page.locator(f"#{form.get_attribute('id')}")
    if form.locator(".on-board :invalid").count():
        page.locator("[data-board] [data-local-legal]").first.click()
    elif (unchosen := form.locator("fieldset:not(:has(:checked)) [type=radio]:enabled")).count():
        unchosen.first.click()
    form.locator("button:enabled:visible").first.click()
    expect(sent).to_have_count(0)
    assert int(page.evaluate("sessionStorage.taps")) <= 4


def tab_to(page, selector):
    for _ in range(80):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.matches('[type=radio]:invalid')"):
            page.keyboard.press("Space")
    raise AssertionError(f"the Tab key never reached {selector}")


@every_game
def test_a_game_is_played_by_keyboard_and_focus_stays_with_the_move(server, new_player, game):
    party, seat = showcase(server, game.key)
    for other in set(party.clients) - {seat}:
        party[other].do("away")
    page = new_player(server.url, DESKTOP).become(party[seat]).wait_until_live().page
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#prompts")).to_be_focused()
    for _ in range(MOVES_BY_KEYBOARD):
        if game.sides:
            wait_for(lambda: page.locator(f"{DEMANDED}, [data-status=over]").count())
        elif not page.locator(f"{DEMANDED}, .prompt-group[open]").count():
            tab_to(page, ".prompt-group > summary")
            page.keyboard.press("Enter")
        if page.locator("[data-status=over]").count():
            break
        tab_to(page, f"{DEMANDED if game.sides else 'form[data-prompt]'} button")
        sent = page.locator("#" + page.evaluate("document.activeElement.form.id"))
        page.keyboard.press("Enter")
        expect(sent).to_have_count(0)
        expect(page.locator("#prompts:focus-within, #board:focus-within")).to_have_count(1)
    assert {page.locator("#status").get_attribute("role"), page.locator("#feed").get_attribute("role")} == {
        "status",
        "log",
    }
    page.close()  # first, or its last preview would find no room
    party.host.do("delete")
