"""What goes wrong in the browser at other online tables, and must not here."""

from contextlib import closing

from playwright.sync_api import expect

from tests.games.alien_terror.scenes import advance, dealt
from tests.support.browser import DESKTOP
from tests.support.relay import Relay
from tests.support.server import wait_for


def test_a_double_click_and_a_second_tab_act_once(server, new_player):
    party = dealt(server, 2)
    player = new_player(server.url).become(party.host).wait_until_live()
    second_tab = player.context.new_page()
    second_tab.goto(player.page.url)
    form = player.form("place")
    form.locator("[value=rome]").check()
    form.evaluate("form => { form.requestSubmit(); form.requestSubmit(); }")
    expect(second_tab.locator("#prompts [data-prompt]")).to_have_count(0)
    expect(player.page.locator("#notice")).to_contain_text("already have been answered")
    assert party.room.head.seq == 2


def test_a_refusal_gives_its_reason_and_keeps_the_input(server, new_player):
    party = advance(dealt(server), 3, "ready")
    player = new_player(server.url, DESKTOP).become(party["technocrats"]).wait_until_live()
    player.page.locator("#chat-text").fill("   ")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#notice")).to_have_text("Message: type something.")
    expect(player.page.locator("#chat-text")).to_have_value("   ")
    player.page.locator("#chat-text").fill("Hello")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#chat-text")).to_have_value("")
    expect(player.page.locator("#notice")).to_be_empty()


def test_updates_keep_typed_text_focus_choice_and_scroll(server, new_player):
    party = advance(dealt(server), 3, "ready")
    player = new_player(server.url, DESKTOP).become(party["infiltrators"]).wait_until_live()
    page = player.page
    page.locator("#feed").evaluate(
        "feed => { feed.scrollTop = 20; feed.dispatchEvent(new Event('scroll')); }"
    )
    page.locator("#say-council").click()
    page.keyboard.type("I think it is")
    party.answer("technocrats", "tell", fact="everything")
    party["peacekeepers"].do("chat", text="Rome?", channel="council").do("rename", name="Pat")
    expect(page.locator("#seats")).to_contain_text("Pat")
    page.keyboard.type(" Jakrai")
    expect(page.locator("#say-council")).to_have_value("I think it is Jakrai")
    assert page.locator("#feed").evaluate("feed => feed.scrollTop") == 20

    advance(party, 4, "recall")
    choice = player.form("recall").locator("[name=card][value=mole-zaalgi]")
    choice.check()
    party.newcomer("Late").do("claim", seat="alien")
    expect(page.locator(".request")).to_be_visible()
    expect(choice).to_be_checked()
    expect(choice).to_be_focused()


def test_each_tab_keeps_its_own_place(server, new_player):
    player = new_player(server.url).become(dealt(server).host).wait_until_live()
    stage = player.page.locator(".stage")
    stage.evaluate("stage => stage.scrollTop = 80")
    places = []
    for tab in ("room", "talk", "table"):
        player.tab(tab)
        places.append(stage.evaluate("stage => stage.scrollTop"))
    assert places == [0, 0, 80]


def test_a_dead_socket_is_noticed_in_ten_seconds_and_the_page_resyncs(server, new_player):
    party = dealt(server, 2)
    with closing(Relay(server.port)) as relay:
        player = new_player(relay.url)
        player.page.clock.install()
        player.become(party["peacekeepers"]).wait_until_live()
        player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 0.5)
        player.page.evaluate("document.addEventListener('htmx:ws:close', () => (window.noticed = true))")
        relay.swallow_open_connections()
        party.answer("alien", "place", card="rome")
        player.page.clock.run_for(10_000)
        assert player.page.evaluate("window.noticed")
        player.page.clock.resume()
        player.wait_until_live().answer("evacuate", zone="zone-rome")
        player.page.close()
    player.errors.clear()  # the abandoned socket


def test_after_a_restart_the_page_recovers_and_replays_no_offline_click(own_server, new_player):
    party = dealt(own_server, 2)
    player = new_player(own_server.url).become(party.host).wait_until_live()
    form = player.form("place")
    form.locator("[value=rome]").check()
    own_server.stop()
    expect(player.page.locator("#connection")).to_have_text("Reconnecting…")
    form.get_by_role("button", name="Place").click()
    expect(player.page.locator("#notice")).to_contain_text("not sent")
    own_server.start()
    player.wait_until_live().errors.clear()  # the failed attempts to reconnect
    assert party.room.head.seq == 1
    player.send(form)
    assert party.state.alien.plot == {"target": "rome"}


def test_a_whole_game_with_scripts_off(server, new_player):
    player = new_player(server.url, java_script_enabled=False)
    player.page.goto(f"{server.url}/games/alien-terror")
    player.page.get_by_label("Your name").fill("Ada")
    player.page.locator('[name=players][value="2"]').check()
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Play now").click()
    code = player.page.url.rpartition("/")[2]
    for _ in range(6):
        wait_for(lambda: server.room(code).asked_since("alien"))
        player.page.reload()
        with player.page.expect_navigation():
            player.answer_anyhow()
    wait_for(lambda: server.room(code).finished)
    player.page.reload()
    assert player.status == "over"


def test_the_table_carries_on_when_the_host_closes_the_tab_and_a_new_browser_gets_the_seat(
    server, new_player
):
    party = dealt(server, 2)
    host, friend = (
        new_player(server.url).become(client).wait_until_live() for client in party.clients.values()
    )
    host.page.close()
    expect(friend.page.locator("#seats")).to_contain_text("offline")
    friend.tab("room")
    friend.page.get_by_role("button", name="Ask for a stand-in").click()
    friend.answer("evacuate", zone="zone-rome")

    returned = new_player(server.url).join(party.code, "Player 1").wait_until_live()
    returned.tab("room")
    returned.page.locator("#place-alien").get_by_role("button", name="Ask for this seat").click()
    friend.page.get_by_role("button", name="Agree").click()
    expect(returned.page.locator("#seats .yours")).to_contain_text("Alien")

    returned.page.get_by_role("button", name="Move to another device").click()
    phone = new_player(server.url)
    phone.page.goto(returned.page.locator("#device-link").text_content())
    phone.page.get_by_role("button", name="Move here").click()
    expect(phone.page.locator("#seats .yours")).to_contain_text("Alien")


def test_your_move_changes_the_title_and_icon_and_can_chime_and_notify(server, new_player):
    party = dealt(server, 2)
    player = new_player(server.url)
    player.page.add_init_script(
        """window.alerts = [];
        window.Notification = function (title) { alerts.push(title); };
        Notification.requestPermission = async () => "granted";
        document.addEventListener("tableside:sound", ({ detail }) => alerts.push(detail));
        document.hasFocus = () => false;"""
    )
    player.become(party["peacekeepers"]).wait_until_live().tab("room")
    player.page.get_by_label("Show a notification").check()
    party.answer("alien", "place", card="rome")
    expect(player.page).to_have_title(f"● Your move · Alien Terror · {party.code}")
    expect(player.page.locator("link[rel=icon]")).to_have_attribute("href", "/static/icon-turn.svg")
    assert player.page.evaluate("alerts") == ["turn", "Your move"]
    player.answer("evacuate", zone="zone-rome")
    expect(player.page).to_have_title(f"Alien Terror · {party.code}")


def test_coming_back_shows_what_happened_since(server, new_player):
    party = dealt(server, 2)
    player = new_player(server.url).become(party["peacekeepers"]).wait_until_live()
    expect(player.page.locator("#missed")).to_be_hidden()
    player.page.goto(server.url)
    party.answer("alien", "place", card="rome")
    party.host.do("chat", text="Your go")
    player.page.reload()
    player.page.get_by_role("link", name="Your turn").click()
    player.page.get_by_role("link", name="What you missed").click()
    expect(player.page.locator(".summary li")).to_contain_text(["Player 1 places the Target", "Your go"])
    expect(player.page.locator("[data-local-missed]")).to_contain_text("Player 1 places the Target")


def test_the_tv_follows_the_game_and_a_deleted_room_says_so(server, new_player):
    party = dealt(server, 2)
    tv = new_player(server.url, DESKTOP).become(party.host, "/tv").wait_until_live()
    advance(party, 2)
    expect(tv.page.locator(".zones")).to_contain_text("Rome")
    party.host.do("delete")
    expect(tv.page.locator("#notice")).to_have_text("This room has been deleted.")
    expect(tv.page.locator("#connection")).to_have_text("Closed")
