"""Reading the feed. A damaged line is stood in for, so that it takes nothing else with it."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, Row, Select, func, or_, select

from app.model.feed import LINES_SHOWN, Feed, Line
from app.model.room import Room
from app.storage.rows import ENTRY, viewer_list
from rules.core import Viewer, _

log = logging.getLogger(__name__)

LINES_AT_A_TIME = 100
_DAMAGED = _("This line is damaged, and cannot be shown.")


def line_of(row: Row[Any]) -> Line:
    line = Line.load_or_none(row.body)
    if line is None:
        _report(row.room, row.number)
        audience = None if row.audience is None else tuple(row.audience.strip("|").split("|"))
        line = Line(kind="notice", text=_DAMAGED, audience=audience)
    return replace(line, step=row.seq)


@lru_cache(maxsize=1024)
def _report(code: str, number: int) -> None:
    """Once, and without the error's message, which would quote the line."""
    log.error("Line %d of room %s is damaged", number, code)


def _heard(room: Room, viewer: Viewer, *more: ColumnElement[bool]) -> Select[Any]:
    addressed = ENTRY.c.audience.contains(viewer_list([viewer]), autoescape=True)
    reaches = or_(ENTRY.c.audience.is_(None), addressed)
    return select(ENTRY).where(ENTRY.c.room == room.code, ENTRY.c.match == room.match, reaches, *more)


def feeds_of(connection: Connection, room: Room) -> dict[Viewer, Feed]:
    by_audience = (
        select(ENTRY.c.audience, func.count())
        .where(ENTRY.c.room == room.code, ENTRY.c.match == room.match)
        .group_by(ENTRY.c.audience)
    )
    counts = connection.execute(by_audience).all()
    parsed: dict[int, Line] = {}
    feeds = {}
    for viewer in room.viewers:
        rows = connection.execute(
            _heard(room, viewer).order_by(ENTRY.c.number.desc()).limit(LINES_SHOWN)
        ).all()
        parsed |= {row.number: line_of(row) for row in rows if row.number not in parsed}
        count = sum(n for audience, n in counts if audience is None or viewer_list([viewer]) in audience)
        feeds[viewer] = Feed(count, tuple(parsed[row.number] for row in reversed(rows)))
    return feeds


def numbered(engine: Engine, room: Room, viewer: Viewer, numbers: range) -> list[Line]:
    """By the numbers that this viewer's feed gives them, from 1."""
    query = _heard(room, viewer).order_by(ENTRY.c.number).offset(numbers.start - 1).limit(len(numbers))
    with engine.connect() as connection:
        return [line_of(row) for row in connection.execute(query)]


def last_of_steps(engine: Engine, room: Room, viewer: Viewer, steps: range, most: int) -> list[Line]:
    query = _heard(room, viewer, ENTRY.c.seq >= steps.start, ENTRY.c.seq < steps.stop)
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(ENTRY.c.number.desc()).limit(most)).all()
    return [line_of(row) for row in reversed(rows)]


def in_batches(engine: Engine, room: Room, viewer: Viewer) -> Iterator[list[Line]]:
    """All of them, as far as they went at the start. No connection is held between batches."""
    after = 0
    while True:
        query = _heard(room, viewer, ENTRY.c.number > after, ENTRY.c.number <= room.lines)
        with engine.connect() as connection:
            rows = connection.execute(query.order_by(ENTRY.c.number).limit(LINES_AT_A_TIME)).all()
        if not rows:
            return
        after = rows[-1].number
        yield [line_of(row) for row in rows]
