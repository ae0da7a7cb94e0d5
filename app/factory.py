"""Putting the application together."""

import logging
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from app.alerts.herald import Herald
from app.paths import STATIC
from app.pictures.darkroom import Darkroom
from app.runtime.bots import Bots
from app.runtime.health import Health
from app.runtime.live import Rooms
from app.runtime.schedule import backing_up
from app.runtime.sweep import sweeping
from app.settings import Settings
from app.storage import database, schema, space
from app.storage.failures import DATABASE_ERRORS, explanation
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
    switch,
    uploads,
)
from app.web.errors import LastResort, explain_errors
from app.web.guard import Guard
from app.web.language import Anteroom, Interpreter
from app.web.limits import Limits
from app.web.site import Site
from rules.core import Dice
from rules.core.messages import ENGLISH, Language

log = logging.getLogger(__name__)

DATABASE_PATIENCE = 10  # seconds
# Python would otherwise believe Windows's registry, and browsers refuse a module served as plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}


def create_app(
    settings: Settings | None = None, dice: Dice | None = None, language: Language = ENGLISH
) -> FastAPI:
    """Migrates the database and returns the ASGI app. Tests pass `dice`; play uses the OS's randomness."""
    settings = settings or Settings()
    _prepare_database(settings)
    engine = database.connect(settings.rooms_are_in, DATABASE_PATIENCE)
    store = Store(engine)
    rooms = Rooms(store, dice or Dice())
    bots = Bots(rooms, settings.bot_delay)
    interpreter = Interpreter(settings.root_path, language)
    herald = Herald(rooms, settings.alert_hosts, interpreter.language)
    # On a disk that is full or read-only, rooms can still be read.
    with suppress(*DATABASE_ERRORS):
        herald.push_key()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with rooms.running(), bots.running(), sweeping(rooms), herald.running(), backing_up(settings):
            yield
        engine.dispose()

    app = FastAPI(title="Tableside", lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    limits = Limits(settings.rate_limits)
    app.state.site = Site(settings, interpreter, rooms, limits, herald, Darkroom(store), Health(store))
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(socket.RoomSockets)
    app.add_middleware(LastResort)
    app.add_middleware(Guard, settings=settings)
    app.add_middleware(Anteroom, interpreter=interpreter)
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=STATIC))
    for module in (
        lobby,
        switch,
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
    explain_errors(app)
    return app


def _prepare_database(settings: Settings) -> None:
    """With an engine of its own, since a migration may take any time."""
    engine = database.connect(settings.rooms_are_in)
    try:
        schema.migrate(engine, settings.backups)
        try:
            space.make_shrinkable(engine)
        except DATABASE_ERRORS as error:
            log.warning(
                "The database file cannot shrink until it is rebuilt, at a later start. %s",
                explanation(error),
            )
    finally:
        engine.dispose()
