"""Disk space: how much the rooms use, and deleting rooms so as to give it back.

A room is first marked as deleted, which hides it at once. Its rows then go in batches, each of which needs
little space and holds the database for a few milliseconds, so that play goes on beside it.
"""

import time
from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import ColumnElement, Connection, Engine, Table, delete, func, inspect, select

from app.storage.backups import Progress, quietly
from app.storage.database import is_sqlite
from app.storage.failures import DATABASE_ERRORS, cause_of
from app.storage.rows import DELETED, ENTRY, PICTURE, PROSE, ROOM, STEP, mark_deleted

BATCH_SECONDS = 0.01
MOST_IN_A_BATCH = 1024
_INCREMENTAL = 2


def _pragma(connection: Connection, name: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())


def bytes_used(engine: Engine) -> int:
    with engine.connect() as connection:
        if is_sqlite(engine):
            pages = _pragma(connection, "page_count") - _pragma(connection, "freelist_count")
            return pages * _pragma(connection, "page_size")
        sizes = [func.pg_total_relation_size(func.to_regclass(name)) for name in ROOM.metadata.tables]
        return sum(size or 0 for size in connection.execute(select(*sizes)).one())


def rooms_where(engine: Engine, *conditions: ColumnElement[bool]) -> list[str]:
    with engine.connect() as connection:
        return list(connection.scalars(select(ROOM.c.code).where(*conditions).order_by(ROOM.c.code)))


def delete_rooms(
    engine: Engine, conditions: Sequence[ColumnElement[bool]], progress: Progress = quietly
) -> list[str]:
    """One in which somebody moves meanwhile is spared. It also finishes any deletion that was cut short."""
    doomed = rooms_where(engine, *conditions, ROOM.c.status != DELETED)
    unfinished = rooms_where(engine, ROOM.c.status == DELETED)
    deleted = []
    for done, code in enumerate([*unfinished, *doomed]):
        progress("Deleting rooms", done, len(unfinished) + len(doomed))
        with engine.begin() as connection:
            if code in doomed and mark_deleted(connection, code, *conditions):
                deleted.append(code)
        purge(engine, code)
    return deleted


def purge(engine: Engine, code: str) -> None:
    """Of a room that is marked as deleted."""
    if not rooms_where(engine, ROOM.c.code == code, ROOM.c.status == DELETED):
        return
    for table in [table for table in (STEP, ENTRY, PROSE, PICTURE) if inspect(engine).has_table(table.name)]:
        _in_batches(engine, partial(_delete_rows, engine, table, code), first=1 if table is PICTURE else 32)
    with engine.begin() as connection:
        connection.execute(delete(ROOM).where(ROOM.c.code == code, ROOM.c.status == DELETED))
    if can_shrink(engine):
        _in_batches(engine, partial(_give_pages_back, engine), first=64)


def _delete_rows(engine: Engine, table: Table, code: str, most: int) -> bool:
    room, key = table.primary_key
    some = select(key).where(room == code).limit(most)
    with engine.begin() as connection:
        return connection.execute(delete(table).where(room == code, key.in_(some))).rowcount == most


def _give_pages_back(engine: Engine, most: int) -> bool:
    with engine.connect() as connection:
        # `execute` would stop after the first page.
        connection.connection.cursor().executescript(f"PRAGMA incremental_vacuum({most})")
        return _pragma(connection, "freelist_count") > 0


def _checkpoint(engine: Engine) -> None:
    """The next write then reuses the log from its start, and the file takes its new size."""
    if is_sqlite(engine):
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")


def _in_batches(engine: Engine, batch: Callable[[int], bool], first: int) -> None:
    """`batch` does so many, and says whether there are more. Their size follows the clock and the disk."""
    size = first
    ceiling = None
    more = True
    while more:
        started = time.monotonic()
        try:
            more = batch(size)
        except DATABASE_ERRORS as error:
            if cause_of(error) != "full" or ceiling == 1:
                raise
            size = ceiling = max(size // 4, 1)
        took = time.monotonic() - started
        _checkpoint(engine)
        size = max(size // 2, 1) if took > BATCH_SECONDS else min(size * 2, ceiling or MOST_IN_A_BATCH)
        time.sleep(min(took, BATCH_SECONDS))  # so that whoever waits for the lock gets it


def can_shrink(engine: Engine) -> bool:
    if not is_sqlite(engine):
        return False
    with engine.connect() as connection:
        return _pragma(connection, "auto_vacuum") == _INCREMENTAL


def make_shrinkable(engine: Engine) -> None:
    """An earlier release's file must be rebuilt once. That locks it, and needs twice the rooms' space."""
    if is_sqlite(engine) and not can_shrink(engine):
        with engine.connect() as connection:
            script = "PRAGMA auto_vacuum=INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"
            connection.connection.cursor().executescript(script)
