"""The collaborators that routes share."""

import asyncio
from dataclasses import dataclass
from typing import cast

from starlette.requests import HTTPConnection

from app.alerts.herald import Herald
from app.model.errors import NotFound
from app.pictures.darkroom import Darkroom
from app.runtime.live import LiveRoom, Rooms
from app.screen.pages import Pages
from app.settings import Settings
from app.storage import guests
from app.web.guests import Guest
from app.web.limits import Limits, address_of


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    pages: Pages
    rooms: Rooms
    limits: Limits
    herald: Herald
    darkroom: Darkroom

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
        return await asyncio.to_thread(guests.rooms_of, self.rooms.store.engine, Guest.of(connection).id)


def site_of(connection: HTTPConnection) -> Site:
    return cast(Site, connection.app.state.site)
