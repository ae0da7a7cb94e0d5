"""Opening the database, SQLite or PostgreSQL."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from app.storage.failures import Unusable

_PRAGMAS = ("busy_timeout=5000", "synchronous=FULL", "foreign_keys=ON", "journal_size_limit=8388608")


def connect(where: str | Path, patience: float | None = None, may_be_empty: bool = False) -> Engine:
    """`where` is a URL or an SQLite file. PostgreSQL is given `patience` seconds for each answer."""
    address = URL.create("sqlite", database=str(where)) if isinstance(where, Path) else _read(where)
    if address.get_backend_name() in ("postgres", "postgresql"):
        try:
            from app.storage import postgres
        except ImportError:
            raise Unusable("PostgreSQL needs the `postgres` extra: pipx install '.[postgres]'.") from None
        return postgres.engine_for(address, patience)
    if address.get_backend_name() != "sqlite" or address.database in (None, "", ":memory:"):
        raise Unusable("The database must be an SQLite file or PostgreSQL.")
    file = Path(str(address.database))
    file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    if not may_be_empty and file.exists() and file.stat().st_size == 0:
        raise Unusable(f"{file} has been cut to zero bytes. Restore a backup, or delete it to start afresh.")
    # Parameters are states and chat, which must stay out of error messages and so out of the log.
    engine = create_engine(address, hide_parameters=True)
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def _read(url: str) -> URL:
    try:
        return make_url(url)
    except (ArgumentError, ValueError):
        raise Unusable(
            "The database URL cannot be read. Give one such as postgresql://user@host/name."
        ) from None


def is_sqlite(engine: Engine) -> bool:
    return engine.dialect.name == "sqlite"


def file_of(engine: Engine) -> Path:
    return Path(str(engine.url.database))


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.text_factory = _as_text
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _as_text(stored: bytes) -> str:
    """The driver's own error for damaged text would quote it."""
    return stored.decode(errors="replace")


def create_if_missing(file: Path) -> None:
    """It is never there with zero bytes, so one that is has been damaged."""
    if file.exists():
        return
    with TemporaryDirectory(dir=file.parent) as folder:
        new = Path(folder) / file.name
        with closing(sqlite3.connect(new)) as connection:
            connection.executescript("PRAGMA auto_vacuum=INCREMENTAL; PRAGMA journal_mode=WAL")
        try:
            os.link(new, file)
        except OSError:  # Another process came first, or this kind of disk has no links.
            with suppress(FileExistsError), file.open("xb") as copy:
                copy.write(new.read_bytes())


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """A connection whose queries all see the same moment."""
    with engine.connect() as connection:
        if is_sqlite(engine):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection
