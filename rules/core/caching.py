"""A cache for what is made from text.

A message equals its English. An ordinary cache would take it for the same words as someone typed them, or
for another sense of them, and one room would get what another's should be translated as.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from rules.core.messages import Message

P = ParamSpec("P")
T = TypeVar("T")


def cache_by_wording(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache(size)`."""

    def decorate(work: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(size)
        def result_of(call: _Call) -> T:
            return work(*call.arguments, **dict(call.keywords))

        @wraps(work)
        def cached(*arguments: P.args, **keywords: P.kwargs) -> T:
            return result_of(_Call(arguments, tuple(keywords.items())))

        return cached

    return decorate


class _Call:
    __slots__ = ("arguments", "keywords")

    def __init__(self, arguments: tuple[Any, ...], keywords: tuple[tuple[str, Any], ...]) -> None:
        self.arguments = arguments
        self.keywords = keywords

    def __hash__(self) -> int:
        return hash((self.arguments, self.keywords))

    def __eq__(self, other: Any) -> bool:
        ours, theirs = (self.arguments, self.keywords), (other.arguments, other.keywords)
        return ours == theirs and _worded_alike(ours, theirs)


def _worded_alike(ones: Iterable[Any], others: Iterable[Any]) -> bool:
    """Of values that are equal in pairs."""
    for one, other in zip(ones, others, strict=True):
        if one is other or (type(one) is str and type(other) is str):
            continue
        if isinstance(one, str):
            if _wording(one) != _wording(other):
                return False
        elif isinstance(one, tuple | list):
            if not _worded_alike(one, other):
                return False
        elif not _worded_alike(_parts(one, one), _parts(other, one)):
            return False
    return True


def _wording(text: str) -> object:
    return text.saved() if isinstance(text, Message) else None


def _parts(value: Any, pattern: Any) -> list[Any]:
    """In the order of `pattern`'s."""
    if isinstance(pattern, dict):
        return [value[key] for key in pattern]
    fields = getattr(pattern, "__dataclass_fields__", {}).values()
    return [getattr(value, field.name) for field in fields if field.compare]
