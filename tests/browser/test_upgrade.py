"""A page that is open through an upgrade, or is reloaded in another language."""

from playwright.sync_api import expect

from app.screen import pages
from tests.support.browser import LAPTOP
from tests.support.clients import Party


def test_an_open_page_reloads_itself_and_keeps_what_was_typed(own_server, new_player, monkeypatch):
    party = Party(own_server, "mars", seats=["gm", "p1"])
    gm = new_player(own_server.url, LAPTOP).become(party["gm"]).wait_until_live()
    gm.page.locator("#chat-channel").select_option("whisper-p1")
    gm.page.locator("#chat-text").fill("Half a whisper")
    monkeypatch.setattr(pages, "_release", lambda: "next")
    with gm.page.expect_event("load"):
        own_server.restart()
    gm.wait_until_live().errors.clear()  # the failed attempts to reconnect
    assert "release=next" in gm.page.content()
    expect(gm.page.locator("#chat-text")).to_have_value("Half a whisper")
    expect(gm.page.locator("#chat-channel")).to_have_value("whisper-p1")


def test_so_does_one_whose_language_is_switched(server, new_player):
    party = Party(server, "mars", seats=["gm", "p1"])
    gm = new_player(server.url, LAPTOP, locale="es").become(party["gm"]).wait_until_live()
    gm.page.locator("#chat-text").fill("Half a thought")
    gm.page.locator("[data-tab]", has_text="Sala").click()
    with gm.page.expect_event("load"):
        gm.page.get_by_role("link", name="Deutsch").click()
    expect(gm.wait_until_live().page.locator("html")).to_have_attribute("lang", "de")
    expect(gm.page.locator("#chat-text")).to_have_value("Half a thought")
