"""What the players are told, kept as English source text and named values until its reader is known.

A message is also a `str`, its English. So it goes wherever text did, but `+`, an f-string or `.lower()` give
plain English that no language can reach: put a message into another as a value instead.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from gettext import NullTranslations
from typing import Annotated, Any, Literal, TypeAlias

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol
from pydantic import PlainSerializer, PlainValidator
from pydantic_core import from_json, to_json

Value: TypeAlias = str | int | float
"""A plain `str` among the values is someone's own text, and stays as it is."""
_ListStyle: TypeAlias = Literal["standard", "or"]
NameOf: TypeAlias = Callable[[str], str]
"""Gives the name of whoever plays a seat, or nothing."""
_SOFT_HYPHEN = "\xad"


class Language:
    def __init__(self, code: str, catalogue: NullTranslations, locale: str = "") -> None:
        self.code = code
        self.catalogue = catalogue
        self.locale = Locale.parse(locale or code)

    def words(self, value: Any) -> Any:
        """A message in this language. Anything else is left as it is."""
        return value.words(self) if isinstance(value, Message) else value

    def plain(self, text: str) -> str:
        """For outside a page, where a translation's soft hyphens would show."""
        return str(self._unhyphenated.words(text))

    @cached_property
    def _unhyphenated(self) -> "Language":
        return Language(self.code, _Unhyphenated(self.catalogue), str(self.locale))

    def part(self, value: Value) -> Any:
        """A value as it goes into a sentence or a list."""
        return self.words(value) if isinstance(value, str) else _Number(value, self.locale)


class _Unhyphenated(NullTranslations):
    def __init__(self, catalogue: NullTranslations) -> None:
        super().__init__()
        self.add_fallback(catalogue)

    def gettext(self, message: str) -> str:
        return super().gettext(message).replace(_SOFT_HYPHEN, "")

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return super().ngettext(msgid1, msgid2, n).replace(_SOFT_HYPHEN, "")

    def pgettext(self, context: str, message: str) -> str:
        return super().pgettext(context, message).replace(_SOFT_HYPHEN, "")


class _Number:
    """Python's format says how many digits, and the locale which marks go with them."""

    def __init__(self, number: float, locale: Locale) -> None:
        self._number = number
        self._locale = locale

    def __format__(self, spec: str) -> str:
        text = format(self._number, spec)
        if text.isdigit():
            return text
        marks = {".": get_decimal_symbol(self._locale), ",": get_group_symbol(self._locale)}
        digits = "".join(marks.get(char, char) for char in text.removesuffix("%"))
        percent = self._locale.percent_formats[None]
        return f"{percent.prefix[0]}{digits}{percent.suffix[0]}" if text.endswith("%") else digits


ENGLISH = Language("en", NullTranslations(), locale="en_GB")


class Message(str):
    __slots__ = ("_packed",)
    _packed: str

    def words(self, language: Language) -> str:
        raise NotImplementedError

    def saved(self) -> dict[str, Any]:
        raise NotImplementedError

    def naming(self, name_of: NameOf) -> str:
        """With names for its `player`s. It is this very message if it has none."""
        raise NotImplementedError

    def packed(self) -> str:
        if not hasattr(self, "_packed"):
            self._packed = to_json(self.saved()).decode()
        return self._packed


class Phrase(Message):
    """`source` is one text, or else the singular and the plural that the value `count` chooses between.

    `context` tells apart texts that are alike only in English.
    """

    __slots__ = ("context", "source", "values")
    context: str
    source: str | tuple[str, str]
    values: Mapping[str, Value]

    def fill(self, **values: Value) -> "Phrase":
        """For a phrase that is written down before its values are known, as in a table."""
        assert isinstance(self.source, str)
        return sense(self.context, self.source, **values)

    def words(self, language: Language) -> str:
        if not isinstance(self.source, str):
            text = language.catalogue.ngettext(*self.source, int(self.values["count"]))
        elif self.context:
            text = language.catalogue.pgettext(self.context, self.source)
        else:
            text = language.catalogue.gettext(self.source)
        if not self.values:
            return text
        return text.format_map({name: language.part(value) for name, value in self.values.items()})

    def saved(self) -> dict[str, Any]:
        saved: dict[str, Any] = {"say": self.source}
        if self.context:
            saved["as"] = self.context
        if self.values:
            saved["with"] = {name: _save(value) for name, value in self.values.items()}
        return saved

    def naming(self, name_of: NameOf) -> str:
        named = {
            key: new
            for key, old in self.values.items()
            if isinstance(old, Message) and (new := old.naming(name_of)) is not old
        }
        return _phrase(self.source, {**self.values, **named}, self.context) if named else self


class _Series(Message):
    """Items with a fixed `separator` between them, or else as the language lists things in that `style`."""

    __slots__ = ("items", "separator", "style")
    items: list[str]
    separator: str
    style: _ListStyle | None

    def words(self, language: Language) -> str:
        return _join([language.part(item) for item in self.items], self.separator, self.style, language)

    def saved(self) -> dict[str, Any]:
        how = {"style": self.style} if self.style else {"between": self.separator}
        return {"list": [_save(item) for item in self.items], **how}

    def naming(self, name_of: NameOf) -> str:
        items = [naming(item, name_of) for item in self.items]
        if all(new is old for new, old in zip(items, self.items, strict=True)):
            return self
        return _series(items, self.separator, self.style)


class _Capitalised(Message):
    __slots__ = ("text",)
    text: str

    def words(self, language: Language) -> str:
        return _with_capital(language.words(self.text))

    def saved(self) -> dict[str, Any]:
        return {"capital": _save(self.text)}

    def naming(self, name_of: NameOf) -> str:
        text = naming(self.text, name_of)
        return self if text is self.text else capitalised(text)


class _Player(Message):
    __slots__ = ("role", "seat")
    seat: str
    role: str

    def words(self, language: Language) -> str:
        return str(language.words(self.role))

    def saved(self) -> dict[str, Any]:
        return {"seat": self.seat, "role": _save(self.role)}

    def naming(self, name_of: NameOf) -> str:
        return name_of(self.seat) or self.role


def _(source: str, /, **values: Value) -> Phrase:
    """`_("{name} is dead.", name=trooper.title)`. The source must be written out, for translators to find."""
    return _made(source.format_map(values), source, values) if values else _constant(source)


def sense(context: str, source: str, /, **values: Value) -> Phrase:
    """`sense("verb", "Cover")`, for a text that has another meaning elsewhere."""
    return _made(source.format_map(values), source, values, context) if values else _constant(source, context)


def numeral(number: float, spec: str = "") -> Phrase:
    """A number by itself, as each language writes it: `numeral(0.5, ".0%")`."""
    return _(f"{{number:{spec}}}", number=number)


@cache
def _constant(source: str, context: str = "") -> Phrase:
    return _made(source, source, {}, context)


def _made(english: str, source: str | tuple[str, str], values: dict[str, Value], context: str = "") -> Phrase:
    phrase = Phrase(english)
    phrase.source = source
    phrase.values = values
    phrase.context = context
    return phrase


def plural(one: str, many: str, count: int, /, **values: Value) -> Phrase:
    """`plural("{count} pod is hidden.", "{count} pods are hidden.", pods)`."""
    values["count"] = count
    return _made((one if count == 1 else many).format_map(values), (one, many), values)


def _phrase(source: str | Sequence[str], values: dict[str, Any], context: str) -> Phrase:
    if isinstance(source, str):
        return sense(context, source, **values)
    return plural(source[0], source[1], values.pop("count"), **values)


def player(seat: str, role: str) -> Message:
    """Whoever plays a seat. Rules know no names: the feed and the status line put one in place of `role`."""
    message = _Player(role)
    message.seat = seat
    message.role = role
    return message


def naming(text: str, name_of: NameOf) -> str:
    return text.naming(name_of) if isinstance(text, Message) else text


def listed(items: Iterable[str]) -> Message:
    """A, B and C."""
    return _series(list(items), "", "standard")


def either(items: Iterable[str]) -> Message:
    """A, B or C."""
    return _series(list(items), "", "or")


def joined(separator: str, items: Iterable[str]) -> Message:
    """Like `separator.join`, for punctuation such as ", " or " · ". Empty items are left out."""
    return _series([item for item in items if item], separator, None)


def sentences(*items: str) -> Message:
    """Whole sentences, one after another. Empty ones are left out."""
    return joined(" ", items)


def capitalised(text: str) -> Message:
    message = _Capitalised(_with_capital(text))
    message.text = text
    return message


def _with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _series(items: list[str], separator: str, style: _ListStyle | None) -> Message:
    series = _Series(_join(items, separator, style, ENGLISH))
    series.items = items
    series.separator = separator
    series.style = style
    return series


def _join(items: list[str], separator: str, style: _ListStyle | None, language: Language) -> str:
    return format_list(items, style, language.locale) if style else separator.join(items)


def _save(value: Value) -> Any:
    return value.saved() if isinstance(value, Message) else value


def _load(saved: Any) -> Any:
    match saved:
        case str() | int() | float():
            return saved
        case {"say": source}:
            values = {name: _load(value) for name, value in saved.get("with", {}).items()}
            return _phrase(source, values, saved.get("as", ""))
        case {"list": items}:
            return _series([_load(item) for item in items], saved.get("between", ""), saved.get("style"))
        case {"capital": text}:
            return capitalised(_load(text))
        case {"seat": seat, "role": role}:
            return player(seat, _load(role))
    raise ValueError("not a saved message")  # as written


def _pack(text: str) -> str | list[str]:
    """A message is stored as a list of one string of JSON, which tells it from plain text.

    Every step decodes its whole state, and this way a message that stays there is unpacked only once.
    """
    return [text.packed()] if isinstance(text, Message) else text


def _unpack(stored: Any) -> Any:
    match stored:
        case str():
            return stored
        case [str(packed)]:
            return unpacked(packed)
    raise ValueError("not a saved message")  # as written


@lru_cache(maxsize=2048)
def unpacked(packed: str) -> Any:
    return _load(from_json(packed))


SavedText: TypeAlias = Annotated[str, PlainValidator(_unpack), PlainSerializer(_pack, when_used="json")]
"""For a field of a state that holds a message. A field of type `str` would keep only its English."""
