"""The only reader and writer of rooms. Its methods block, so the server calls them in threads."""

import json
import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, Row, delete, func, or_, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from app.model import tokens
from app.model.draft import Draft
from app.model.errors import Unsaved
from app.model.feed import LINES_SHOWN, Feed, Line
from app.model.room import Head, Marks, Room
from app.model.roster import Roster
from app.storage import rows
from app.storage.database import snapshot
from app.storage.rows import ENTRY, MEMBERSHIP, PACK, PROSE, ROOM, STEP, Conflict, viewer_list
from rules.core import ProseKey, Viewer, _
from rules.core.choices import read_pack
from rules.core.play import Position, load
from rules.core.turn import PROSE_KEY
from rules.games import GAMES

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class YourRoom:
    code: str
    game: str
    seat: str
    status: str
    your_turn: bool


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def answers(self) -> bool:
        try:
            with self.engine.connect() as connection:
                connection.execute(select(ROOM.c.code).limit(1)).all()
        except DBAPIError:
            return False
        return True

    def commit(self, drafts: Sequence[Draft]) -> list[Exception | None]:
        """Sync many rooms' changes at once. If that fails, each is tried alone and gets its own verdict."""
        failure = self._write(drafts)
        if failure is None:
            return [None] * len(drafts)
        if isinstance(failure, DBAPIError):
            # A connection opened while the disk was read-only, or the server down, would stay broken.
            self.engine.dispose()
        return [self._commit_alone(draft) for draft in drafts]

    def _commit_alone(self, draft: Draft) -> Exception | None:
        failure = self._write([draft])
        if isinstance(failure, DBAPIError):
            log.error("Room %s could not be saved: %s", draft.room.code, failure.orig)
            return Unsaved()
        return failure

    def _write(self, drafts: Sequence[Draft]) -> Conflict | DBAPIError | None:
        try:
            with self.engine.begin() as connection:
                rows.write(connection, drafts)
        except (Conflict, IntegrityError):
            return Conflict()
        except DBAPIError as error:
            return error
        return None

    def revisions(self, codes: Collection[str]) -> dict[str, int]:
        with self.engine.connect() as connection:
            found = connection.execute(select(ROOM.c.code, ROOM.c.revision).where(ROOM.c.code.in_(codes)))
            return {row.code: row.revision for row in found}

    def delete_lobbies(self, untouched_since: float) -> None:
        """And lessons."""
        with self.engine.begin() as connection:
            connection.execute(
                delete(ROOM).where(
                    ROOM.c.status.in_(["lobby", "lesson"]), ROOM.c.changed_at < untouched_since
                )
            )

    def due(self, now: float) -> list[str]:
        """The rooms in which a bot or a timer should have acted by now."""
        with self.engine.connect() as connection:
            return list(connection.scalars(select(ROOM.c.code).where(ROOM.c.due_at <= now)))

    def rooms_of(self, guest: str) -> list[YourRoom]:
        query = select(ROOM, MEMBERSHIP.c.seat).join(MEMBERSHIP).where(MEMBERSHIP.c.guest == guest)
        with self.engine.connect() as connection:
            found = connection.execute(query).all()
        yours = [
            YourRoom(
                row.code, row.game, _seat_title(row), row.status, viewer_list([row.seat]) in row.awaiting
            )
            for row in found
            if row.status != "lesson"
        ]
        # Not by last change: a hidden move would reorder the list.
        return sorted(yours, key=lambda room: (not room.your_turn, room.status == "finished", room.code))

    def load(self, code: str) -> Room | None:
        with snapshot(self.engine) as connection:
            return read_room(connection, code)

    def earlier(self, room: Room, seq: int) -> tuple[Position, dict[ProseKey, str]]:
        with self.engine.connect() as connection:
            step = connection.execute(select(STEP).where(STEP.c.room == room.code, STEP.c.seq == seq)).one()
            return load(room.game, step.state, step.version, room.pack), _prose(connection, room, step.state)

    def steps_seen(self, room: Room, match: int, viewer: Viewer) -> list[int]:
        seen = STEP.c.seen_by.contains(viewer_list([viewer]), autoescape=True)
        query = select(STEP.c.seq).where(STEP.c.room == room.code, STEP.c.match == match, seen)
        with self.engine.connect() as connection:
            return list(connection.scalars(query.order_by(STEP.c.seq)))

    def lines(self, room: Room, match: int, viewer: Viewer, steps: range | None = None) -> list[Line]:
        query = select(ENTRY.c.body).where(*_heard(room, match, viewer))
        if steps is not None:
            query = query.where(ENTRY.c.seq >= steps.start, ENTRY.c.seq < steps.stop)
        with self.engine.connect() as connection:
            return [Line.load(b) for b in connection.scalars(query.order_by(ENTRY.c.number))]

    def numbered_lines(self, room: Room, viewer: Viewer, numbers: range) -> list[Line]:
        """By the numbers that this viewer's feed gives them, from 1."""
        query = select(ENTRY.c.body, ENTRY.c.seq).where(*_heard(room, room.match, viewer))
        query = query.order_by(ENTRY.c.number).offset(numbers.start - 1).limit(len(numbers))
        with self.engine.connect() as connection:
            return [replace(Line.load(row.body), step=row.seq) for row in connection.execute(query)]


def read_room(connection: Connection, code: str) -> Room | None:
    query = select(ROOM, PACK.c.text).outerjoin(PACK).where(ROOM.c.code == code)
    if (row := connection.execute(query).first()) is None:
        return None
    game = GAMES[row.game]
    room = Room(
        code=code,
        game=game,
        players=row.players,
        options={field.name: field.default for field in game.options} | json.loads(row.options),
        pack_text=row.text,
        pack=read_pack(game, row.text),
        revision=row.revision,
        match=row.match,
        roster=Roster.load(row.roster),
        lines=connection.scalar(select(func.max(ENTRY.c.number)).where(ENTRY.c.room == code)) or 0,
    )
    room.feeds = _feeds(connection, room)
    last = select(STEP).where(STEP.c.room == code).order_by(STEP.c.seq.desc()).limit(1)
    if step := connection.execute(last).first():
        room.head = _head(room, step, row.changed_at)
        room.prose = _prose(connection, room, step.state)
    return room


def _seat_title(row: Row[Any]) -> str:
    chairs = GAMES[row.game].chairs(row.players)
    return next((chair.title for chair in chairs if chair.key == row.seat), _("Watching"))


def _heard(room: Room, match: int, viewer: Viewer) -> list[ColumnElement[bool]]:
    addressed = ENTRY.c.audience.contains(viewer_list([viewer]), autoescape=True)
    return [ENTRY.c.room == room.code, ENTRY.c.match == match, or_(ENTRY.c.audience.is_(None), addressed)]


def _feeds(connection: Connection, room: Room) -> dict[Viewer, Feed]:
    by_audience = (
        select(ENTRY.c.audience, func.count())
        .where(ENTRY.c.room == room.code, ENTRY.c.match == room.match)
        .group_by(ENTRY.c.audience)
    )
    counts = connection.execute(by_audience).all()
    parsed: dict[int, Line] = {}
    feeds = {}
    for viewer in room.viewers:
        latest = select(ENTRY).where(*_heard(room, room.match, viewer)).order_by(ENTRY.c.number.desc())
        lines = connection.execute(latest.limit(LINES_SHOWN)).all()
        for line in lines:
            if line.number not in parsed:
                parsed[line.number] = replace(Line.load(line.body), step=line.seq)
        count = sum(n for audience, n in counts if audience is None or viewer_list([viewer]) in audience)
        feeds[viewer] = Feed(count, tuple(parsed[line.number] for line in reversed(lines)))
    return feeds


def _head(room: Room, step: Row[Any], changed_at: float) -> Head:
    position = load(room.game, step.state, step.version, room.pack)
    marks = Marks.load(step.marks)
    # A later release may ask something that the saved step has no token for.
    issued = tokens.issue(position, room.chairs, marks.tokens, changed_at)
    return Head(step.seq, position, replace(marks, tokens=issued), step.seat)


def _prose(connection: Connection, room: Room, saved: str) -> dict[ProseKey, str]:
    if not (keys := PROSE_KEY.findall(saved)):
        return {}
    query = select(PROSE.c.key, PROSE.c.text).where(PROSE.c.room == room.code, PROSE.c.key.in_(keys))
    return {row.key: row.text for row in connection.execute(query)}
