"""Skipping the collector's rounds leaks nothing for good."""

import gc
import weakref

import pytest
from jinja2.runtime import Context
from websockets.server import ServerProtocol

from app.cli import collector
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
def rounds():
    gc.disable()
    yield collector.Collector(is_idle=lambda: True)
    gc.unfreeze()
    gc.enable()


def test_rounds_go_on_while_they_find_garbage(rounds):
    for _ in range(3):
        garbage = [weakref.ref(Loop()) for _ in range(collector.LITTLE_GARBAGE)]
        rounds.round()
        assert not any(one() for one in garbage)


def test_garbage_from_a_skipped_round_goes_once_memory_has_grown(rounds, monkeypatch):
    monkeypatch.setattr(collector, "LITTLE_GARBAGE", 10**9)
    rounds.round()
    garbage = weakref.ref(Loop())
    monkeypatch.setattr(collector, "GROWTH_BEFORE_A_FULL_ROUND", 100)
    for _ in range(collector.ROUNDS_BETWEEN_WEIGHINGS):
        rounds.round()
    assert garbage()
    monkeypatch.setattr(collector, "GROWTH_BEFORE_A_FULL_ROUND", 0)
    for _ in range(collector.ROUNDS_BETWEEN_WEIGHINGS):
        rounds.round()
    assert not garbage()


def test_a_full_round_waits_while_people_play_unless_memory_runs_away(rounds, monkeypatch):
    busy = collector.Collector(is_idle=lambda: False)
    garbage = weakref.ref(Loop())
    gc.freeze()
    weight = collector.sys.getallocatedblocks()
    for blocks, survives in ((1.5 * weight, True), (3 * weight + collector.BLOCKS_THAT_CANNOT_WAIT, False)):
        monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda blocks=blocks: blocks)
        for _ in range(collector.ROUNDS_BETWEEN_WEIGHINGS):
            busy.round()
        assert bool(garbage()) == survives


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
