"""Help at the table, by touch: meanings, the rules in play, reasons and hints."""

from playwright.sync_api import expect

from tests.games.alien_terror.scenes import advance, dealt
from tests.support.browser import SMALL_PHONE
from tests.support.layout import layout_faults


def on_a_phone(new_player, client):
    return new_player(client.server.url, SMALL_PHONE, has_touch=True).become(client).wait_until_live()


def test_a_tap_explains_what_it_does_not_play_and_the_rules_open_at_the_rule_in_play(server, new_player):
    party = advance(dealt(server), 2, "look")
    player = on_a_phone(new_player, party["peacekeepers"])
    page, meaning = player.page, player.page.locator("#meaning")
    expect(page.locator("#prompts .term").first).to_be_attached()
    page.locator(".rounds .plot").first.tap()
    expect(meaning).to_contain_text("gold rounds")
    card = page.locator('.hand [data-term="zone-tokyo"]')
    card.tap()
    expect(page.locator('[data-prompt="evacuate"] [value="zone-tokyo"]')).to_be_checked()
    expect(meaning).to_be_empty()
    card.tap()
    expect(meaning).to_contain_text("if that is Tokyo")

    player.tab("talk")
    page.locator("#lines .term", has_text="Data breach").tap()
    meaning.get_by_role("link", name="More").tap()
    expect(page.locator("#rule-rounds")).to_be_in_viewport()
    page.get_by_role("button", name="Close").tap()
    page.locator("#rules").tap()
    expect(page.locator("#rule-peacekeepers")).to_be_in_viewport()
    expect(page.locator("#goal")).to_be_in_viewport(ratio=1)
    assert player.violations() == []


def test_a_hold_explains_a_card_without_choosing_it(server, new_player):
    page = on_a_phone(new_player, dealt(server).host).page
    expect(page.locator("[data-local-why]")).to_be_attached()
    page.locator('.hand [data-term="rome"]').click(delay=700)
    expect(page.locator("#meaning")).to_contain_text("One of the Alien's Targets")
    expect(page.locator('[data-prompt="discard"] :checked')).to_have_count(0)


def test_a_reason_shows_until_its_question_has_been_answered_once_and_a_hint_fills_the_form(
    server, new_player
):
    party = dealt(server)
    party.host.do("hints", hints="true")
    player = on_a_phone(new_player, party.host)
    form = player.page.locator('[data-prompt="discard"]')
    expect(form).to_have_attribute(
        "data-local-why", "The Council may see this later, and will then rule it out."
    )
    player.page.get_by_role("button", name="Hint").tap()
    picked = player.page.locator(".hand [data-local-picked] b")
    expect(player.page.locator("#coach")).to_contain_text(f"Discard {picked.inner_text()}")
    assert layout_faults(player.page, [SMALL_PHONE]) == []
    player.send(form)
    advance(party, 2, "discard", "alien")
    expect(form).to_be_visible()
    expect(player.page.locator("[data-prompt=discard][data-local-why], #coach p")).to_have_count(0)
