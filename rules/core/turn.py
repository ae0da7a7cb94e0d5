"""What rules may do besides changing the state: roll, speak and store prose."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pydantic import ConfigDict

from rules.core.base import Model, Seat, Viewer
from rules.core.beats import Beat
from rules.core.dice import Dice
from rules.core.luck import Odds
from rules.core.messages import Message, SavedText, unpacked

Tone: TypeAlias = Literal["plain", "heading", "story", "good", "bad"]
ProseKey: TypeAlias = str
PROSE_KEY = re.compile(r"prose:[0-9a-f]{32}")
SPEECH = "speech"
"""The tag of a line that is shown whole beside the board, however long it is."""


def _key_of(stored: str, is_a_message: bool) -> ProseKey:
    """No text holds the byte 0xFF, so a key also tells a message from what someone wrote."""
    mark = b"\xff" if is_a_message else b""
    return f"prose:{hashlib.sha256(mark + stored.encode()).hexdigest()[:32]}"


def stored_prose(text: str) -> str:
    return text.packed() if isinstance(text, Message) else text


def read_prose(key: ProseKey, stored: str) -> str:
    return unpacked(stored) if key == _key_of(stored, is_a_message=True) else stored


class Die(Model):
    model_config = ConfigDict(frozen=True)

    face: int
    mark: Literal["plain", "hit", "crit", "bad", "dropped"] = "plain"


@dataclass(frozen=True, slots=True)
class Event:
    """One line of the feed. Its audience is fixed when it happens; `None` is everyone.

    tag: a word by which code finds the line again. Its text is for people only.
    detail: the arithmetic behind it. Like the dice, it is folded away under the text.
    odds: how its dice ran. They are added up once the game is over, and not shown before.
    """

    text: SavedText
    audience: tuple[Seat, ...] | None = None
    tone: Tone = "plain"
    dice: tuple[Die, ...] = ()
    art: tuple[str, ...] = ()
    tag: str = ""
    detail: SavedText = ""
    beats: tuple[Beat, ...] = ()
    odds: tuple[Odds, ...] = ()

    def reaches(self, viewer: Viewer) -> bool:
        return self.audience is None or viewer in self.audience


class Turn(Dice):
    """The dice of one step, and the record of what that step did."""

    def __init__(self, dice: Dice, kept: Mapping[ProseKey, str] | None = None) -> None:
        self._dice = dice
        self._kept = kept or {}
        self.events: list[Event] = []
        self.prose: dict[ProseKey, str] = {}
        self.rolled = False
        self.showed = False

    def roll(self, sides: int = 6) -> int:
        self.rolled = True
        return self._dice.roll(sides)

    def say(
        self,
        text: str,
        *,
        to: Iterable[Seat] | None = None,
        tone: Tone = "plain",
        dice: Iterable[int | Die] = (),
        art: Iterable[str] = (),
        reveals: bool = False,
        tag: str = "",
        detail: str = "",
        beat: Beat | Iterable[Beat] = (),
        odds: Iterable[Odds] = (),
    ) -> None:
        """Add a line to the feed. `reveals` says that it shows someone a secret, which bars a takeback."""
        self.showed |= reveals
        beats = (beat,) if isinstance(beat, Beat) else tuple(beat)
        assert all((one.kind == "confides") == (to is not None) for one in beats), "see `beats.confides`"
        self.events.append(
            Event(
                text=text,
                audience=None if to is None else tuple(to),
                tone=tone,
                dice=tuple(Die(face=die) if isinstance(die, int) else die for die in dice),
                art=tuple(art),
                tag=tag,
                detail=detail,
                beats=beats,
                odds=tuple(odds),
            )
        )

    def keep(self, text: str) -> ProseKey:
        """Store long text once, outside the state that every step copies. The state holds the key."""
        key = _key_of(stored_prose(text), is_a_message=isinstance(text, Message))
        self.prose[key] = text
        return key

    def read(self, key: ProseKey) -> str:
        """The text behind a key that the state holds, or nothing for an empty key."""
        return (self.prose[key] if key in self.prose else self._kept[key]) if key else ""
