"""Delivering one request, and deciding what its answer means."""

import asyncio
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import NamedTuple

import httpx

from app.alerts.hosts import check_address
from app.alerts.requests import Request
from rules.core import Malformed

TIMEOUT_SECONDS = 10
FIRST_BACK_OFF_SECONDS = 5
MOST_ATTEMPTS = 6
LONGEST_WAIT_SECONDS = 24 * 3600


class Receipt(NamedTuple):
    """`gone` says that the address will never work again. With no `retry_at`, that is the end of it."""

    retry_at: float | None = None
    gone: bool = False


class Courier:
    def __init__(self, hosts: str) -> None:
        self._hosts = hosts
        self._quiet_until: dict[str, float] = {}

    @cached_property
    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(follow_redirects=False, timeout=TIMEOUT_SECONDS)

    async def close(self) -> None:
        if "_client" in vars(self):
            await self._client.aclose()

    def quiet_until(self, url: str) -> float:
        """A 429 holds back every alert for that address, and not only the one that met it."""
        now = time.time()
        self._quiet_until = {one: until for one, until in self._quiet_until.items() if until > now}
        return self._quiet_until.get(url, 0)

    async def deliver(self, request: Request, attempt: int) -> Receipt:
        try:
            # The operator may have shortened the list since the address was given.
            check_address(request.url, self._hosts)
            async with asyncio.timeout(TIMEOUT_SECONDS):
                # Streamed and left unread, so that a long answer costs nothing.
                async with self._client.stream(
                    "POST", request.url, headers=request.headers, content=request.body
                ) as response:
                    status, asked = response.status_code, response.headers.get("retry-after", "")
        except (Malformed, httpx.InvalidURL):
            return Receipt()
        except (httpx.HTTPError, TimeoutError):
            status, asked = 503, ""
        if status != 429 and status < 500:
            return Receipt(gone=status in (404, 410))
        retry_at = time.time() + max(FIRST_BACK_OFF_SECONDS * 3 ** (attempt - 1), _seconds(asked))
        if status == 429:
            self._quiet_until[request.url] = retry_at
        return Receipt(retry_at if attempt < MOST_ATTEMPTS else None)


def _seconds(retry_after: str) -> float:
    with suppress(ValueError):
        return min(LONGEST_WAIT_SECONDS, float(retry_after))
    with suppress(ValueError):
        return min(LONGEST_WAIT_SECONDS, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return 0
