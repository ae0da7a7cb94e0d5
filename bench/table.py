"""One table against a real server, which may be that of an earlier release.

`bench.releases` runs this file with a checkout as its working folder, so it uses only names that all have.
It prints its figures as JSON. All traffic is on loopback, and it stops by itself.
"""

import json
import os
import socket
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import httpx
from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import enable_client_permessage_deflate
from websockets.sync.client import ClientConnection, connect
from websockets.uri import parse_uri

from app.factory import create_app
from app.settings import Settings
from scripts.postgres import free_port

SEATS = {
    "alien-terror": ["alien", "infiltrators", "technocrats", "peacekeepers"],
    "tdf": ["p1", "p2", "p3", "p4"],
    "last-outpost": ["commander1", "commander2", "commander3", "commander4"],
    "mars": ["gm", "p1", "p2", "p3"],
    "skirmish": ["red", "blue"],
}
# The same dice for each release, so that they play the same games as far as their rules agree.
SERVE = (
    "import random, rules.core.dice; rules.core.dice.SystemRandom = lambda: random.Random(1); "
    "from app.cli import cli; cli()"
)
PING = '{"do":"ping","tab":"table"}'
BYTES_RECEIVED_AT = 128  # in Linux's struct tcp_info


class Server:
    def __init__(self, port: int, pid: int, data: Path) -> None:
        self.port = port
        self.pid = pid
        self.store = create_app(Settings(data=data)).state.site.rooms.store

    def cpu_ms(self) -> float:
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


@contextmanager
def serving() -> Iterator[Server]:
    """The server gets one core, and this process another."""
    port = free_port()
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory(dir="bench", prefix="run-"))
        command = [sys.executable, "-c", SERVE, "serve", "--port", str(port), "--data", data]
        env = os.environ | {"TABLESIDE_RATE_LIMITS": "off"}
        process = stack.enter_context(subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL))
        stack.callback(process.kill)
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(process.pid, cores[:1])
        os.sched_setaffinity(0, cores[-1:])
        for _ in range(300):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield Server(port, process.pid, Path(data))


class Table:
    """Each seat has a socket that offers compression and shows the Table tab, as a browser's does."""

    def __init__(self, server: Server, game: str, seats: list[str]) -> None:
        self.server = server
        self.seats = seats
        self.rng = Random(1)
        url = f"http://127.0.0.1:{server.port}"
        guests = [httpx.Client(base_url=url, trust_env=False) for _ in seats]
        fields = {"game": game, "name": "Ada", "seat": seats[0], "players": len(seats)}
        self.path = guests[0].post("/rooms", data=fields).headers["location"]
        for guest, seat in zip(guests[1:], seats[1:], strict=True):
            guest.post(f"{self.path}/join", data={"name": seat, "seat": seat})
        guests[0].post(f"{self.path}/start")
        self.sockets = [self.connect(guest.cookies["tableside_guest"]) for guest in guests]
        self.settle()

    def connect(self, cookie: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self.server.port}{self.path}/ws"
        headers = {"Cookie": f"tableside_guest={cookie}"}
        return connect(url, additional_headers=headers, proxy=None, max_size=None, max_queue=None).__enter__()

    def settle(self) -> None:
        for one in self.sockets:
            _drain(one)

    def bytes_received(self) -> list[int]:
        infos = [one.socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 256) for one in self.sockets]
        return [struct.unpack_from("Q", info, BYTES_RECEIVED_AT)[0] for info in infos]

    def deaf_watcher(self) -> socket.socket:
        """A bare socket, since a hundred clients with a thread each would slow the one that keeps time."""
        uri = parse_uri(f"ws://127.0.0.1:{self.server.port}{self.path}/ws")
        client = ClientProtocol(uri, extensions=enable_client_permessage_deflate(None))
        client.send_request(client.connect())
        bare = socket.create_connection((uri.host, uri.port))
        bare.sendall(b"".join(client.data_to_send()))
        bare.recv(1)
        bare.setblocking(False)
        return bare

    def move(self) -> None:
        _drain(self.send_a_move())

    def send_a_move(self) -> ClientConnection:
        room = self.server.store.load(self.path.rpartition("/")[2])
        seat, message = (self.seats[0], {"do": "rematch"}) if room.finished else self._choose(room)
        # Members are numbered as they joined, and a rematch moves them on a seat.
        mover: ClientConnection = self.sockets[room.roster.in_seat(seat).number - 1]
        mover.send(json.dumps(message))
        return mover

    def _choose(self, room: Any) -> tuple[str, dict[str, Any]]:
        """A bot's move. Where nothing is demanded, as at the Mars table, a player rolls."""
        position = room.head.position
        if seat := next((seat for seat in self.seats if room.asked_since(seat)), None):
            reply = room.game.bot(position.view(seat), position.prompts(seat), self.rng)
        else:
            seat = self.rng.choice(self.seats[1:])
            reply = position.prompt(seat, "roll").reply()
        token = next(one.token for one in room.open_prompts(seat) if one.prompt.key == reply.key)
        return seat, {"token": token, **reply.form}


def _drain(connection: ClientConnection) -> None:
    connection.send(PING)
    while (message := connection.recv(30)) != '{"pong":true}':
        assert 'class="refusal"' not in str(message), message


def cost_of_a_move(game: str, moves: int, players: int) -> dict[str, float]:
    """Means, after half as many moves to warm up."""
    with serving() as server:
        table = Table(server, game, SEATS[game][:players])
        for _ in range(moves // 2):
            table.move()
        table.settle()
        cpu_before, bytes_before = server.cpu_ms(), table.bytes_received()
        for _ in range(moves):
            table.move()
        table.settle()
        cpu = server.cpu_ms() - cpu_before
        sizes = [after - before for before, after in zip(bytes_before, table.bytes_received(), strict=True)]
    return {
        "cpu_ms": cpu / moves,
        "bytes": sum(sizes) / len(sizes) / moves,
        "busiest_seat": max(sizes) / moves,
    }


def wait_beside_a_crowd(watchers: int, moves: int = 40) -> dict[str, float]:
    """The longest that a ping waits in another room, as a median over the moves of a watched table."""
    with serving() as server:
        busy = Table(server, "tdf", SEATS["tdf"])
        crowd = [busy.deaf_watcher() for _ in range(watchers)]
        quiet = Table(server, "skirmish", SEATS["skirmish"]).sockets[0]
        longest = []
        for _ in range(moves):
            mover = busy.send_a_move()
            longest.append(_longest_round_trip(quiet, seconds=0.3))
            _drain(mover)
            for watcher in crowd:
                with suppress(BlockingIOError):
                    watcher.recv(1 << 22)
    return {"wait_ms": median(longest[moves // 4 :]) * 1000}


def _longest_round_trip(connection: ClientConnection, seconds: float) -> float:
    longest, end = 0.0, time.perf_counter() + seconds
    while (start := time.perf_counter()) < end:
        _drain(connection)
        longest = max(longest, time.perf_counter() - start)
    return longest


if __name__ == "__main__":
    if sys.argv[1] == "crowd":
        figures = wait_beside_a_crowd(int(sys.argv[2]))
    else:
        figures = cost_of_a_move(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
    print(json.dumps(figures), flush=True)
    os._exit(0)  # The sockets' threads would wait for a server that has gone.
