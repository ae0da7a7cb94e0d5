"""A GM and players roll and fight by tapping the stage, on screens of every size."""

from playwright.sync_api import expect

from tests.games.mars.scenes import key_of
from tests.support.browser import DESKTOP, SMALL_PHONE, TINY_PHONE
from tests.support.clients import Party
from tests.support.layout import layout_faults


def do(party, seat, name, /, **values):
    party.answer(seat, key_of(party.room.head.position, seat, name), **values)


def on_stage(server, *ready):
    """The first scene, with a player for each of these ready characters."""
    party = Party(server, "mars", seats=["gm", *(f"p{number}" for number in range(1, len(ready) + 1))])
    do(party, "gm", "next_scene")
    for number, who in enumerate(ready, 1):
        do(party, f"p{number}", "ready", who=who)
    return party


def on_a_phone(new_player, server, client):
    return new_player(server.url, SMALL_PHONE, has_touch=True).become(client).wait_until_live()


def confirm(player, name):
    """One tap on a button that is in view without any scrolling."""
    form = player.page.locator(f'form[data-prompt="{name}"]')
    sent = player.page.locator(f"#{form.get_attribute('id')}")
    expect(form.locator(".primary")).to_be_in_viewport(ratio=1)
    form.locator(".primary").tap()
    expect(sent).to_have_count(0)


def test_a_roll_takes_two_taps_and_a_handout_is_a_tap_away(server, new_player):
    party = on_stage(server, "0")
    ines = on_a_phone(new_player, server, party["p1"])
    page, preview = ines.page, ines.page.locator('[data-prompt="roll"] .preview')
    expect(preview).to_be_hidden()

    page.locator('[data-board] [data-pick="skill:tech"]').tap()
    expect(preview).to_have_text("Tech 4 = 4d. 80% to succeed.")
    server.dice.faces = [6, 2, 5, 3]
    confirm(ines, "roll")
    expect(page.locator("#subtitle")).to_have_text("Ines Okafor succeeds at Tech, with 2 to spare.")

    page.locator('[data-board] [data-pick="skill:tech"]').tap()
    page.locator(".specialties").get_by_text("Life support").tap()
    expect(preview).to_contain_text("96% to succeed with the reroll")
    server.dice.faces = [1, 2, 5, 3, 6]
    confirm(ines, "roll")
    ines.answer("reroll", again=["0"])
    expect(page.locator("#tray")).to_contain_text("3 successes")

    do(party, "gm", "write.gm", title="Orders", text="Trust nobody.", to=["p1"])
    page.locator(".clue").tap()
    expect(page.locator("#handouts").get_by_text("Trust nobody.")).to_be_in_viewport()

    page.locator("#cast-p1").scroll_into_view_if_needed()
    expect(page.locator("#scene")).not_to_be_in_viewport(ratio=0.9)
    do(party, "gm", "next_scene")
    expect(page.locator("#scene")).to_be_in_viewport(ratio=0.9)


def test_an_attack_takes_a_tap_or_a_drag_to_the_target_and_a_confirmation(server, new_player):
    party = on_stage(server, "5", "0")
    for _npc in range(2):
        do(party, "gm", "npc", hidden=False)
    oleg = on_a_phone(new_player, server, party["p1"])
    gm = new_player(server.url, DESKTOP, color_scheme="dark").become(party["gm"]).wait_until_live()
    expect(gm.page.locator('form[data-prompt="call"]')).to_be_visible()
    gm.page.locator("#figure-p2").click()
    gm.page.locator("#sheet-p2").get_by_role("button", name="Mark Stress 6").click()
    expect(oleg.page.locator("#nerves-p2 .lost")).to_have_count(1)
    gm.tab("table")
    do(party, "gm", "fight")
    expect(oleg.page.locator("#lane-n2[data-local-legal]")).to_be_visible()

    oleg.page.locator("#figure-p1").drag_to(oleg.page.locator("#lane-n2"))
    expect(oleg.page.locator("#lane-n2")).to_have_attribute("data-local-picked", "")
    oleg.page.locator("#lane-n1").tap()
    confirm(oleg, "declare")
    gm.page.locator("#lane-p2").click()
    gm.answer("declare")
    do(party, "p2", "declare")
    assert [party.state.public.fight.fighters[key].target for key in ("p1", "n1", "n2")] == ["n1", "p2", "p2"]

    oleg.page.locator("#lane-n2[data-pick]:not([data-local-legal])").tap()
    expect(oleg.page.locator("#notice")).to_have_text("You declared Colonist.")
    assert layout_faults(oleg.page, [TINY_PHONE, SMALL_PHONE]) == []
    confirm(oleg, "strike")
    expect(gm.form("respond")).to_contain_text("Oleg Tamura goes for Damage")
    assert gm.violations() == []
    server.dice.faces = [6, 2, 2, 2, 3, 2, 2, 4, 6]
    gm.answer("respond")
    expect(oleg.page.locator("#figure-n1.incapacitated")).to_be_visible()


def test_a_full_stage_and_a_full_fight_fit_a_players_screen_and_the_gms(server, new_player):
    party = on_stage(server, *"012345")
    do(party, "gm", "scene", title="A long night under Olympus Mons begins", text="The wind howls. " * 180)
    for kind in "01234560":
        do(party, "gm", "npc", kind=kind, hidden=False)
    do(party, "gm", "call", who=["p1"])
    player = on_a_phone(new_player, server, party["p1"])
    assert layout_faults(player.page) == []
    do(party, "gm", "fight")
    expect(player.page.locator(".lane")).to_have_count(14)
    assert layout_faults(player.page, [TINY_PHONE]) == []
    gm = player.become(party["gm"]).wait_until_live()
    assert (gm.sideways_scroll(), layout_faults(gm.page)) == (False, [])
