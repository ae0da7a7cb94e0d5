"""Bots answer for empty seats, for players who are away and when a turn timer runs out."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from app.actions import learning
from app.actions.submit import submit
from app.model.draft import Draft, Visit
from app.model.errors import GameFault, Stale
from app.model.room import Room
from app.runtime.live import LiveRoom, Rooms
from app.runtime.thinking import Thinker
from app.storage.failures import DATABASE_ERRORS
from rules.core import Illegal, Malformed, Refusal, Reply, Seat, _

log = logging.getLogger(__name__)

PAUSES_FOR_A_TAKEBACK = 4
PAUSES_FOR_A_SHARED_CHOICE = 12


class Bots:
    def __init__(self, rooms: Rooms, delay: float) -> None:
        self._rooms = rooms
        self._delay = delay
        self._thinker = Thinker(paced=delay > 0)
        self._tasks: dict[tuple[str, Seat], asyncio.Task[None]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._rooms.on_change = self._nudge
        yield
        self._rooms.on_change = lambda live: None
        for task in list(self._tasks.values()):
            task.cancel()

    def _nudge(self, live: LiveRoom) -> None:
        """Timers that are not yet due are left to the sweep, which finds them in the database."""
        for seat in live.room.bot_turns():
            if _is_due(live.room, seat) and (live.room.code, seat) not in self._tasks:
                self._tasks[live.room.code, seat] = asyncio.create_task(self._play(live, seat))

    async def _play(self, live: LiveRoom, seat: Seat) -> None:
        try:
            # After any other refusal, such as a full disk, the sweep tries again.
            with suppress(Refusal, *DATABASE_ERRORS):
                while not live.gone and _is_due(live.room, seat):
                    with suppress(Stale):
                        await self._move(live, seat)
        finally:
            del self._tasks[live.room.code, seat]

    async def _move(self, live: LiveRoom, seat: Seat) -> None:
        # The pause is the same whatever the bot decides, or its length would tell.
        question = live.room.asked_since(seat)
        for _wait in range(pauses(live.room, seat)):
            await asyncio.sleep(self._pause(live))
            if not _is_due(live.room, seat) or live.room.asked_since(seat) != question:
                return
        room = live.room
        if room.course:
            await self._rooms.change(live, lambda draft, visit: learning.move_for_bot(draft, seat), "", {})
            return
        try:
            await self._send(live, room, seat, await self._thinker.think(room, seat))
        except (Illegal, Malformed, GameFault):
            if live.room.head is room.head:
                log.error("The %s bot in room %s failed, so it plays at random", seat, room.code)
                await self._send(live, room, seat, await self._thinker.guess(room, seat))

    def _pause(self, live: LiveRoom) -> float:
        """At least until the table has seen the last move, unless nobody looks or bots are set to hurry."""
        playing = live.seen_at - time.monotonic() if live.present and self._delay else 0
        return max(self._delay, playing)

    async def _send(self, live: LiveRoom, room: Room, seat: Seat, reply: Reply) -> None:
        token = next((p.token for p in room.open_prompts(seat) if p.prompt.key == reply.key), "")

        def answer(draft: Draft, visit: Visit) -> None:
            if draft.room.match != room.match or not _is_due(draft.room, seat):
                raise Stale(_("The seat's player is back."))
            if (member := draft.room.roster.in_seat(seat)) and not member.away:
                public = seat in draft.head.position.view(None).awaited
                draft.announce(
                    _("Time ran out, so a bot answers for {name}.", name=member.name),
                    None if public else [seat],
                )
            submit(draft, seat, token, reply.form, visit.dice, by_bot=True)

        await self._rooms.change(live, answer, "", {}, quick=room.is_light)


def pauses(room: Room, seat: Seat) -> int:
    """How many times over a bot waits. It depends only on who is playing, and on who moved last."""
    assert room.head
    mover = room.head.mover
    if room.course or not room.roster.played_by_bot(seat):
        return 1
    if room.shared_with_people(seat):
        return PAUSES_FOR_A_SHARED_CHOICE
    # In a co-op game a takeback reaches past the bots, so they need not wait for it.
    if mover is None or room.roster.played_by_bot(mover) or room.game.mode == "cooperative":
        return 1
    return PAUSES_FOR_A_TAKEBACK if room.chairs[mover].side == room.chairs[seat].side else 1


def _is_due(room: Room, seat: Seat) -> bool:
    when = room.bot_turns().get(seat)
    return when is not None and (room.roster.played_by_bot(seat) or when <= time.time())
