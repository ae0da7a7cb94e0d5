"""The beat player: its order, its pace, its sound, and what it must not give away."""

from random import Random

import pytest
from playwright.sync_api import expect

from rules.core.beats import MILLISECONDS, Occasion
from tests.games.alien_terror.scenes import advance, dealt
from tests.support.browser import SMALL_PHONE
from tests.support.film import Film

LISTEN = """() => {
    window.heard = [];
    const start = performance.now();
    const hear = ({ detail }) => heard.push([detail, performance.now() - start]);
    document.addEventListener("tableside:sound", hear);
    const count = (records) => records.flatMap((record) => [...record.addedNodes]).filter((node) => node.id);
    window.announced = [];
    new MutationObserver((records) => announced.push(...count(records).map((line) => line.id)))
        .observe(document.getElementById("feed"), { childList: true, subtree: true });
}"""
LOUDNESS = """async (names) => {
    const { synthesise } = await import("/static/js/beats/sound.js");
    const peaks = {};
    for (const name of names) {
        const context = new OfflineAudioContext(1, 22050, 22050);
        synthesise(context, name);
        peaks[name] = Math.max(...(await context.startRendering()).getChannelData(0).map(Math.abs));
    }
    return peaks;
}"""


@pytest.fixture
def watch(server, new_player):
    """Opens a phone whose sound has been woken by a first touch."""

    def open_page(client, pace="usual", motion="no-preference"):
        film = Film(
            new_player(server.url, SMALL_PHONE, pace=pace, reduced_motion=motion, has_touch=True), client
        )
        film.page.keyboard.press("Shift")
        film.player.tab("table")
        film.page.evaluate(LISTEN)
        return film

    return open_page


def heard(film):
    return [name for name, _when in film.page.evaluate("heard")]


def test_a_move_is_shown_and_heard_before_its_result_and_a_screen_reader_gets_each_line_once(server, watch):
    party = dealt(server, 2)
    film = watch(party["peacekeepers"])
    party.answer("alien", "place", card="rome")
    film.receive()
    film.advance(200)
    page = film.page
    assert [
        page.locator(part).count() for part in (".prop.slides", "#round-1 .back", "#prompts [data-prompt]")
    ] == [
        1,
        0,
        0,
    ]
    film.advance(1000)
    expect(page.locator(".moment")).to_have_text("The Target is chosen")
    expect(page.locator("#subtitle")).to_have_text("Player 1 places the Target face down.")
    film.play_out()
    expect(page.locator("#round-1 .back")).to_be_visible()
    assert heard(film) == ["slides", "counts", "contact", "turn"]
    assert page.evaluate("announced") == [f"line-{party.room.feed('peacekeepers').length}"]
    assert page.locator("#subtitle").get_attribute("aria-hidden") == "true"


def test_with_reduced_motion_the_captions_still_come_first_and_nothing_moves(server, watch):
    party = dealt(server, 2)
    film = watch(party["peacekeepers"], motion="reduce")
    party.answer("alien", "place", card="rome")
    film.receive()
    film.page.clock.run_for(200)
    expect(film.page.locator("#subtitle")).to_contain_text("places the Target")
    assert film.page.evaluate("document.getAnimations().length") == 0
    assert film.page.locator("#prompts [data-prompt]").count() == 0


def test_a_tap_skips_ahead_and_does_nothing_else(server, watch):
    party = dealt(server, 2)
    film = watch(party["peacekeepers"])
    party.answer("alien", "place", card="rome")
    film.receive()
    card = film.page.locator(".hand > *").first.bounding_box()
    film.page.touchscreen.tap(card["x"] + 20, card["y"] + 20)
    expect(film.page.locator('[data-prompt="evacuate"]')).to_be_visible()
    assert film.page.locator("[data-local-picked], .effects").count() == 0


def test_each_player_has_their_own_pace_and_none_is_six_seconds_behind(server, watch):
    party = dealt(server, 2)
    slow, fast = (watch(party["peacekeepers"], pace) for pace in ("slow", "usual"))
    fast.player.tab("room")
    fast.page.get_by_label("How fast moves play out").select_option("fast")
    party.answer("alien", "place", card="rome")
    assert (fast.play_out(100), slow.play_out(100)) == (
        pytest.approx(1000, abs=150),
        pytest.approx(3100, abs=150),
    )
    party.play_on(Random(0))
    assert 5000 < slow.play_out() <= 6000
    expect(slow.page.locator(".verdict")).to_be_visible()


def test_mute_is_remembered(server, watch):
    party = dealt(server, 2)
    film = watch(party["peacekeepers"])
    film.page.get_by_role("button", name="Mute").click()
    party.answer("alien", "place", card="rome")
    film.play_out()
    assert heard(film) == []
    film.page.reload()
    expect(film.page.get_by_role("button", name="Mute", pressed=True)).to_be_in_viewport(ratio=1)


def test_every_kind_of_beat_has_a_sound_that_is_audible_and_does_not_clip(server, new_player):
    page = new_player(server.url).become(dealt(server, 2).host).page
    names = [*(MILLISECONDS.keys() - {"moment", "confides"}), *Occasion.__args__, "turn", "chat"]
    peaks = page.evaluate(LOUDNESS, names)
    assert {name: peak for name, peak in peaks.items() if not 0.02 < peak < 0.9} == {}


def test_a_clue_is_announced_on_any_tab_and_the_next_chair_hears_what_a_watcher_does(server, watch):
    party = advance(dealt(server), 1, "look")
    looker, watcher = watch(party["peacekeepers"]), watch(party.newcomer(seat="watch"))
    looker.player.tab("notes")
    party.answer("peacekeepers", "look")
    for film in (looker, watcher):
        film.play_out(50)
    expect(looker.page.locator(".clue")).to_contain_text("The discard of round 1 is Balroni.")
    assert watcher.page.locator(".clue").count() == 0
    own, public = (film.page.evaluate("heard") for film in (looker, watcher))
    assert heard(looker) == ["shoots", "floats", "round"]
    assert own == [[name, pytest.approx(when, abs=1)] for name, when in public]


def test_the_replay_plays_beats_pauses_and_takes_up_where_a_player_left_off(server, new_player):
    party = dealt(server, 2)
    player = new_player(server.url, SMALL_PHONE, pace="fast").become(party["peacekeepers"]).wait_until_live()
    page = player.page
    page.goto(server.url)
    advance(party, 3)
    player.become(party["peacekeepers"])
    page.clock.install()
    page.get_by_role("link", name="Watch").click()
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 0.7)
    while not page.locator(".moment").count():
        page.clock.run_for(100)
    expect(page.locator(".moment")).to_have_text("The Target is chosen")
    expect(page.locator("#replay-status")).to_contain_text("Step 1 of 5")
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(10_000)
    expect(page.locator("#replay-status")).to_contain_text("Step 2 of 5")
    assert page.url.endswith("step=2")
    page.clock.resume()
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#replay-status")).to_contain_text("Step 5 of 5")
    expect(page.locator("#lines")).to_contain_text("Player 2 evacuates Cairo.")
    expect(page.get_by_role("button", name="Play")).to_be_disabled()
