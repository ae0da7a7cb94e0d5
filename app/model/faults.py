"""Keeping a bug in a game from harming its room or telling its secrets."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from app.model.errors import GameFault
from app.model.room import Room
from rules.core import Refusal

log = logging.getLogger(__name__)


@contextmanager
def contained(room: Room) -> Iterator[None]:
    """The log gets the place of the bug but not its message, which may quote a hand."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        place = "".join(traceback.format_tb(error.__traceback__))
        step = room.head.seq if room.head else 0
        log.error("%s in room %s after step %d\n%s", type(error).__name__, room.code, step, place)
        raise GameFault from None
