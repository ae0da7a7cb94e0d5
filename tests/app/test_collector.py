"""Skipping the collector's rounds leaks nothing for good, and a full one pauses no room."""

import asyncio
import gc
import itertools
import math
import sys
import weakref
from types import SimpleNamespace

import pytest
from jinja2.runtime import Context
from websockets.server import ServerProtocol

from app.cli import collector
from app.runtime import sweep
from app.runtime.live import LiveRoom
from app.web.connections import Http, Socket
from rules.games import GAMES
from tests.support.clients import Client
from tests.support.server import wait_for
from tests.support.showcase import showcase

PARTS_OF_A_VISIT = (Http, Socket, ServerProtocol, Context)


class Loop:
    def __init__(self):
        self.itself = self


@pytest.fixture
def open_rooms():
    return []


@pytest.fixture
def rounds(open_rooms):
    gc.disable()
    yield collector.Collector(open_rooms)
    gc.unfreeze()
    gc.enable()


def let_rounds_take(seconds, monkeypatch):
    clock = itertools.count(step=seconds)
    monkeypatch.setattr(collector, "time", SimpleNamespace(thread_time=clock.__next__))


def survives_a_weighing(garbage, rounds, blocks, monkeypatch):
    monkeypatch.setattr(collector, "sys", SimpleNamespace(getallocatedblocks=lambda: blocks))
    for _ in range(collector.ROUNDS_BETWEEN_WEIGHINGS):
        rounds.round()
    return bool(garbage())


def missed_garbage():
    garbage = weakref.ref(Loop())
    gc.freeze()
    return garbage


@pytest.mark.parametrize(("seconds", "loops"), [(0.0001, 1), (0.05, collector.LITTLE_GARBAGE)])
def test_rounds_go_on_while_they_are_cheap_or_find_garbage(rounds, monkeypatch, seconds, loops):
    let_rounds_take(seconds, monkeypatch)
    for _ in range(3):
        garbage = [weakref.ref(Loop()) for _ in range(loops)]
        rounds.round()
        assert not any(one() for one in garbage)


def test_costly_rounds_that_find_little_are_skipped_for_a_while(rounds, monkeypatch):
    monkeypatch.setattr(collector, "LITTLE_GARBAGE", 10**9)
    let_rounds_take(1, monkeypatch)
    survived = []
    for _ in range(collector.MOST_ROUNDS_SKIPPED + 2):
        garbage = weakref.ref(Loop())
        rounds.round()
        survived.append(bool(garbage()))
    assert survived == [False, *[True] * collector.MOST_ROUNDS_SKIPPED, False]


def test_missed_garbage_goes_once_memory_has_grown(rounds, monkeypatch):
    garbage, weight = missed_garbage(), sys.getallocatedblocks()
    assert survives_a_weighing(garbage, rounds, weight, monkeypatch)
    assert not survives_a_weighing(garbage, rounds, 2 * weight, monkeypatch)


def test_a_full_round_waits_until_the_last_room_has_closed(rounds, open_rooms, monkeypatch):
    garbage, weight = missed_garbage(), sys.getallocatedblocks()
    open_rooms.append("BCDFG")
    assert survives_a_weighing(garbage, rounds, 1.9 * weight, monkeypatch)
    open_rooms.clear()
    assert not survives_a_weighing(garbage, rounds, 1.9 * weight, monkeypatch)


def test_only_memory_that_the_rooms_do_not_explain_pauses_them(rounds, open_rooms, monkeypatch, caplog):
    garbage, blocks = missed_garbage(), 3 * collector.BLOCKS_THAT_CANNOT_WAIT
    open_rooms.extend(range(5000))
    assert survives_a_weighing(garbage, rounds, blocks, monkeypatch)
    del open_rooms[5:]
    assert not survives_a_weighing(garbage, rounds, blocks, monkeypatch)
    assert "Memory has outgrown the 5 open rooms" in caplog.text


def test_idle_rooms_are_freed_one_at_each_turn_of_the_event_loop():
    rooms = SimpleNamespace(live={code: LiveRoom(None, used_at=-math.inf) for code in "BCD"})

    async def left_at_each_turn():
        forgetting = asyncio.create_task(sweep._forget_idle_rooms(rooms))
        counts = []
        for _ in range(3):
            await asyncio.sleep(0)
            counts.append(len(rooms.live))
        await forgetting
        return counts

    assert asyncio.run(left_at_each_turn()) == [2, 1, 0]


@pytest.mark.parametrize("game", GAMES)
def test_a_visit_leaves_nothing_for_a_full_round(own_server, rounds, game):
    party, seat = showcase(own_server, game)

    def visit():
        guest = Client(own_server, party.code)
        guest.http.cookies = party[seat].http.cookies
        assert guest.get().status_code == 200
        socket = guest.socket()
        assert socket.drain()
        socket.close()
        guest.http.close()

    visit()  # The templates that it loads are kept on purpose.
    gc.freeze()
    visit()
    wait_for(lambda: not any(issubclass(type(one), PARTS_OF_A_VISIT) for one in gc.get_objects()))
