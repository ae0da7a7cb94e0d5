"""Connections on which it is the client's turn: to send its request, to read our reply, or to say goodbye.

Each gets a time limit. When an address has too many, or the process is short of file handles, the one that
has kept us waiting longest is dropped, so a newcomer always gets in.
"""

import asyncio
import logging
import math
import sys
import time
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from websockets.frames import Frame

from app.web.limits import household_of
from app.web.shortcut import ShortcutProtocol

log = logging.getLogger(__name__)

SECONDS_FOR_A_HEAD = 10
SECONDS_WITHOUT_PROGRESS = 30
SECONDS_BETWEEN_KEEPALIVES = 10
WAITING_PER_ADDRESS = 256
HANDLES_KEPT_BACK = 128  # for the database, static files and uploads
MOST_HANDLES_WANTED = 65_536
SECONDS_BETWEEN_WARNINGS = 60
_ONE_IS_GREEDY = "One address holds over %d idle or half-sent connections"  # as written
_TOO_MANY = "Over %d connections are open, which is near `ulimit -n`"  # as written


def most_connections() -> float:
    """It first raises the process's limit on open files, as far as it may."""
    if sys.platform == "win32":
        return math.inf
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_HANDLES_WANTED if hard == resource.RLIM_INFINITY else min(hard, MOST_HANDLES_WANTED)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    handles = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return max(handles - HANDLES_KEPT_BACK, handles // 2)


class Doorman:
    def __init__(self, most: float) -> None:
        self._most = most
        self._waiting: dict[str, dict[asyncio.Transport, asyncio.TimerHandle]] = {}
        self._warned_at = -math.inf

    def wait_for(self, transport: asyncio.Transport, address: str, seconds: float) -> None:
        self.stop_waiting(transport, address)
        unsent = transport.get_write_buffer_size()
        timer = asyncio.get_running_loop().call_later(seconds, self._time_is_up, transport, address, unsent)
        self._waiting.setdefault(address, {})[transport] = timer
        if len(self._waiting[address]) > WAITING_PER_ADDRESS:
            self._drop_the_oldest(address, _ONE_IS_GREEDY % WAITING_PER_ADDRESS)

    def stop_waiting(self, transport: asyncio.Transport, address: str) -> None:
        if timer := self._waiting.get(address, {}).pop(transport, None):
            timer.cancel()
            if not self._waiting[address]:
                del self._waiting[address]

    def make_room(self, connections: int) -> None:
        if connections > self._most and self._waiting:
            greediest = max(self._waiting, key=lambda address: len(self._waiting[address]))
            self._drop_the_oldest(greediest, _TOO_MANY % self._most)

    def _time_is_up(self, transport: asyncio.Transport, address: str, unsent: int) -> None:
        if transport.get_write_buffer_size() < unsent:  # It is reading, if slowly.
            self.wait_for(transport, address, SECONDS_WITHOUT_PROGRESS)
        else:
            self._drop(transport, address)

    def _drop_the_oldest(self, address: str, why: str) -> None:
        self._drop(next(iter(self._waiting[address])), address)
        if time.monotonic() - self._warned_at > SECONDS_BETWEEN_WARNINGS:
            self._warned_at = time.monotonic()
            log.warning("%s. The idlest are being dropped.", why)

    def _drop(self, transport: asyncio.Transport, address: str) -> None:
        """`close` would wait for the client to read what is left."""
        self.stop_waiting(transport, address)
        transport.abort()


class Http(HttpToolsProtocol):
    """A trickle does not prolong the time for a request's head, as it does that for its body."""

    def __init__(self, *arguments: Any, doorman: Doorman, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._doorman = doorman
        self._address = ""

    def _wait(self, seconds: float) -> None:
        if self in self.connections:
            self._doorman.wait_for(self.transport, self._address, seconds)

    def _stop_waiting(self) -> None:
        self._doorman.stop_waiting(self.transport, self._address)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._address = household_of(self.client[0] if self.client else "")
        self._wait(SECONDS_FOR_A_HEAD)
        self._doorman.make_room(len(self.connections))

    def on_body(self, body: bytes) -> None:
        self._wait(SECONDS_WITHOUT_PROGRESS)
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not (self.flow.write_paused or (self.cycle and self.cycle.response_complete)):
            self._stop_waiting()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_waiting()
        super().handle_websocket_upgrade()
        del self.parser  # It refers back to us, and would wait for the collector's full round.

    def on_response_complete(self) -> None:
        if not self.pipeline:
            self._wait(SECONDS_FOR_A_HEAD)
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._wait(SECONDS_WITHOUT_PROGRESS)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.cycle and not self.cycle.response_complete:
            self._stop_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)


class Socket(ShortcutProtocol):
    def __init__(self, *arguments: Any, doorman: Doorman, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._doorman = doorman
        self._has_spoken = False

    @property
    def _address(self) -> str:
        return household_of(self.client[0] if self.client else "")

    def pause_writing(self) -> None:
        super().pause_writing()
        self._doorman.wait_for(self.transport, self._address, SECONDS_WITHOUT_PROGRESS)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._doorman.stop_waiting(self.transport, self._address)

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if self in self.connections:
            self._doorman.wait_for(self.transport, self._address, SECONDS_FOR_A_HEAD)

    def handle_text(self, event: Frame) -> None:
        self._has_spoken = True
        super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """A page's own heartbeat already shows that it is there."""
        if self._has_spoken:
            self._has_spoken = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._doorman.stop_waiting(self.transport, self._address)
        super().connection_lost(exc)
        self.conn.parser.close()  # As after an upgrade, a parser is half of a cycle.
