"""The feed: a game's events, chat and the room's own notices, numbered for each viewer."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from rules.core import Beat, Event, SavedText, Seat, _, joined
from rules.core.messages import NameOf, naming
from rules.core.turn import SPEECH

LINES_SHOWN = 60
ROLLED = "rolled"
"""The tag of a line of chat that the server rolled."""
# Printable ASCII only, so that a link cannot be made to read as another. Closing punctuation is left out.
_LINK = re.compile(r"\b(https?://[a-z0-9][!#-;=?-~]*[a-z0-9/=_#~%+-])", re.ASCII | re.IGNORECASE)


class Advice(NamedTuple):
    """A hint's way to fill in the form that has this token."""

    token: str
    form: tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True, slots=True)
class Line(Event):
    """step: the one that the line came with, or else the next. A replay shows it there.
    undone: its step has been taken back.
    retracts: it announces a takeback.
    names: the seats whose players it names.
    reaction: for a line of chat that was sent with one tap, which one.
    """

    kind: Literal["event", "chat", "notice"] = "event"
    author: str = ""
    channel: str = ""
    channel_label: SavedText = ""
    undone: bool = False
    retracts: bool = False
    names: tuple[Seat, ...] = ()
    reaction: str = ""
    advice: Advice | None = None
    step: int = field(default=0, compare=False)

    @classmethod
    def of(cls, event: Event, name_of: NameOf = lambda seat: "", step: int = 0) -> "Line":
        """Like chat, it keeps the names that people had at the time."""
        named: dict[Seat, None] = {}

        def noting(seat: Seat) -> str:
            named[seat] = None
            return name_of(seat)

        return cls(
            text=naming(event.text, noting),
            names=tuple(named),
            audience=event.audience,
            tone=event.tone,
            dice=event.dice,
            art=event.art,
            tag=event.tag,
            detail=naming(event.detail, name_of),
            beats=tuple([_with_names(beat, name_of) for beat in event.beats]),
            odds=event.odds,
            step=step,
        )

    @staticmethod
    def load(saved: str) -> "Line":
        return _SAVED.validate_json(saved)

    @staticmethod
    def load_or_none(saved: str) -> "Line | None":
        try:
            return Line.load(saved)
        except (ValueError, LookupError, TypeError):
            return None

    def save(self) -> str:
        return _SAVED.dump_json(self, exclude={"step"}, exclude_defaults=True).decode()

    @property
    def is_private(self) -> bool:
        return self.audience is not None

    @property
    def is_typed(self) -> bool:
        return self.kind == "chat" and not self.reaction and not self.is_rolled

    @property
    def is_rolled(self) -> bool:
        return self.tag == ROLLED

    @property
    def is_someones_words(self) -> bool:
        """Then it may be written in either direction."""
        return self.kind == "chat" or self.tone in ("story", "heading")

    @property
    def pieces(self) -> list[tuple[str, bool]]:
        """Its text, and for each piece whether that is a link."""
        return [(piece, place % 2 == 1) for place, piece in enumerate(_LINK.split(self.text)) if piece]

    @property
    def beat_art(self) -> list[str]:
        return list(dict.fromkeys(beat.art for beat in self.beats if beat.art))

    @property
    def classes(self) -> str:
        """How the page marks it."""
        marks = {
            "private": self.is_private,
            "undone": self.undone,
            "retracts": self.retracts,
            SPEECH: self.tag == SPEECH,
        }
        return " ".join(["line", self.kind, f"tone-{self.tone}", *(mark for mark in marks if marks[mark])])

    def as_text(self) -> str:
        undone = _("(taken back)") if self.undone else ""
        if self.tone == "heading":
            return joined(" ", ["\n==", self.text, undone, "=="])
        speaker = (
            _("{name} ({channel})", name=self.author, channel=self.channel_label)
            if self.channel
            else self.author
        )
        dice = f"[{' '.join(str(die.face) for die in self.dice)}]" if self.dice else ""
        return joined(" ", [joined(": ", [speaker, self.text]), self.detail, dice, undone])


def _with_names(beat: Beat, name_of: NameOf) -> Beat:
    words = naming(beat.words, name_of)
    return beat if words is beat.words else replace(beat, words=words)


_SAVED = TypeAdapter(Line)


class Feed(NamedTuple):
    """The end of one viewer's feed. A room-wide count would tell them of lines they may not see."""

    length: int = 0
    latest: tuple[Line, ...] = ()

    def plus(self, line: Line) -> "Feed":
        return Feed(self.length + 1, (*self.latest[1 - LINES_SHOWN :], line))

    def without(self, steps: Collection[int]) -> "Feed":
        """With the events of these steps marked as taken back."""
        lines = [
            replace(line, undone=True) if line.kind == "event" and line.step in steps else line
            for line in self.latest
        ]
        return Feed(self.length, tuple(lines))

    def after(self, count: int) -> list[tuple[int, Line]]:
        """The numbered lines that someone who has had `count` of them has yet to get."""
        start = max(count, self.length - len(self.latest))
        return list(enumerate(self.latest[len(self.latest) - (self.length - start) :], start + 1))
