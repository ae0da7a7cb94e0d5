"""Makes a fast core stand in for a slow one, by taking a share of each of its milliseconds. Needs root."""

import multiprocessing
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

PERIOD_SECONDS = 0.001
LONGEST_SECONDS = 2 * 3600


@contextmanager
def slowed(core: int, percent: int) -> Iterator[None]:
    if not percent:
        yield
        return
    thief = multiprocessing.Process(target=_take, args=[percent / 100, os.getpid()], daemon=True)
    thief.start()
    assert thief.pid
    try:
        os.sched_setaffinity(thief.pid, {core})
        os.sched_setscheduler(thief.pid, os.SCHED_FIFO, os.sched_param(1))
        yield
    finally:
        thief.kill()


def _take(share: float, parent: int) -> None:
    start = time.monotonic()
    for period in range(round(LONGEST_SECONDS / PERIOD_SECONDS)):
        begins = start + period * PERIOD_SECONDS
        time.sleep(max(0, begins - time.monotonic()))
        while time.monotonic() < begins + share * PERIOD_SECONDS:
            pass
        if os.getppid() != parent:
            return
