"""Replacing every room with those in a backup."""

import shutil
import time
from pathlib import Path

from sqlalchemy import Engine, update

from app.settings import Settings
from app.storage import backups, database, schema
from app.storage.backups import Progress
from app.storage.failures import DATABASE_ERRORS, Unusable, cause_of, explanation
from app.storage.rows import ROOM
from app.storage.scratch import scratch_file


def restore(engine: Engine, backup: Path, settings: Settings, progress: Progress) -> Path | None:
    """Returns where the replaced database was put. It works in the data folder, since TMPDIR may be small."""
    if not backup.is_file():
        raise Unusable(f"There is no file {backup}.")
    with backup.open("rb"):  # for the system's own words, if it may not be read
        pass
    with scratch_file(settings.data) as copy:
        staged = database.connect(copy, may_be_empty=True)
        try:
            _stage(backup, staged, progress)
            kept = _set_aside(engine, backups.dated_file(settings.backups, "before-restore"), progress)
            if database.is_sqlite(engine):
                backups.copy_file(copy, database.file_of(engine), progress, "Restoring")
            else:
                _replace_tables(engine, staged, progress)
        finally:
            staged.dispose()
    return kept


def _stage(backup: Path, staged: Engine, progress: Progress) -> None:
    """A checked and migrated copy, so that a bad backup is found out before anything is replaced."""
    copy = database.file_of(staged)
    unsound = Unusable(f"{backup} is not a sound Tableside backup. Nothing was changed.")
    try:
        backups.copy_file(backup, copy, progress, "Reading the backup")
        with staged.connect() as connection:
            if schema.schema_of(connection) is None or backups.damage_in(copy, progress):
                raise unsound
    except DATABASE_ERRORS as error:
        if cause_of(error) == "damaged":
            raise unsound from None
        failure = (
            f"{backup} could not be copied into {copy.parent}. {explanation(error)} Nothing was changed."
        )
        raise Unusable(failure) from None
    schema.migrate(staged, backups=None)
    with staged.begin() as connection:
        # A revision that no running server holds, so that each reloads its rooms.
        connection.execute(update(ROOM).values(revision=time.time_ns() // 1000))


def _set_aside(engine: Engine, target: Path, progress: Progress) -> Path | None:
    file = database.file_of(engine)
    if database.is_sqlite(engine) and not file.exists():
        return None
    if database.is_sqlite(engine) and not file.stat().st_size:
        return _move(file, target)
    try:
        backups.back_up(
            engine, target, lambda _doing, *far: progress("Saving what is there", *far), verified=False
        )
    except DATABASE_ERRORS as error:
        if cause_of(error) != "damaged" or not database.is_sqlite(engine):
            raise
        return _move(file, target)  # It is too damaged to copy, which may be the very reason for the restore.
    return target


def _move(file: Path, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    for suffix in ("", "-wal", "-shm"):
        if (part := file.with_name(file.name + suffix)).exists():
            shutil.move(part, target.with_name(target.name + suffix))
    return target


def _replace_tables(engine: Engine, staged: Engine, progress: Progress) -> None:
    with staged.connect() as source, engine.begin() as target:
        backups.our_tables_in(target).drop_all(target)
        schema.upgrade(target)
        backups.copy_rows(ROOM.metadata, source, target, progress)
