"""Running Python's cycle collector so that it does not pause every room.

Python collects when allocations outnumber frees. A move frees about as much as it makes, so a round comes
seldom, and then finds the state of every room young: a quarter of a second's work with 1,000 rooms.
"""

import gc
import threading
import time
from itertools import count

SECONDS_BETWEEN_ROUNDS = 0.2
ROUNDS_BETWEEN_FULL_ONES = 3000


def collect_little_and_often() -> None:
    gc.collect()
    gc.freeze()
    # Python's own rounds are left for bursts.
    gc.set_threshold(100_000, 300, 10)
    threading.Thread(target=_keep_collecting, name="collector", daemon=True).start()


def _keep_collecting() -> None:
    for round in count(1):
        time.sleep(SECONDS_BETWEEN_ROUNDS)
        gc.collect(0 if round % ROUNDS_BETWEEN_FULL_ONES else 2)
