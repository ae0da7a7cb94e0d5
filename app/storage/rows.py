"""Drafts as table rows, and the statements that write them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, TypeAlias

from sqlalchemy import (
    ColumnElement,
    Connection,
    Insert,
    Update,
    bindparam,
    delete,
    insert,
    select,
    text,
    update,
)
from sqlalchemy.engine.default import DefaultDialect

from app.model.draft import Draft
from app.model.feed import Line
from app.model.room import Room
from app.storage.tables import ROWS_OF_A_ROOM, RoomRow
from rules.core import Seat, Viewer
from rules.core.play import save_version
from rules.core.turn import stored_prose

Row: TypeAlias = dict[str, Any]

# Core tables: an ORM session would cost more than all the rest of a move.
ROOM, PACK, MEMBERSHIP, STEP, ENTRY, PROSE, EARLIER, PICTURE = TABLES = tuple(
    RoomRow.metadata.tables[str(model.__tablename__)] for model in ROWS_OF_A_ROOM
)
_ADVANCE = update(ROOM).where(
    ROOM.c.code == bindparam("of_code"), ROOM.c.revision == bindparam("of_revision")
)
_SET_ROSTER = update(ROOM).where(ROOM.c.code == bindparam("of_code"))
_INSERT_MEMBER = insert(MEMBERSHIP)
_INSERT_STEP = insert(STEP)
_INSERT_ENTRY = insert(ENTRY)

DELETED = "deleted"
EXISTS = ROOM.c.status != DELETED

CHANGES = "tableside_changes"
_NOTIFY = text(
    f"SELECT txid_current(), pg_notify('{CHANGES}', one) FROM unnest(CAST(:payloads AS text[])) one"
)


class Conflict(Exception):
    """Another process changed the room first, or its new code is taken."""


def viewer_list(viewers: Iterable[Viewer]) -> str:
    return "|" + "".join(f"{viewer or '-'}|" for viewer in viewers)


def write(connection: Connection, drafts: Sequence[Draft]) -> int | None:
    """Write changes to different rooms. Ordinary moves share three statements, however many they are.

    On PostgreSQL it returns the number of the transaction.
    """
    drafts = sorted(drafts, key=lambda draft: draft.room.code)  # One order of locks, so no deadlock.
    advances = [_advance(draft) for draft in drafts if draft.before.revision]
    if advances and _run(connection, _ADVANCE, advances) != len(advances):
        raise Conflict
    for draft in drafts:
        _write_rare_parts(connection, draft)
    if steps := [row for draft in drafts for row in _steps(draft)]:
        _run(connection, _INSERT_STEP, steps)
    if lines := [row for draft in drafts for row in _lines(draft)]:
        _run(connection, _INSERT_ENTRY, lines)
    if connection.dialect.name != "postgresql":
        return None
    payloads = [json.dumps([draft.room.code, draft.room.revision]) for draft in drafts]
    transaction: int | None = connection.scalar(_NOTIFY, {"payloads": payloads})
    return transaction


def _run(connection: Connection, statement: Insert | Update, rows: list[Row]) -> int:
    """For the statements of every move, whose values need no conversion on their way to the driver."""
    sql = _sql(statement, connection.dialect.name, tuple(rows[0]))
    return connection.exec_driver_sql(sql, rows).rowcount


@cache
def _sql(statement: Insert | Update, database: str, names: tuple[str, ...]) -> str:
    dialect = DefaultDialect(paramstyle="named" if database == "sqlite" else "pyformat")
    return str(statement.compile(dialect=dialect, column_keys=list(names)))


def _advance(draft: Draft) -> Row:
    return {"of_code": draft.room.code, "of_revision": draft.before.revision, **_changing_columns(draft)}


def _changing_columns(draft: Draft) -> Row:
    room = draft.room
    return {
        "revision": room.revision,
        "changed_at": draft.now,
        "match": room.match,
        "status": _status(room),
        "awaiting": viewer_list(seat for seat in room.chairs if room.asked_since(seat) is not None),
        "due_at": min(room.bot_turns().values(), default=None),
        "waits": json.dumps(
            {seat: [since, room.public_deadline(seat)] for seat, since in _public_waits(room).items()}
        ),
    }


def _public_waits(room: Room) -> dict[Seat, float]:
    return room.head.marks.waits if room.head and not room.finished else {}


def _status(room: Room) -> str:
    if room.course:
        return "lesson"
    if room.head and not room.finished:
        return "playing"
    # Lobbies and finished rooms get cleared away, and neither may take the evening's games with it.
    if room.head:
        return "finished" if all(game.finished for game in room.earlier) else "between"
    return "between" if room.earlier else "lobby"


def _write_rare_parts(connection: Connection, draft: Draft) -> None:
    room, before, code = draft.room, draft.before, draft.room.code
    if draft.deleted:
        mark_deleted(connection, code)
        return
    if not draft.before.revision:
        made = {"code": code, "created_at": draft.now, "roster": ""}
        connection.execute(insert(ROOM), {**made, **_set_up(room), **_changing_columns(draft)})
    elif (room.game, room.players, room.options) != (before.game, before.players, before.options):
        connection.execute(update(ROOM).where(ROOM.c.code == code), _set_up(room))
    if room.pack_text != before.pack_text or not before.revision:
        connection.execute(delete(PACK).where(PACK.c.room == code))
        if room.pack_text is not None:
            connection.execute(insert(PACK), {"room": code, "text": room.pack_text})
    if room.earlier is not before.earlier:
        connection.execute(delete(EARLIER).where(EARLIER.c.room == code, EARLIER.c.number == room.match))
    if left := draft.left:
        connection.execute(
            insert(EARLIER), {"room": code, "number": left.number, "record": left.model_dump_json()}
        )
    if room.roster is not before.roster:
        _write_roster(connection, draft)
    if room.album is not before.album:
        _write_album(connection, draft)
    if draft.undone:
        _mark_undone(connection, code, draft.undone)
    for key, prose in draft.prose.items():
        if not connection.scalar(select(PROSE.c.key).where(PROSE.c.room == code, PROSE.c.key == key)):
            connection.execute(insert(PROSE), {"room": code, "key": key, "text": stored_prose(prose)})


def _write_roster(connection: Connection, draft: Draft) -> None:
    roster, code = draft.room.roster, draft.room.code
    columns = {"roster": roster.save(), "has_webhook": int(bool(roster.webhook))}
    _run(connection, _SET_ROSTER, [{"of_code": code, **columns}])
    members = _memberships(draft.room)
    if draft.before.revision and members == _memberships(draft.before):
        return
    connection.execute(delete(MEMBERSHIP).where(MEMBERSHIP.c.room == code))
    if members:
        _run(connection, _INSERT_MEMBER, members)


def _memberships(room: Room) -> list[Row]:
    return [{"room": room.code, "guest": one.guest, "seat": one.seat} for one in room.roster.members]


def mark_deleted(connection: Connection, code: str, *conditions: ColumnElement[bool]) -> bool:
    """From now on nothing finds it. `space.purge` removes its rows."""
    gone = {"status": DELETED, "revision": ROOM.c.revision + 1, "due_at": None, "roster": ""}
    if not connection.execute(update(ROOM).where(ROOM.c.code == code, *conditions).values(gone)).rowcount:
        return False
    connection.execute(delete(MEMBERSHIP).where(MEMBERSHIP.c.room == code))
    return True


def _write_album(connection: Connection, draft: Draft) -> None:
    code, album = draft.room.code, draft.room.album
    if gone := draft.before.album.ids - album.ids:
        connection.execute(delete(PICTURE).where(PICTURE.c.room == code, PICTURE.c.id.in_(gone)))
    for new in [picture for picture in album.pictures if picture.id in draft.pictures]:
        row = {"room": code, "added_at": draft.now, "data": draft.pictures[new.id], **new._asdict()}
        connection.execute(insert(PICTURE), row)


def _set_up(room: Room) -> Row:
    return {"game": room.game.key, "players": room.players, "options": json.dumps(room.options)}


def _mark_undone(connection: Connection, code: str, steps: Sequence[int]) -> None:
    in_room = ENTRY.c.room == code
    for row in connection.execute(select(ENTRY).where(in_room, ENTRY.c.seq.in_(steps))).all():
        if (line := Line.load_or_none(row.body)) and line.kind == "event":
            body = replace(line, undone=True).save()
            connection.execute(update(ENTRY).where(in_room, ENTRY.c.number == row.number), {"body": body})


def _steps(draft: Draft) -> list[Row]:
    room = draft.room
    return [
        {
            "room": room.code,
            "seq": step.head.seq,
            "match": room.match,
            "seat": step.head.mover,
            "answer": (answer := step.answer)
            and json.dumps({"prompt": answer.name, "about": answer.about, "values": answer.values}),
            "version": save_version(room.game),
            "state": step.head.position.saved,
            "marks": step.head.marks.save(),
            "seen_by": viewer_list(step.seen_by),
        }
        for step in draft.steps
    ]


def _lines(draft: Draft) -> list[Row]:
    return [
        {
            "room": draft.room.code,
            "number": new.number,
            "match": draft.room.match,
            "seq": new.line.step,
            "audience": None if new.line.audience is None else viewer_list(new.line.audience),
            "body": new.line.save(),
        }
        for new in draft.lines
    ]
