"""Several processes on one real PostgreSQL."""

import sqlite3
from contextlib import closing
from random import Random

import psycopg
import pytest
from sqlalchemy import make_url

from app import factory
from app.runtime import health, sweep
from app.storage.signals import Signals
from scripts.postgres import find_postgres, running_postgres
from tests.support.clients import Client, Party
from tests.support.process import Process, require, tableside
from tests.support.relay import Relay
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


def administer(url, *statements):
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def test_signals_work_with_an_escaped_password_and_options(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr(sweep, "SWEEP_SECONDS", 3600)
    administer(postgres, "CREATE SCHEMA games")
    url = postgres.replace("@", ":two%20words@") + "?options=-c%20search_path%3Dgames"
    with Server(tmp_path, database_url=url) as one, Server(tmp_path, database_url=url) as two:
        party = Party(one, players=2)
        with closing(on(two, party["peacekeepers"]).socket()) as socket:
            wait_for(lambda: len(one.site.rooms.present_in(party.code)) == 1)
            party.answer("alien", "place", card="rome")
            assert hears(socket, "places the Target")


@pytest.fixture
def relayed(postgres, tmp_path, monkeypatch):
    """A room whose server reaches its database through a relay."""
    monkeypatch.setattr(factory, "DATABASE_PATIENCE", 2)
    address = make_url(postgres)
    with closing(Relay(address.port)) as relay:
        url = address.set(port=relay.port, query={"connect_timeout": "2"}).render_as_string()
        with Server(tmp_path, database_url=url) as server:
            yield Party(server, players=2), relay


def test_a_lost_reply_to_commit_stores_the_line_once(relayed):
    party, relay = relayed
    relay.loses_the_reply_to = [b"Only once", b"COMMIT"]
    party.host.do("chat", text="Only once")
    assert (relay.loses_the_reply_to, party.host.get("/log.txt").text.count("Only once")) == ([], 1)


def test_a_silent_database_hangs_nothing_and_play_goes_on_when_it_is_back(relayed, monkeypatch):
    monkeypatch.setattr(health, "ANSWER_WITHIN_SECONDS", 0.5)
    party, relay = relayed
    relay.is_silent = True
    assert party.host.http.get("/healthz").status_code == 503
    assert party.host.post("chat", text="Anyone?").status_code == 503
    relay.is_silent = False
    wait_for(lambda: party.host.http.get("/healthz").status_code == 200)
    wait_for(lambda: party.host.post("chat", text="Back").status_code == 303)


def test_another_encoding_is_refused_with_a_sentence(postgres, tmp_path):
    administer(postgres, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    url = make_url(postgres).set(database="latin").render_as_string()
    result = tableside("serve", "--port", 0, "--data", tmp_path, TABLESIDE_DATABASE_URL=url)
    assert (result.exit_code, "encoding is LATIN1" in result.output) == (2, True)


def test_backup_and_restore_leave_others_tables_alone(postgres, tmp_path):
    env, file = {"TABLESIDE_DATABASE_URL": postgres}, tmp_path / "all.db"
    administer(postgres, "CREATE TABLE payroll (wage money)")
    assert tableside("check", "--data", tmp_path, **env).exit_code == 0
    assert tableside("backup", file, "--data", tmp_path, **env).exit_code == 0
    with closing(sqlite3.connect(file)) as copy:
        tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
    assert tables & {"room", "payroll"} == {"room"}
    assert tableside("restore", file, "--data", tmp_path, **env).exit_code == 0
    assert "Disk use" in tableside("status", "--data", tmp_path, **env).output
    administer(postgres, "DROP TABLE payroll")
