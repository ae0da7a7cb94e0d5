"""The threads in which pictures are worked on, so that the event loop never waits for one."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeAlias, TypeVar

from app.actions.pictures import NO_SUCH_PICTURE
from app.model.album import MB
from app.model.errors import NotFound
from app.model.room import Room
from app.pictures.prints import printed
from app.storage.store import Store
from rules.core import Sight
from rules.core.pictures import Size

BYTES_REMEMBERED = 32 * MB

T = TypeVar("T")
_Order: TypeAlias = tuple[str, Sight, Size]


class Darkroom:
    """One thread takes uploads in, which bounds their memory. Another prints, so fog never waits."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._intake = ThreadPoolExecutor(1, thread_name_prefix="intake")
        self._printer = ThreadPoolExecutor(1, thread_name_prefix="printer")
        self._printing: dict[_Order, asyncio.Future[bytes]] = {}
        self._prints: OrderedDict[_Order, bytes] = OrderedDict()
        self._bytes = 0

    async def in_turn(self, work: Callable[[], T]) -> T:
        """For the work on an upload."""
        return await asyncio.get_running_loop().run_in_executor(self._intake, work)

    async def print(self, room: Room, sight: Sight, size: Size) -> bytes:
        """A whole table asks for the same cut at once, and shares the work."""
        order = room.code, sight, size
        if order in self._prints:
            self._prints.move_to_end(order)
            return self._prints[order]
        if order not in self._printing:
            work = partial(self._print, room, sight, size)
            self._printing[order] = asyncio.get_running_loop().run_in_executor(self._printer, work)
            self._printing[order].add_done_callback(partial(self._remember, order))
        return await asyncio.shield(self._printing[order])

    def _print(self, room: Room, sight: Sight, size: Size) -> bytes:
        kept = self._store.picture(room, sight.picture)
        if kept is None:
            raise NotFound(NO_SUCH_PICTURE)
        return printed(kept, size, sight.fog)

    def _remember(self, order: _Order, printing: asyncio.Future[bytes]) -> None:
        del self._printing[order]
        if printing.cancelled() or printing.exception():
            return
        self._prints[order] = printing.result()
        self._bytes += len(printing.result())
        while self._bytes > BYTES_REMEMBERED:
            self._bytes -= len(self._prints.popitem(last=False)[1])
