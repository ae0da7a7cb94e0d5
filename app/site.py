"""The collaborators that routes share."""

from dataclasses import dataclass
from typing import cast

from starlette.requests import HTTPConnection

from app.pages import Pages
from app.rooms.live import Rooms
from app.settings import Settings


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    pages: Pages
    rooms: Rooms


def site_of(connection: HTTPConnection) -> Site:
    return cast(Site, connection.app.state.site)
