"""Subscriptions, the server's key, and which alerts some process has taken on."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Engine, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from app.storage.rows import DELETED, MEMBERSHIP, ROOM

ALERT, SERVER_KEY, SUBSCRIPTION = (
    ROOM.metadata.tables[name] for name in ("alert", "server_key", "subscription")
)
MOST_DEVICES = 10


class Subscription(NamedTuple):
    endpoint: str
    guest: str
    public_key: str
    secret: str
    site: str
    language: str


class Claim(NamedTuple):
    """`attempt` counts from 1, and is 0 if the alert is not ours to send. It may become so at `ask_again`."""

    attempt: int
    ask_again: float | None = None


class AlertStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def key(self, name: str, make: Callable[[], str]) -> str:
        """Made once, by whichever process comes first."""
        query = select(SERVER_KEY.c.value).where(SERVER_KEY.c.name == name)
        with suppress(IntegrityError), self._engine.begin() as connection:
            if connection.scalar(query) is None:
                connection.execute(insert(SERVER_KEY), {"name": name, "value": make()})
        with self._engine.connect() as connection:
            return str(connection.scalar(query))

    def subscribe(self, subscription: Subscription) -> bool:
        """False if the guest has too many already."""
        with self._engine.begin() as connection:
            connection.execute(delete(SUBSCRIPTION).where(SUBSCRIPTION.c.endpoint == subscription.endpoint))
            theirs = select(SUBSCRIPTION.c.endpoint).where(SUBSCRIPTION.c.guest == subscription.guest)
            has_room = len(connection.execute(theirs).all()) < MOST_DEVICES
            if has_room:
                connection.execute(insert(SUBSCRIPTION), subscription._asdict())
        return has_room

    def set_language(self, guest: str, code: str) -> None:
        theirs = SUBSCRIPTION.c.guest == guest
        with self._engine.begin() as connection:
            if connection.scalar(select(SUBSCRIPTION.c.guest).where(theirs)):
                connection.execute(update(SUBSCRIPTION).where(theirs), {"language": code})

    def unsubscribe(self, endpoint: str, guest: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(
                delete(SUBSCRIPTION).where(SUBSCRIPTION.c.endpoint == endpoint, SUBSCRIPTION.c.guest == guest)
            )

    def listeners(self) -> tuple[dict[str, int], dict[str, list[Subscription]]]:
        """The revision of each room in play that anyone listens to, and their subscriptions by guest."""
        in_play = ROOM.c.status.not_in(["finished", "lesson", DELETED])
        subscribed = select(MEMBERSHIP.c.room).join(SUBSCRIPTION, SUBSCRIPTION.c.guest == MEMBERSHIP.c.guest)
        rooms = select(ROOM.c.code, ROOM.c.revision).where(
            in_play, (ROOM.c.has_webhook == 1) | ROOM.c.code.in_(subscribed)
        )
        playing = select(MEMBERSHIP.c.guest).join(ROOM).where(in_play)
        by_guest: dict[str, list[Subscription]] = {}
        with self._engine.connect() as connection:
            for row in connection.execute(select(SUBSCRIPTION).where(SUBSCRIPTION.c.guest.in_(playing))):
                by_guest.setdefault(row.guest, []).append(Subscription(**row._asdict()))
            return {row.code: row.revision for row in connection.execute(rooms)}, by_guest

    def claim(self, code: str, key: str, now: float, until: float) -> Claim:
        """Nobody else tries before `until`, so an alert is repeated only if its sender dies in the act."""
        this = ALERT.c.room == code, ALERT.c.key == key
        with suppress(IntegrityError), self._engine.begin() as connection:
            row = connection.execute(select(ALERT).where(*this)).first()
            if row is None:
                connection.execute(insert(ALERT), {"room": code, "key": key, "tries": 1, "retry_at": until})
                return Claim(1)
            if row.retry_at is None or row.retry_at > now:
                return Claim(0, row.retry_at)
            again = update(ALERT).where(*this, ALERT.c.tries == row.tries, ALERT.c.retry_at == row.retry_at)
            if connection.execute(again, {"tries": row.tries + 1, "retry_at": until}).rowcount:
                return Claim(row.tries + 1)
        return Claim(0, until)

    def settle(self, code: str, key: str, retry_at: float | None) -> None:
        with self._engine.begin() as connection:
            connection.execute(
                update(ALERT).where(ALERT.c.room == code, ALERT.c.key == key), {"retry_at": retry_at}
            )

    def forget_all_but(self, code: str, revision: int, waits: Collection[str]) -> None:
        """Of the waits that are over. A process that is behind must not forget those of a later revision."""
        is_current = select(ROOM.c.code).where(ROOM.c.code == code, ROOM.c.revision == revision).exists()
        others = [~ALERT.c.key.startswith(f"{wait} ", autoescape=True) for wait in waits]
        with self._engine.begin() as connection:
            connection.execute(delete(ALERT).where(ALERT.c.room == code, is_current, *others))
