"""Friends hold the Outpost in Chromium, by tapping."""

from random import Random

from playwright.sync_api import expect

from rules.last_outpost.initial_setup import muster
from tests.games.last_outpost.scenes import ONE, QUIET, crowded_siege
from tests.support.browser import SMALL_PHONE, TINY_PHONE
from tests.support.clients import Party
from tests.support.layout import layout_faults
from tests.support.thumb import Thumb

ADVANCE = 3


def middle(thumb, selector):
    box = thumb.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(thumb, *selectors):
    for selector in selectors:
        thumb.look()
        thumb.tap(middle(thumb, selector))


def drag(thumb, piece, target):
    thumb.look()
    (x, y), (to_x, to_y) = middle(thumb, piece), middle(thumb, target)
    path = [{"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4} for step in range(5)]
    touches = [("touchStart", path[:1]), *(("touchMove", [point]) for point in path[1:]), ("touchEnd", [])]
    screen = thumb.player.context.new_cdp_session(thumb.page)
    for kind, points in touches:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_the_siege_is_played_on_the_map_in_three_taps_a_move(server, new_player):
    server.dice.load([1], then_seed=0)  # five Mites and a Stalker on C
    party = Party(server, "last-outpost", enemy="1")
    party.answer(ONE, "squad")
    thumb = Thumb(new_player, party.host)
    page = thumb.page
    confirm = "#prompts .send .primary"

    drag(thumb, "#token-gold", "#node-gate_d .pad")
    expect(page.locator(".posts .team-gold .picked")).to_contain_text("Gate D")
    server.dice.load([ADVANCE], then_seed=0)
    tap(thumb, confirm)
    assert party.state.teams["gold"].node == "gate_d"

    tap(thumb, "#token-gold", "#node-gate_b .pad")
    expect(page.locator("#notice")).to_have_text("A team moves one link a turn.")
    tap(thumb, "#node-core .pad", confirm)
    assert party.state.teams["gold"].node == "core"

    # Green fires on Approach C and misses. The Mites then come over the wall.
    server.dice.load([1, 1, 1, ADVANCE], then_seed=0)
    tap(thumb, confirm)
    server.dice.load(QUIET, then_seed=0)
    tap(thumb, "#node-a .pad")
    assert (party.state.tension["a"], list(party.state.enemies)) == (1, ["gate_c"])

    # The map warns of a breach as soon as a retreat is drafted.
    alarm = page.locator("#node-gate_c .alarm")
    tap(thumb, "#token-green", "#node-gate_d .pad")
    expect(alarm).to_be_visible()
    tap(thumb, "#token-green", "#token-green")
    expect(alarm).to_be_hidden()
    tap(thumb, "#token-blue", "#node-gate_b .pad", confirm)
    assert party.state.teams["blue"].node == "gate_b"
    tap(thumb, "#node-gate_c .pad")
    expect(page.locator("#status")).to_contain_text("Fire at Gate C")
    assert thumb.player.errors == []


def test_the_worst_crowd_fits_every_screen(server, new_player, monkeypatch):
    monkeypatch.setattr(muster, "set_up", crowded_siege)
    party = Party(server, "last-outpost")
    player = new_player(server.url, SMALL_PHONE).become(party.host).wait_until_live()
    assert layout_faults(player.page) == []
    player.page.set_viewport_size(TINY_PHONE)
    assert not player.sideways_scroll()
    assert player.violations() == []
    expect(player.page.locator('[name="heal"]').first).to_be_in_viewport(ratio=1)
    party.answer(ONE, "orders", blue="gate_a", green="gate_d")
    party.answer(ONE, "fight", fight="melee.core")
    player.form("round")
    assert layout_faults(player.page) == []


def test_a_turn_can_be_played_with_scripts_off(server, new_player):
    party = Party(server, "last-outpost", no_opening_group="true")
    player = new_player(server.url, java_script_enabled=False).become(party.host)
    player.answer("build", buy_trooper=1, buy_sapper=1)
    player.answer("deploy")
    player.answer("orders", blue="gate_a")
    player.answer("tension", entrance="b")
    assert (party.state.turn, party.state.teams["blue"].node) == (2, "gate_a")
    assert "Sapper" in [unit.name for unit in party.state.units]


def test_a_whole_game_ends_with_its_verdict_on_the_table(server):
    party = Party(server, "last-outpost", players="2", come_get_some="true")
    party.play_on(Random(1))
    assert party["commander2"].page().select_one(".verdict").text == party.room.outcome.headline
