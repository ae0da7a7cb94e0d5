"""Files that are saved from a room. They load as written, so they are written in their reader's language."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from rules.core import FileModel, Model, write_file
from rules.core.messages import ENGLISH, Language, Message

T = TypeVar("T")


class _FileText(Message):
    __slots__ = ("content",)
    content: Callable[[Language], FileModel]

    def words(self, language: Language) -> str:
        return str(self) if language.code == ENGLISH.code else write_file(self.content(language))


def file_text(content: Callable[[Language], FileModel]) -> Message:
    """For a `Download`, whose language the rules never know."""
    text = _FileText(write_file(content(ENGLISH)))
    text.content = content
    return text


def in_language(language: Language, value: T) -> T:
    """A copy in which every message is plain text."""
    copy: Any
    if isinstance(value, Model):
        copy = value.model_copy(update={name: in_language(language, one) for name, one in value})
    elif isinstance(value, list):
        copy = [in_language(language, one) for one in value]
    else:
        copy = language.words(value)
    return cast(T, copy)
