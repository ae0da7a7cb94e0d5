"""Work that is in no hurry, and so takes no time from play."""

import time
from collections.abc import Iterable
from threading import Thread

LULL_SECONDS = 0.03
BUSY_SHARE = 0.1
SECONDS_TO_STAND_BACK = 1


def do_in_lulls(steps: Iterable[object]) -> None:
    Thread(target=_take, args=[steps], name="lulls", daemon=True).start()


def _take(steps: Iterable[object]) -> None:
    for _step in steps:
        while _is_busy():
            time.sleep(SECONDS_TO_STAND_BACK)


def _is_busy() -> bool:
    before = time.process_time()
    time.sleep(LULL_SECONDS)
    return time.process_time() - before > LULL_SECONDS * BUSY_SHARE
