"""Where a bot makes up its mind: in a thread, or in another process if it searches."""

import asyncio
import os
from random import Random

from anyio import CapacityLimiter, to_process

from app.model.faults import contained
from app.model.room import Room
from app.runtime.workers import in_a_worker
from rules.core import Dice, Level, Reply, Seat
from rules.core.choices import read_pack
from rules.core.play import Position, load, save_version
from rules.core.simulate import random_move
from rules.games import GAMES

SEARCH_SECONDS = 1.0
MOST_SEARCHES_AT_ONCE = 4


class Thinker:
    """A search in a thread would hold the interpreter's lock, and so slow every room."""

    def __init__(self, paced: bool) -> None:
        self._least_seconds = SEARCH_SECONDS if paced else 0
        spare_cores = (os.cpu_count() or 1) - 1
        self._searches = CapacityLimiter(min(max(spare_cores, 1), MOST_SEARCHES_AT_ONCE))

    async def think(self, room: Room, seat: Seat) -> Reply:
        assert room.head
        position, level = room.head.position, room.roster.level_of(seat)
        with contained(room):
            if level != "strong":
                return await in_a_worker(_reply, position, seat, level)
            saved = room.game.key, room.pack_text, position.saved
            search = to_process.run_sync(_search, *saved, seat, limiter=self._searches)
            # Every search seems to take as long, or a hard choice could be told from an easy one.
            reply, _waited = await asyncio.gather(search, asyncio.sleep(self._least_seconds))
            return reply

    async def guess(self, room: Room, seat: Seat) -> Reply:
        assert room.head
        with contained(room):
            return (await in_a_worker(random_move, room.head.position, seat, Random(), Dice())).reply


def _reply(position: Position, seat: Seat, level: Level) -> Reply:
    return position.game.bot_at(level)(position.view(seat), position.prompts(seat), Random())


def _search(key: str, pack_text: str | None, saved: str, seat: Seat) -> Reply:
    game = GAMES[key]
    reply = _reply(load(game, saved, save_version(game), read_pack(game, pack_text)), seat, "strong")
    return Reply(reply.key, {name: list(map(str, values)) for name, values in reply.form.items()})
