"""The SQL schema. A change here needs a migration.

Lists of viewers are stored as `|seat|seat|`, with `-` for watchers, so that LIKE can search them.
"""

from sqlalchemy import BigInteger, Double, Text
from sqlmodel import Field, SQLModel


class RoomRow(SQLModel, table=True):
    """`revision` rises with every change, so two processes cannot both build on the same one.

    `status` (lobby, playing, finished or lesson), `awaiting` and `due_at` repeat the last step, for queries.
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
    """Long text that states refer to by key."""

    __tablename__ = "prose"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", sa_type=Text)
    key: str = Field(primary_key=True, sa_type=Text)
    text: str = Field(sa_type=Text)
