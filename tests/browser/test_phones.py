"""What a phone or a TV does besides showing the board: its keyboard, its screen lock and its long feed."""

import re

from playwright.sync_api import expect

from tests.games.alien_terror.scenes import advance, dealt
from tests.support.browser import SMALL_PHONE
from tests.support.process import ROOT

ABOVE_THE_KEYBOARD = {"width": 390, "height": 330}
FAKE_WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""
FIRST_IN_VIEW = """(feed) => {
    const line = [...feed.querySelectorAll("li")].find((one) => one.offsetTop >= feed.scrollTop);
    return [line.id, line.offsetTop - feed.scrollTop];
}"""
# Each is missing from iOS 16, Chrome 110 or Firefox 115.
TOO_NEW = re.compile(
    r"light-dark\(|color-mix\(|:has\(|scripting:|^\s*&|\bzoom:|subgrid|\dlh\b|@starting-style|@scope"
    r"|@media[^{]*[<>]|::details-content|\.aria[A-Z]|withResolvers|\.groupBy\(|checkVisibility|\(\?<[=!]",
    re.MULTILINE,
)
FOR_READERS_OR_GUARDED = re.compile(r"/\*.*?\*/|^\s*//[^\n]*|^@supports.*?^}", re.MULTILINE | re.DOTALL)


def test_no_stylesheet_or_script_needs_what_an_older_browser_lacks():
    files = [file for kind in ("css", "js") for file in (ROOT / "static").rglob(f"*.{kind}")]
    found = [
        (str(file.relative_to(ROOT)), use)
        for file in files
        if "vendor" not in file.parts
        for use in TOO_NEW.findall(FOR_READERS_OR_GUARDED.sub("", file.read_text()))
    ]
    assert found == []


def test_what_is_being_written_stays_in_view_above_the_keyboard(server, new_player):
    party = advance(dealt(server), 3, "ready")
    player = (
        new_player(server.url, SMALL_PHONE, has_touch=True).become(party["technocrats"]).wait_until_live()
    )
    page = player.page
    for tab, box in (("table", "#say-council"), ("talk", "#chat-text")):
        page.set_viewport_size(SMALL_PHONE)
        player.tab(tab)
        page.locator(box).tap()
        page.set_viewport_size(ABOVE_THE_KEYBOARD)
        page.keyboard.type(f"From the {tab}")
        send = page.locator(box).locator("xpath=ancestor::form//button")
        for part in (page.locator(box), send):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollHeight") == ABOVE_THE_KEYBOARD["height"]
        send.tap()
        expect(page.locator("#lines")).to_contain_text(f"From the {tab}")


def test_a_live_game_and_the_tv_keep_the_screen_on_and_a_slow_or_finished_game_does_not(server, new_player):
    party = dealt(server, 2)
    phone, tv = new_player(server.url), new_player(server.url)
    for player, path in ((phone, ""), (tv, "/tv")):
        player.page.add_init_script(FAKE_WAKE_LOCK)
        player.become(party.host, path).wait_until_live()
    for change, held in (
        (lambda: None, 1),
        (lambda: party.host.do("timer", seconds=86400), 0),
        (lambda: party.host.do("timer", seconds=0), 1),
        (lambda: advance(party), 0),
    ):
        change()
        for player in (phone, tv):
            player.page.wait_for_function("(held) => locks === held", arg=held)


def test_the_feed_scrolls_back_to_its_first_line_and_holds_still_while_more_arrive(server, new_player):
    party = dealt(server)
    for number in range(130):
        party.host.do("chat", text=f"Line {number}")
    party.answer("alien", "discard", card="balroni")
    party.answer("infiltrators", "lie_low")
    player = new_player(server.url, SMALL_PHONE).become(party["technocrats"]).wait_until_live()
    player.tab("talk")
    page, feed = player.page, player.page.locator("#feed")
    for oldest in ("Line 30", "Player 1 sits down"):
        feed.evaluate("feed => feed.scrollTop = 0")
        expect(feed).to_contain_text(oldest)
    expect(page.locator("#line-1")).to_be_attached()
    expect(page.locator("#to-earlier")).to_be_hidden()

    place = feed.evaluate(FIRST_IN_VIEW)
    party.host.do("chat", text="One more")
    party["infiltrators"].do("takeback")
    expect(page.locator("#lines .retracts")).to_be_attached()
    assert feed.evaluate(FIRST_IN_VIEW) == place
    numbers = range(1, party.room.feed("technocrats").length + 1)
    assert feed.locator("li").evaluate_all("all => all.map(one => one.id)") == [f"line-{n}" for n in numbers]


def test_after_one_try_no_socket_is_opened_until_the_server_answers(own_server, new_player):
    player = new_player(own_server.url).become(dealt(own_server, 2).host).wait_until_live()
    tried, asked = [], []
    player.page.on("websocket", lambda socket: tried.append(socket))
    player.page.on("requestfailed", lambda request: asked.append(request.url))
    own_server.stop()
    while len(asked) < 2:
        player.page.wait_for_timeout(100)
    assert (len(tried), set(asked)) == (1, {f"{own_server.url}/healthz"})
    own_server.start()
    player.wait_until_live().errors.clear()  # the unanswered requests
    assert len(tried) == 2
