"""Which language a request is answered in. A TV has its own cookie, since its browser may hold a seat."""

import re
from collections.abc import Iterator
from functools import cache

from starlette.requests import HTTPConnection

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

    def language(self, code: str) -> Language:
        return languages.named(code) if code in languages.names() else self._usual

    def pages_for(self, connection: HTTPConnection) -> Pages:
        known = languages.names()
        asked = wishes(connection.headers.get("accept-language", ""))
        cookie = connection.cookies.get(TV_COOKIE if is_for_a_tv(connection) else COOKIE)
        choices = (connection.query_params.get("lang"), cookie, *asked)
        code = next((choice for choice in choices if choice in known), "")
        return self._pages(self.language(code), bool(asked) and asked[0] not in known)

    def warm_up(self) -> Iterator[None]:
        for code in languages.names():
            yield
            yield from self._pages(self.language(code), False).warm_up()

    def _make_pages(self, language: Language, marks_names: bool) -> Pages:
        return Pages(self._root_path, language, marks_names)
