"""The rooms in memory: one lock each, commit before anyone sees, then wake the sockets."""

import asyncio
import logging
import re
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from app.errors import NotFound, Unsaved
from app.rooms.draft import Action, Draft, Visit
from app.rooms.faults import contained
from app.rooms.room import Room
from app.rooms.rows import Conflict
from app.rooms.store import Store
from app.rooms.writer import Writer
from rules.core import Dice, Form, Refusal

log = logging.getLogger(__name__)

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; nothing that looks like a digit
CODE_LENGTH = 5
MOST_ATTEMPTS = 20
SWEEP_SECONDS = 2
IDLE_SECONDS = 60
NO_SUCH_ROOM = "There is no room with that code. Check it with whoever invited you."


@dataclass(eq=False, slots=True)
class Watcher:
    """One open socket. Waking it twice is the same as once, so a slow client builds no queue."""

    guest: str
    woken: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(eq=False, slots=True)
class LiveRoom:
    room: Room
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: set[Watcher] = field(default_factory=set)
    present: frozenset[str] = frozenset()
    used_at: float = field(default_factory=time.monotonic)
    gone: bool = False

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.woken.set()


class Rooms:
    def __init__(self, store: Store, dice: Dice) -> None:
        self.store = store
        self.dice = dice
        self.live: dict[str, LiveRoom] = {}
        self.on_change: Callable[[LiveRoom], None] = lambda _: None
        self._writer = Writer(store)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(self._keep_sweeping())
        yield
        sweeping.cancel()
        await self._writer.close()

    async def create(self, room: Room, action: Action, guest: str, form: Form) -> LiveRoom:
        for _ in range(MOST_ATTEMPTS):
            live = LiveRoom(
                replace(room, code="".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))
            )
            try:
                await self._apply(live, action, guest, form)
            except Conflict:
                continue
            return self.live.setdefault(live.room.code, live)
        raise Unsaved

    async def open(self, typed_code: str) -> LiveRoom:
        """The room as it now is on disk, whichever process last changed it."""
        code = "".join(typed_code.split()).upper()
        if live := self.live.get(code):
            live.used_at = time.monotonic()
            async with live.lock:
                await self._catch_up(live)
        elif re.fullmatch("[A-Z]{1,12}", code) and (room := await asyncio.to_thread(self.store.load, code)):
            live = self.live.setdefault(code, LiveRoom(room))
            self.on_change(live)
        if live is None or live.gone:
            raise NotFound(NO_SUCH_ROOM)
        return live

    async def change(self, live: LiveRoom, action: Action, guest: str, form: Form) -> None:
        async with live.lock:
            for _ in range(MOST_ATTEMPTS):
                if live.gone:
                    raise NotFound(NO_SUCH_ROOM)
                try:
                    return await self._apply(live, action, guest, form)
                except Conflict:
                    await self._catch_up(live)
                except Unsaved:
                    raise
                except Refusal:
                    # The refusal may only mean that this process is behind another.
                    if not await self._catch_up(live):
                        raise
        raise Unsaved

    def arrive(self, live: LiveRoom, watcher: Watcher) -> None:
        live.watchers.add(watcher)
        self._count_heads(live)

    def leave(self, live: LiveRoom, watcher: Watcher) -> None:
        live.watchers.discard(watcher)
        self._count_heads(live)

    def _count_heads(self, live: LiveRoom) -> None:
        live.present = frozenset(watcher.guest for watcher in live.watchers)
        live.used_at = time.monotonic()
        live.wake()

    async def _apply(self, live: LiveRoom, action: Action, guest: str, form: Form) -> None:
        draft = Draft(live.room)
        with contained(live.room):
            action(draft, Visit(guest, form, self.dice, live.present, self.store.earlier))
        await self._writer.commit(draft)
        self._show(live, None if draft.deleted else draft.room)

    async def _catch_up(self, live: LiveRoom) -> bool:
        code = live.room.code
        if live.gone or await asyncio.to_thread(self.store.revision, code) == live.room.revision:
            return False
        self._show(live, await asyncio.to_thread(self.store.load, code))
        return True

    def _show(self, live: LiveRoom, room: Room | None) -> None:
        if room is None:
            live.gone = True
            self.live.pop(live.room.code, None)
        else:
            live.room, live.used_at = room, time.monotonic()
            self.on_change(live)
        live.wake()

    async def _keep_sweeping(self) -> None:
        while True:
            try:
                await self.sweep()
            except Exception as error:
                log.error("Could not look for waiting bots: %s", type(error).__name__)
            await asyncio.sleep(SWEEP_SECONDS)

    async def sweep(self) -> None:
        """Forget idle rooms, and open those with a bot or timer due, as after a restart."""
        for code, live in list(self.live.items()):
            if (
                not live.watchers
                and not live.lock.locked()
                and time.monotonic() - live.used_at > IDLE_SECONDS
            ):
                del self.live[code]
        for code in await asyncio.to_thread(self.store.due, time.time()):
            try:
                self.on_change(await self.open(code))
            except Exception as error:
                log.error("Room %s could not be opened: %s", code, type(error).__name__)
