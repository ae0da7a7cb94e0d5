"""What has been filled in and not yet sent is neither lost nor changed."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.games.alien_terror.scenes import dealt
from tests.games.skirmish.scenes import mustered
from tests.support.browser import DESKTOP
from tests.support.clients import Party
from tests.support.process import ROOT
from tests.support.relay import Relay


def crew(server):
    party = Party(server, "mars", seats=["gm", "p1"])
    party.answer("gm", "next_scene.0")
    party.answer("p1", "ready")
    return party


def besieged(server):
    party = Party(server, "last-outpost", players=2, no_opening_group="true")
    party.answer("commander1", "squad")
    for seat in party.clients:
        party.answer(seat, "deploy")
    return party


def test_drafted_orders_outlive_a_teammates_takeback_a_transfer_and_a_reload(server, new_player):
    party = besieged(server)
    player = new_player(server.url, DESKTOP).become(party["commander1"]).wait_until_live()
    menu = player.form("orders").locator('[name="blue"]')
    menu.select_option("gate_d")
    party.answer("commander2", "orders", green="core")
    party["commander2"].do("takeback")
    expect(player.page.locator("#lines .retracts")).to_have_count(1)
    expect(menu).to_have_value("gate_d")
    party.answer("commander1", "transfer.gold", units=[party.state.members("gold")[0].id], to="new.gate_a")
    expect(player.page.locator("#team-violet")).to_be_attached()
    player.page.reload()
    player.wait_until_live().answer("orders")
    assert party.state.teams["blue"].node == "gate_d"


def test_a_called_roll_leaves_a_half_filled_build_as_it_was(server, new_player):
    party = crew(server)
    player = new_player(server.url, DESKTOP).become(party["p1"]).wait_until_live()
    player.form("build").get_by_label("Device", exact=True).fill("Pump")
    party.answer("gm", "call", who=["p1"])
    expect(player.page.locator("#status")).to_contain_text("Your move")
    while party.room.asked_since("p1"):
        player.answer_anyhow()
    expect(player.form("build").get_by_label("Device", exact=True)).to_have_value("Pump")


def test_loading_an_npc_keeps_an_unsaved_note_and_a_whisper(server, new_player):
    party = crew(server)
    gm = new_player(server.url, DESKTOP).become(party["gm"]).wait_until_live()
    gm.form("write", "gm").locator('[name="text"]').fill("The pump was cut")
    whisper = gm.page.locator("#chat-channel").select_option(index=1)[0]
    form = gm.form("load_npc")
    form.locator("[type=file]").set_input_files(next((ROOT / "tests/saves/files").glob("*sheet*")))
    gm.send(form)
    assert len(party.state.screen.on_stage) + len(party.state.screen.hidden) == 1
    expect(gm.form("write", "gm").locator('[name="text"]')).to_have_value("The pump was cut")
    expect(gm.page.locator("#chat-channel")).to_have_value(whisper)


def test_a_chosen_piece_of_scenery_stays_chosen_when_the_opponent_removes_another(server, new_player):
    party = mustered(Party(server, "skirmish"))
    player = new_player(server.url, DESKTOP).become(party["red"]).wait_until_live()
    menu = player.form("remove_piece").locator('[name="piece"]')
    chosen = menu.select_option(index=3)[0]
    party.answer("blue", "remove_piece")
    expect(player.page.locator("#feed")).to_contain_text("Player 2 changes the scenery")
    expect(menu).to_have_value(chosen)


def test_a_move_tapped_as_the_line_goes_dead_is_said_to_be_lost(server, new_player):
    party = dealt(server, 2)
    with closing(Relay(server.port)) as relay:
        player = new_player(relay.url)
        player.page.clock.install()
        form = player.become(party.host).wait_until_live().form("place")
        form.locator("[value=rome]").check()
        relay.swallow_open_connections()
        form.get_by_role("button", name="Place").click()
        expect(player.page.locator("#notice")).to_contain_text("may not have arrived")
        player.page.clock.run_for(10_000)
        expect(player.page.locator("#notice")).to_contain_text("did not arrive")
        player.send(form)
        player.page.close()
    player.errors.clear()  # the abandoned socket
    assert party.state.alien.plot == {"target": "rome"}


def test_the_countdown_is_the_servers_and_is_shown_to_those_who_wait(server, new_player):
    party = dealt(server, 2)
    party.host.do("timer", seconds=300)
    for client in party.clients.values():
        player = new_player(server.url)
        player.page.add_init_script("const now = Date.now; Date.now = () => now() + 600_000;")
        player.become(client).wait_until_live()
        expect(player.page.locator(".countdown")).to_have_text(re.compile(r"^[1-5]:\d\d$"))
