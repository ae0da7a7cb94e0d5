"""Four friends play from the home page to the rematch, by clicking."""

from random import Random

from playwright.sync_api import expect

from tests.support.browser import DEMANDED, DESKTOP, LAN_HOST
from tests.support.server import wait_for


def click_through_a_prompt(player, rng):
    tabs = player.page.locator(".alternatives > details > summary")
    if tabs.count():
        tabs.nth(rng.randrange(tabs.count())).click()
    form = player.page.locator(f"{DEMANDED}:visible")
    for group in form.locator("fieldset:has([type=radio])").all():
        rng.choice(group.locator("[type=radio]:enabled:visible").all()).click()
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
    expect(host.page.locator("#seats .yours")).to_contain_text("Infiltrators")
    expect(players[3].page.locator('[data-prompt="discard"]')).to_be_visible()


def test_tapping_a_card_in_the_hand_fills_in_the_form(server, new_player):
    player = new_player(server.url, DESKTOP)
    code = player.make_room("alien-terror", "Ada", button="Play now")
    card = server.room(code).head.position.state.alien.hand[5]
    player.wait_until_live().page.locator(f'.hand [data-pick^="card:{card} "]').click()
    player.send(player.form("discard"))
    assert server.room(code).head.position.state.alien.discards[1] == card
