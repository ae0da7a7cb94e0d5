"""The path of an answer, by HTTP and by socket."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from app.runtime import sweep
from rules.alien_terror import GAME
from rules.alien_terror.alien import AlienDiscard
from tests.games.alien_terror.scenes import advance, dealt
from tests.support.clients import Client, parse, refusal
from tests.support.server import Server, wait_for


def test_a_bad_answer_changes_nothing_and_gets_its_reason(server):
    party = dealt(server, 2)
    good, before = party.form("alien", "place", card="rome"), party.room.revision
    for seat, fields, status, reason in [
        ("alien", {**good, "token": "f" * 24}, 409, "not open to you"),
        ("alien", {"card": "rome"}, 422, "no token"),
        ("alien", {**good, "card": "atlantis"}, 422, "not one of the choices"),
        ("alien", {**good, "card": ["rome", "cairo"]}, 422, "one value"),
        ("alien", {**good, "card": "ames-iowa"}, 422, "decoy"),
        ("peacekeepers", {**good, "seat": "alien"}, 409, "not open to you"),
    ]:
        response = party[seat].post("answer", **fields)
        assert (response.status_code, reason in refusal(response)) == (status, True)
        with closing(party[seat].socket()) as socket:
            socket.send(**fields)
            assert reason in socket.drain()[-1]
    assert party.room.revision == before


def test_a_refused_form_comes_back_as_it_was_filled_in(server):
    party = advance(dealt(server, 2), 3, "exchange")
    response = party["peacekeepers"].post(
        "answer", **{**party.form("peacekeepers", "exchange", zone="zone-tokyo"), "old": "x"}
    )
    form = parse(response.text).select_one('details[open] [data-prompt="exchange"]')
    assert [box["value"] for box in form.select("[checked]")] == ["zone-tokyo"]


def test_the_same_answer_from_several_tabs_at_once_is_one_step(server):
    party = dealt(server)
    fields = party.form("alien", "discard", card="rome")
    with ThreadPoolExecutor(6) as tabs:
        statuses = sorted(tabs.map(lambda _: party.host.post("answer", **fields).status_code, range(6)))
    assert statuses == [303] + [409] * 5
    assert party.room.head.seq == 2


def test_seats_that_answer_at_once_all_land(server):
    party = advance(dealt(server), 3, "ready")
    forms = {seat: party.form(seat, "ready") for seat in party.state.public.format.council}
    with ThreadPoolExecutor(3) as seats:
        assert set(seats.map(lambda seat: party[seat].post("answer", **forms[seat]).status_code, forms)) == {
            303
        }
    assert party.state.public.round == 4


def test_a_socket_gets_every_region_at_first_and_then_only_changes(server):
    party = dealt(server)
    with closing(party["technocrats"].socket()) as socket:
        regions = [[tag["id"] for tag in parse(html).select("[hx-swap-oob]")] for html in socket.drain()]
        assert regions == [["status", "seats", "board", "notes", "prompts", "coach", "chat", "room", "feed"]]
        assert socket.drain() == []
        party.host.do("chat", text="Hello")
        (message,) = socket.drain()
        assert [tag["id"] for tag in parse(message).select("[hx-swap-oob]")] == ["lines"]


def test_the_notes_are_sent_only_while_their_tab_is_shown(server):
    party = dealt(server, 2)
    with closing(party["peacekeepers"].socket()) as socket:
        socket.drain(tab="table")
        advance(party, to_round=4)
        hidden = "".join(socket.drain(tab="table"))
        assert 'id="rounds"' in hidden
        assert 'id="facts"' not in hidden
        assert 'id="facts"' in "".join(socket.drain(tab="notes"))


def test_the_room_tab_catches_up_when_it_is_shown(server):
    party = dealt(server, 2)
    with closing(party.host.socket()) as socket:
        socket.drain(tab="table")
        party.newcomer("Latecomer")
        assert 'id="room' not in "".join(socket.drain(tab="table"))
        assert "Latecomer" in "".join(socket.drain(tab="room"))


def test_presence_follows_the_sockets(server):
    party = dealt(server, 2)

    def offline():
        return "offline" in party.host.page().select_one("#seats").text

    assert offline()
    with closing(party["peacekeepers"].socket("?tv")) as tv:
        tv.drain()
        assert offline()
    with closing(party["peacekeepers"].socket()):
        wait_for(lambda: not offline())
    wait_for(offline)


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_another_sites_origin_is_refused(server, origin):
    party = dealt(server, 2)
    fields = party.form("alien", "place", card="rome")
    assert (
        party.host.http.post(f"/r/{party.code}/answer", data=fields, headers={"Origin": origin}).status_code
        == 403
    )
    with pytest.raises(InvalidStatus):
        party.host.socket(origin=origin)
    assert (
        party.host.http.post(
            f"/r/{party.code}/answer", data=fields, headers={"Origin": server.url}
        ).status_code
        == 303
    )


def test_pages_are_never_stored_and_allow_no_inline_code(server):
    headers = dealt(server, 2).host.get().headers
    assert headers["cache-control"] == "no-store"
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]


def test_a_restart_keeps_seats_tokens_and_the_feed(own_server):
    party = advance(dealt(own_server), 3, "ready")
    pages = {seat: client.get().text for seat, client in party.clients.items()}
    own_server.restart()
    assert {seat: client.get().text for seat, client in party.clients.items()} == pages
    assert advance(party).room.finished


def test_bots_resume_after_a_restart_with_nobody_looking(tmp_path):
    with Server(tmp_path, bot_delay=600) as server:
        code = Client(server).make_room(seat="peacekeepers", start="now").code
        server.restart(bot_delay=0)
        wait_for(lambda: server.room(code).asked_since("peacekeepers"))


def test_the_database_is_in_wal_mode_with_full_sync(server):
    with server.site.rooms.store.engine.connect() as connection:
        assert [
            connection.exec_driver_sql(f"PRAGMA {p}").scalar() for p in ("journal_mode", "synchronous")
        ] == ["wal", 2]
    assert Client(server).http.get("/healthz").status_code == 200


def test_a_bug_in_a_game_leaves_the_room_as_it_was_and_tells_no_secret(server, monkeypatch, caplog):
    party = dealt(server)

    def broken(self, state, seat, answer, turn):
        raise KeyError(state.alien.hand.pop())

    with monkeypatch.context() as patch, caplog.at_level(logging.ERROR):
        patch.setattr(AlienDiscard, "answer", broken)
        response = party.host.post("answer", **party.form("alien", "discard", card="rome"))
    assert (response.status_code, "Nothing has changed" in refusal(response)) == (500, True)
    assert f"KeyError in room {party.code} after step 1" in caplog.text
    assert "tokyo" not in caplog.text
    party.answer("alien", "discard", card="tokyo")


def test_a_broken_bot_does_not_freeze_the_game(server, monkeypatch):
    monkeypatch.setattr(GAME, "bot", lambda *_: 1 / 0)
    code = Client(server).make_room(seat="peacekeepers", players=2, start="now").code
    wait_for(lambda: server.room(code).asked_since("peacekeepers"))


def test_an_idle_room_leaves_memory_and_comes_back(own_server, monkeypatch):
    party = dealt(own_server, 2)
    with monkeypatch.context() as patch:
        patch.setattr(sweep, "IDLE_SECONDS", 0)
        wait_for(lambda: not own_server.site.rooms.live)
    party.answer("alien", "place", card="rome")
