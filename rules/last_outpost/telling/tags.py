"""The tags by which a review finds its lines again. Each says what happened, and on which node."""

from collections.abc import Iterator, Sequence

from rules.core import Event

ARRIVAL = "arrival"
BREACH = "breach"
DEATH = "death"
ROUND = "round"


def at(deed: str, node: str) -> str:
    return f"{deed}.{node}"


def find(deed: str, events: Sequence[Event]) -> Iterator[tuple[Event, str]]:
    """Each line that tells of such a deed, with its node."""
    for event in events:
        told, _dot, node = event.tag.partition(".")
        if told == deed:
            yield event, node
