"""How fast one guest or address may ask for things. docs/hosting.md lists the figures."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address, ip_network

from starlette.requests import HTTPConnection

from app.model.errors import TooFast
from app.runtime.live import LiveRoom
from rules.core import _, sentences

SOCKETS_PER_ADDRESS = 200
SOCKETS_PER_ROOM = 200
UPLOADS_PER_ADDRESS = 8
TABS_FOR_A_SEAT = 3
MOST_KEYS = 50_000


class Allowance:
    """A token bucket for each key: `burst` at once, then one more every `every` seconds."""

    def __init__(self, what: str, burst: int, every: float) -> None:
        self.what, self.burst, self.every = what, burst, every
        self._full_at: dict[str, float] = {}

    def check(self, key: str) -> None:
        wait = self._full_at.get(key, 0) - time.monotonic() - (self.burst - 1) * self.every
        if wait > 0:
            raise TooFast(sentences(self.what, _("Wait {seconds} s and try again.", seconds=math.ceil(wait))))

    def spend(self, key: str) -> None:
        self.check(key)
        self._full_at[key] = max(self._full_at.pop(key, 0), time.monotonic()) + self.every
        if len(self._full_at) > MOST_KEYS:
            del self._full_at[next(iter(self._full_at))]


def address_of(connection: HTTPConnection) -> str:
    return household_of(connection.client.host if connection.client else "")


def household_of(host: str) -> str:
    """One has a whole IPv6 /64, so that is what counts as an address."""
    with suppress(ValueError):
        if ":" in host and not IPv6Address(host).ipv4_mapped:
            return str(ip_network((host, 64), strict=False))
    return host


class Limits:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self.new_rooms = Allowance(_("Too many new rooms from your address."), burst=60, every=30)
        self.wrong_codes = Allowance(_("Too many wrong room codes from your address."), burst=60, every=5)
        self.wrong_keys = Allowance(_("Too many wrong host keys from your address."), burst=10, every=30)
        self.requests = Allowance(_("Too many requests from your address."), burst=3000, every=0.005)
        self.actions = Allowance(_("Too many moves in a short time."), burst=300, every=0.05)
        self.chat = Allowance(_("Too many messages in a short time."), burst=40, every=1)
        self.uploads = Allowance(_("Too many uploads from your address."), burst=120, every=3)
        self._sockets: Counter[str] = Counter()
        self._uploading: Counter[str] = Counter()

    def spend(self, allowance: Allowance, connection: HTTPConnection) -> None:
        if self.enabled:
            allowance.spend(address_of(connection))

    def count_action(self, guest: str, name: str) -> None:
        if self.enabled:
            (self.chat if name in ("chat", "react") else self.actions).spend(guest)

    @contextmanager
    def socket(self, connection: HTTPConnection, live: LiveRoom, guest: str) -> Iterator[None]:
        """A seated player is always let in. Past a limit, their own oldest tab makes way."""
        address = address_of(connection)
        if refusal := self.enabled and self._why_no_socket(address, live):
            if not live.room.seat_of(guest):
                raise TooFast(refusal)
            live.close_tabs(guest, but=TABS_FOR_A_SEAT - 1)
        with _counted(self._sockets, address):
            yield

    def _why_no_socket(self, address: str, live: LiveRoom) -> str:
        if self._sockets[address] >= SOCKETS_PER_ADDRESS:
            return _("Too many open pages from your address. Close some and reload.")
        if len(live.watchers) >= SOCKETS_PER_ROOM:
            return _("Too many pages are open on this room. Try again later.")
        return ""

    @contextmanager
    def upload(self, connection: HTTPConnection) -> Iterator[None]:
        address = address_of(connection)
        self.spend(self.uploads, connection)
        if self.enabled and self._uploading[address] >= UPLOADS_PER_ADDRESS:
            raise TooFast(_("Too many uploads are under way from your address. Let them finish first."))
        with _counted(self._uploading, address):
            yield


@contextmanager
def _counted(counts: Counter[str], key: str) -> Iterator[None]:
    counts[key] += 1
    try:
        yield
    finally:
        counts[key] -= 1
        if not counts[key]:
            del counts[key]
