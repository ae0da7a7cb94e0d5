"""How server processes on one PostgreSQL tell each other of moves and of who is present.

A signal is only a hint. The sweep compares revisions, so a lost one delays a page by a moment.
"""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Engine

from app.storage.rows import CHANGES

log = logging.getLogger(__name__)

PRESENCE = "tableside_presence"
REPEAT_SECONDS = 3
FORGET_SECONDS = 10


class Signals:
    """Presence is repeated, not stored, so a process that dies simply falls silent."""

    def __init__(
        self,
        engine: Engine,
        here: Callable[[], Mapping[str, list[str]]],
        on_change: Callable[[str, int], None],
        on_presence: Callable[[str], None],
    ) -> None:
        # As the engine gives them: SQLAlchemy and libpq do not quote a URL in the same way.
        self._options = engine.dialect.create_connect_args(engine.url)[1]
        self._here, self._on_change, self._on_presence = here, on_change, on_presence
        self._process = secrets.token_hex(8)
        self._heard: dict[str, dict[str, tuple[float, list[str]]]] = {}
        self._news: dict[str, list[str]] = {}
        self._has_news = asyncio.Event()

    def elsewhere(self, code: str) -> list[str]:
        """The guests who have this room open on other processes."""
        return [guest for _, guests in self._heard.get(code, {}).values() for guest in guests]

    def tell(self, code: str, guests: list[str]) -> None:
        self._news[code] = guests
        self._has_news.set()

    async def run(self) -> None:
        import psycopg  # an optional extra

        while True:
            try:
                async with (
                    await psycopg.AsyncConnection.connect(**self._options, autocommit=True) as ear,
                    await psycopg.AsyncConnection.connect(**self._options, autocommit=True) as mouth,
                    asyncio.TaskGroup() as tasks,
                ):
                    tasks.create_task(self._listen(ear))
                    tasks.create_task(self._speak(mouth))
            except* (psycopg.Error, TimeoutError) as errors:
                cause = str(errors.exceptions[0]).partition("\n")[0] or "no answer"
                log.warning("Lost the signals from PostgreSQL (%s); trying again", cause)
            await asyncio.sleep(1)

    async def _listen(self, connection: Any) -> None:
        await connection.execute(f"LISTEN {CHANGES}; LISTEN {PRESENCE}")
        # Each process hears itself, so silence means that the line is dead.
        async with asyncio.timeout(FORGET_SECONDS) as silence:
            async for signal in connection.notifies():
                silence.reschedule(asyncio.get_running_loop().time() + FORGET_SECONDS)
                self._hear(signal.channel, json.loads(signal.payload))

    def _hear(self, channel: str, payload: Any) -> None:
        if channel == CHANGES:
            self._on_change(*payload)
            return
        process, code, guests = payload
        if code and process != self._process:
            self._heard.setdefault(code, {})[process] = time.monotonic(), guests
            self._on_presence(code)

    async def _speak(self, connection: Any) -> None:
        repeat_at = 0.0
        while True:
            self._has_news.clear()
            news, self._news = self._news, {}
            if time.monotonic() >= repeat_at:
                news, repeat_at = {"": [], **news, **self._here()}, time.monotonic() + REPEAT_SECONDS
                self._forget_the_silent()
            payloads = [json.dumps([self._process, code, guests]) for code, guests in news.items()]
            await connection.execute(
                "SELECT pg_notify(%s, p) FROM unnest(%s::text[]) p", (PRESENCE, payloads)
            )
            timer = asyncio.get_running_loop().call_later(repeat_at - time.monotonic(), self._has_news.set)
            await self._has_news.wait()
            timer.cancel()

    def _forget_the_silent(self) -> None:
        oldest = time.monotonic() - FORGET_SECONDS
        for code, voices in list(self._heard.items()):
            recent = {process: voice for process, voice in voices.items() if voice[0] > oldest}
            if recent:
                self._heard[code] = recent
            else:
                del self._heard[code]
            if len(recent) < len(voices):
                self._on_presence(code)
