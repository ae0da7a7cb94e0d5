"""The SQL schema. A change here needs a migration.

Lists of viewers are stored as `|seat|seat|`, with `-` for watchers, so that LIKE can search them.
"""

from sqlalchemy import BigInteger, Double, LargeBinary, Text
from sqlmodel import Field, SQLModel


class RoomRow(SQLModel, table=True):
    """`revision` rises with every change, so two processes cannot both build on the same one.

    `status` (lobby, playing, finished, between, lesson or deleted), `awaiting` and `due_at` repeat the last
    step, for queries. So does `waits`, with only what the whole table knows: by seat, since and until when.
    """

    __tablename__ = "room"

    code: str = Field(primary_key=True, sa_type=Text)
    game: str = Field(sa_type=Text)
    players: int
    options: str = Field(sa_type=Text)
    created_at: float = Field(sa_type=Double)
    changed_at: float = Field(sa_type=Double)
    revision: int = Field(sa_type=BigInteger)
    match: int
    roster: str = Field(sa_type=Text)
    status: str = Field(sa_type=Text)
    awaiting: str = Field(sa_type=Text)
    due_at: float | None = Field(sa_type=Double)
    waits: str = Field(default="{}", sa_type=Text, sa_column_kwargs={"server_default": "{}"})
    has_webhook: int = Field(default=0, sa_column_kwargs={"server_default": "0"})


class PackRow(SQLModel, table=True):
    """The room's own copy of its content pack, apart from the row that every move rewrites."""

    __tablename__ = "pack"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", sa_type=Text)
    text: str = Field(sa_type=Text)


class MembershipRow(SQLModel, table=True):
    """An index of the rosters by guest, for "Your rooms"."""

    __tablename__ = "membership"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", sa_type=Text)
    guest: str = Field(primary_key=True, index=True, sa_type=Text)
    seat: str | None = Field(sa_type=Text)


class StepRow(SQLModel, table=True):
    """One move and the whole state that it led to."""

    __tablename__ = "step"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", sa_type=Text)
    seq: int = Field(primary_key=True)
    match: int
    seat: str | None = Field(sa_type=Text)
    answer: str | None = Field(sa_type=Text)
    version: int
    state: str = Field(sa_type=Text)
    marks: str = Field(sa_type=Text)
    seen_by: str = Field(sa_type=Text)


class EntryRow(SQLModel, table=True):
    """One line of the feed. Without an audience it is public."""

    __tablename__ = "entry"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", sa_type=Text)
    number: int = Field(primary_key=True)
    match: int
    seq: int
    audience: str | None = Field(sa_type=Text)
    body: str = Field(sa_type=Text)


class ProseRow(SQLModel, table=True):
    """Long text that states refer to by key, and the packs of earlier games."""

    __tablename__ = "prose"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", sa_type=Text)
    key: str = Field(primary_key=True, sa_type=Text)
    text: str = Field(sa_type=Text)


class EarlierGameRow(SQLModel, table=True):
    """A game that the room has left, finished or shelved. Its steps and lines have its number as `match`."""

    __tablename__ = "earlier_game"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", sa_type=Text)
    number: int = Field(primary_key=True)
    record: str = Field(sa_type=Text)


class PictureRow(SQLModel, table=True):
    """A JPEG of our own encoding. `data` comes last, so that SQLite need not read it to reach the rest."""

    __tablename__ = "picture"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", sa_type=Text)
    id: str = Field(primary_key=True, sa_type=Text)
    added_at: float = Field(sa_type=Double)
    owner: int
    title: str = Field(sa_type=Text)
    size: int
    digest: str = Field(sa_type=Text)
    data: bytes = Field(sa_type=LargeBinary)


class RecoveryRow(SQLModel, table=True):
    """The hash of a guest's recovery link."""

    __tablename__ = "recovery"

    guest: str = Field(primary_key=True, sa_type=Text)
    link: str = Field(index=True, sa_type=Text)


class ServerKeyRow(SQLModel, table=True):
    """Here, and not in a file, so that backups and other processes have it."""

    __tablename__ = "server_key"

    name: str = Field(primary_key=True, sa_type=Text)
    value: str = Field(sa_type=Text)


class SubscriptionRow(SQLModel, table=True):
    """One browser's Web Push address and keys. `site` is where it reached this server."""

    __tablename__ = "subscription"

    endpoint: str = Field(primary_key=True, sa_type=Text)
    guest: str = Field(index=True, sa_type=Text)
    public_key: str = Field(sa_type=Text)
    secret: str = Field(sa_type=Text)
    site: str = Field(sa_type=Text)
    language: str = Field(sa_type=Text, sa_column_kwargs={"server_default": ""})


class AlertRow(SQLModel, table=True):
    """An alert that some process has taken on. Without `retry_at`, it is done with."""

    __tablename__ = "alert"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", sa_type=Text)
    key: str = Field(primary_key=True, sa_type=Text)
    tries: int
    retry_at: float | None = Field(sa_type=Double)


ROWS_OF_A_ROOM = (RoomRow, PackRow, MembershipRow, StepRow, EntryRow, ProseRow, EarlierGameRow, PictureRow)
"""All that an export holds."""
