"""Backups that the server makes by itself."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from threading import Event

from app.settings import Schedule, Settings
from app.storage import backups, database
from app.storage.failures import DATABASE_ERRORS, Unusable, explanation

log = logging.getLogger(__name__)

NAME = "scheduled"
LONGEST_RETRY_SECONDS = 3600


class _Stopping(Exception):
    """The server is shutting down, and will not wait for a backup."""


@asynccontextmanager
async def backing_up(settings: Settings) -> AsyncIterator[None]:
    stopping = Event()
    schedule = settings.backup_schedule
    task = asyncio.create_task(_keep_to(schedule, settings, stopping)) if schedule else None
    yield
    stopping.set()
    if task:
        task.cancel()


def _scheduled(folder: Path) -> list[Path]:
    """The oldest first. No other backup is ever removed."""
    return sorted(folder.glob(f"{NAME}-*.db"), key=lambda file: file.stat().st_mtime)


def _seconds_until_due(schedule: Schedule, folder: Path) -> float:
    """By the files, so that a restart neither skips one nor makes one more."""
    latest = _scheduled(folder)[-1:]
    return min(latest[0].stat().st_mtime - time.time(), 0) + schedule.seconds if latest else 0


async def _keep_to(schedule: Schedule, settings: Settings, stopping: Event) -> None:
    while True:
        try:
            while (wait := _seconds_until_due(schedule, settings.backups)) > 0:
                await asyncio.sleep(wait)
            await asyncio.to_thread(_back_up, schedule, settings, stopping)
        except (Unusable, OSError, *DATABASE_ERRORS) as error:
            cause = explanation(error) if isinstance(error, DATABASE_ERRORS) else error
            log.error("The scheduled backup failed, so the earlier ones are kept: %s", cause)
            await asyncio.sleep(min(schedule.seconds, LONGEST_RETRY_SECONDS))


def _back_up(schedule: Schedule, settings: Settings, stopping: Event) -> None:
    def go_on(doing: str, done: int, total: int) -> None:
        if stopping.is_set():
            raise _Stopping

    target = backups.dated_file(settings.backups, NAME)
    engine = database.connect(settings.rooms_are_in)
    try:
        with suppress(_Stopping):
            backups.back_up(engine, target, go_on)
            backups.note_as_latest(target, settings.data)
            for old in _scheduled(settings.backups)[: -schedule.keep]:
                old.unlink(missing_ok=True)
    finally:
        engine.dispose()
