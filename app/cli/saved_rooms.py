"""The operator's work on single rooms: export, import and check."""

import base64
import json
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from pydantic import ValidationError
from sqlalchemy import Connection, Engine, insert, select
from sqlalchemy.exc import IntegrityError
from sqlmodel import SQLModel

from app.model.feed import Line
from app.model.room import Room
from app.screen.pages import Pages
from app.screen.screen import Screen
from app.storage import database
from app.storage.backups import Progress, damage_in
from app.storage.failures import Unusable
from app.storage.rows import DELETED, EARLIER, ENTRY, EXISTS, PICTURE, ROOM, STEP, TABLES
from app.storage.space import purge, rooms_where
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


def export_room(engine: Engine, code: str) -> str:
    tables = {}
    with database.snapshot(engine) as connection:
        for table in TABLES:
            key = table.c.code if table is ROOM else table.c.room
            query = select(table).where(key == code).order_by(*table.primary_key)
            tables[table.name] = [dict(row) for row in connection.execute(query).mappings()]
    if not tables[ROOM.name] or tables[ROOM.name][0]["status"] == DELETED:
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
    purge(engine, code)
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


def check(engine: Engine, history: bool, progress: Progress) -> Iterator[tuple[str, str]]:
    """Each room's code and what is wrong with it, if anything."""
    if database.is_sqlite(engine) and (damage := damage_in(database.file_of(engine), progress)):
        raise Unusable(f"The database file is damaged: {damage}. Restore a backup.")
    codes = rooms_where(engine, EXISTS)
    for done, code in enumerate(codes):
        progress("Opening rooms", done, len(codes))
        with database.snapshot(engine) as connection:
            yield code, _fault_in(connection, code, history)


def _fault_in(connection: Connection, code: str, history: bool) -> str:
    """Names only the kind of error, since its message may quote a hand."""
    place = "its latest step"
    try:
        room = read_room(connection, code)
        if room is None:  # It has just been deleted.
            return ""
        _draw_every_screen(room)
        lines = select(ENTRY).where(ENTRY.c.room == code).execution_options(yield_per=500)
        for line in connection.execute(lines):
            place = f"line {line.number}"
            Line.load(line.body)
        games = cache(lambda match: read_as_it_was(connection, room, match))
        steps = select(STEP).where(STEP.c.room == code).execution_options(yield_per=50)
        for step in connection.execute(steps) if history else ():
            place = f"step {step.seq}"
            then = games(step.match)
            load(then.game, step.state, step.version, then.pack)
    except Exception as error:
        return f"{type(error).__name__} at {place}"
    return ""


def _draw_every_screen(room: Room) -> None:
    for guest in ("", *(member.guest for member in room.roster.members)):
        Screen(_PAGES, room, guest, "").page(room, ())
