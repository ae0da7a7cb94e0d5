"""What holds for every request: the sub-path, the Origin check, HEAD, the size limit and the headers."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.model.album import LARGEST_BUNDLE, LARGEST_PICTURE, MB
from app.model.errors import TooLarge
from app.settings import Settings
from app.web.site import pages_for
from rules.core import _

LARGEST_REQUEST = 512 * 1024
FROM_ANOTHER_SITE = _("This request came from another site, so it was refused.")

_OVER_THE_USUAL_LIMIT = _(
    "That is over the size limit of {size} KB for a request.", size=LARGEST_REQUEST // 1024
)
_UPLOAD = re.compile(r"/r/[^/]+/(pictures|bundle)$")
_LARGEST_UPLOADS = {"pictures": LARGEST_PICTURE, "bundle": LARGEST_BUNDLE}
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
            refusal = PlainTextResponse(
                pages_for(HTTPConnection(scope)).language.words(FROM_ANOTHER_SITE), 403
            )
            return await refusal(scope, receive, send)
        if scope["type"] == "websocket":
            return await self.app(scope, receive, send)
        static = scope["path"].startswith(f"{self.root}/static/")
        send = _with_headers(send, static)
        if scope["method"] == "HEAD":
            scope, send = {**scope, "method": "GET"}, _without_body(send)
        return await self.app(scope, _capped(receive, scope["path"]), send)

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


def _limit(path: str) -> tuple[int, str]:
    """The most bytes that a request may have, and the refusal of more."""
    if upload := _UPLOAD.search(path):
        largest = _LARGEST_UPLOADS[upload[1]]
        return largest + LARGEST_REQUEST, _(
            "That file is over the size limit of {size} MB.", size=largest // MB
        )
    return LARGEST_REQUEST, _OVER_THE_USUAL_LIMIT


def _capped(receive: Receive, path: str) -> Receive:
    largest, refusal = _limit(path)
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > largest:
            raise TooLarge(refusal)
        return message

    return counting


def _without_body(send: Send) -> Send:
    async def sending(message: Message) -> None:
        await send({**message, "body": b""} if "body" in message else message)

    return sending


def _with_headers(send: Send, static: bool) -> Send:
    caching = (b"cache-control", b"no-cache" if static else b"no-store")

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            own = message.get("headers", [])
            usual = [] if any(name == caching[0] for name, _value in own) else [caching]
            message["headers"] = [*own, *_HEADERS, *usual]
        await send(message)

    return sending
