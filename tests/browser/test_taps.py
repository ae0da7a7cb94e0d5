"""A tap answers the question that was read, and no other."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.games.alien_terror.scenes import advance, dealt
from tests.games.tdf.test_browser import landed
from tests.support.browser import SMALL_PHONE
from tests.support.clients import Party
from tests.support.server import wait_for
from tests.support.thumb import BETWEEN_TAPS_MS, Thumb

TAPPED_OF_EACH_PROMPT = 2
TABLES = {
    "alien-terror": {"players": 2},
    "tdf": {"players": 2},
    "last-outpost": {"players": 2, "come_get_some": "true"},
    "skirmish": {"format": "quick"},
}


def next_move(party, rng):
    room = party.room
    position = room.head.position
    seat = next(seat for seat in party.clients if room.asked_since(seat) is not None)
    reply = room.game.bot(position.view(seat), position.prompts(seat), rng)
    asked = next(open for open in room.open_prompts(seat) if open.prompt.key == reply.key)
    return seat, asked, reply.form


def double_tap(party, thumb, token, form):
    before = party.room
    thumb.look()
    thumb.double_tap(thumb.fill(token, form))
    after = party.room
    assert (after.head.seq, after.match) == (before.head.seq + 1, before.match)
    assert after.roster.motion is None
    expect(thumb.page.locator("#notice")).to_be_empty()


@pytest.mark.parametrize("game", TABLES)
def test_a_whole_game_of_double_taps_gives_one_answer_for_each_pair(server, new_player, game):
    party, rng, tapped = Party(server, game, **TABLES[game]), Random(2), Counter()
    thumbs = {seat: Thumb(new_player, client) for seat, client in party.clients.items()}
    while not party.room.outcome:
        seat, asked, form = next_move(party, rng)
        tapped[seat, asked.prompt.name] += 1
        # Two of each keep the test short. Alien Terror is tapped throughout, up to the button before Rematch.
        if tapped[seat, asked.prompt.name] <= TAPPED_OF_EACH_PROMPT or game == "alien-terror":
            double_tap(party, thumbs[seat], asked.token, form)
        else:
            party[seat].do("answer", token=asked.token, **form)
    assert {seat for seat, _ in tapped} == set(thumbs)


def test_an_evening_of_double_taps_on_mars_gives_one_answer_for_each_pair(server, new_player):
    party, rng = Party(server, "mars", seats=["gm", "p1"]), Random(2)
    thumbs = {seat: Thumb(new_player, client) for seat, client in party.clients.items()}

    def tap(seat, key, **values):
        form = party.form(seat, key, **values)
        double_tap(party, thumbs[seat], form.pop("token"), form)

    def settle():
        while any(party.room.asked_since(seat) for seat in party.clients):
            seat, asked, form = next_move(party, rng)
            double_tap(party, thumbs[seat], asked.token, form)

    tap("gm", "next_scene.0")
    tap("p1", "ready")
    for seat, key, values in (
        ("gm", "cue.0", {"who": ["p1"], "cue": "0"}),
        ("gm", "call", {"who": ["p1"]}),
        ("gm", "harm", {"damage": 1}),
        ("gm", "stress", {"who": ["p1"]}),
        ("p1", "roll", {}),
        ("p1", "build", {"device": "Pump"}),
        ("gm", "npc", {}),
        ("gm", "next_scene.1", {}),
        ("gm", "end_evening", {}),
    ):
        tap(seat, key, **values)
        settle()
    assert party.state.public.evening_over


def test_a_tap_just_after_a_teammates_does_not_answer_the_question_that_theirs_brought(server, new_player):
    party = Party(server, "last-outpost", players=2)
    thumb = Thumb(new_player, party["commander2"])
    party.answer("commander1", "squad")
    thumb.catch_up()
    button = thumb.page.locator('[data-prompt="deploy"] .primary')
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    steps = party.room.head.seq
    thumb.page.clock.run_for(BETWEEN_TAPS_MS)
    thumb.tap(middle)
    assert party.room.head.seq == steps
    thumb.page.clock.run_for(BETWEEN_TAPS_MS)
    thumb.tap(middle)
    assert party.room.head.seq == steps + 1, "a deliberate tap, 400 ms after the question came"


def test_a_double_tap_on_lock_locks_and_the_tv_plays_on(server, new_player):
    party = dealt(server, 2)
    tv = new_player(server.url)
    tv.page.goto(f"{server.url}/r/{party.code}/tv")
    tv.wait_until_live()
    thumb = Thumb(new_player, party.host)
    thumb.player.tab("room")
    thumb.double_tap(thumb.page.get_by_role("button", name="Lock the room"))
    assert party.room.roster.locked
    advance(party, 2)
    expect(tv.page.locator(".zones")).to_contain_text("Rome")


def test_every_player_is_brought_to_the_reveal_and_rematch_waits_for_it(server, new_player):
    party = dealt(server, 2)
    player = new_player(server.url, SMALL_PHONE, reduced_motion="no-preference")
    player.become(party.host).wait_until_live().tab("talk")
    player.context.new_cdp_session(player.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    advance(party)
    expect(player.page.locator("#table")).to_have_attribute("data-local-shown", "")
    rematch = player.page.locator('[action$="/rematch"] button')
    expect(rematch).to_have_css("pointer-events", "none")
    player.page.evaluate("document.querySelector('.after-reveal').getAnimations().map(one => one.finish())")
    expect(rematch).to_have_css("pointer-events", "auto")


def test_removing_a_guest_asks_twice_and_empties_their_page(server, new_player):
    party = dealt(server)
    host, guest = (new_player(server.url).become(party[seat]) for seat in ("alien", "infiltrators"))
    expect(guest.wait_until_live().page.locator("#board")).not_to_be_empty()
    host.wait_until_live().tab("room")
    host.page.get_by_label("Remove from the room").select_option(label="Player 2")
    host.page.get_by_text("Remove…").click()
    assert len(party.room.roster.members) == 4
    host.page.get_by_role("button", name="Yes, remove").click()
    expect(guest.page.locator("#connection")).to_have_text("Closed")
    for panel in ("#board", "#notes", "#prompts", "#lines"):
        expect(guest.page.locator(panel)).to_be_empty()


def test_a_request_comes_into_view(server, new_player):
    party = landed(server)
    party.answer("p1", "move")
    player = new_player(server.url, SMALL_PHONE).become(party["p2"]).wait_until_live()
    player.page.locator(".dock").evaluate("dock => dock.scrollTop = dock.scrollHeight")
    party["p1"].do("takeback")
    expect(player.page.get_by_role("button", name="Agree")).to_be_in_viewport(ratio=1)


def test_a_button_does_not_seem_to_take_a_tap_before_its_script_has_come(server, new_player):
    player, held = new_player(server.url), []
    code = player.make_room("alien-terror", "Ada")
    player.page.route("**/copy.js", lambda route: held.append(route))
    player.page.goto(f"{server.url}/r/{code}", wait_until="commit")
    button = player.page.locator("#invitation [data-copy]")
    expect(button).to_have_css("pointer-events", "none")
    wait_for(lambda: button.is_visible() and held)[0].continue_()
    button.click()
    expect(button).to_have_text("Copied")


def test_a_click_straight_after_a_drag_is_taken(server, new_player):
    page = new_player(server.url, SMALL_PHONE).become(landed(server)["p1"]).wait_until_live().page
    tools, instant = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000

    def mouse(kind, piece):
        box = page.locator(piece).bounding_box()
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        press = {"button": "left", "clickCount": 1, "timestamp": instant}
        tools.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", **place, **press})

    mouse("Pressed", "#trooper-1")
    mouse("Moved", "#quadrant-C3")
    mouse("Released", "#quadrant-C3")
    expect(page.locator('[data-prompt="move"]:visible [value="C3"]')).to_be_checked()
    mouse("Pressed", "#quadrant-A1")
    mouse("Released", "#quadrant-A1")
    expect(page.locator("#notice")).to_contain_text("Too far")
