"""Threads for work that may be slow, so that the event loop stays free for every other room.

They are not the default ones, in which the database is read. They all share Python's one lock, so there are
few, and a room has at most one job of each kind in them.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

WORKERS = 6
SWITCH_SECONDS = 0.0005

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_workers = ThreadPoolExecutor(WORKERS, thread_name_prefix="worker")


def yield_often() -> None:
    """A move takes the lock back dozens of times, and by default each waits 5 ms for a busy thread."""
    sys.setswitchinterval(SWITCH_SECONDS)


async def in_a_worker(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    return await asyncio.get_running_loop().run_in_executor(_workers, work, *arguments)


class Lane:
    """Its jobs run one after another."""

    __slots__ = ("_lock",)

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        await self._lock.acquire()
        job = asyncio.get_running_loop().run_in_executor(_workers, work, *arguments)
        # Whoever waits for it may be cancelled, but the thread goes on.
        job.add_done_callback(lambda _job: self._lock.release())
        return await asyncio.shield(job)
