"""A cache for what is made from text.

A message equals its English. An ordinary cache would take it for the same words as someone typed them, or
for another sense of them, and one room would get what another's should be translated as.
"""

from collections.abc import Callable, Mapping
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


def _worded_alike(one: Any, other: Any) -> bool:
    """Of two values that are equal."""
    if one is other:
        return True
    if isinstance(one, tuple | list):
        return all(map(_worded_alike, one, other))
    if isinstance(one, Message) and isinstance(other, Message):
        return one.saved() == other.saved()
    if isinstance(one, str):
        return not isinstance(one, Message) and not isinstance(other, Message)
    if isinstance(one, Mapping):
        return all(_worded_alike(one[key], other[key]) for key in one)
    fields = getattr(one, "__dataclass_fields__", {}).values()
    return all(_worded_alike(getattr(one, f.name), getattr(other, f.name)) for f in fields if f.compare)
