"""Answering a short socket message as it is read, without waking a task.

Four in five messages are heartbeats, and by ASGI's way each costs several turns of the event loop.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TypeAlias, cast

from starlette.types import Scope
from websockets.frames import Frame, Opcode

from app.web.compression import DeflatingProtocol

Shortcut: TypeAlias = Callable[[bytes], str]
"""Gives the reply to a message, or nothing if it must go the usual way."""

LONGEST_READ = 120  # bytes, so a flood goes the usual way
_KEY = "tableside.shortcut"


@contextmanager
def offering(scope: Scope, shortcut: Shortcut) -> Iterator[None]:
    """Any other server ignores it."""
    extensions = scope.get("extensions") or {}
    extensions[_KEY] = shortcut
    try:
        yield
    finally:
        del extensions[_KEY]


@lru_cache(maxsize=8)
def _framed(reply: str) -> bytes:
    return Frame(Opcode.TEXT, reply.encode()).serialize(mask=False)


class ShortcutProtocol(DeflatingProtocol):
    _read_little = False

    def data_received(self, data: bytes) -> None:
        self._read_little = len(data) <= LONGEST_READ
        super().data_received(data)

    def send_receive_event_to_app(self) -> None:
        shortcut: Shortcut | None = cast(Any, self.scope)["extensions"].get(_KEY)
        is_clear = self._read_little and self.queue.empty() and self.writable.is_set() and not self.close_sent
        if shortcut and is_clear and (reply := shortcut(b"".join(self.frames))):
            self.frames = []
            self.transport.write(_framed(reply))
        else:
            super().send_receive_event_to_app()
