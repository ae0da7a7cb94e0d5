"""Messages as templates and scripts use them."""

import json
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from babel.messages.extract import extract_from_dir
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from app.paths import STATIC
from rules.core import Beat, markdown, messages
from rules.core.messages import ENGLISH, Language, Message


class Wording:
    """In a template the source text is markup, and the values are escaped unless they are markup too."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def for_templates(self) -> dict[str, Any]:
        return {
            "_": self._say,
            "plural": self._plural,
            "listed": lambda items: self._series(messages.listed, items),
            "either": lambda items: self._series(messages.either, items),
            "joined": lambda separator, items: Markup(separator).join(map(self._words, filter(None, items))),
            "bdi": lambda text: Markup(f"<bdi>{self._words(text)}</bdi>"),
            "bold": lambda text: Markup(f"<b>{self._words(text)}</b>"),
            "markdown": lambda text: Markup(markdown.as_html(self._language.words(text))),
            "gettext": self._language.catalogue.gettext,  # for {% trans %}
            "language": self._language.code,
            "script_words": lambda: self._script_words,
            "cues": self._cues,
        }

    def _say(self, source: str, /, **values: object) -> Markup:
        text = self._language.catalogue.gettext(source)
        return self._filled(text, values) if values else Markup(text)

    def _plural(self, one: str, many: str, count: int, /, **values: object) -> Markup:
        return self._filled(self._language.catalogue.ngettext(one, many, count), {**values, "count": count})

    def _filled(self, text: str, values: dict[str, object]) -> Markup:
        safe = {
            name: self._words(one) if isinstance(one, str) else _plain(one) for name, one in values.items()
        }
        return Markup(text.format_map(safe))

    def _series(self, join: Callable[[Iterable[str]], Message], items: Iterable[object]) -> Markup:
        return Markup(join([str(self._words(item)) for item in items]).words(self._language))

    def _words(self, value: object) -> Markup:
        return escape(self._language.words(value))

    def _cues(self, beats: Iterable[Beat]) -> Markup:
        """JSON for an attribute in single quotes. `static/js/beats/cues.js` reads it."""
        rows = []
        for beat in beats:
            words = self._language.words(beat.words)
            row = [beat.kind, beat.piece, beat.places, beat.look, words, beat.number, beat.art]
            while row[-1] in ("", (), None):
                row.pop()
            rows.append(row)
        return htmlsafe_json_dumps(rows, separators=(",", ":"), ensure_ascii=False)

    @cached_property
    def _script_words(self) -> str:
        """What `static/js/words.js` looks its source texts up in, as JSON."""
        if self._language is ENGLISH:
            return "{}"
        catalogue = self._language.catalogue
        words = {}
        for source in script_sources():
            if isinstance(source, str):
                words[source] = catalogue.gettext(source)
            else:
                one, many = source
                words[one] = catalogue.ngettext(one, many, 1)
                words[many] = catalogue.ngettext(one, many, 2)
        return json.dumps(words, ensure_ascii=False)


def _plain(value: object) -> object:
    """A number stays one, so that `{chance:.0%}` can format it."""
    return value if isinstance(value, int | float) else escape(value)


def script_sources() -> list[Any]:
    scripts = [("vendor/**", "ignore"), ("**.js", "javascript")]
    found = extract_from_dir(STATIC, scripts, keywords={"_": None, "plural": (1, 2)})
    return [message[2] for message in found]
