"""A player sets up and fights in Chromium, by touching the map; and the map's own controls."""

from math import dist
from random import Random

import pytest
from playwright.sync_api import expect

from rules.skirmish import GAME
from tests.games.skirmish.scenes import asked, by_default, mustered
from tests.support.browser import SMALL_PHONE, TINY_PHONE
from tests.support.clients import Party
from tests.support.film import Film
from tests.support.layout import layout_faults
from tests.support.server import wait_for
from tests.support.showcase import play_a_step

ON_SCREEN = """([x, y]) => {
    const place = new DOMPoint(x, y).matrixTransform(document.getElementById("map").getScreenCTM());
    return [place.x, place.y];
}"""
# Notes each beat's piece that is off the board once the camera has had its turn.
WATCH_BEATS = """() => {
    window.beats = [];
    document.addEventListener("tableside:beat", ({ detail: { piece, places } }) => {
        const board = document.querySelector("[data-board]").getBoundingClientRect();
        for (const id of [piece, ...places].filter((name) => name.startsWith("unit-"))) {
            const { e: x, f: y } = document.getElementById(id).getScreenCTM();
            beats.push(board.left < x && x < board.right && board.top < y && y < board.bottom);
        }
    });
}"""


def tap(player, place):
    """One tap on a place of the table, which the camera must have in view."""
    x, y = player.page.evaluate(ON_SCREEN, place)
    assert player.page.evaluate("([x, y]) => !!document.elementFromPoint(x, y)?.closest('#map')", (x, y))
    player.page.touchscreen.tap(x, y)


def gesture(player, *moments):
    """Each moment gives where the fingers are on the screen. Gives the view that they leave."""
    touch = player.context.new_cdp_session(player.page)
    kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
    for kind, fingers in zip(kinds, (*moments, []), strict=True):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    return view_box(player)


def view_box(player):
    return [float(number) for number in player.page.locator("#map").get_attribute("viewBox").split()]


def drag(player, start, end):
    return gesture(player, *([player.page.evaluate(ON_SCREEN, place)] for place in (start, end)))


def shown(party, player, seat, name):
    """A prompt's form, once there has been time to see it."""
    wait_for(lambda: any(one.prompt.key == name for one in party.room.open_prompts(seat)))
    form = player.page.locator(f"#form-{party.form(seat, name)['token']}")
    expect(form.locator(".primary:not([data-local-unseen])")).to_be_attached()
    return form


def at_war(server):
    server.dice.load(then_seed=3)
    party = mustered(Party(server, GAME.key), red="hunger", blue="brutality")
    party.answer("red", "hurry")
    party.answer("blue", "hurry")
    return party


def play_until(party, seat, name):
    party.play_on(Random(1), until=lambda room: room.asked_since(seat) and name in asked(party, seat))
    return party.state.battle


def test_a_player_recruits_and_sets_up_by_touching_the_table(server, new_player):
    party = Party(server, GAME.key, format="quick")
    red = new_player(server.url, has_touch=True).become(party["red"]).wait_until_live()
    red.page.locator('[data-pick="faction:greed"]').tap()
    red.answer("build", start="ready")
    red.answer("dismiss")
    expect(red.page.locator("#points")).to_have_text("14 of 15 points")
    assert layout_faults(red.page, [TINY_PHONE]) == []
    red.answer("lock")
    party.answer("blue", "ready_squad")
    party.answer("blue", "hurry")
    party.answer("red", "agree", dice=[1, 1, 6, 6])
    red.answer("briefing", briefing="defence")
    form = shown(party, red, "red", "tactical")
    tap(red, (300, 20))
    expect(form.locator(".preview")).to_contain_text("cannot be in a deployment zone")
    tap(red, (50, 420))
    expect(form.locator(".preview")).to_contain_text("It may go")
    red.send(form)
    assert party.state.battle.sides["red"].faction == "greed"
    assert party.state.battle.markers[0].at == pytest.approx((50, 420), abs=4)

    by_default(party, "deployed")
    form = shown(party, red, "red", "shift_unit")
    x, y = party.state.battle.units["r2"].at
    drag(red, (x, y), (x + 10, 580))
    red.send(form)
    assert party.state.battle.units["r2"].at == pytest.approx((x + 10, 580), abs=4)
    assert layout_faults(red.page, [TINY_PHONE]) == []


def test_a_move_takes_three_taps_a_shot_two_more_and_a_drag_plots_a_move(server, new_player):
    party = at_war(server)
    unit = play_until(party, "red", "activate").unactivated("red")[-1]
    player = new_player(server.url, SMALL_PHONE, has_touch=True).become(party["red"]).wait_until_live()
    shown(party, player, "red", "activate")
    tap(player, unit.at)
    expect(player.page.locator(f"#unit-{unit.id}.acting")).to_be_attached()
    form = shown(party, player, "red", "move")
    x, y = unit.at
    before = view_box(player)
    assert drag(player, unit.at, (x + 60, y)) == before
    dropped = [float(cm) * 10 for cm in form.locator('[name="path"]').input_value().split(",")]
    assert dropped == pytest.approx((x + 60, y), abs=4)
    aim = x, y + (130 if y < 450 else -130)
    tap(player, aim)
    expect(player.page.locator("#topmost .route")).to_be_attached()
    assert player.violations() == []
    player.send(form)
    assert dist(play_until(party, "red", "fire").units[unit.id].at, aim) < 60

    form = shown(party, player, "red", "fire")
    *_nearer, target = party.position.prompt("red", "fire").fields[0].legal
    tap(player, party.state.battle.units[target].at)
    expect(form.locator('[name="target"]')).to_have_value(target)
    expect(form.locator(".preview")).to_contain_text("to wound")
    player.send(form)
    expect(player.page.locator("#feed")).to_contain_text(party.state.battle.units[target].title)

    play_until(party, "red", "react")
    player.send(shown(party, player, "red", "react"))
    assert not player.sideways_scroll()


def test_a_crowd_keeps_its_labels_apart_and_the_camera_follows_the_beats(server, new_player):
    party = at_war(server)
    acting = play_until(party, "red", "charge").active
    film = Film(new_player(server.url, TINY_PHONE, pace="usual"), party["red"])
    page = film.page
    page.clock.resume()
    assert layout_faults(page, [TINY_PHONE]) == []
    page.get_by_role("button", name="Show the whole table").click()
    assert layout_faults(page, [TINY_PHONE]) == []
    expect(page.locator(f"#unit-{acting.id} text")).to_be_visible()
    expect(page.locator(".unit[data-local-picked] text")).to_be_visible()
    film.player.form("move")
    assert layout_faults(page, [TINY_PHONE]) == []

    page.evaluate(WATCH_BEATS)
    rng = Random(1)
    for _step in range(3):
        page.mouse.move(20, 100)
        page.mouse.wheel(0, -2000)
        play_a_step(party, rng)
        film.play_out()
    assert set(page.evaluate("beats")) == {True}


def test_the_map_pans_pinches_and_measures_and_keeps_its_view_through_an_update(server, new_player):
    party = mustered(Party(server, GAME.key))
    player = new_player(server.url, has_touch=True).become(party["red"]).wait_until_live()
    page = player.page
    whole = view_box(player)
    x, y = page.evaluate(ON_SCREEN, (450, 450))
    pinched = gesture(player, [(x - 30, y), (x + 30, y)], [(x - 90, y), (x + 90, y)])
    assert pinched[2] == pytest.approx(whole[2] / 3, rel=0.1)
    panned = gesture(player, [(x, y)], [(x, y + 60)])
    assert panned[1] < pinched[1] - 30
    party.answer("blue", "remove_piece")
    expect(page.locator("#feed")).to_contain_text("changes the scenery")
    assert view_box(player) == panned

    page.get_by_role("button", name="Show the whole table").click()
    page.get_by_role("button", name="Ruler").click()
    expect(page.get_by_role("button", name="Ruler")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#caption")).to_have_text("Drag, or tap two places, to measure.")
    tap(player, (150, 450))
    tap(player, (550, 150))
    assert float(page.locator("#topmost text").text_content().split()[0]) == pytest.approx(50, abs=1)


def test_a_tap_plays_or_explains_a_hold_only_explains_and_a_laptop_shows_the_whole_table(server, new_player):
    party = at_war(server)
    battle = play_until(party, "red", "activate")
    player = new_player(server.url, SMALL_PHONE, has_touch=True).become(party["red"]).wait_until_live()
    page, meaning = player.page, player.page.locator("#meaning")
    shown(party, player, "red", "activate")
    tap(player, next(piece for piece in battle.scenery if piece.blocks).centre)
    expect(meaning).to_contain_text("Building")
    chosen = battle.unactivated("red")[0]
    page.mouse.click(*page.evaluate(ON_SCREEN, chosen.at), delay=600)
    expect(meaning).to_contain_text("Combatant")
    assert asked(party, "red") == ["activate"]
    page.keyboard.press("Escape")
    tap(player, chosen.at)
    shown(party, player, "red", "move")
    assert meaning.text_content() == ""
    assert view_box(player)[2] < battle.size
    page.set_viewport_size({"width": 1366, "height": 768})
    expect(page.locator("#map")).to_have_attribute("viewBox", "-8 -8 916 916")
