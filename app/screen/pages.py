"""Jinja, set up for one language."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from types import CodeType
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from app import languages
from app.model.album import LARGEST_BUNDLE, LARGEST_PICTURE
from app.paths import STATIC, TEMPLATES
from app.screen import whole_board
from app.screen.lean_jinja import LeanJinja
from app.screen.painter import Painter
from app.screen.qr import qr_code
from app.screen.wording import Wording
from rules.core import AnyGame, beats
from rules.core.files import LARGEST_FILE
from rules.core.messages import ENGLISH, Language

_BEAT_TIMING = {"kinds": beats.MILLISECONDS, "reading": beats.READING_MS, "mostBehind": beats.MOST_BEHIND_MS}


class _Compiled(BytecodeCache):
    """Compiling takes far longer than drawing, so environments that are set up alike share the result."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._kept.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key, bucket.checksum] = bucket.code


_IN_ENGLISH = _Compiled()
_TRANSLATED = _Compiled()


class _Unindented(Extension):
    """Templates are indented for their readers. On the wire, one space does as well."""

    def filter_stream(self, stream: TokenStream) -> Iterable[Token]:
        return self._tokens(stream)

    def _tokens(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                token = Token(token.lineno, "data", re.sub(r"\s*\n\s*|  +", " ", token.value, flags=re.ASCII))
            yield token


class Pages:
    def __init__(self, root_path: str, language: Language = ENGLISH, marks_names: bool = False) -> None:
        self.root = root_path
        self.language = language
        self.release = _release()
        self._jinja = LeanJinja(
            loader=FileSystemLoader(TEMPLATES),
            extensions=["jinja2.ext.i18n", _Unindented],
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_IN_ENGLISH if language is ENGLISH else _TRANSLATED,
            # A message already is its English.
            finalize=None if language is ENGLISH else language.words,
        )
        self._jinja.policies["ext.i18n.trimmed"] = True
        wording = Wording(language, marks_names).for_templates()
        self._jinja.filters.update(bdi=wording["bdi"], bold=wording["bold"], markdown=wording["markdown"])
        self._jinja.globals.update(
            wording,
            **whole_board.FOR_TEMPLATES,
            root=root_path,
            release=self.release,
            languages=languages.names(),
            largest_file=LARGEST_FILE,
            largest_picture=LARGEST_PICTURE,
            largest_bundle=LARGEST_BUNDLE,
            beat_timing=_BEAT_TIMING,
            qr_code=qr_code,
            has_static=_has_static,
        )
        self._template = cache(self._jinja.get_template)
        self.painter = cache(self._painter_of)

    def render(self, name: str, context: Mapping[str, Any]) -> str:
        """A whole page. One that is about a game can also draw that game's regions and art."""
        tools = self.painter(context["game"]).tools if "game" in context else {}
        return self._template(name).render({**tools, **context})

    def compile(self) -> None:
        """All that would otherwise be done on first use."""
        self._jinja.globals["script_words"]()  # type: ignore[operator]
        for name in self._jinja.list_templates(extensions=["html", "svg"]):
            self._template(name)

    def _painter_of(self, game: AnyGame) -> Painter:
        return Painter(game, self._template, translates=self.language is not ENGLISH)


@cache
def _release() -> str:
    """It changes with any script, style or template."""
    files = sorted(file for folder in (STATIC, TEMPLATES) for file in folder.rglob("*") if file.is_file())
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]


@cache
def _has_static(name: str) -> bool:
    return (STATIC / name).is_file()
