"""Several processes on one real PostgreSQL."""

from contextlib import closing
from random import Random

import pytest

from app.runtime import sweep
from app.storage.signals import Signals
from scripts.postgres import find_postgres, running_postgres
from tests.support.clients import Client, Party
from tests.support.process import Process, require, tableside
from tests.support.server import Server, wait_for


@pytest.fixture(scope="module")
def postgres():
    require(find_postgres(), "PostgreSQL")
    with running_postgres() as url:
        yield url


def on(server, client):
    """The same guest, reaching another process."""
    twin = Client(server, client.code)
    twin.http.cookies = client.http.cookies
    return twin


def hears(socket, words):
    return wait_for(lambda: words in "".join(socket.drain()))


def test_seats_on_two_processes_lose_nothing_when_one_is_killed(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr(sweep, "SWEEP_SECONDS", 3600)  # so that only a signal can wake a socket here
    with Process(tmp_path, database_url=postgres) as doomed, Server(tmp_path, database_url=postgres) as other:
        party = Party(doomed)
        for seat in ("technocrats", "peacekeepers"):
            party.clients[seat] = on(other, party[seat])
        with closing(party["peacekeepers"].socket()) as there, closing(party.host.socket()):
            wait_for(lambda: "offline" not in party["technocrats"].page().select("#seats li")[0].text)
            party.play_on(Random(0), until=lambda room: room.head.seq == 2)
            hears(there, "Player 1 discards")
            party.play_on(Random(0), until=lambda room: room.head.seq == 30)
            feed = party.host.feed()
            doomed.kill()
        party.server, party.clients = (
            other,
            {seat: on(other, client) for seat, client in party.clients.items()},
        )
        assert party["alien"].feed() == feed
        party.play_on(Random(0))
        assert party["alien"].status() == "over"
        wait_for(lambda: "offline" in party["technocrats"].page().select("#seats li")[0].text)


def test_bots_and_timers_act_once_however_many_processes_watch(postgres, tmp_path):
    with Server(tmp_path, database_url=postgres) as one, Server(tmp_path, database_url=postgres) as two:
        bots, timed = (Client(one).make_room(players=players, start="now") for players in (3, 2))
        with closing(on(two, bots).socket(max_queue=None)), closing(on(two, timed).socket()):
            bots.do("away")
            timed.do("timer", seconds=1)
            wait_for(lambda: one.room(bots.code).finished and one.room(timed.code).head.seq > 1)
            timed.do("timer", seconds=0)
        log = bots.get("/log.txt").text
        assert (log.count("Ada discards"), log.count("Infiltrators bot discards")) == (5, 7)
        assert timed.get("/log.txt").text.partition("Round 2")[0].count("Time ran out") == 1


def test_a_missed_signal_is_caught_up(postgres, tmp_path, monkeypatch):
    async def deaf(self):
        pass

    monkeypatch.setattr(Signals, "run", deaf)
    with Server(tmp_path, database_url=postgres) as one, Server(tmp_path, database_url=postgres) as two:
        party = Party(one, players=2)
        with closing(on(two, party["peacekeepers"]).socket()) as socket:
            socket.drain()
            party.answer("alien", "place", card="rome")
            assert hears(socket, "places the Target")


def test_rooms_and_backups_move_between_the_two_databases(postgres, server, tmp_path):
    env, party = {"TABLESIDE_DATABASE_URL": postgres}, Party(server, players=2)
    tableside("export", party.code, tmp_path / "out.json", "--data", server.settings.data)
    assert tableside("import", tmp_path / "out.json", "--data", tmp_path, **env).exit_code == 0
    assert tableside("backup", tmp_path / "all.db", "--data", tmp_path, **env).exit_code == 0
    with Server(tmp_path, database_url=postgres) as there:
        alien = on(there, party.host).do("answer", **party.form("alien", "place", card="rome"))
        tableside("export", party.code, tmp_path / "back.json", **env)
        assert tableside("restore", tmp_path / "all.db", "--data", tmp_path, **env).exit_code == 0
        assert alien.feed() == party.host.feed()
    assert tableside("import", tmp_path / "back.json", "--data", tmp_path / "lite").exit_code == 0
    with Server(tmp_path / "lite") as back:
        assert back.room(party.code).head.position.state.alien.plot == {"target": "rome"}
