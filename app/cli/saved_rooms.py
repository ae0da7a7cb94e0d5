"""The operator's work on saved rooms: restore, export, import, check and prune."""

import base64
import json
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError
from sqlalchemy import Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import DatabaseError, IntegrityError
from sqlmodel import SQLModel

from app.model.room import Room
from app.screen.pages import Pages
from app.screen.screen import Screen
from app.storage import database
from app.storage.database import Unusable
from app.storage.rows import EARLIER, PICTURE, ROOM, STEP, TABLES
from app.storage.store import read_as_it_was, read_room
from app.storage.tables import ROWS_OF_A_ROOM
from rules.core import Model
from rules.core.files import decode_bytes
from rules.core.play import load

EXPORT_VERSION = 3
_FIRST_EXPORTED_IN = {EARLIER.name: 2, PICTURE.name: 3}
_PAGES = Pages("")
_MODELS: dict[str, type[SQLModel]] = {str(model.__tablename__): model for model in ROWS_OF_A_ROOM}


class Export(Model):
    format: Literal["tableside-room"]
    version: int
    tables: dict[str, list[dict[str, Any]]]


def restore(engine: Engine, backup: Path, backups: Path) -> Path | None:
    """Replace every room with those in a backup. Returns where the replaced database was put."""
    if not backup.is_file():
        raise Unusable(f"There is no file {backup}.")
    with tempfile.TemporaryDirectory() as folder:
        staged = _stage(backup, Path(folder) / "staged.db")
        kept = _set_aside(engine, database.dated_file(backups, "before-restore"))
        if database.is_sqlite(engine):
            database.copy_file(Path(str(staged.url.database)), Path(str(engine.url.database)))
        else:
            _replace_tables(engine, staged)
        staged.dispose()
    return kept


def _stage(backup: Path, copy: Path) -> Engine:
    """A checked and migrated copy, so that a bad backup is found out before anything is replaced."""
    try:
        database.copy_file(backup, copy)
        staged = database.connect(f"sqlite:///{copy}")
        with staged.connect() as connection:
            if database.schema_of(connection) is None or _damage(connection):
                raise Unusable(f"{backup} is not a sound Tableside backup. Nothing was changed.")
    except (sqlite3.DatabaseError, DatabaseError):
        raise Unusable(f"{backup} is not a sound Tableside backup. Nothing was changed.") from None
    database.migrate(staged, backups=None)
    with staged.begin() as connection:
        # A revision that no running server holds, so that each reloads its rooms.
        connection.execute(update(ROOM).values(revision=time.time_ns() // 1000))
    return staged


def _set_aside(engine: Engine, target: Path) -> Path | None:
    file = Path(str(engine.url.database))
    if database.is_sqlite(engine) and not file.exists():
        return None
    try:
        database.back_up(engine, target)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        # Too damaged to copy, which may be the very reason for the restore.
        for part in file.parent.glob(f"{file.name}*"):
            part.rename(target.with_name(part.name.replace(file.name, target.name)))
    return target


def _replace_tables(engine: Engine, staged: Engine) -> None:
    with staged.connect() as source, engine.begin() as target:
        old = database.tables_in(target)
        old.drop_all(
            target,
            [old.tables[name] for name in (*ROOM.metadata.tables, "alembic_version") if name in old.tables],
        )
        database.upgrade(target)
        database.copy_rows(ROOM.metadata, source, target)


def export_room(engine: Engine, code: str) -> str:
    tables = {}
    with database.snapshot(engine) as connection:
        for table in TABLES:
            key = table.c.code if table is ROOM else table.c.room
            query = select(table).where(key == code).order_by(*table.primary_key)
            tables[table.name] = [dict(row) for row in connection.execute(query).mappings()]
    if not tables[ROOM.name]:
        raise Unusable(f"There is no room {code}.")
    for picture in tables[PICTURE.name]:
        picture["data"] = base64.b64encode(picture["data"]).decode()
    return json.dumps(
        Export(format="tableside-room", version=EXPORT_VERSION, tables=tables).model_dump(), indent=1
    )


def import_room(engine: Engine, data: bytes) -> str:
    """The room keeps its code and its guests. It is opened before the import is committed."""
    tables = _read_export(data)
    code = str(tables[ROOM.name][0]["code"])
    with engine.begin() as connection:
        if connection.scalar(select(ROOM.c.code).where(ROOM.c.code == code)):
            raise Unusable(f"A room {code} is already here. Nothing was changed.")
        try:
            for table in TABLES:
                if tables[table.name]:
                    connection.execute(insert(table), tables[table.name])
        except IntegrityError:
            raise Unusable("The file repeats a row. Nothing was changed.") from None
        if fault := _fault_in(connection, code, history=True):
            raise Unusable(f"The room in the file does not open ({fault}). Nothing was changed.")
    return code


def _read_export(data: bytes) -> dict[str, list[dict[str, Any]]]:
    try:
        document = json.loads(decode_bytes(data))
        version = document.get("version") if isinstance(document, dict) else None
        if isinstance(version, int) and version > EXPORT_VERSION:
            raise Unusable("This room was exported by a newer release. Upgrade Tableside to import it.")
        export = Export.model_validate(document)
        found = export.tables
        found |= {name: [] for name, first in _FIRST_EXPORTED_IN.items() if export.version < first}
        if found.keys() != _MODELS.keys():
            raise Unusable(f"An exported room has the tables {', '.join(_MODELS)}.")
        for picture in found[PICTURE.name]:
            picture["data"] = base64.b64decode(str(picture.get("data")), validate=True)
        tables = {
            name: [_MODELS[name].model_validate(row).model_dump() for row in found[name]] for name in found
        }
    except ValidationError as error:
        fault = error.errors()[0]
        raise Unusable(
            f"This is not an exported room: {'.'.join(map(str, fault['loc']))}: {fault['msg']}."
        ) from None
    except (ValueError, RecursionError) as error:
        raise Unusable(f"This is not an exported room: {error}.") from None
    codes = {row.get("code") or row.get("room") for rows in tables.values() for row in rows}
    if len(tables[ROOM.name]) != 1 or len(codes) != 1:
        raise Unusable("An export holds exactly one room.")
    return tables


def check(engine: Engine, history: bool) -> Iterator[tuple[str, str]]:
    """Each room's code and what is wrong with it, if anything."""
    with database.snapshot(engine) as connection:
        if database.is_sqlite(engine) and (damage := _damage(connection)):
            raise Unusable(f"The database file is damaged: {damage}. Restore a backup.")
        for code in connection.scalars(select(ROOM.c.code).order_by(ROOM.c.code)).all():
            yield code, _fault_in(connection, code, history)


def _damage(connection: Connection) -> str:
    verdict = str(connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar())
    return "" if verdict == "ok" else verdict


def _fault_in(connection: Connection, code: str, history: bool) -> str:
    """Names only the kind of error, since its message may quote a hand."""
    place = "its latest step"
    try:
        room = read_room(connection, code)
        assert room
        _draw_every_screen(room)
        games = cache(lambda match: read_as_it_was(connection, room, match))
        for step in connection.execute(select(STEP).where(STEP.c.room == code)).all() if history else ():
            place = f"step {step.seq}"
            then = games(step.match)
            load(then.game, step.state, step.version, then.pack)
    except Exception as error:
        return f"{type(error).__name__} at {place}"
    return ""


def _draw_every_screen(room: Room) -> None:
    for guest in ("", *(member.guest for member in room.roster.members)):
        Screen(_PAGES, room, guest, "").page(room, ())


def prune(engine: Engine, days: float, unfinished: bool, dry_run: bool) -> list[str]:
    old = [
        ROOM.c.changed_at < time.time() - days * 86400,
        *([] if unfinished else [ROOM.c.status == "finished"]),
    ]
    query = select(ROOM.c.code).where(*old) if dry_run else delete(ROOM).where(*old).returning(ROOM.c.code)
    with engine.begin() as connection:
        return sorted(connection.scalars(query))
