"""Opening the database, SQLite or PostgreSQL, and bringing its schema up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, MetaData, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError

from app.paths import MIGRATIONS
from rules.core import Refusal

_MIGRATION_LOCK = 0x7AB1E
_ROWS_AT_A_TIME = 500


class Unusable(Refusal):
    """A database or file that this release will not touch."""


def connect(url: str) -> Engine:
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        raise Unusable(
            "The database URL cannot be read. Give one such as postgresql://user@host/name."
        ) from None
    # Parameters are states and chat, which must stay out of error messages and so out of the log.
    if address.get_backend_name() in ("postgres", "postgresql"):
        try:
            return create_engine(address.set(drivername="postgresql+psycopg"), hide_parameters=True)
        except ImportError:
            raise Unusable("PostgreSQL needs the `postgres` extra: pip install '.[postgres]'.") from None
    if address.get_backend_name() != "sqlite" or address.database in (None, "", ":memory:"):
        raise Unusable("The database must be an SQLite file or PostgreSQL.")
    Path(str(address.database)).parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    engine = create_engine(address, hide_parameters=True)
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def is_sqlite(engine: Engine) -> bool:
    return engine.dialect.name == "sqlite"


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("busy_timeout=5000", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """A connection whose queries all see the same moment."""
    with engine.connect() as connection:
        if is_sqlite(engine):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def _alembic() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def schema_of(connection: Connection) -> str | None:
    """The revision of the schema, or None for an empty database. One from a newer release is refused."""
    found = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory.from_config(_alembic()).walk_revisions()}
    if found and found not in known:
        raise Unusable(
            f"This database was written by a newer release (schema {found}), so it has been left as it is. "
            "Upgrade Tableside, or restore a backup."
        )
    return found


def migrate(engine: Engine, backups: Path | None) -> None:
    """All or nothing, one process at a time, and after a backup if there is anything to lose."""
    with engine.connect() as connection:
        if is_sqlite(engine):
            schema_of(connection)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        found = schema_of(connection)
        if found == ScriptDirectory.from_config(_alembic()).get_current_head():
            return
        if found and backups:
            back_up(engine, dated_file(backups, f"before-upgrade-from-{found}"))
        upgrade(connection)
        connection.commit()


def upgrade(connection: Connection) -> None:
    config = _alembic()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def dated_file(folder: Path, name: str) -> Path:
    stem = f"{name}-{time.strftime('%Y%m%d-%H%M%S')}"
    taken = len(list(folder.glob(f"{stem}*")))
    return folder / f"{stem}{f'-{taken + 1}' if taken else ''}.db"


def back_up(engine: Engine, target: Path) -> None:
    """Copy one moment of the database, even while it is being served, into an SQLite file."""
    if target.exists():
        raise Unusable(f"{target} already exists. Choose another name for the backup.")
    target.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    unfinished = target.with_name(f"{target.name}.part")
    unfinished.unlink(missing_ok=True)
    unfinished.touch(mode=0o600)
    try:
        if is_sqlite(engine):
            copy_file(Path(str(engine.url.database)), unfinished)
        else:
            file = connect(f"sqlite:///{unfinished}")
            with snapshot(engine) as source, file.begin() as copy:
                tables = tables_in(source)
                for column in [column for table in tables.sorted_tables for column in table.columns]:
                    column.server_default = None  # PostgreSQL's casts mean nothing to SQLite.
                tables.create_all(copy)
                copy_rows(tables, source, copy)
            file.dispose()
        unfinished.rename(target)
    finally:
        unfinished.unlink(missing_ok=True)


def copy_file(source: Path, target: Path) -> None:
    """By SQLite's own backup, which takes the write-ahead log into account."""
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)


def tables_in(connection: Connection) -> MetaData:
    tables = MetaData()
    tables.reflect(connection)
    return tables


def copy_rows(tables: MetaData, source: Connection, target: Connection) -> None:
    for table in tables.sorted_tables:
        found = source.execute(select(table).execution_options(yield_per=_ROWS_AT_A_TIME))
        for rows in found.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
