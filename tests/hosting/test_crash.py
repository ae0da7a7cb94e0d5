"""Nothing that anyone saw is lost, through kill -9 or a failing disk. KILLS=100 is the full run."""

import json
import os
import resource
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

import httpx
from sqlalchemy import event, select
from websockets.exceptions import WebSocketException

from app.storage import lines
from app.storage.rows import STEP
from rules.core import demanded
from rules.games import GAMES
from tests.support.clients import Client, Party, parse, refusal
from tests.support.process import Process, tableside
from tests.support.server import wait_for

KILLS = int(os.environ.get("KILLS", "4"))


def _whole_feed(store, room, seat):
    return [line for batch in lines.in_batches(store.engine, room, seat) for line in batch]


class Witness:
    """Plays the first seat against the bots, and remembers all that the server told it."""

    def __init__(self, server, game):
        self.server, self.rng = server, Random(game.key)
        self.client = Client(server).make_room(game.key, start="now")
        self.code, self.match, self.seats = self.client.code, 1, {}
        self.sent, self.accepted, self.lines = set(), set(), {}

    def play(self, stop):
        while not stop.is_set():
            with (
                suppress(httpx.TransportError, WebSocketException, OSError),
                closing(self.client.socket()) as socket,
            ):
                while not stop.is_set():
                    self._remember(socket.drain())
                    self._move()
            time.sleep(0.05)

    def _remember(self, messages):
        for page in map(parse, messages):
            if feed := page.select_one("#feed"):
                self.match = int(feed["data-match"])
            for line in page.select(".line"):
                self.lines[self.match, int(line["id"][5:])] = line.select_one(".said").text

    def _move(self):
        room = self.server.room(self.code)
        seat, position = room.roster.members[0].seat, room.head.position
        self.seats[room.match], prompts = seat, position.prompts(seat)
        if room.finished:
            self.client.post("rematch")
        elif demanded(prompts) or not room.game.sides:
            asked = demanded(prompts)
            reply = (
                room.game.bot(position.view(seat), prompts, self.rng)
                if asked
                else self.rng.choice(prompts).sample(self.rng)
            )
            token = next(open.token for open in room.open_prompts(seat) if open.prompt.key == reply.key)
            self.sent.add(token)
            if self.client.post("answer", token=token, **reply.form).status_code == 303:
                assert token not in self.accepted, "one token was accepted twice"
                self.accepted.add(token)
        else:
            time.sleep(0.02)

    def verify(self):
        store, room = self.server.store, self.server.room(self.code)
        with store.engine.connect() as connection:
            steps = connection.execute(
                select(STEP).where(STEP.c.room == self.code).order_by(STEP.c.seq)
            ).all()
        assert [step.seq for step in steps] == list(range(1, len(steps) + 1))
        self.seats[room.match], used = room.roster.members[0].seat, []
        for before, step in pairwise(steps):
            if step.answer and step.seat == self.seats[step.match]:
                answer = json.loads(step.answer)
                key = ".".join(filter(None, (answer["prompt"], answer["about"])))
                used.append(json.loads(before.marks)["tickets"][step.seat][key][0])
        assert len(used) == len(set(used))
        assert set() < self.accepted <= set(used) <= self.sent
        feeds = {
            match: _whole_feed(store, replace(room, match=match), seat) for match, seat in self.seats.items()
        }
        for (match, number), text in self.lines.items():
            assert feeds[match][number - 1].text == text
        return len(steps)


def _wait_for_moves(witnesses, count):
    def accepted():
        return sum(len(witness.accepted) for witness in witnesses)

    wanted = accepted() + count
    wait_for(lambda: accepted() >= wanted)


def test_killing_the_server_loses_no_move_that_anyone_saw(tmp_path):
    rng, stop = Random(0), threading.Event()
    with Process(tmp_path, bot_delay=0.05) as server, ThreadPoolExecutor(len(GAMES)) as threads:
        witnesses = [Witness(server, game) for game in GAMES.values()]
        playing = [threads.submit(witness.play, stop) for witness in witnesses]
        try:
            for kill in range(KILLS):
                if kill % 4:  # The others fall while the server is still warming up.
                    _wait_for_moves(witnesses, 5)
                time.sleep(rng.uniform(0.2, 1.2))
                if kill == KILLS - 1:
                    timed = Client(server).make_room(players=2, start="now").do("timer", seconds=1).code
                    bots = Client(server).make_room(start="now").do("away").code
                server.kill()
                server.start()
            wait_for(lambda: all(witness.accepted for witness in witnesses))
        finally:
            stop.set()
        for thread in playing:
            thread.result()
        wait_for(lambda: server.room(bots).finished and server.room(timed).head.seq > 2, seconds=90)
        steps = sum(witness.verify() for witness in witnesses)
    assert "ERROR" not in server.log
    assert tableside("check", "--history", "--data", tmp_path).exit_code == 0
    accepted, lines = (sum(len(getattr(w, name)) for w in witnesses) for name in ("accepted", "lines"))
    print(f"\n{KILLS} kills, {steps} steps, {accepted} accepted answers and {lines} feed lines checked")


def refused_and_then_accepted(party, mend):
    fields = party.form("alien", "place", card="rome")
    with closing(party["peacekeepers"].socket()) as other:
        other.drain()
        response = party.host.post("answer", **fields)
        assert (response.status_code, "could not save" in refusal(response)) == (503, True)
        assert (other.drain(), party.room.head.seq) == ([], 1)
        mend()
        party.host.do("answer", **fields)
        assert "places the Target" in "".join(other.drain())


def test_a_full_disk_refuses_the_move_until_it_is_mended(tmp_path):
    with Process(tmp_path) as server:
        party, pid, unlimited = Party(server, players=2), server.process.pid, resource.RLIM_INFINITY
        # No file of the server's may grow, as on a full disk.
        resource.prlimit(
            pid, resource.RLIMIT_FSIZE, ((tmp_path / "tableside.db-wal").stat().st_size, unlimited)
        )
        refused_and_then_accepted(
            party, lambda: resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        )
    assert "could not be saved" in server.log


def test_a_read_only_database_refuses_the_move_until_it_is_mended(own_server):
    def read_only(connection, _):
        connection.execute("PRAGMA query_only=ON")

    party, engine = Party(own_server, players=2), own_server.site.rooms.store.engine
    event.listen(engine, "connect", read_only)
    engine.dispose()
    refused_and_then_accepted(party, lambda: event.remove(engine, "connect", read_only))
