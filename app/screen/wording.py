"""Messages as templates and scripts use them."""

import json
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any

from babel.messages.extract import extract_from_dir
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from app.paths import STATIC
from rules.core import Beat, markdown, messages
from rules.core.messages import ENGLISH, Language, Message, Value

SAYERS: dict[str, Any] = {"_": None, "gettext": None, "plural": (1, 2), "sense": ((1, "c"), 2)}
"""The functions whose arguments are source texts, as Babel's extractor wants them."""
LONGEST_NAME = 40
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use.
_UNMARKED = dict.fromkeys(map(ord, _OPEN + _CLOSE))


class _Marking(Language):
    """It brackets the names in a sentence."""

    def part(self, value: Value) -> Any:
        if isinstance(value, Message) or not isinstance(value, str):
            return super().part(value)
        text = value.translate(_UNMARKED)
        return f"{_OPEN}{text}{_CLOSE}" if len(text) <= LONGEST_NAME else text


class Wording:
    """In a template the source text is markup, and the values are escaped unless they are markup too.

    `marks_names` is for a reader whose browser may translate the page. Others are spared those bytes.
    """

    def __init__(self, language: Language, marks_names: bool = False) -> None:
        self._language = language
        self._marking = (
            _Marking(language.code, language.catalogue, str(language.locale)) if marks_names else None
        )

    def for_templates(self) -> dict[str, Any]:
        return {
            "_": self._say,
            "sense": self._sense,
            "plural": self._plural,
            "numeral": messages.numeral,
            "listed": lambda items: self._series(messages.listed, items),
            "either": lambda items: self._series(messages.either, items),
            "joined": lambda separator, items: Markup(separator).join(map(self._words, filter(None, items))),
            "bdi": self._bdi,
            "marked": self._marked,
            "as_json": lambda value: json.dumps(self._all_words(value)),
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

    def _sense(self, context: str, source: str, /, **values: object) -> Markup:
        text = self._language.catalogue.pgettext(context, source)
        return self._filled(text, values) if values else Markup(text)

    def _plural(self, one: str, many: str, count: int, /, **values: object) -> Markup:
        return self._filled(self._language.catalogue.ngettext(one, many, count), {**values, "count": count})

    def _filled(self, text: str, values: dict[str, object]) -> Markup:
        return Markup(text.format_map({name: self._part(one) for name, one in values.items()}))

    def _part(self, value: object) -> object:
        """A number stays one, so that `{chance:.0%}` can format it."""
        return self._language.part(value) if isinstance(value, int | float) else self._words(value)

    def _bdi(self, text: object) -> Markup:
        """A name. Unless it is one of ours, a browser's translator must leave it alone."""
        tag = "<bdi>" if isinstance(text, Message) else '<bdi translate="no">'
        return Markup(f"{tag}{self._words(text)}</bdi>")

    def _marked(self, text: str) -> str:
        if not (self._marking and isinstance(text, Message)):
            return text
        html = str(escape(text.words(self._marking)))
        return Markup(html.replace(_OPEN, '<span translate="no">').replace(_CLOSE, "</span>"))

    def _all_words(self, value: object) -> object:
        if isinstance(value, dict):
            return {name: self._all_words(one) for name, one in value.items()}
        return (
            [self._all_words(one) for one in value]
            if isinstance(value, tuple)
            else self._language.words(value)
        )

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
        for source, context in script_sources():
            if context:
                words[f"{context}|{source}"] = catalogue.pgettext(context, source)
            elif isinstance(source, str):
                words[source] = catalogue.gettext(source)
            else:
                one, many = source
                words[one] = catalogue.ngettext(one, many, 1)
                words[many] = catalogue.ngettext(one, many, 2)
        return json.dumps(words, ensure_ascii=False)


@cache
def script_sources() -> list[tuple[Any, str | None]]:
    """Each with its context."""
    found = extract_from_dir(STATIC, [("vendor/**", "ignore"), ("**.js", "javascript")], keywords=SAYERS)
    return [(source, context) for _file, _line, source, _comments, context in found]
