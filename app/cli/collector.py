"""Running Python's cycle collector so that it neither pauses every room nor slows every move.

Python collects when allocations outnumber frees. A move frees about as much as it makes, so a round comes
seldom, and then finds the state of every room young: a quarter of a second's work with 1,000 rooms. Short
rounds avoid that. But a move makes no cycles, so while they find nothing, most of them are skipped.

What they miss needs a full round, which cannot be done in parts. So it waits until nobody is playing.
"""

import gc
import sys
import threading
import time
from collections.abc import Callable

SECONDS_BETWEEN_ROUNDS = 0.2
ROUNDS_SKIPPED = 9
LITTLE_GARBAGE = 100  # objects
ROUNDS_BETWEEN_WEIGHINGS = 300
GROWTH_BEFORE_A_FULL_ROUND = 1.2
# A server that is never idle has one after all, rather than grow for ever. This many take about a gigabyte.
BLOCKS_THAT_CANNOT_WAIT = 10_000_000


class Collector:
    def __init__(self, is_idle: Callable[[], bool]) -> None:
        self._is_idle = is_idle
        self._rounds = 0
        self._to_skip = 0
        self._collect_everything()

    def round(self) -> None:
        self._rounds += 1
        if self._rounds % ROUNDS_BETWEEN_WEIGHINGS == 0 and self._needs_a_full_round():
            self._collect_everything()
        elif self._to_skip:
            self._to_skip -= 1
        elif gc.collect(0) < LITTLE_GARBAGE:
            self._to_skip = ROUNDS_SKIPPED
        gc.freeze()

    def _needs_a_full_round(self) -> bool:
        """Garbage that a short round missed or skipped shows only as growth."""
        weight = sys.getallocatedblocks()
        if self._is_idle():
            return weight > self._weight * GROWTH_BEFORE_A_FULL_ROUND
        return weight > max(2 * self._weight, BLOCKS_THAT_CANNOT_WAIT)

    def _collect_everything(self) -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._weight = sys.getallocatedblocks()


def collect_little_and_often(is_idle: Callable[[], bool]) -> None:
    # Python's own rounds are left for bursts.
    gc.set_threshold(100_000, 300, 10)
    threading.Thread(
        target=_keep_collecting, args=[Collector(is_idle)], name="collector", daemon=True
    ).start()


def _keep_collecting(collector: Collector) -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_ROUNDS)
        collector.round()
