"""What holds for every request: the sub-path, the Origin check, the size limit and the headers."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.model.errors import TooLarge
from app.settings import Settings
from rules.core import _

LARGEST_REQUEST = 512 * 1024
FROM_ANOTHER_SITE = "This request came from another site, so it was refused."  # as written

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; "
    "font-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # With no-referrer, browsers send `Origin: null` on our own forms.
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.root = settings.root_path
        self.public_host = urlsplit(settings.public_url).netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        self._mount(scope)
        if self._from_another_site(Headers(scope=scope)):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            refusal = PlainTextResponse(FROM_ANOTHER_SITE, 403)
            return await refusal(scope, receive, send)
        if scope["type"] == "websocket":
            return await self.app(scope, receive, send)
        static = scope["path"].startswith(f"{self.root}/static/")
        return await self.app(scope, _capped(receive), _with_headers(send, static))

    def _mount(self, scope: Scope) -> None:
        """Proxies differ on whether they strip the sub-path, so both forms are served."""
        scope["root_path"] = self.root
        if scope["path"] == self.root:
            scope["path"] += "/"
        elif not scope["path"].startswith(f"{self.root}/"):
            scope["path"] = self.root + scope["path"]

    def _from_another_site(self, headers: Headers) -> bool:
        if "origin" not in headers:
            return False
        host = headers["origin"].lower().partition("://")[2]
        return not host or host not in (headers.get("host", "").lower(), self.public_host)


def _capped(receive: Receive) -> Receive:
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > LARGEST_REQUEST:
            raise TooLarge(
                _(
                    "That is over the size limit of {largest_request} KB for a request.",
                    largest_request=LARGEST_REQUEST // 1024,
                )
            )
        return message

    return counting


def _with_headers(send: Send, static: bool) -> Send:
    caching = (b"cache-control", b"no-cache" if static else b"no-store")

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_HEADERS, caching]
        await send(message)

    return sending
