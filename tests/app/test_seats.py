"""Seats changing hands, stand-ins, timers and the host's tools."""

from contextlib import closing
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from app.actions import handover, motions
from tests.support.clients import Client, Party, parse, refusal
from tests.support.server import wait_for


def device_link(client):
    return parse(client.post("device").text).select_one("#device-link")["href"]


def vote(party, seat, aye=True):
    return party[seat].post("vote", motion=party.room.roster.motion.id, aye=aye)


def has_hand(client):
    return "Your hand" in client.page().select_one("#board").text


def test_a_one_time_link_moves_the_seat_and_signs_the_old_device_out(server):
    party = Party(server, players=2)
    link, phone = device_link(party.host), Client(server, party.code)
    with closing(party.host.socket()) as old:
        old.drain()
        assert phone.http.get(link).status_code == 200
        assert not has_hand(phone)
        assert phone.http.post(link).status_code == 303
        assert not parse("".join(old.drain())).select("[data-prompt], .hand")
    assert (has_hand(phone), has_hand(party.host)) == (True, False)
    assert "Player 1 moves to another device." in party["peacekeepers"].feed()
    assert Client(server).http.post(link).status_code == 404
    phone.do("lock", locked=True)


def test_a_link_runs_out(server, monkeypatch):
    monkeypatch.setattr(handover, "LINK_SECONDS", -1)
    assert Client(server).http.post(device_link(Party(server, players=2).host)).status_code == 404


def test_nobody_who_held_an_opposing_seat_can_take_one(server):
    party = Party(server, players=3)
    old_alien = party.host
    assert old_alien.http.post(device_link(party["peacekeepers"])).status_code == 403
    Client(server).http.post(device_link(old_alien))
    old_alien.do("join", name="Innocent")
    for response in (
        old_alien.post("claim", seat="infiltrators"),
        old_alien.http.post(device_link(party["peacekeepers"])),
    ):
        assert (response.status_code, "opposing seat" in refusal(response)) == (403, True)


def test_a_friend_who_lost_their_cookie_gets_the_seat_back_from_the_table(server):
    party = Party(server)
    with closing(party["infiltrators"].socket()) as one, closing(party["technocrats"].socket()) as two:
        one.drain(), two.drain()
        friend = party.newcomer("Player 1").do("claim", seat="alien")
        assert friend.post("vote", motion=party.room.roster.motion.id, aye=True).status_code == 403
        vote(party, "infiltrators")
        assert not has_hand(friend)
        vote(party, "technocrats")
    assert (has_hand(friend), has_hand(party.host)) == (True, False)
    roster = party.room.roster
    assert (roster.in_seat("alien").name, roster.numbered(roster.host).seat) == ("Player 1", "alien")
    assert "old device is signed out" in party["peacekeepers"].feed()


def test_one_opponent_cannot_unseat_a_connected_player_before_they_can_object(server, monkeypatch):
    party = Party(server, players=2)
    with closing(party["peacekeepers"].socket()) as holder:
        holder.drain()
        accomplice = party.newcomer().do("claim", seat="peacekeepers")
        vote(party, "alien")
        assert "seconds to object" in refusal(vote(party, "alien"))
        vote(party, "peacekeepers", aye=False)
        assert (party.room.roster.motion, has_hand(accomplice)) == (None, False)

        party.host.do("stand-in", seat="peacekeepers")
        assert not party.room.roster.in_seat("peacekeepers").away
        monkeypatch.setattr(motions, "OBJECTION_SECONDS", 0)
        vote(party, "alien")
        assert party.room.roster.in_seat("peacekeepers").away


def test_a_bot_stands_in_and_gives_the_seat_back(server):
    party = Party(server, players=2)
    party.host.do("away")
    wait_for(lambda: party.room.asked_since("peacekeepers"))
    party.host.do("back")
    party.answer("peacekeepers", "evacuate", zone="zone-rome")
    party.answer("alien", "discard", card="ames-iowa")


def test_the_turn_timer_hands_the_prompt_to_a_bot_and_survives_a_restart(own_server):
    party = Party(own_server, players=2)
    own_server.restart(bot_delay=600)
    party.host.do("timer", seconds=1)
    assert party.host.page().select("[data-deadline]")
    own_server.restart(bot_delay=0)
    wait_for(lambda: party.room.head.seq > 1)
    assert "Time ran out, so a bot answers for Player 1." in party["peacekeepers"].feed()
    assert not party.room.roster.in_seat("alien").away


@pytest.mark.parametrize("action", ["lock", "timer", "remove", "host", "delete"])
def test_only_the_host_has_the_hosts_tools(server, action):
    party = Party(server, players=2)
    assert party["peacekeepers"].post(action, locked=True, seconds=30, member=1).status_code == 403


def test_a_locked_room_admits_only_its_members(server):
    party = Party(server, players=2)
    party.host.do("lock", locked=True)
    stranger = Client(server, party.code)
    assert {stranger.get().status_code, stranger.post("join", name="X").status_code} == {403}
    assert party["peacekeepers"].get().status_code == 200
    party["peacekeepers"].do("stand-in", seat="alien").do("lock", locked=False)
    assert stranger.get().status_code == 200


def test_a_removed_guest_is_shut_out_and_a_bot_takes_the_seat(server):
    party = Party(server, players=2)
    with closing(party["peacekeepers"].socket()) as socket:
        socket.drain()
        party.host.do("remove", member=2)
        with pytest.raises(ConnectionClosed, match="removed you"):
            socket.drain()
    assert party["peacekeepers"].post("join", name="Again").status_code == 403
    party.answer("alien", "place", card="rome")
    wait_for(lambda: party.state.public.zones)


def test_hosting_passes_on_and_the_new_host_can_delete_the_room(server):
    party = Party(server, players=2)
    party.host.do("host", member=2)
    assert party.host.post("delete").status_code == 403
    party["peacekeepers"].do("delete")
    assert (party.room, party.host.get().status_code) == (None, 404)
    assert party.code not in party.host.http.get("/").text


def test_a_lobby_whose_host_has_gone_can_be_unlocked_and_started(server):
    party = Party(server, players=3, seats=["alien", "infiltrators"], start=False)
    party.host.do("lock", locked=True)
    friend = party["infiltrators"]
    assert friend.page().select_one('#prompts [action$="/stand-in"]').text.strip() == "Go on without the host"
    friend.do("stand-in", seat="alien").do("lock", locked=False)
    assert friend.page().select('#prompts [action$="/start"]')
    assert friend.post("lock", locked=True).status_code == 403
    assert friend.do("start").status() == "playing"


def test_a_stand_in_request_leaves_a_pending_claim_alone(server):
    party = Party(server)
    party.newcomer().do("claim", seat="alien")
    with closing(party["technocrats"].socket()) as undecided:
        undecided.drain()
        assert "another request" in refusal(party["infiltrators"].post("stand-in", seat="peacekeepers"))
    wait_for(lambda: not server.site.rooms.live[party.code].present)
    party["infiltrators"].do("stand-in", seat="peacekeepers")
    assert (party.room.roster.motion.kind, party.room.roster.in_seat("peacekeepers").away) == ("claim", True)


def test_a_seat_regained_under_the_same_name_in_another_case_keeps_its_wins(server):
    party = Party(server, players=2)
    party.play_on(Random(1))
    winner, other = sorted(party.room.roster.members, key=lambda member: -member.wins)
    party.newcomer(winner.name.upper()).do("claim", seat=winner.seat)
    vote(party, other.seat)
    regained = party.room.roster.in_seat(winner.seat)
    assert (regained.number, regained.name, regained.wins) == (3, winner.name, 1)


def test_a_lock_leaves_the_tv_on_and_lets_in_no_new_one(server):
    party = Party(server, players=2)
    with closing(Client(server, party.code).socket("?tv")) as tv:
        tv.drain()
        party.host.do("lock", locked=True).do("lock", locked=True)
        assert "".join(tv.drain()).count("locks the room") == 1
    with (
        closing(Client(server, party.code).socket("?tv")) as new,
        pytest.raises(ConnectionClosed, match="4423"),
    ):
        new.raw.recv(30)


def test_those_who_wait_see_the_countdown_and_no_hidden_step_moves_it(server):
    party = Party(server, "skirmish")
    party.answer("blue", "ready_squad")
    party.host.do("timer", seconds=3600)
    shown = party.room.public_deadline("red")
    assert party["blue"].page().select_one("[data-deadline]")["data-deadline"] == str(round(shown))
    party.answer("red", "build", start="ready")
    assert party.room.public_deadline("red") == shown < party.room.deadline("red")
    party.answer("red", "lock")
    assert party.room.public_deadline("red") == party.room.deadline("red") > shown
