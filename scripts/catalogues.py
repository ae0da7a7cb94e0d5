"""Finding every message in the source, and bringing the `.po` files into line: `scripts/translations`."""

import io
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po
from pydantic import BaseModel

from app import languages
from app.screen.wording import SAYERS
from rules.core import AnyGame, Phrase
from rules.core.choices import read_pack, standard_packs
from rules.core.messages import ENGLISH
from rules.games import GAMES

ROOT = Path(__file__).resolve().parent.parent
_METHODS = [
    ("vendor/**", "ignore"),
    ("core/messages.py", "ignore"),
    ("**.py", "python"),
    ("**.js", "javascript"),
    ("**.html", "jinja2.ext:babel_extract"),
]
_OPTIONS = {"**.html": {"trimmed": "true", "silent": "false"}}
_HEADER = """\
# Made by a language model, and not checked by a native speaker. docs/translating.md says how to edit it."""


class Source(NamedTuple):
    context: str | None
    id: str | tuple[str, str]

    @property
    def key(self) -> tuple[str | None, str]:
        """All that gettext tells entries apart by."""
        return self.context, self.id if isinstance(self.id, str) else self.id[0]


def _in_code() -> Iterator[tuple[Source, str]]:
    for folder in ("app", "rules", "templates", "static"):
        for file, _line, text, _comments, context in extract_from_dir(
            ROOT / folder, _METHODS, _OPTIONS, SAYERS
        ):
            yield Source(context, text if isinstance(text, str) else (text[0], text[1])), f"{folder}/{file}"


def _phrases(value: Any) -> Iterator[Phrase]:
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, BaseModel):
        yield from _phrases([getattr(value, name) for name in type(value).model_fields])
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _phrases(item)


def _in_packs() -> Iterator[tuple[Source, str]]:
    for game in GAMES.values():
        for phrase in _phrases([read_pack(game, text) for text in standard_packs(game)]):
            yield Source(phrase.context or None, phrase.source), f"{_package(game)}pack.toml"


def _package(game: AnyGame) -> str:
    return f"{languages.folder_of(game).parent.relative_to(ROOT).as_posix()}/"


@cache
def _game_of(file: str) -> AnyGame | None:
    owners = (
        game for game in GAMES.values() if file.startswith(_package(game)) or f"/games/{game.key}/" in file
    )
    return next(owners, None)


@cache
def sources() -> dict[Path, dict[Source, list[str]]]:
    """By the folder of its catalogue, each message and the files that say it. Two games' is shared."""
    said_in: dict[Source, dict[str, None]] = {}
    for source, file in (*_in_packs(), *_in_code()):
        said_in.setdefault(source, {})[file] = None
    by_folder: dict[Path, dict[Source, list[str]]] = {}
    for source, files in said_in.items():
        first, *others = {_game_of(file) for file in files}
        by_folder.setdefault(languages.folder_of(None if others else first), {})[source] = list(files)
    return by_folder


def refresh(code: str) -> None:
    """A translation follows its message to whichever file that now belongs in."""
    known = {
        Source(entry.context, entry.id): entry  # type: ignore[arg-type]
        for file in languages.files_of(code)
        for entry in languages.read(file)
    }
    for folder, messages in sources().items():
        file = folder / f"{code}.po"
        catalogue = _emptied(file)
        for source, files in messages.items():
            entry = catalogue.add(source.id, context=source.context, locations=[(one, 0) for one in files])
            entry.flags = {"python-brace-format"} if "{" in source.key[1] else set()
            if old := known.get(source):
                entry.string, entry.user_comments = old.string, old.user_comments
                entry.flags |= old.flags & {"fuzzy"}
        write(catalogue, file)


def _emptied(file: Path) -> Catalog:
    if not file.exists():
        return Catalog(
            file.stem,
            header_comment=_HEADER,
            project="Tableside",
            version="",
            fuzzy=False,
            last_translator="-",
            language_team="-",
            msgid_bugs_address="-",
        )
    catalogue = languages.read(file)
    catalogue.obsolete.clear()
    for entry in [entry for entry in catalogue if entry.id]:
        catalogue.delete(entry.id, entry.context)
    return catalogue


def write(catalogue: Catalog, file: Path) -> None:
    text = io.BytesIO()
    write_po(text, catalogue, width=110, include_lineno=False)
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(text.getvalue().rstrip() + b"\n")


def faults(code: str) -> Iterator[str]:
    for folder, messages in sources().items():
        file = folder / f"{code}.po"
        place = file.relative_to(ROOT)
        entries = [entry for entry in languages.read(file) if entry.id] if file.exists() else []
        present = {Source(entry.context, entry.id) for entry in entries}  # type: ignore[arg-type]
        yield from (f"{place}: {source.id!r} is missing" for source in messages if source not in present)
        yield from (f"{place}: {source.id!r} is stale" for source in present if source not in messages)
        for entry in entries:
            found = ["is fuzzy"] if entry.fuzzy else languages.faults_of(entry)
            yield from (f"{place}: {entry.id!r} {fault}" for fault in dict.fromkeys(found))


if __name__ == "__main__":
    for language in [code for code in (*languages.names(), *sys.argv[1:]) if code != ENGLISH.code]:
        refresh(language)
        to_do = list(faults(language))
        print(*to_do[:20], f"{language}: {len(to_do)} entries need work.", sep="\n")
