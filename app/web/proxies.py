"""Forwarded headers, which are believed only from a proxy that the operator trusts."""

import logging
from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

log = logging.getLogger(__name__)

_FORWARDED = (b"x-forwarded-for", b"x-forwarded-proto")


class Forwarded(ProxyHeadersMiddleware):
    _has_warned = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not self._has_warned and any(name in _FORWARDED for name, _value in scope.get("headers", ())):
            self._warn_unless_trusted(scope["client"][0] if scope.get("client") else "")
        await super().__call__(scope, receive, send)

    def _warn_unless_trusted(self, sender: str) -> None:
        if sender not in self.trusted_hosts:
            self._has_warned = True
            log.warning(
                "Forwarded headers came from %s, which is not trusted, so all visitors through it count as "
                "one address. If it is your proxy, add it to TABLESIDE_TRUSTED_PROXIES.",
                sender,
            )
