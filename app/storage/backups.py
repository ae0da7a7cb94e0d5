"""Copying the whole database into an SQLite file."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeAlias

from sqlalchemy import URL, Connection, Engine, MetaData, create_engine, func, inspect, select

from app.storage.database import file_of, is_sqlite, snapshot
from app.storage.failures import Unusable
from app.storage.rows import PICTURE, ROOM
from app.storage.scratch import scratch_file

Progress: TypeAlias = Callable[[str, int, int], None]
"""Is told what is being done, and how much of it out of how much. With no total, that is not known."""

OUR_TABLES = (*ROOM.metadata.tables, "alembic_version")
PAGES_AT_A_TIME = 1024
ROWS_AT_A_TIME = 200
_NOTE = "last-backup.txt"


def quietly(doing: str, done: int, total: int) -> None:
    pass


def dated_file(folder: Path, name: str) -> Path:
    stem = f"{name}-{time.strftime('%Y%m%d-%H%M%S')}"
    taken = len(list(folder.glob(f"{stem}*")))
    return folder / f"{stem}{f'-{taken + 1}' if taken else ''}.db"


def back_up(engine: Engine, target: Path, progress: Progress = quietly, verified: bool = True) -> None:
    """One moment of the database, even while it is being served. The file appears only once it is whole."""
    if target.exists():
        raise Unusable(f"{target} already exists. Choose another name for the backup.")
    with scratch_file(target.parent) as unfinished:
        if is_sqlite(engine):
            copy_file(file_of(engine), unfinished, progress)
        else:
            _copy_tables(engine, unfinished, progress)
        with closing(sqlite3.connect(unfinished)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # Or it would not open in a read-only folder.
        if damage := verified and damage_in(unfinished, progress):
            raise Unusable(
                f"The database is damaged ({damage}), so no backup was made. Restore an earlier one."
            )
        unfinished.rename(target)


def note_as_latest(backup: Path, data: Path) -> None:
    """For `status`, since a backup may be anywhere. The note's own date is the backup's."""
    with suppress(OSError):
        data.mkdir(parents=True, exist_ok=True, mode=0o700)
        (data / _NOTE).write_bytes(os.fsencode(backup.resolve()))


def latest(data: Path) -> tuple[Path, float] | None:
    """Where it was put, and when."""
    note = data / _NOTE
    return (Path(os.fsdecode(note.read_bytes())), note.stat().st_mtime) if note.exists() else None


def damage_in(file: Path, progress: Progress = quietly) -> str:
    progress("Checking the file", 0, 0)
    with closing(sqlite3.connect(file)) as connection:
        verdict = str(connection.execute("PRAGMA integrity_check(1)").fetchone()[0])
    return "" if verdict == "ok" else verdict.splitlines()[-1]


def copy_file(source: Path, target: Path, progress: Progress = quietly, doing: str = "Copying") -> None:
    """By SQLite's own backup, which takes the write-ahead log into account."""

    def report(_status: int, remaining: int, total: int) -> None:
        progress(doing, total - remaining, total)

    with closing(_for_reading(source)) as original, closing(sqlite3.connect(target)) as copy:
        # Without a transaction of its own, the copy would start again at every move.
        original.execute("BEGIN")
        original.execute("SELECT count(*) FROM sqlite_master")
        _check_unlocked(copy)
        original.backup(copy, pages=PAGES_AT_A_TIME, progress=report)


def _check_unlocked(connection: sqlite3.Connection) -> None:
    """A backup would wait for a lock for ever."""
    connection.execute("BEGIN IMMEDIATE")
    connection.rollback()


def _for_reading(file: Path) -> sqlite3.Connection:
    """Earlier releases' backups want a write-ahead log beside them, which a read-only folder cannot have."""
    if os.access(file.parent, os.W_OK) or file.with_name(f"{file.name}-wal").exists():
        return sqlite3.connect(file)
    return sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True)


def _copy_tables(engine: Engine, target: Path, progress: Progress) -> None:
    file = create_engine(URL.create("sqlite", database=str(target)), hide_parameters=True)
    try:
        with snapshot(engine) as source, file.begin() as copy:
            tables = our_tables_in(source)
            for column in [column for table in tables.sorted_tables for column in table.columns]:
                column.server_default = None  # PostgreSQL's casts mean nothing to SQLite.
                column.type = column.type.as_generic()
            tables.create_all(copy)
            copy_rows(tables, source, copy, progress)
    finally:
        file.dispose()


def our_tables_in(connection: Connection) -> MetaData:
    """As they are, which may be as an earlier release left them. The database may hold others' too."""
    tables = MetaData()
    tables.reflect(
        connection, only=[name for name in inspect(connection).get_table_names() if name in OUR_TABLES]
    )
    return tables


def copy_rows(tables: MetaData, source: Connection, target: Connection, progress: Progress) -> None:
    total = sum(source.scalar(select(func.count()).select_from(table)) or 0 for table in tables.sorted_tables)
    done = 0
    for table in tables.sorted_tables:
        at_a_time = 1 if table.name == PICTURE.name else ROWS_AT_A_TIME
        for rows in (
            source.execute(select(table).execution_options(yield_per=at_a_time)).mappings().partitions()
        ):
            target.execute(table.insert(), [dict(row) for row in rows])
            done += len(rows)
            progress("Copying", done, total)
