"""Four friends play from the home page to the rematch, by clicking."""

from random import Random

from playwright.sync_api import expect

from tests.games.alien_terror.scenes import advance, dealt
from tests.support.browser import DEMANDED, DESKTOP, LAN_HOST, SMALL_PHONE
from tests.support.layout import layout_faults
from tests.support.server import wait_for


def click_through_a_prompt(player, rng):
    tabs = player.page.locator(".alternatives > details > summary")
    if tabs.count():
        tabs.nth(rng.randrange(tabs.count())).click()
    form = player.page.locator(f"{DEMANDED}:visible")
    for field in form.locator(".on-board [type=radio], select").evaluate_all(
        "all => [...new Set(all.map(one => one.name))]"
    ):
        rng.choice(player.page.locator(f'[data-local-legal][data-pick*="{field}:"]').all()).click()
    player.send(form)


def test_four_friends_play_a_whole_game_and_start_a_rematch(server, new_player):
    host = new_player(server.url, DESKTOP)
    code = host.make_room("alien-terror", "Ada")
    on_lan = new_player(server.url.replace("127.0.0.1", LAN_HOST)).join(code, "Zoë 👽")
    assert on_lan.page.evaluate("isSecureContext") is False
    on_lan.page.get_by_role("button", name="Copy the link").click()
    players = [host, on_lan, *(new_player(server.url).join(code, name) for name in ("<b>x</b>", "مريم"))]
    expect(on_lan.page.locator("#board")).to_contain_text("مريم")
    expect(on_lan.page.get_by_role("button", name="Copied")).to_be_visible()
    for player in players:
        player.wait_until_live()
    host.page.get_by_role("button", name="Start the game").click()

    rng, briefed = Random(4), False
    while not server.room(code).outcome:
        mover = wait_for(lambda: next((p for p in players if p.page.locator(DEMANDED).count()), None))
        if not briefed and mover.page.locator('[data-prompt="ready"]').count():
            briefed = True
            on_lan.page.get_by_label("Message to the Council").fill("Watch the Targets")
            on_lan.page.keyboard.press("Enter")
            expect(players[3].page.locator(".channel")).to_contain_text("Watch the Targets")
            players[3].tab("notes")
            expect(players[3].page.locator(".facts-list")).to_contain_text("You saw it")
            players[3].tab("table")
        click_through_a_prompt(mover, rng)
        assert not mover.sideways_scroll()

    assert briefed
    assert "Watch the Targets" not in host.page.content()
    for player in players:
        expect(player.page.locator(".verdict")).to_have_text(server.room(code).outcome.headline)
        expect(player.page.locator("#seats")).to_contain_text("<b>x</b>")
    on_lan.page.get_by_role("button", name="Rematch").click()
    expect(host.page.locator("#prompts")).to_contain_text("Ready for a rematch: Zoë 👽")
    on_lan.page.get_by_role("button", name="Start without waiting").click()
    expect(host.page.locator("#seats .yours")).to_contain_text("Infiltrators")
    expect(players[3].page.locator('[data-prompt="discard"]')).to_be_visible()


def test_a_card_is_played_from_the_hand_in_two_taps(server, new_player):
    party = dealt(server, 3)
    page = new_player(server.url, SMALL_PHONE, has_touch=True).become(party.host).wait_until_live().page
    assert layout_faults(page) == []
    page.set_viewport_size(SMALL_PHONE)
    page.get_by_role("button", name="Discard").tap()
    expect(page.locator("#notice")).to_have_text("Tap a card in your hand.")
    page.locator('.hand [data-pick^="card:jakrai "]').tap()
    expect(page.locator(".picked b")).to_have_text("Jakrai")
    page.get_by_role("button", name="Discard").tap()
    expect(page.locator("#round-1")).to_contain_text("Jakrai")


def test_the_councils_box_and_the_reveal_are_in_view(server, new_player):
    party = advance(dealt(server), 3, "ready")
    page = new_player(server.url, SMALL_PHONE).become(party["technocrats"]).wait_until_live().page
    for part in ("#say-council", '[data-prompt="ready"] .primary'):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert layout_faults(page, [SMALL_PHONE]) == []
    advance(party)
    expect(page.locator(".verdict")).to_be_visible()
    assert layout_faults(page) == []
