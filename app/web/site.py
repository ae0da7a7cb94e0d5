"""The collaborators that routes share."""

import asyncio
from dataclasses import dataclass, field
from typing import cast

from sqlalchemy import Engine
from starlette.requests import HTTPConnection

from app.alerts.herald import Herald
from app.model.errors import Full, NotFound
from app.pictures.darkroom import Darkroom
from app.runtime.health import Health
from app.runtime.live import LiveRoom, Rooms
from app.runtime.workers import Lane
from app.screen.pages import Pages
from app.settings import Settings
from app.storage import guests, space
from app.web.guests import Guest
from app.web.language import Interpreter
from app.web.limits import Limits, address_of
from rules.core import _


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    interpreter: Interpreter
    rooms: Rooms
    limits: Limits
    herald: Herald
    darkroom: Darkroom
    health: Health
    errands: Lane = field(default_factory=Lane)  # those that belong to no room

    @property
    def engine(self) -> Engine:
        return self.rooms.store.engine

    async def check_disk(self) -> None:
        """For new rooms and pictures. Games under way may go past the cap, so that they can finish."""
        cap = self.settings.disk_cap
        if cap and await asyncio.to_thread(space.bytes_used, self.engine) >= cap:
            raise Full(
                _("This server’s disk space is used up: it takes no new rooms or pictures, but games go on.")
            )

    async def find_room(self, connection: HTTPConnection, code: str) -> LiveRoom:
        """After too many wrong codes, right ones are refused as well, except to those already in the room."""
        self.limits.spend(self.limits.requests, connection)
        try:
            live = await self.rooms.open(code)
        except NotFound:
            self.limits.spend(self.limits.wrong_codes, connection)
            raise
        if not live.room.roster.of_guest(Guest.of(connection).id):
            self.limits.wrong_codes.check(address_of(connection))
        return live

    async def rooms_of(self, connection: HTTPConnection) -> list[guests.YourRoom]:
        return await asyncio.to_thread(guests.rooms_of, self.engine, Guest.of(connection).id)


def site_of(connection: HTTPConnection) -> Site:
    return cast(Site, connection.app.state.site)


def pages_for(connection: HTTPConnection) -> Pages:
    return site_of(connection).interpreter.pages_for(connection)
