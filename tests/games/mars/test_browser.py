"""A GM and two players go through a roll, a device, stress and a fight, by tapping."""

from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.clients import Party


def test_a_gm_and_two_players_roll_build_take_stress_and_fight(server, new_player):
    gm = new_player(server.url, DESKTOP)
    code = gm.make_room("mars", "Ada", button="Start now")
    gm.wait_until_live().answer("next_scene")
    ines, oleg = (
        new_player(server.url, color_scheme=scheme).join(code, name).wait_until_live()
        for name, scheme in (("Zoë 👽", "light"), ("<b>x</b>", "dark"))
    )
    ines.answer("ready")
    oleg.answer("ready", who="5")
    expect(oleg.page.locator("#scene")).to_contain_text("Ahead of the storm")

    ines.page.locator('#mine [data-pick="roll/skill:tech"]').click()
    expect(ines.form("roll").locator(".preview")).to_have_text("Tech 4 = 4d. 80% to succeed.")
    server.dice.faces = [1, 2, 5, 3, 6]
    ines.form("roll").get_by_label("Life support").check()
    expect(ines.form("roll").locator(".preview")).to_contain_text("96% to succeed with the reroll")
    ines.answer("roll")
    ines.answer("reroll", again=["0"])
    expect(gm.page.locator("#tray")).to_contain_text("3 successes")

    server.dice.faces = [5, 6, 2, 2, 2]
    ines.form("build").get_by_label("Device", exact=True).fill("Pump")
    ines.form("build").get_by_label("Usually needs").select_option("2")
    expect(ines.form("build").locator(".preview")).to_contain_text("Complexity −1 = 5d")
    ines.answer("build")
    ines.answer("split", power="2")
    expect(oleg.page.locator("#devices")).to_contain_text("Power 2")

    server.dice.faces = [3, 4, 6]
    expect(gm.form("stress").locator('[name="who"]')).to_have_count(2)
    gm.answer("stress", who=["p1"], stimulus="faulty")
    gm.answer("contagion")
    expect(oleg.page.locator("#cast-p2 .stress .marked")).to_have_text("6")

    gm.answer("npc", kind="0")
    expect(gm.page.locator("#others")).to_contain_text("Hidden")
    assert "Colonist" not in oleg.page.content()
    gm.answer("fight", foes=[gm.form("fight").locator('[name="foes"]').last.get_attribute("value")])
    ines.answer("declare", intent="defend")
    oleg.answer("declare")
    gm.answer("declare")
    oleg.answer("strike")
    expect(gm.form("respond")).to_contain_text("Oleg Tamura goes for Damage")
    for player in (gm, oleg):
        assert not player.sideways_scroll()
        assert player.violations() == []
    server.dice.faces = [6, 2, 2, 2, 3, 2, 2, 4, 6]
    gm.answer("respond")
    expect(ines.page.locator("#others")).to_contain_text("Incapacitated")
    expect(ines.page.locator("#fight")).to_have_count(0)

    gm.page.locator("#cast-p2").click()
    gm.page.locator("#sheet-p2").get_by_role("button", name="Clear Stress 6").click()
    expect(oleg.page.locator("#cast-p2 .stress .marked")).to_have_count(0)


def test_a_wide_screen_opens_the_usual_tool_and_a_new_scene_comes_into_view(server, new_player):
    party = Party(server, "mars", seats=["gm", "p1", "p2"])
    party.answer("gm", "next_scene.0")
    for seat in ("p1", "p2"):
        party.answer(seat, "ready")
    wide = new_player(server.url, DESKTOP).become(party["p1"]).wait_until_live()
    phone = new_player(server.url).become(party["p2"]).wait_until_live()
    expect(wide.page.locator('form[data-prompt="roll"]')).to_be_visible()
    expect(phone.page.locator('form[data-prompt="roll"]')).to_be_hidden()

    phone.page.locator("#cast-p2").scroll_into_view_if_needed()
    expect(phone.page.locator("#scene")).not_to_be_in_viewport(ratio=0.9)
    party.answer("gm", "next_scene.1")
    expect(phone.page.locator("#scene")).to_be_in_viewport(ratio=0.9)
