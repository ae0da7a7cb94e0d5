"""The rooms in memory: one lock each, commit before anyone sees, then wake the sockets."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import TypeVar

from app.model.draft import Action, Draft, Visit
from app.model.errors import NotFound, Unsaved
from app.model.faults import contained
from app.model.room import Room
from app.runtime.workers import Lane, in_a_worker
from app.storage import space
from app.storage.database import is_sqlite
from app.storage.failures import DATABASE_ERRORS
from app.storage.rows import Conflict
from app.storage.signals import Signals
from app.storage.store import Store
from app.storage.writer import Writer
from rules.core import Dice, Form, Refusal, _
from rules.core.beats import MOST_BEHIND_MS, seconds_to_play

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; nothing that looks like a digit
CODE_LENGTH = 5
MOST_ATTEMPTS = 20
IDLE_SECONDS = 60
NO_SUCH_ROOM = _("There is no room with that code. Check it with whoever invited you.")

T = TypeVar("T")


def normal_code(typed: str) -> str:
    return "".join(typed.split()).upper()


@dataclass(eq=False, slots=True)
class Watcher:
    """One open socket. Waking it twice is the same as once, so a slow client builds no queue."""

    guest: str
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    opened_at: float = field(default_factory=time.monotonic)
    displaced: bool = False


@dataclass(eq=False, slots=True)
class LiveRoom:
    """`seen_at` is when the pages will have played the last public beat, by the monotonic clock.

    `drawing` is for its pages, and `errands` for whatever else its guests ask for that changes nothing.
    """

    room: Room
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    drawing: Lane = field(default_factory=Lane)
    errands: Lane = field(default_factory=Lane)
    watchers: set[Watcher] = field(default_factory=set)
    present: frozenset[str] = frozenset()
    used_at: float = field(default_factory=time.monotonic)
    seen_at: float = 0
    gone: bool = False
    _unwoken: dict[Watcher, None] = field(default_factory=dict)

    @property
    def members_here(self) -> list[str]:
        here = {watcher.guest for watcher in self.watchers}
        return [member.guest for member in self.room.roster.members if member.guest in here]

    async def draw(self, work: Callable[[], T]) -> T:
        with contained(self.room):
            return work() if self.room.is_light else await self.drawing.run(work)

    def become(self, room: Room) -> None:
        now = time.monotonic()
        news = room.feed(None).after(self.room.feed(None).length) if room.match == self.room.match else []
        if seconds := seconds_to_play([line.beats for _number, line in news]):
            self.seen_at = min(max(self.seen_at, now) + seconds, now + MOST_BEHIND_MS / 1000)
        self.room = room
        self.used_at = now

    def close_tabs(self, guest: str, but: int) -> None:
        """All but the newest."""
        tabs = [watcher for watcher in self.watchers if watcher.guest == guest and not watcher.displaced]
        for watcher in sorted(tabs, key=lambda tab: tab.opened_at, reverse=True)[but:]:
            watcher.displaced = True
            watcher.woken.set()

    def wake(self) -> None:
        """The players at once, and then the others in turn, so that a crowd holds up no other room."""
        players = {member.guest for member in self.room.roster.members if member.seat}
        under_way = bool(self._unwoken)
        for watcher in self.watchers:
            if watcher.guest in players:
                players.remove(watcher.guest)  # Their further tabs take their turn with the crowd.
                watcher.woken.set()
            else:
                self._unwoken[watcher] = None
        if self._unwoken and not under_way:
            asyncio.get_running_loop().call_soon(self._wake_next)

    def _wake_next(self) -> None:
        watcher = next(iter(self._unwoken))
        del self._unwoken[watcher]
        watcher.woken.set()
        if self._unwoken:
            asyncio.get_running_loop().call_soon(self._wake_next)


class Rooms:
    def __init__(self, store: Store, dice: Dice) -> None:
        self.store = store
        self.dice = dice
        self.live: dict[str, LiveRoom] = {}
        self.on_change: Callable[[LiveRoom], None] = lambda live: None
        self._writer = Writer(store)
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._signals = (
            None
            if is_sqlite(store.engine)
            else Signals(store.engine, self._here, self._hear_change, self._hear_presence)
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self._signals:
            self._spawn(self._signals.run())
        yield
        for task in list(self._tasks):
            task.cancel()
        await self._writer.close()

    async def create(self, room: Room, action: Action, guest: str, form: Form) -> LiveRoom:
        for _attempt in range(MOST_ATTEMPTS):
            live = LiveRoom(
                replace(room, code="".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH)))
            )
            try:
                await self._apply(live, action, guest, form)
            except Conflict:
                continue
            return self.live.setdefault(live.room.code, live)
        raise Unsaved

    async def open(self, typed_code: str) -> LiveRoom:
        """The room as it now is on disk, whichever process last changed it."""
        code = normal_code(typed_code)
        if live := self.live.get(code):
            live.used_at = time.monotonic()
            await self.refresh(live)
        elif re.fullmatch("[A-Z]{1,12}", code) and (room := await self._load(code)):
            live = self.live.setdefault(code, LiveRoom(room))
            self._hear_presence(code)
            self.on_change(live)
        if live is None or live.gone:
            raise NotFound(NO_SUCH_ROOM)
        return live

    async def _load(self, code: str) -> Room | None:
        """All who arrive at once share one reading."""
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(asyncio.to_thread(self.store.load, code))
            self._loading[code].add_done_callback(lambda _task: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def change(
        self, live: LiveRoom, action: Action, guest: str, form: Form, quick: bool = False
    ) -> None:
        """Only an action that is sure to be `quick` is run on the event loop."""
        async with live.lock:
            for _attempt in range(MOST_ATTEMPTS):
                if live.gone:
                    raise NotFound(NO_SUCH_ROOM)
                try:
                    return await self._apply(live, action, guest, form, quick)
                except Conflict:
                    await self._catch_up(live)
                except Unsaved:
                    raise
                except Refusal:
                    # The refusal may only mean that this process is behind another.
                    if not await self._catch_up(live):
                        raise
        raise Unsaved

    async def purge(self, code: str) -> None:
        """If this fails the room stays hidden, and the sweep tries again."""
        with suppress(*DATABASE_ERRORS):
            await asyncio.to_thread(space.purge, self.store.engine, code)

    def present_in(self, code: str) -> frozenset[str]:
        """The guests who have the room open, on any process."""
        here = self.live[code].watchers if code in self.live else ()
        elsewhere = self._signals.elsewhere(code) if self._signals else ()
        return frozenset((*elsewhere, *(watcher.guest for watcher in here)))

    def arrive(self, live: LiveRoom, watcher: Watcher) -> None:
        live.watchers.add(watcher)
        self._count_heads(live)

    def leave(self, live: LiveRoom, watcher: Watcher) -> None:
        live.watchers.discard(watcher)
        self._count_heads(live)

    async def refresh(self, live: LiveRoom) -> None:
        """It waits for the room's lock only if there is news, so a slow move delays no page."""
        if await self._is_behind(live):
            async with live.lock:
                await self._catch_up(live)

    def _count_heads(self, live: LiveRoom) -> None:
        live.used_at = time.monotonic()
        self._hear_presence(live.room.code)
        if self._signals:
            self._signals.tell(live.room.code, live.members_here)

    def _here(self) -> dict[str, list[str]]:
        return {code: live.members_here for code, live in self.live.items() if live.watchers}

    def _hear_presence(self, code: str) -> None:
        if live := self.live.get(code):
            present = self.present_in(code)
            if present != live.present:
                live.present = present
                live.wake()

    def _hear_change(self, code: str, revision: int) -> None:
        async def follow(live: LiveRoom) -> None:
            async with live.lock:
                with suppress(*DATABASE_ERRORS):
                    # This process hears its own changes too, and by now it has them.
                    if revision > live.room.revision:
                        await self._catch_up(live)

        if (live := self.live.get(code)) and revision > live.room.revision:
            self._spawn(follow(live))

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _apply(
        self, live: LiveRoom, action: Action, guest: str, form: Form, quick: bool = False
    ) -> None:
        draft = Draft(live.room)
        visit = Visit(guest, form, self.dice, live.present, self.store.earlier, self.store.as_it_was)
        with contained(live.room):
            if quick:
                action(draft, visit)
            else:
                await in_a_worker(action, draft, visit)
        await self._writer.commit(draft)
        self._show(live, None if draft.deleted else draft.room)
        if draft.deleted:
            await self.purge(live.room.code)

    async def _is_behind(self, live: LiveRoom) -> bool:
        code = live.room.code
        return (
            not live.gone
            and (await asyncio.to_thread(self.store.revisions, [code])).get(code) != live.room.revision
        )

    async def _catch_up(self, live: LiveRoom) -> bool:
        if not await self._is_behind(live):
            return False
        self._show(live, await asyncio.to_thread(self.store.load, live.room.code))
        return True

    def _show(self, live: LiveRoom, room: Room | None) -> None:
        if room is None:
            live.gone = True
            self.live.pop(live.room.code, None)
        else:
            live.become(room)
            self.on_change(live)
        live.wake()
