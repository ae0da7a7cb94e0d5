"""A lesson as its author writes it: set positions, scripted moves, and what the coach says."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, TypeAlias

from rules.core.base import Seat
from rules.core.beats import Place
from rules.core.dice import Dice
from rules.core.fields import Text
from rules.core.prompts import Answer, Prompt, Reply
from rules.core.turn import Turn


class LoadedDice(Dice):
    """Rolls the faces given, and then the same ones every time."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__(Random(0))
        self.unused = list(faces)

    def roll(self, sides: int = 6) -> int:
        return min(self.unused.pop(0), sides) if self.unused else super().roll(sides)


class Scripted(NamedTuple):
    """An answer and its dice. Make one with `move`."""

    seat: Seat
    key: str
    values: Mapping[str, Any]
    dice: Sequence[int]

    def reply(self, prompt: Prompt) -> Reply:
        return prompt.reply(**self.values)


def move(seat: Seat, key: str, /, dice: Sequence[int] = (), **values: object) -> Scripted:
    """A field that is not named keeps its default."""
    return Scripted(seat, key, values, dice)


@dataclass(frozen=True)
class Task:
    """One of the learner's decisions. Their answer must have the values that `move` names, texts aside.

    say: what to do and why. `correction` is said after any other answer.
    taps: the pieces and places to point at, in order, where a tap is more than a `data-pick`.
    accepts: judges the answer instead, where near enough will do.
    """

    move: Scripted
    _: KW_ONLY
    say: str
    correction: str
    taps: Sequence[Place] = ()
    accepts: Callable[[Answer], bool] | None = None

    def is_done_by(self, prompt: Prompt, answer: Answer) -> bool:
        if prompt.key != self.move.key:
            return False
        if self.accepts:
            return self.accepts(answer)
        wanted = self.move.reply(prompt).form
        return all(
            sorted(one.write(answer.values[one.name])) == sorted(map(str, wanted[one.name]))
            for one in prompt.fields
            if one.name in self.move.values and not isinstance(one, Text)
        )


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """The game is set up with `dice`, the `prelude` is played unseen, and `arrange` may then change anything.

    script: the learner's tasks, and between them the other seats' moves.
    closing: what the coach says once it is over.
    """

    title: str
    seat: Seat
    script: Sequence[Task | Scripted]
    closing: str
    dice: Sequence[int] = ()
    prelude: Sequence[Scripted] = ()
    arrange: Callable[[Any, Turn], None] = lambda state, turn: None


Entry: TypeAlias = Chapter | Task | Scripted


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """`seats` are those in play, and `options` those that differ from the defaults.

    pack: the text of a content pack, where the standard one would give too much away.
    """

    players: int
    seats: Sequence[Seat]
    chapters: Sequence[Chapter]
    options: Mapping[str, Any] = field(default_factory=dict)
    pack: str = ""

    @cached_property
    def entries(self) -> list[Entry]:
        """All of it in one row. A learner's place in the lesson is the index of what comes next."""
        return [entry for chapter in self.chapters for entry in (chapter, *chapter.script)]

    def entry(self, place: int) -> Entry | None:
        return self.entries[place] if place < len(self.entries) else None

    def chapter_of(self, place: int) -> Chapter:
        return [entry for entry in self.entries[: place + 1] if isinstance(entry, Chapter)][-1]

    def tasks_before(self, place: int) -> int:
        return sum(isinstance(entry, Task) for entry in self.entries[:place])
