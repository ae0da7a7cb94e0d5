"""An evening on phones and a TV, from one game into the next."""

import json

import pytest
from playwright.sync_api import expect

from tests.games.alien_terror.scenes import advance, dealt
from tests.support.browser import SMALL_PHONE, TELEVISION
from tests.support.layout import layout_faults
from tests.support.server import wait_for


def test_a_friend_and_the_tv_follow_the_host_into_the_next_game(server, new_player):
    party = advance(dealt(server, players=2))
    host, friend = (
        new_player(server.url, SMALL_PHONE, has_touch=True).become(client).wait_until_live()
        for client in party.clients.values()
    )
    tv = new_player(server.url, TELEVISION).become(party.host, "/tv").wait_until_live()
    friend.tab("talk")
    friend.page.get_by_role("button", name="Wow!").tap()
    expect(tv.page.locator(".cheers")).to_contain_text("Player 2 Wow!")
    friend.tab("table")

    host.page.get_by_role("link", name="Play something else").tap()
    host.page.wait_for_url("**/next")
    assert host.violations() == []
    expect(friend.page.locator("#seats .offline")).to_have_count(0)
    host.page.locator(".box", has_text="Terran").get_by_role("link", name="Set it up").tap()
    host.page.get_by_role("button", name="Set the table").tap()
    host.wait_until_live().page.get_by_role("button", name="Start the game").tap()
    for player in (friend, tv):
        expect(player.page.locator("body.game-tdf [data-board]")).to_be_visible()
    assert layout_faults(friend.wait_until_live().page, [SMALL_PHONE]) == []


@pytest.mark.parametrize("browser", ["whole"], indirect=True)
def test_the_service_worker_shows_a_push_and_stores_nothing(server, new_player):
    party = dealt(server, players=2)
    player = new_player(server.url, permissions=["notifications"])
    page, registrations = player.page, []
    tools = player.context.new_cdp_session(page)
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    tools.send("ServiceWorker.enable")
    page.goto(server.url)
    page.evaluate("navigator.serviceWorker.ready")
    player.become(party.host).wait_until_live()
    alert = json.dumps({"title": "Alien Terror", "body": "It is your turn.", "url": page.url})
    message = {"origin": server.url, "registrationId": registrations[0]["registrationId"], "data": alert}
    shown = (
        "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((one) => one.body)"
    )

    def push_and_look():
        """Headless Chromium may drop a notification at any time. One sent again has the same tag."""
        tools.send("ServiceWorker.deliverPushMessage", message)
        page.wait_for_timeout(200)
        return page.evaluate(shown)

    assert wait_for(push_and_look) == ["It is your turn."]
    assert page.evaluate("caches.keys()") == []
