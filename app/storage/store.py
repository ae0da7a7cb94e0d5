"""The only reader and writer of rooms. Its methods block, so the server calls them in threads."""

import json
import logging
import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, Row, delete, func, or_, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from app.model import tokens
from app.model.album import Album, Kept
from app.model.draft import Draft
from app.model.earlier import EarlierGame
from app.model.errors import Unsaved
from app.model.feed import LINES_SHOWN, Feed, Line
from app.model.room import Head, Marks, Room
from app.model.roster import Roster
from app.storage import rows
from app.storage.database import snapshot
from app.storage.rows import EARLIER, ENTRY, PACK, PICTURE, PROSE, ROOM, STEP, Conflict, viewer_list
from rules.core import AnyGame, Picture, ProseKey, Viewer
from rules.core.choices import read_pack
from rules.core.play import Position, load
from rules.core.turn import PROSE_KEY
from rules.games import GAMES

log = logging.getLogger(__name__)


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

    def load(self, code: str) -> Room | None:
        with snapshot(self.engine) as connection:
            return read_room(connection, code)

    def as_it_was(self, room: Room, match: int) -> Room:
        if match == room.match:
            return room
        with snapshot(self.engine) as connection:
            return read_as_it_was(connection, room, match)

    def earlier(self, room: Room, seq: int) -> Position:
        with self.engine.connect() as connection:
            step = connection.execute(select(STEP).where(STEP.c.room == room.code, STEP.c.seq == seq)).one()
            return _position(connection, room, step)

    def picture(self, room: Room, picture: Picture) -> bytes | None:
        query = select(PICTURE.c.data).where(PICTURE.c.room == room.code, PICTURE.c.id == picture)
        with self.engine.connect() as connection:
            data: bytes | None = connection.scalar(query)
        return data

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
        options=_with_defaults(game, json.loads(row.options)),
        pack_text=row.text,
        pack=read_pack(game, row.text),
        revision=row.revision,
        match=row.match,
        roster=Roster.load(row.roster),
        earlier=_earlier_games(connection, code),
        album=_album(connection, code),
        steps=connection.scalar(select(func.max(STEP.c.seq)).where(STEP.c.room == code)) or 0,
        lines=connection.scalar(select(func.max(ENTRY.c.number)).where(ENTRY.c.room == code)) or 0,
    )
    _read_play(connection, room, row.changed_at)
    return room


def read_as_it_was(connection: Connection, room: Room, match: int) -> Room:
    """At the end of one of its games. Members have the seats that they had then, if that is on record."""
    # Games from before records were kept are rematches of the first one after them.
    record = next((game for game in room.earlier if game.number >= match), None)
    if record and match <= room.match < record.number:
        record = None
    seats = record.seats if record and record.number == match else {}
    members = tuple(member.but(seat=seats.get(member.number)) for member in room.roster.members)
    then = replace(room, match=match, head=None, roster=room.roster.but(members=members))
    if record:
        then.game, then.players = GAMES[record.game], record.players
        then.options = _with_defaults(then.game, record.options)
        then.pack_text = _prose(connection, room, record.pack).get(record.pack)
        then.pack = read_pack(then.game, then.pack_text)
    _read_play(connection, then, time.time())
    return then


def _with_defaults(game: AnyGame, options: dict[str, Any]) -> dict[str, Any]:
    return {field.name: field.default for field in game.options} | options


def _earlier_games(connection: Connection, code: str) -> tuple[EarlierGame, ...]:
    query = select(EARLIER.c.record).where(EARLIER.c.room == code).order_by(EARLIER.c.number)
    return tuple(map(EarlierGame.model_validate_json, connection.scalars(query)))


def _album(connection: Connection, code: str) -> Album:
    query = select(*[PICTURE.c[name] for name in Kept._fields]).where(PICTURE.c.room == code)
    return Album.of(Kept(*row) for row in connection.execute(query.order_by(PICTURE.c.added_at)))


def _read_play(connection: Connection, room: Room, changed_at: float) -> None:
    room.feeds = _feeds(connection, room)
    steps = select(STEP).where(STEP.c.room == room.code, STEP.c.match == room.match)
    if step := connection.execute(steps.order_by(STEP.c.seq.desc()).limit(1)).first():
        room.head = _head(connection, room, step, changed_at)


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


def _position(connection: Connection, room: Room, step: Row[Any]) -> Position:
    return load(room.game, step.state, step.version, room.pack, _prose(connection, room, step.state))


def _head(connection: Connection, room: Room, step: Row[Any], changed_at: float) -> Head:
    position = _position(connection, room, step)
    marks = Marks.load(step.marks)
    # A later release may ask something that the saved step has no token for.
    issued = tokens.issue(position, room.chairs, marks.tokens, changed_at)
    return Head(step.seq, position, replace(marks, tokens=issued), step.seat)


def _prose(connection: Connection, room: Room, saved: str) -> dict[ProseKey, str]:
    if not (keys := PROSE_KEY.findall(saved)):
        return {}
    query = select(PROSE.c.key, PROSE.c.text).where(PROSE.c.room == room.code, PROSE.c.key.in_(keys))
    return {row.key: row.text for row in connection.execute(query)}
