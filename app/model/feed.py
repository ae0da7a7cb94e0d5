"""The feed: a game's events, chat and the room's own notices, numbered for each viewer."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from rules.core import Event

LINES_SHOWN = 60


@dataclass(frozen=True, slots=True)
class Entry(Event):
    """step: the one that the line came with, or else the next. A replay shows it there.
    undone: its step has been taken back.
    retracts: it announces a takeback.
    """

    kind: Literal["event", "chat", "notice"] = "event"
    author: str = ""
    channel: str = ""
    channel_label: str = ""
    undone: bool = False
    retracts: bool = False
    step: int = field(default=0, compare=False)

    @classmethod
    def of(cls, event: Event) -> "Entry":
        return cls(event.text, event.audience, event.tone, event.dice, event.art)

    @staticmethod
    def load(saved: str) -> "Entry":
        return _SAVED.validate_json(saved)

    def save(self) -> str:
        return _SAVED.dump_json(self, exclude={"step"}, exclude_defaults=True).decode()

    def as_text(self) -> str:
        undone = " (taken back)" if self.undone else ""
        if self.tone == "heading":
            return f"\n== {self.text}{undone} =="
        channel = f" ({self.channel_label})" if self.channel else ""
        speaker = f"{self.author}{channel}: " if self.author else ""
        dice = f" [{' '.join(str(die.face) for die in self.dice)}]" if self.dice else ""
        return f"{speaker}{self.text}{dice}{undone}"


_SAVED = TypeAdapter(Entry)


class Feed(NamedTuple):
    """The end of one viewer's feed. A room-wide count would tell them of lines they may not see."""

    length: int = 0
    latest: tuple[Entry, ...] = ()

    def plus(self, entry: Entry) -> "Feed":
        return Feed(self.length + 1, (*self.latest[1 - LINES_SHOWN :], entry))

    def without(self, steps: Collection[int]) -> "Feed":
        """With the events of these steps marked as taken back."""
        lines = [
            replace(line, undone=True) if line.kind == "event" and line.step in steps else line
            for line in self.latest
        ]
        return Feed(self.length, tuple(lines))

    def after(self, count: int) -> list[tuple[int, Entry]]:
        """The numbered lines that someone who has had `count` of them has yet to get."""
        start = max(count, self.length - len(self.latest))
        return list(enumerate(self.latest[len(self.latest) - (self.length - start) :], start + 1))
