"""Some moves of every game, and a file each way, in the engines that Chromium does not stand for."""

from random import Random

import pytest

from app.web.guests import COOKIE
from rules.games import GAMES
from tests.support.clients import Party
from tests.support.other_browsers import firefox, until, webkit
from tests.support.process import ROOT
from tests.support.server import wait_for
from tests.support.showcase import play_a_step, showcase
from tests.support.thumb import FILL

MOVES = 2
WATCH = """() => {
    window.noted = { errors: [], beats: 0 };
    addEventListener("error", ({ message }) => noted.errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => noted.errors.push(String(reason)));
    document.addEventListener("tableside:beat", () => (noted.beats += 1));
}"""
IS_LIVE = "() => document.getElementById('connection').dataset.state === 'live'"
AT_REST = """(id) => Boolean(document.getElementById(id)) && !document.querySelector(
    "[data-local-playing], [data-local-unseen], [data-local-sending], .tap-shield"
)"""
CAN_BE_PRESSED = """(button) => {
    for (let box = button; box; box = box.parentElement) if (box.matches("details")) box.open = true;
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
LOOKS = """() => ({
    filled: getComputedStyle(document.querySelector(".primary")).backgroundColor !== "rgba(0, 0, 0, 0)",
    tall: document.querySelector("[data-board]").getBoundingClientRect().height > innerHeight * 0.7,
    scrolls: document.documentElement.scrollHeight > innerHeight + 1,
})"""


def sit_down(browser, client):
    browser.open(f"{client.server.url}/healthz")
    browser.add_cookie({"name": COOKIE, "value": client.cookie})
    browser.run("""() => localStorage.setItem("tableside:pace", '"fast"')""")
    browser.open(f"{client.server.url}/r/{client.code}")
    until(browser, IS_LIVE)
    browser.run(WATCH)


def press(browser, button):
    until(browser, CAN_BE_PRESSED, button)
    button.click()


def make_a_move(browser, party, seat, rng):
    """The bot's choice, or a roll where the game waits for nobody, sent by a real click."""
    room = party.room
    position = room.head.position
    if room.asked_since(seat):
        reply = room.game.bot(position.view(seat), position.prompts(seat), rng)
    else:
        reply = position.prompt(seat, "roll").reply()
    form = "form-" + next(one.token for one in room.open_prompts(seat) if one.prompt.key == reply.key)
    until(browser, AT_REST, form)
    values = {name: list(map(str, values)) for name, values in reply.form.items()}
    press(browser, browser.run(FILL, browser.find(f"#{form}"), values))
    wait_for(lambda: party.room.head.seq > room.head.seq)


def play_some_moves(browser, server, game):
    party, seat = showcase(server, game)
    sit_down(browser, party[seat])
    assert (game, browser.run(LOOKS)) == (game, {"filled": True, "tall": True, "scrolls": False})
    rng = Random(5)
    for _move in range(MOVES):
        while not party.room.asked_since(seat) and any(map(party.room.asked_since, party.clients)):
            play_a_step(party, rng)
        make_a_move(browser, party, seat, rng)
    until(browser, AT_REST, f"line-{party.room.feed(seat).length}")
    noted = browser.run("() => noted")
    assert (game, noted["errors"], noted["beats"] > 0) == (game, [], True)


def load_and_save_a_sheet(browser, server, folder):
    party = Party(server, "mars", seats=["gm", "p1"])
    sit_down(browser, party["p1"])
    button = browser.find('[data-prompt="load"] .primary')
    until(browser, CAN_BE_PRESSED, button)
    browser.find('[data-prompt="load"] [type=file]').send_keys(str(ROOT / "tests/saves/files/sheet.v1.toml"))
    press(browser, button)
    until(browser, "() => !document.querySelector('[data-prompt=load]')")
    press(browser, browser.find('[data-tab="notes"]'))
    link = '[href$="/download/p1.toml"]'
    press(browser, until(browser, "(link) => document.querySelector(link)", link))
    sheet = party["p1"].get("/download/p1.toml").text
    assert wait_for(lambda: [file for file in folder.rglob("*.toml") if file.read_text() == sheet])


@pytest.mark.parametrize("start", [firefox, webkit])
def test_every_game_is_played_and_a_file_is_loaded_and_saved(server, tmp_path, start):
    with start(tmp_path) as browser:
        for game in GAMES:
            play_some_moves(browser, server, game)
        load_and_save_a_sheet(browser, server, tmp_path)
