"""Putting the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException

from app.alerts.herald import Herald
from app.model.errors import DATABASE_DOWN, status_of
from app.paths import STATIC
from app.pictures.darkroom import Darkroom
from app.runtime.bots import Bots
from app.runtime.live import Rooms
from app.runtime.sweep import sweeping
from app.screen.pages import Pages
from app.settings import Settings
from app.storage import database
from app.storage.store import Store
from app.web import (
    alerts,
    devices,
    evening,
    learning,
    lobby,
    pictures,
    recovery,
    replay,
    review,
    routes,
    socket,
    uploads,
)
from app.web.guard import Guard
from app.web.limits import Limits
from app.web.responses import page
from app.web.site import Site
from rules.core import Dice, Refusal, _
from rules.core.messages import ENGLISH, Language


def create_app(
    settings: Settings | None = None, dice: Dice | None = None, language: Language = ENGLISH
) -> FastAPI:
    """Migrates the database and returns the ASGI app. Tests pass `dice`; play uses the OS's randomness."""
    settings = settings or Settings()
    engine = database.connect(settings.database)
    database.migrate(engine, settings.backups)
    rooms = Rooms(Store(engine), dice or Dice())
    bots = Bots(rooms, settings.bot_delay)
    herald = Herald(rooms, settings.alert_hosts, language)
    # On a disk that is full or read-only, rooms can still be read.
    with suppress(DBAPIError):
        herald.push_key()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with rooms.running(), bots.running(), sweeping(rooms), herald.running():
            yield
        engine.dispose()

    app = FastAPI(title="Tableside", lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    pages = Pages(settings.root_path, language)
    app.state.site = Site(settings, pages, rooms, Limits(settings.rate_limits), herald, Darkroom(rooms.store))
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(socket.RoomSockets)
    app.add_middleware(Guard, settings=settings)
    app.mount("/static", StaticFiles(directory=STATIC))
    for module in (
        lobby,
        learning,
        alerts,
        recovery,
        devices,
        evening,
        replay,
        review,
        pictures,
        uploads,
        routes,
    ):
        app.include_router(module.router)
    app.add_exception_handler(Refusal, _explain)
    app.add_exception_handler(HTTPException, _explain)
    app.add_exception_handler(DBAPIError, _explain)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.status_code
        reason = _("There is no such page.") if status in (404, 405) else error.detail
    elif isinstance(error, DBAPIError):
        status, reason = 503, DATABASE_DOWN
    else:
        assert isinstance(error, Refusal)
        status, reason = status_of(error), error.reason
    return page(request, "error.html", status, reason=reason)
