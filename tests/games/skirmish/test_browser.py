"""Two friends set up and fight a turn in Chromium, one by touch; and the map's own controls."""

import pytest
from playwright.sync_api import expect

from rules.skirmish import GAME
from tests.games.skirmish.scenes import asked, by_default, mustered
from tests.support.browser import DESKTOP
from tests.support.clients import Party

ON_SCREEN = """([x, y]) => {
    const place = new DOMPoint(x, y).matrixTransform(document.getElementById("map").getScreenCTM());
    return [place.x, place.y];
}"""


def point_at(player, place):
    """Tap, or click, a place on the table."""
    player.page.get_by_role("button", name="Show the whole table").click()
    touch = player.page.evaluate("navigator.maxTouchPoints")
    (player.page.touchscreen.tap if touch else player.page.mouse.click)(
        *player.page.evaluate(ON_SCREEN, place)
    )


def take_a_step(party, players):
    """Walk toward the middle, shoot when there is a target, and take every reaction."""
    position = party.position
    (seat,) = position.view(None).awaited
    player, names, battle = players[seat], asked(party, seat), position.state.battle
    name = next((name for name in ("move", "fire", "end") if name in names), names[0])
    expect(player.page.locator(f"#form-{party.form(seat, name)['token']}")).to_be_attached()
    if name == "activate":
        chosen = battle.unactivated(seat)[-1]
        point_at(player, chosen.at)
        expect(player.page.locator(f'[name="unit"][value="{chosen.id}"]')).to_be_checked()
    form = player.form(name)
    if name in ("move", "fire", "react"):
        expect(form.locator(".preview")).not_to_be_empty()
    if name == "move":
        point_at(player, (300, 300))
        if form.locator('[name="goal"]').input_value() == "heading":
            expect(player.page.locator("#overlay .route")).to_be_attached()
    if name == "fire":
        expect(form.locator(".preview")).to_contain_text("to wound")
    player.send(form)
    return name


def test_two_friends_set_up_and_play_a_turn_with_a_reaction(server, new_player):
    party = Party(server, GAME.key, format="quick")
    red = new_player(server.url, has_touch=True).become(party["red"]).wait_until_live()
    blue = new_player(server.url, DESKTOP).become(party["blue"]).wait_until_live()
    red.page.locator('[data-pick="faction:hunger"]').tap()
    red.answer("ready_squad")
    blue.answer("build", faction="greed", start="ready")
    blue.answer("dismiss")
    expect(blue.page.locator("#points")).to_have_text("14 of 15 points")
    blue.answer("lock")
    blue.answer("hurry")
    expect(red.page.locator("#feed")).to_contain_text("Blue takes the quick set-up")
    server.dice.faces = [1, 1, 6, 6]
    red.answer("agree")
    red.answer("briefing", briefing="defence")
    form = red.form("tactical")
    point_at(red, (300, 20))
    expect(form.locator(".preview")).to_contain_text("cannot be in a deployment zone")
    point_at(red, (50, 420))
    expect(form.locator(".preview")).to_contain_text("It may go")
    red.send(form)
    red.answer("hurry")
    assert party.state.battle.sides["red"].faction == "hunger"
    assert party.state.battle.markers[0].at == pytest.approx((50, 420), abs=4)

    taken = set()
    while party.state.battle.turn == 1:
        taken.add(take_a_step(party, {"red": red, "blue": blue}))
    assert {"activate", "move", "fire", "react"} <= taken
    assert not red.sideways_scroll()


def test_the_map_pans_pinches_and_measures_and_keeps_its_view_through_an_update(server, new_player):
    party = mustered(Party(server, GAME.key))
    player = new_player(server.url, has_touch=True).become(party["red"]).wait_until_live()
    page, touch = player.page, player.context.new_cdp_session(player.page)

    def gesture(*moments):
        for kind, fingers in zip(("touchStart", "touchMove", "touchEnd"), (*moments, []), strict=True):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return [float(number) for number in page.locator("#map").get_attribute("viewBox").split()]

    x, y = page.evaluate(ON_SCREEN, (450, 450))
    pinched = gesture([(x - 30, y), (x + 30, y)], [(x - 90, y), (x + 90, y)])
    assert pinched[2] == pytest.approx(940 / 3, rel=0.1)
    panned = gesture([(x, y)], [(x, y + 60)])
    assert panned[1] < pinched[1] - 30
    party.answer("blue", "remove_piece")
    expect(page.locator("#feed")).to_contain_text("Blue changes the scenery")
    assert [float(number) for number in page.locator("#map").get_attribute("viewBox").split()] == panned

    page.get_by_role("button", name="Ruler").click()
    expect(page.get_by_role("button", name="Ruler")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#caption")).to_have_attribute(
        "data-local-hint", "Drag, or tap two places, to measure."
    )
    point_at(player, (150, 450))
    point_at(player, (550, 150))
    assert float(page.locator("#overlay text").text_content().split()[0]) == pytest.approx(50, abs=1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_battle_has_no_accessibility_violation(server, new_player, scheme):
    party = mustered(Party(server, GAME.key, format="quick"))
    player = new_player(server.url, color_scheme=scheme).become(party[by_default(party, "move")])
    expect(player.page.locator("form:visible .preview")).not_to_be_empty()
    assert player.violations() == []
