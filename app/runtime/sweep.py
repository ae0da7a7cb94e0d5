"""The round that the server makes every two seconds, so that nothing depends on a signal or on memory."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import count

from app.runtime.live import Rooms

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
IDLE_SECONDS = 60
LOBBY_DAYS = 30
SWEEPS_BETWEEN_LOBBY_CHECKS = 1800


@asynccontextmanager
async def sweeping(rooms: Rooms) -> AsyncIterator[None]:
    task = asyncio.create_task(_keep_sweeping(rooms))
    yield
    task.cancel()


async def _keep_sweeping(rooms: Rooms) -> None:
    interval = SWEEP_SECONDS
    for number in count():
        with _logged():
            _forget_idle_rooms(rooms)
            await _catch_up_watched_rooms(rooms)
            await _wake_due_bots(rooms)
            if number % SWEEPS_BETWEEN_LOBBY_CHECKS == 0:
                await asyncio.to_thread(rooms.store.delete_lobbies, time.time() - LOBBY_DAYS * 86400)
        await asyncio.sleep(interval)


def _forget_idle_rooms(rooms: Rooms) -> None:
    for code, live in list(rooms.live.items()):
        if not live.watchers and not live.lock.locked() and time.monotonic() - live.used_at > IDLE_SECONDS:
            del rooms.live[code]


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
            rooms.on_change(await rooms.open(code))


@contextmanager
def _logged(code: str = "") -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if code:
            log.error("Room %s could not be opened: %s", code, type(error).__name__)
        else:
            log.error("The sweep failed: %s", type(error).__name__)
