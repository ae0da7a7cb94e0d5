"""Running Python's cycle collector so that it neither pauses every room nor slows every move.

Python collects when allocations outnumber frees. A move frees about as much as it makes, so a round comes
seldom, and then finds the state of every room young: a quarter of a second's work with 1,000 rooms. Short
rounds avoid that. But a move makes no cycles, so while they are costly and find nothing, most are skipped.

What they miss needs a full round, which cannot be done in parts. So it waits until no room is open.
"""

import gc
import logging
import sys
import threading
import time
from collections.abc import Sized

log = logging.getLogger(__name__)

SECONDS_BETWEEN_ROUNDS = 0.2
SHARE_OF_THE_TIME = 0.005  # for rounds that find little
MOST_ROUNDS_SKIPPED = 50
LITTLE_GARBAGE = 100  # objects
ROUNDS_BETWEEN_WEIGHINGS = 300
GROWTH_BEFORE_A_FULL_ROUND = 1.1
# A server that leaks and is never empty pauses after all, rather than die. This many take about a gigabyte.
BLOCKS_THAT_CANNOT_WAIT = 10_000_000
BLOCKS_FOR_A_ROOM = 20_000


class Collector:
    def __init__(self, open_rooms: Sized) -> None:
        self._open_rooms = open_rooms
        self._rounds = 0
        self._to_skip = 0
        self._collect_everything()

    def round(self) -> None:
        self._rounds += 1
        if self._rounds % ROUNDS_BETWEEN_WEIGHINGS == 0:
            self._weigh()
        if self._to_skip:
            self._to_skip -= 1
        else:
            self._collect_the_young()
        gc.freeze()

    def _collect_the_young(self) -> None:
        began = time.thread_time()
        if gc.collect(0) < LITTLE_GARBAGE:
            share = (time.thread_time() - began) / SECONDS_BETWEEN_ROUNDS
            self._to_skip = min(int(share / SHARE_OF_THE_TIME), MOST_ROUNDS_SKIPPED)

    def _weigh(self) -> None:
        """Garbage that a short round missed or skipped shows only as growth."""
        weight, rooms = sys.getallocatedblocks(), len(self._open_rooms)
        if not rooms and weight > self._weight * GROWTH_BEFORE_A_FULL_ROUND:
            self._collect_everything()
        elif weight > max(2 * self._weight, BLOCKS_THAT_CANNOT_WAIT + rooms * BLOCKS_FOR_A_ROOM):
            log.warning("Memory has outgrown the %d open rooms, which must wait while it is cleared.", rooms)
            self._collect_everything()

    def _collect_everything(self) -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._weight = sys.getallocatedblocks()


def collect_little_and_often(open_rooms: Sized) -> None:
    # Python's own rounds are left for bursts.
    gc.set_threshold(100_000, 300, 10)
    threading.Thread(
        target=_keep_collecting, args=[Collector(open_rooms)], name="collector", daemon=True
    ).start()


def _keep_collecting(collector: Collector) -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_ROUNDS)
        collector.round()
