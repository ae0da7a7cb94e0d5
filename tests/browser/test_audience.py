"""A private thing reaches only those whom its sender chose."""

from playwright.sync_api import expect

from tests.games.alien_terror.scenes import advance, dealt
from tests.support.browser import DESKTOP, SMALL_PHONE
from tests.support.clients import Party


def test_a_reply_to_the_council_stays_in_the_council_even_once_the_briefing_has_ended(server, new_player):
    party = advance(dealt(server), 3, "ready")
    player = new_player(server.url, SMALL_PHONE).become(party["technocrats"]).wait_until_live()
    page = player.page
    player.tab("talk")
    party["infiltrators"].do("chat", text="Rome?", channel="council")
    expect(page.locator("#chat-channel")).to_have_value("council")
    page.locator("#chat-text").fill("Surely Rome")
    expect(page.locator("#chat-channel")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    expect(page.locator("#lines")).to_contain_text("Surely Rome")

    page.locator("#chat-text").fill("Or Cairo")
    advance(party, 4)
    expect(page.locator("#chat-channel")).to_contain_text("(closed)")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).not_to_be_empty()
    expect(page.locator("#chat-text")).to_have_value("Or Cairo")
    assert not any(secret in party["alien"].feed() for secret in ("Surely Rome", "Or Cairo"))


def test_a_character_who_arrives_after_the_ticks_were_set_is_not_ticked(server, new_player):
    party = Party(server, "mars", seats=["gm", "p1", "p2"])
    party.answer("gm", "next_scene.0")
    party.answer("p1", "ready")
    gm = new_player(server.url, DESKTOP).become(party["gm"]).wait_until_live()
    form = gm.form("cue")
    form.locator('[value="p1"]').uncheck()
    form.locator('[value="p1"]').check()
    party.answer("p2", "ready")
    expect(form.locator('[value="p2"]')).not_to_be_checked()
    expect(form.locator('[value="p1"]')).to_be_checked()


def test_a_whisper_is_announced_to_its_hearer_and_a_tap_on_that_opens_the_feed(server, new_player):
    party = Party(server, "mars", seats=["gm", "p1"])
    gm, hearer = (new_player(server.url).become(party[seat]).wait_until_live().page for seat in party.clients)
    (channel,) = party.position.view("p1").channels
    party["gm"].do("chat", text="The pump was cut", channel=channel.key)
    hearer.locator(".clue", has_text="The pump was cut").click()
    expect(hearer.locator("#lines .chat")).to_be_in_viewport()
    expect(gm.locator("#lines")).to_contain_text("The pump was cut")
    assert gm.locator(".clue").count() == 0
