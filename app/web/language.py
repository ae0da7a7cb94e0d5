"""Which language a request is answered in. A TV has its own cookie, since its browser may hold a seat."""

import asyncio
import re
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from app import languages
from app.screen.pages import Pages
from rules.core.messages import Language

COOKIE = "tableside_language"
TV_COOKIE = "tableside_tv_language"
LONGEST_HEADER = 400

_WISH = re.compile(r"\s*([a-z]{2,3})(?:-[a-z0-9-]*)?\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?\s*")


def wishes(accept_language: str) -> list[str]:
    """Their codes, the dearest first."""
    found = filter(None, map(_WISH.fullmatch, accept_language[:LONGEST_HEADER].lower().split(",")))
    weighed = [(wish[1], float(wish[2] or 1)) for wish in found]
    return [code for code, weight in sorted(weighed, key=lambda wish: -wish[1]) if weight]


def is_for_a_tv(connection: HTTPConnection) -> bool:
    return "tv" in connection.query_params or connection.scope["path"].endswith("/tv")


class Interpreter:
    """`usual` is for whoever asks for no language that there is."""

    def __init__(self, root_path: str, usual: Language) -> None:
        self._root_path = root_path
        self._usual = usual
        self._pages = cache(self._make_pages)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="languages")
        self._preparations: dict[str, Future[None]] = {}

    def language(self, code: str) -> Language:
        return languages.named(code) if code in languages.names() else self._usual

    def pages_for(self, connection: HTTPConnection) -> Pages:
        code, marks_names = self._wish_of(connection)
        return self._pages(self.language(code), marks_names)

    def prepare(self, code: str) -> Future[None]:
        """Its catalogue and templates take about a second, which on the event loop would hold every room."""
        if code not in self._preparations:
            self._preparations[code] = self._thread.submit(self._compile, code)
        return self._preparations[code]

    async def prepared_for(self, connection: HTTPConnection) -> None:
        """A broken template or catalogue is left to fail where it is used."""
        code, _marks_names = self._wish_of(connection)
        if not (preparation := self.prepare(code)).done():
            await asyncio.wait([asyncio.wrap_future(preparation)])

    def _wish_of(self, connection: HTTPConnection) -> tuple[str, bool]:
        """A code, if there is one that we have, and whether the browser may translate the page."""
        known = languages.names()
        asked = wishes(connection.headers.get("accept-language", ""))
        cookie = connection.cookies.get(TV_COOKIE if is_for_a_tv(connection) else COOKIE)
        choices = (connection.query_params.get("lang"), cookie, *asked)
        code = next((choice for choice in choices if choice in known), "")
        return code, bool(asked) and asked[0] not in known

    def _compile(self, code: str) -> None:
        self._pages(self.language(code), False).compile()

    def _make_pages(self, language: Language, marks_names: bool) -> Pages:
        return Pages(self._root_path, language, marks_names)


class Anteroom:
    """The first readers of a language wait here until it is prepared."""

    def __init__(self, app: ASGIApp, interpreter: Interpreter) -> None:
        self._app = app
        self._interpreter = interpreter

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            await self._interpreter.prepared_for(HTTPConnection(scope))
        await self._app(scope, receive, send)
