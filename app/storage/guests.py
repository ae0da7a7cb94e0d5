"""What is stored about a guest across rooms: where they are a member, and their recovery link."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Engine, Row, delete, insert, select, update

from app.model.roster import Member, Roster
from app.storage.rows import MEMBERSHIP, ROOM, viewer_list
from rules.core import Seat

RECOVERY = ROOM.metadata.tables["recovery"]


class Wait(NamedTuple):
    seat: Seat
    since: float
    until: float | None


class YourRoom(NamedTuple):
    """`waits` are what the whole table knows. `your_turn` may be a secret of this guest's."""

    code: str
    game: str
    players: int
    status: str
    made_at: float
    roster: Roster
    you: Member
    your_turn: bool
    waits: list[Wait]


def rooms_of(engine: Engine, guest: str) -> list[YourRoom]:
    """Oldest first. Not by last change: a hidden move would reorder the list."""
    query = select(ROOM).join(MEMBERSHIP).where(MEMBERSHIP.c.guest == guest, ROOM.c.status != "lesson")
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(ROOM.c.created_at)).all()
    yours = []
    for row in rows:
        with suppress(Exception):  # One damaged room must not take the home page with it.
            yours.append(_as_yours(row, guest))
    return yours


def _as_yours(row: Row[Any], guest: str) -> YourRoom:
    roster = Roster.load(row.roster)
    you = roster.of_guest(guest)
    assert you
    waits = [Wait(seat, *times) for seat, times in json.loads(row.waits).items()]
    your_turn = viewer_list([you.seat]) in row.awaiting
    return YourRoom(
        row.code, row.game, row.players, row.status, row.created_at, roster, you, your_turn, waits
    )


def has_recovery_link(engine: Engine, guest: str) -> bool:
    with engine.connect() as connection:
        return bool(connection.scalar(select(RECOVERY.c.link).where(RECOVERY.c.guest == guest)))


def set_recovery_link(engine: Engine, guest: str, hashed: str) -> None:
    with engine.begin() as connection:
        connection.execute(delete(RECOVERY).where(RECOVERY.c.guest == guest))
        connection.execute(insert(RECOVERY), {"guest": guest, "link": hashed})


def owner_of_link(engine: Engine, hashed: str) -> str | None:
    with engine.connect() as connection:
        owner: str | None = connection.scalar(select(RECOVERY.c.guest).where(RECOVERY.c.link == hashed))
    return owner


def hand_link_on(engine: Engine, old: str, new: str) -> None:
    """The link follows the seats, so that it works again if this browser is lost too."""
    with engine.begin() as connection:
        connection.execute(delete(RECOVERY).where(RECOVERY.c.guest == new))
        connection.execute(update(RECOVERY).where(RECOVERY.c.guest == old), {"guest": new})
