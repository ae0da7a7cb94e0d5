"""The only reader and writer of rooms. Its methods block, so the server calls them in threads."""

import json
import logging
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import BigInteger, Connection, Engine, Row, bindparam, cast, func, select, update
from sqlalchemy.exc import IntegrityError

from app.model import tokens
from app.model.album import Album, Kept
from app.model.draft import Draft
from app.model.earlier import EarlierGame
from app.model.errors import Unreadable, Unsure
from app.model.room import Head, Marks, Room
from app.model.roster import Roster
from app.storage import rows
from app.storage.database import snapshot
from app.storage.failures import DATABASE_ERRORS, cause_of, explanation, unsaved
from app.storage.lines import feeds_of
from app.storage.rows import EARLIER, ENTRY, EXISTS, PACK, PICTURE, PROSE, ROOM, STEP, Conflict, viewer_list
from rules.core import AnyGame, Picture, ProseKey, Viewer, _
from rules.core.choices import read_pack
from rules.core.play import Position, load
from rules.core.turn import PROSE_KEY, read_prose
from rules.games import GAMES

log = logging.getLogger(__name__)

SECONDS_IN_DOUBT = 5
_REVISIONS = select(ROOM.c.code, ROOM.c.revision).where(
    ROOM.c.code.in_(bindparam("codes", expanding=True)), EXISTS
)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def answers(self) -> bool:
        try:
            with self.engine.connect() as connection:
                connection.execute(select(ROOM.c.code).limit(1)).all()
        except DATABASE_ERRORS:
            return False
        return True

    def commit(self, drafts: Sequence[Draft]) -> list[Exception | None]:
        """Sync many rooms' changes at once. If one of them may be at fault, each is tried alone."""
        failure = self._write(drafts)
        if failure is None or isinstance(failure, Unsure):
            return [failure] * len(drafts)
        if isinstance(failure, DATABASE_ERRORS):
            # A connection opened while the disk was read-only, or the server down, would stay broken.
            self.engine.dispose()
        verdicts = []
        is_hopeless = _is_worth_no_retry(failure, on_a_new_connection=False)
        for draft in drafts:
            if not is_hopeless:
                failure = self._write([draft])
                is_hopeless = _is_worth_no_retry(failure, on_a_new_connection=True)
            verdicts.append(_verdict(draft, failure))
        return verdicts

    def _write(self, drafts: Sequence[Draft]) -> Exception | None:
        transaction = None
        try:
            with self.engine.begin() as connection:
                transaction = rows.write(connection, drafts)
        except (Conflict, IntegrityError):
            return Conflict()
        except DATABASE_ERRORS as error:
            return error if transaction is None else self._fate_of(transaction, error)
        return None

    def _fate_of(self, transaction: int, error: Exception) -> Exception | None:
        """The reply to COMMIT was lost, so the change may have been made. Another try would double it."""
        self.engine.dispose()
        deadline = time.monotonic() + SECONDS_IN_DOUBT
        while time.monotonic() < deadline:
            with suppress(*DATABASE_ERRORS), self.engine.connect() as connection:
                fate = connection.scalar(select(func.txid_status(cast(transaction, BigInteger))))
                if fate in ("committed", "aborted"):
                    return None if fate == "committed" else error
            time.sleep(0.1)
        log.error("The database did not say whether it had saved a change")
        return Unsure()

    def revisions(self, codes: Collection[str]) -> dict[str, int]:
        with self.engine.connect() as connection:
            found = connection.execute(_REVISIONS, {"codes": list(codes)})
            return {row.code: row.revision for row in found}

    def due(self, now: float) -> list[str]:
        """The rooms in which a bot or a timer should have acted by now."""
        with self.engine.connect() as connection:
            return list(connection.scalars(select(ROOM.c.code).where(ROOM.c.due_at <= now)))

    def put_off(self, code: str, until: float) -> None:
        with self.engine.begin() as connection:
            connection.execute(update(ROOM).where(ROOM.c.code == code).values(due_at=until))

    def load(self, code: str) -> Room | None:
        with snapshot(self.engine) as connection:
            try:
                return read_room(connection, code)
            except DATABASE_ERRORS:
                raise
            except Exception as error:
                raise _unreadable(connection, code, error) from None

    def delete_unreadable(self, code: str) -> None:
        with self.engine.begin() as connection:
            rows.mark_deleted(connection, code)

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


def _is_worth_no_retry(failure: Exception | None, on_a_new_connection: bool) -> bool:
    """Each try would wait as long again, and every room with it."""
    cause = cause_of(failure) if isinstance(failure, DATABASE_ERRORS) else None
    return cause == "locked" or (cause == "unreachable" and on_a_new_connection)


def _verdict(draft: Draft, failure: Exception | None) -> Exception | None:
    if not isinstance(failure, DATABASE_ERRORS):
        return failure
    log.error("Room %s could not be saved: %s", draft.room.code, explanation(failure))
    return unsaved(failure)


def _unreadable(connection: Connection, code: str, error: Exception) -> Unreadable:
    """The log gets only the kind of error, since its message may quote a hand."""
    log.error("Room %s could not be opened: %s", code, type(error).__name__)
    row = connection.execute(select(ROOM).where(ROOM.c.code == code)).one()
    host = None
    with suppress(Exception):
        roster = Roster.load(row.roster)
        host = roster.numbered(roster.host)
    if row.game in GAMES:
        reason = _(
            "This room is damaged, or from a newer release. Whoever runs the server can restore a backup."
        )
    else:
        reason = _("This room's game is not on this server. Whoever runs it may need to upgrade.")
    return Unreadable(reason, code, host.guest if host else "")


def read_room(connection: Connection, code: str) -> Room | None:
    query = select(ROOM, PACK.c.text).outerjoin(PACK).where(ROOM.c.code == code, EXISTS)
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
    room.feeds = feeds_of(connection, room)
    steps = select(STEP).where(STEP.c.room == room.code, STEP.c.match == room.match)
    if step := connection.execute(steps.order_by(STEP.c.seq.desc()).limit(1)).first():
        room.head = _head(connection, room, step, changed_at)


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
    return {row.key: read_prose(row.key, row.text) for row in connection.execute(query)}
