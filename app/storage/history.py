"""The steps of the game or mission that has just ended, for its review."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, select

from app.model.feed import Line
from app.model.room import Room
from app.storage.database import snapshot
from app.storage.lines import line_of
from app.storage.rows import ENTRY, STEP
from rules.core import Past, Seat, Viewer
from rules.core.play import Position, load

MOST_STEPS_REVIEWED = 1500


class _Step(NamedTuple):
    seq: int
    seat: Seat | None
    position: Position


def ended_game(engine: Engine, room: Room) -> list[Past]:
    """Without the steps that were taken back. Nothing private is in it unless the game is over for good."""
    with snapshot(engine) as connection:
        steps = _steps(connection, room)
        lines = _lines(connection, room, steps[0].seq)

    def views(position: Position) -> Callable[[Viewer], Any]:
        return lambda viewer: position.view(viewer if room.finished else None)

    past = []
    for before, step in pairwise(steps):
        told = lines[step.seq]
        events = [line for line in told if line.kind == "event" and (room.finished or not line.is_private)]
        if not any(line.undone or line.retracts for line in told):
            past.append(Past(step.seq, step.seat, views(before.position), views(step.position), events))
    return past


def _steps(connection: Connection, room: Room) -> list[_Step]:
    """From the end of the mission before, if there was one, up to the step that brought the outcome."""
    assert room.head
    columns = STEP.c.seq, STEP.c.seat, STEP.c.state, STEP.c.version
    query = select(*columns).where(
        STEP.c.room == room.code, STEP.c.match == room.match, STEP.c.seq <= room.head.seq
    )
    backwards: list[_Step] = []
    with connection.execute(query.order_by(STEP.c.seq.desc()).limit(MOST_STEPS_REVIEWED)) as rows:
        for row in rows:
            step = _Step(row.seq, row.seat, load(room.game, row.state, row.version, room.pack))
            if step.position.outcome and len(backwards) > 1:
                return [step, *reversed(backwards)]
            backwards = [step] if step.position.outcome else [*backwards, step]
    return backwards[::-1]


def _lines(connection: Connection, room: Room, after: int) -> dict[int, list[Line]]:
    query = select(ENTRY).where(ENTRY.c.room == room.code, ENTRY.c.match == room.match, ENTRY.c.seq > after)
    by_step = defaultdict(list)
    for row in connection.execute(query.order_by(ENTRY.c.number)):
        by_step[row.seq].append(line_of(row))
    return by_step
