"""The languages that have catalogues: `app/locales/CODE.po`, and `locales/CODE.po` in each game's folder."""

import inspect
import io
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from app.paths import LOCALES
from rules.core import AnyGame
from rules.core.files import decode_text
from rules.core.messages import ENGLISH, Language
from rules.games import GAMES

LARGEST_CATALOGUE = 4 * 1024 * 1024

_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_TAG = re.compile(r"<[^<>]*>")
_COUNT = {"{count}"}
_UNSAFE = '"<>&{}'


def folder_of(game: AnyGame | None) -> Path:
    return Path(inspect.getfile(type(game))).parent / "locales" if game else LOCALES


def files_of(code: str) -> list[Path]:
    files = (folder_of(game) / f"{code}.po" for game in (None, *GAMES.values()))
    return [file for file in files if file.exists()]


@cache
def names() -> dict[str, str]:
    """Each language's code, and its name for itself."""
    codes = [ENGLISH.code, *sorted(file.stem for file in LOCALES.glob("*.po"))]
    return {code: (Locale.parse(code).display_name or code).title() for code in codes}


@cache
def named(code: str) -> Language:
    """An entry that is empty, fuzzy or unsound is left out, and so stays English."""
    if code == ENGLISH.code:
        return ENGLISH
    sound = Catalog(code)
    for file in files_of(code):
        catalogue = read(file)
        sound.mime_headers = catalogue.mime_headers  # for its rule of plurals
        for entry in catalogue:
            if entry.id and not entry.fuzzy and not any(faults_of(entry)):
                sound[entry.id] = entry
    compiled = io.BytesIO()
    write_mo(compiled, sound)
    compiled.seek(0)
    return Language(code, Translations(compiled))


def read(file: Path) -> Catalog:
    """However an editor has saved it."""
    return read_po(io.StringIO(decode_text(file.read_bytes(), LARGEST_CATALOGUE)), locale=file.stem)


def _forms(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts or [""])


def faults_of(entry: Entry) -> Iterator[str]:
    """A template's text is markup, and may go into an attribute, so a translation may add none."""
    sources = _forms(entry.id)
    given = [set(_PLACEHOLDER.findall(source)) for source in sources]
    optional = _COUNT if entry.pluralizable else set()
    needed, allowed = set.intersection(*given) - optional, set.union(*given) | optional
    for text in _forms(entry.string):
        if not text.strip():
            yield "is not translated"
        elif not needed <= set(_PLACEHOLDER.findall(text)) <= allowed:
            yield "has other placeholders than its source"
        elif sorted(_TAG.findall(text)) != sorted(_TAG.findall(sources[-1])):
            yield "has other tags than its source"
        elif strays := _strays(text) - _strays(sources[-1]):
            yield f"has a stray {min(strays)}"


def _strays(text: str) -> set[str]:
    return set(_PLACEHOLDER.sub("", _TAG.sub("", text))) & set(_UNSAFE)
