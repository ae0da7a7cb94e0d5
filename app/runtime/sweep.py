"""The round that the server makes every two seconds, so that nothing depends on a signal or on memory."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from sqlalchemy import Engine

from app.model.errors import Unreadable
from app.runtime.live import IDLE_SECONDS, LiveRoom, Rooms
from app.storage import space
from app.storage.rows import ROOM

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
LOBBY_DAYS = 30
SECONDS_BETWEEN_LOBBY_CHECKS = 3600


@asynccontextmanager
async def sweeping(rooms: Rooms) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(_keep_sweeping(rooms)), asyncio.create_task(_keep_clearing_lobbies(rooms))]
    yield
    for task in tasks:
        task.cancel()


def delete_lobbies(engine: Engine, untouched_since: float) -> None:
    """And lessons."""
    space.delete_rooms(engine, [ROOM.c.status.in_(["lobby", "lesson"]), ROOM.c.changed_at < untouched_since])


async def _keep_clearing_lobbies(rooms: Rooms) -> None:
    while True:
        with _logged():
            await asyncio.to_thread(delete_lobbies, rooms.store.engine, time.time() - LOBBY_DAYS * 86400)
        await asyncio.sleep(SECONDS_BETWEEN_LOBBY_CHECKS)


async def _keep_sweeping(rooms: Rooms) -> None:
    interval = SWEEP_SECONDS
    while True:
        with _logged():
            await _forget_idle_rooms(rooms)
            await _catch_up_watched_rooms(rooms)
            await _wake_due_bots(rooms)
        await asyncio.sleep(interval)


async def _forget_idle_rooms(rooms: Rooms) -> None:
    for code in list(rooms.live):
        if code in rooms.live and _is_idle(rooms.live[code]):
            del rooms.live[code]
            await asyncio.sleep(0)  # Freeing a thousand at once would hold up the rest.


def _is_idle(live: LiveRoom) -> bool:
    return not live.watchers and not live.lock.locked() and time.monotonic() - live.used_at > IDLE_SECONDS


async def _catch_up_watched_rooms(rooms: Rooms) -> None:
    """Another process or a command may have changed them."""
    watched = {code: live for code, live in rooms.live.items() if live.watchers}
    revisions = await asyncio.to_thread(rooms.store.revisions, list(watched))
    for code, live in watched.items():
        if code not in revisions or revisions[code] > live.room.revision:
            with _logged(code):
                await rooms.refresh(live)


async def _wake_due_bots(rooms: Rooms) -> None:
    """This is how timers fire, and how bots resume after a restart or another process's death."""
    for code in await asyncio.to_thread(rooms.store.due, time.time()):
        with _logged(code):
            try:
                rooms.on_change(await rooms.open(code))
            except Unreadable:
                await asyncio.to_thread(rooms.store.put_off, code, time.time() + SECONDS_BETWEEN_LOBBY_CHECKS)


@contextmanager
def _logged(code: str = "") -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if code:
            log.error("Room %s could not be opened: %s", code, type(error).__name__)
        else:
            log.error("The sweep failed: %s", type(error).__name__)
