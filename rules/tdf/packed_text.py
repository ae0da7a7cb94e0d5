"""Messages that stay in the state for many steps.

Every step decodes and encodes the whole state. As `SavedText`, the beats and the records would be hundreds of
nested messages to rebuild each time. Here each is one string of JSON, which is unpacked only once.
"""

from functools import lru_cache
from typing import Annotated, Any, TypeAlias

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from rules.core import Message, SavedText, joined
from rules.core.messages import Language

_SAVED: TypeAdapter[str] = TypeAdapter(SavedText)


class _Unpacked(Message):
    __slots__ = ("packed", "text")
    packed: str
    text: str

    def words(self, language: Language) -> str:
        words: str = language.words(self.text)
        return words

    def saved(self) -> dict[str, Any]:
        return joined("", [self.text]).saved()


def pack(text: str) -> str:
    return text.packed if isinstance(text, _Unpacked) else _SAVED.dump_json(text).decode()


@lru_cache(maxsize=4096)
def _unpack(packed: str) -> Message:
    text = _SAVED.validate_json(packed)
    message = _Unpacked(text)
    message.packed = packed
    message.text = text
    return message


def _load(value: str) -> Message:
    return value if isinstance(value, Message) else _unpack(value)


PackedText: TypeAlias = Annotated[str, PlainValidator(_load), PlainSerializer(pack, when_used="json")]
"""It takes a message, or what `pack` made of any text."""
