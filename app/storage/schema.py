"""Bringing the database's schema up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from app.paths import MIGRATIONS
from app.storage.backups import back_up, dated_file
from app.storage.database import create_if_missing, file_of, is_sqlite
from app.storage.failures import Unusable

_MIGRATION_LOCK = 0x7AB1E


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
    latest = ScriptDirectory.from_config(_alembic()).get_current_head()
    if is_sqlite(engine):
        create_if_missing(file_of(engine))
    with engine.connect() as connection:
        is_current = schema_of(connection) == latest
        if is_sqlite(engine):
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if is_current:
            return
        _lock(connection)
        found = schema_of(connection)
        if found == latest:
            return
        if found and backups:
            back_up(engine, dated_file(backups, f"before-upgrade-from-{found}"), verified=False)
        upgrade(connection)
        connection.commit()


def _lock(connection: Connection) -> None:
    if is_sqlite(connection.engine):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def upgrade(connection: Connection) -> None:
    config = _alembic()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
