"""The round that sends what is due. It reads the database, and so has no part in any move."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from app.actions.hosting import drop_webhook
from app.alerts import requests
from app.alerts.courier import TIMEOUT_SECONDS, Courier, Receipt
from app.alerts.due import Alert, alerts_for
from app.model.errors import Unreadable
from app.model.inputs import digest
from app.runtime.live import Rooms
from app.storage.alerts import AlertStore, Subscription
from rules.core.messages import Language

log = logging.getLogger(__name__)

ROUND_SECONDS = 2
CLAIM_SECONDS = 6 * TIMEOUT_SECONDS
MOST_UNDER_WAY = 50
PUSH_KEY = "vapid"


@dataclass(slots=True)
class _Watched:
    """A room as last read. `not_before` spares the database: by key, when to look at an alert again."""

    code: str
    revision: int
    webhook: str
    site: str
    language: str
    alerts: list[Alert]
    not_before: dict[str, float] = field(default_factory=dict)


class Herald:
    def __init__(self, rooms: Rooms, hosts: str, language_named: Callable[[str], Language]) -> None:
        self.store = AlertStore(rooms.store.engine)
        self._rooms = rooms
        self._language_named = language_named
        self._courier = Courier(hosts)
        self._watched: dict[str, _Watched] = {}
        self._under_way: set[asyncio.Task[None]] = set()

    def push_key(self) -> str:
        """Read each time, since a backup may have been restored meanwhile."""
        return self.store.key(PUSH_KEY, requests.new_key)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._keep_going())
        yield
        for task in (rounds, *self._under_way):
            task.cancel()
        await self._courier.close()

    async def _keep_going(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            try:
                await self._round()
            except Exception as error:
                log.error("The round of alerts failed: %s", type(error).__name__)

    async def _round(self) -> None:
        revisions, subscriptions = await asyncio.to_thread(self.store.listeners)
        self._watched = {
            code: room for code, room in self._watched.items() if room.revision == revisions.get(code)
        }
        for code, revision in revisions.items():
            if code not in self._watched:
                self._watched[code] = await asyncio.to_thread(self._read, code, revision)
            room = self._watched[code]
            looking = self._rooms.present_in(code)
            for alert in [
                one for one in room.alerts if one.due_at <= time.time() and one.guest not in looking
            ]:
                if not alert.public:
                    for subscription in subscriptions.get(alert.guest, ()):
                        self._start(room, alert, subscription)
                elif room.webhook:
                    self._start(room, alert, None)

    def _read(self, code: str, revision: int) -> _Watched:
        """One room that will not open must not silence the others."""
        try:
            room = self._rooms.store.load(code)
        except Unreadable:
            room = None
        if room is None:
            return _Watched(code, revision, "", "", "", [])
        alerts = alerts_for(room)
        self.store.forget_all_but(code, room.revision, [alert.wait for alert in alerts])
        return _Watched(
            code, room.revision, room.roster.webhook, room.roster.site, room.roster.language, alerts
        )

    def _start(self, room: _Watched, alert: Alert, subscription: Subscription | None) -> None:
        url = subscription.endpoint if subscription else room.webhook
        key = f"{alert.wait} {digest(url)[:16]}"
        not_before = max(room.not_before.get(key, 0), self._courier.quiet_until(url))
        if not_before <= time.time() and len(self._under_way) < MOST_UNDER_WAY:
            room.not_before[key] = time.time() + CLAIM_SECONDS
            task = asyncio.create_task(self._send(room, alert, subscription, key))
            self._under_way.add(task)
            task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        """An error's message might hold the address, which is a secret."""
        self._under_way.discard(task)
        if not task.cancelled() and task.exception():
            log.error("An alert failed: %s", type(task.exception()).__name__)

    async def _send(self, room: _Watched, alert: Alert, subscription: Subscription | None, key: str) -> None:
        now = time.time()
        attempt, ask_again = await asyncio.to_thread(
            self.store.claim, room.code, key, now, now + CLAIM_SECONDS
        )
        if attempt:
            request = await asyncio.to_thread(self._request, room, alert, subscription)
            receipt = await self._courier.deliver(request, attempt)
            await self._file(room, subscription, key, receipt)
            ask_again = receipt.retry_at
        room.not_before[key] = ask_again or math.inf

    def _request(self, room: _Watched, alert: Alert, subscription: Subscription | None) -> requests.Request:
        language = self._language_named((subscription or room).language)
        title, text = language.plain(alert.title), language.plain(alert.text)
        if subscription:
            return requests.push(subscription, self.push_key(), room.code, title, text)
        return requests.post(room.webhook, title, text, f"{room.site}/r/{room.code}")

    async def _file(
        self, room: _Watched, subscription: Subscription | None, key: str, receipt: Receipt
    ) -> None:
        await asyncio.to_thread(self.store.settle, room.code, key, receipt.retry_at)
        if receipt.gone and subscription:
            await asyncio.to_thread(self.store.unsubscribe, subscription.endpoint, subscription.guest)
        elif receipt.gone:
            await self._rooms.change(await self._rooms.open(room.code), drop_webhook(room.webhook), "", {})
