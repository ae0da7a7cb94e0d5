"""A room at one moment. Once it is on disk and shown to anyone, it is never changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import Field, TypeAdapter

from app.model.album import Album
from app.model.course import GO_ON, Course
from app.model.earlier import EarlierGame
from app.model.feed import Feed
from app.model.roster import Roster
from rules.core import AnyGame, Chair, Outcome, Prompt, ProseKey, Scripted, Seat, Task, Viewer, _, demanded
from rules.core.lessons import Entry
from rules.core.play import Position

Progress: TypeAlias = Literal["lobby", "playing", "over"]


class Token(NamedTuple):
    """The random value that answers one open prompt, once."""

    value: str
    opened_at: float


class Undo(NamedTuple):
    """A seat's last step, while it may be taken back. `bot_steps` came after it, and go back with it."""

    seq: int
    rolled: bool
    bot_steps: tuple[int, ...] = ()

    @property
    def steps(self) -> tuple[int, ...]:
        return self.seq, *self.bot_steps


@dataclass(frozen=True, slots=True)
class Marks:
    """What the room remembers about a step, beside the game's state.

    waits: since when the whole table has seen the game wait for each seat.
    course: set in a lesson, and only there.
    """

    tokens: Annotated[dict[Seat, dict[str, Token]], Field(alias="tickets")]
    undo: dict[Seat, Undo]
    waits: dict[Seat, float] = field(default_factory=dict)
    course: Course | None = None

    @staticmethod
    def load(saved: str) -> "Marks":
        return _SAVED_MARKS.validate_json(saved)

    def save(self) -> str:
        return _SAVED_MARKS.dump_json(self, by_alias=True, exclude_none=True).decode()


_SAVED_MARKS = TypeAdapter(Marks)


@dataclass(frozen=True, slots=True)
class Head:
    seq: int
    position: Position
    marks: Marks
    mover: Seat | None = None


class OpenPrompt(NamedTuple):
    prompt: Prompt
    token: str


@cache
def _chairs(game: AnyGame, players: int) -> dict[Seat, Chair]:
    return {chair.key: chair for chair in game.chairs(players)}


@dataclass(slots=True, kw_only=True, eq=False)
class Room:
    """`match` is the number of the current game, and `head` its last step, which is None in the lobby.

    `steps` and `lines` count those of all the room's games.
    """

    code: str
    game: AnyGame
    players: int
    options: Mapping[str, Any]
    pack_text: str | None = None
    pack: object = None
    revision: int = 0
    match: int = 1
    roster: Roster = field(default_factory=Roster)
    head: Head | None = None
    earlier: tuple[EarlierGame, ...] = ()
    album: Album = field(default_factory=Album)
    steps: int = 0
    lines: int = 0
    feeds: Mapping[Viewer, Feed] = field(default_factory=dict)

    @property
    def prose(self) -> Mapping[ProseKey, str]:
        return self.head.position.prose if self.head else {}

    @property
    def is_light(self) -> bool:
        """Its rules and pages always take a few milliseconds. A pack can make them take any time."""
        return self.game.pack_type is None

    @property
    def chairs(self) -> Mapping[Seat, Chair]:
        return _chairs(self.game, self.players)

    @property
    def viewers(self) -> Sequence[Viewer]:
        return (*self.chairs, None)

    @property
    def outcome(self) -> Outcome | None:
        return self.head.position.outcome if self.head else None

    @property
    def progress(self) -> Progress:
        return "lobby" if self.head is None else "over" if self.outcome else "playing"

    @property
    def finished(self) -> bool:
        return bool(self.outcome and self.outcome.final)

    @property
    def last_match(self) -> int:
        return max(self.match, self.roster.matches)

    @property
    def course(self) -> Course | None:
        return self.head.marks.course if self.head else None

    @property
    def next_in_lesson(self) -> Entry | None:
        course, lesson = self.course, self.game.lesson
        return lesson.entry(course.place) if course and lesson else None

    @property
    def task(self) -> Task | None:
        """What the learner is to do, if the position allows it. After an upgrade it may not."""
        entry = self.next_in_lesson
        if self.head and isinstance(entry, Task) and self.roster.in_seat(entry.move.seat):
            return entry if entry.move.key in self.head.marks.tokens.get(entry.move.seat, ()) else None
        return None

    def feed(self, viewer: Viewer) -> Feed:
        return self.feeds.get(viewer) or Feed()

    def seat_of(self, guest: str) -> Seat | None:
        member = self.roster.of_guest(guest)
        return member.seat if member else None

    def player_name(self, seat: Seat) -> str:
        if member := self.roster.in_seat(seat):
            return member.name
        return _("{seat} bot", seat=self.chairs[seat].title) if seat in self.roster.bots else ""

    def open_prompts(self, seat: Viewer) -> list[OpenPrompt]:
        if self.head and self.head.marks.course and not self.task:
            waits = seat is not None and not isinstance(self.next_in_lesson, Scripted | None)
            return [OpenPrompt(GO_ON, f"step{self.head.seq}")] if waits else []
        if self.head is None or seat is None or not (tokens := self.head.marks.tokens.get(seat)):
            return []
        return [OpenPrompt(prompt, tokens[prompt.key].value) for prompt in self.head.position.prompts(seat)]

    def asked_since(self, seat: Seat) -> float | None:
        """When the game began to wait for this seat, if it is waiting."""
        if self.head is None or not (tokens := self.head.marks.tokens.get(seat)):
            return None
        prompts = self.head.position.prompts(seat)
        return max((tokens[prompt.key].opened_at for prompt in prompts if not prompt.optional), default=None)

    def deadline(self, seat: Seat) -> float | None:
        """When the turn timer hands this seat's prompt to the stand-in. It rests between missions."""
        since = self.asked_since(seat) if self.roster.timer and not self.outcome else None
        return None if since is None else self._timed_from(since)

    def public_deadline(self, seat: Seat) -> float | None:
        """As those who wait know it. A hidden step gives its seat more time, and must not move this."""
        if self.head is None or self.outcome or not self.roster.timer or self.roster.played_by_bot(seat):
            return None
        return self._timed_from(self.head.marks.waits.get(seat, 0))

    def _timed_from(self, since: float) -> float:
        return max(since, self.roster.timer_set_at) + self.roster.timer

    def bot_turns(self) -> dict[Seat, float]:
        """The seats that a bot is to answer for, each with the time from which it may."""
        if self.course:
            return {entry.seat: 0} if isinstance(entry := self.next_in_lesson, Scripted) else {}
        if self.outcome and all(member.away or not member.seat for member in self.roster.members):
            return {}  # Bots left alone would play a campaign for ever.
        turns = {
            seat: self._bot_turn(seat) if self.roster.played_by_bot(seat) else self.deadline(seat)
            for seat in (self.head.marks.tokens if self.head else ())
        }
        return {seat: when for seat, when in turns.items() if when is not None}

    def _bot_turn(self, seat: Seat) -> float | None:
        """A bot waits while the table weighs a takeback, and leaves to people what they are asked too."""
        motion = self.roster.motion
        if (motion and motion.kind == "takeback") or demanded(self.shared_with_people(seat)):
            return None
        return self.asked_since(seat)

    def shared_with_people(self, seat: Seat) -> list[Prompt]:
        """People's copies of the shared prompts that this seat has to answer."""
        assert self.head
        position = self.head.position
        keys = [prompt.key for prompt in demanded(position.prompts(seat)) if prompt.shared]
        people = [member.seat for member in self.roster.members if keys and member.seat and not member.away]
        return [prompt for other in people for prompt in position.prompts(other) if prompt.key in keys]
