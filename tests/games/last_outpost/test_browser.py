"""Friends hold the Outpost in Chromium, by tapping."""

from random import Random

from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.clients import Party

HOLD, ADVANCE = 1, 3
QUIET = [1, 1, 1, 1]


def send_team(player, colour, node, prompt="orders"):
    player.page.locator(f"#token-{colour}").click()
    player.page.locator(f'#targets-{colour} [data-pick="{colour}:{node}"]').click()
    expect(player.form(prompt).locator(f'[name="{colour}"]')).to_have_value(node)


def test_two_players_hold_out_for_several_turns_with_a_reload_in_mid_combat(server, new_player):
    def state():
        return server.room(code).head.position.state

    def dice(*faces):
        server.dice.load(faces, then_seed=0)

    ada = new_player(server.url, DESKTOP, color_scheme="dark")
    ada.page.goto(f"{server.url}/games/last-outpost")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.page.locator('[name="players"][value="2"]').check()
    ada.page.get_by_role("button", name="Make a room for friends").click()
    ada.page.wait_for_url("**/r/*")
    code = ada.page.url.rpartition("/")[2]
    zoe = new_player(server.url).join(code, "Zoë").wait_until_live()
    dice(1, 1)  # the Brood: five Mites and a Stalker on C
    ada.wait_until_live().page.get_by_role("button", name="Start the game").click()
    zoe.answer("squad")
    send_team(ada, "gold", "gate_d", prompt="deploy")
    expect(ada.page.locator("#loadout")).not_to_have_attribute("open", "")
    dice(HOLD)
    zoe.answer("deploy")
    ada.answer("deploy")
    assert state().teams["gold"].node == "gate_d"

    # Turn 1. Zoë's draft survives Ada's orders.
    send_team(zoe, "green", "core")
    send_team(ada, "gold", "gate_c")
    ada.answer("orders")
    expect(zoe.page.locator("#team-gold h2")).to_contain_text("Gate C")
    dice(ADVANCE)
    zoe.answer("orders")
    assert {c: team.node for c, team in state().teams.items()} == {
        "blue": "core",
        "green": "core",
        "gold": "gate_c",
    }

    # Turn 2. Zoë places the marker by tapping the map, and Gold opens fire.
    expect(zoe.page.locator("#node-a")).to_have_attribute("data-local-legal", "")
    dice(*QUIET)
    zoe.send(zoe.form("tension"), zoe.page.locator("#node-a"))
    assert state().tension["a"] == 1
    assert zoe.violations() == ada.violations() == []
    zoe.answer("orders")
    ada.answer("orders")
    dice(1, 5, 4)
    zoe.answer("round")
    expect(ada.page.locator(".volley .tally")).to_contain_text("2 hits scored")

    zoe.page.reload()
    expect(zoe.wait_until_live().page.locator(".volley")).to_contain_text("5 ÷ 5 = 1")
    assert zoe.violations() == ada.violations() == []
    dice(ADVANCE)
    zoe.answer("wounds")
    expect(ada.page.locator("#enemy")).to_contain_text("Gate C: Mite ×3 and Stalker ×1")

    # Turn 3. The map warns of a breach as soon as Ada drafts a retreat.
    dice(*QUIET)
    ada.answer("tension", entrance="spread")
    alarm = ada.page.locator("#node-gate_c .alarm")
    expect(alarm).to_be_hidden()
    send_team(ada, "gold", "gate_d")
    expect(alarm).to_be_visible()
    ada.page.locator("#token-gold").dblclick()
    expect(alarm).to_be_hidden()
    send_team(ada, "gold", "gate_d")
    send_team(ada, "blue", "gate_c")
    expect(alarm).to_be_hidden()
    zoe.answer("transfer", "green", units=["u5"], to="new.gate_b")
    expect(ada.page.locator("#team-violet")).to_contain_text("Trooper 2")
    ada.answer("orders")
    zoe.answer("orders")
    expect(zoe.page.locator(".phase")).to_have_text("Combat")
    assert state().teams["blue"].node == "gate_c"
    assert not zoe.sideways_scroll()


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
