"""A change to a room in the making. Nobody sees it until the store has committed it."""

import time
from collections.abc import Callable, Collection, Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from app.errors import Forbidden, Stale
from app.rooms import tickets
from app.rooms.feed import Entry
from app.rooms.room import Head, Marks, Room, Undo
from app.rooms.roster import Member
from rules.core import Answer, Dice, Form, ProseKey, Seat, Viewer
from rules.core.play import Played, Position


@dataclass(frozen=True, slots=True)
class Visit:
    """Who is asking for a change, with what, and which guests have the room open."""

    guest: str
    form: Form
    dice: Dice
    present: Collection[str]
    earlier: Callable[[Room, int], tuple[Position, dict[ProseKey, str]]]


@dataclass(frozen=True, slots=True)
class NewStep:
    head: Head
    seat: Seat | None
    answer: Answer | None
    seen_by: list[Viewer]


@dataclass(frozen=True, slots=True)
class NewEntry:
    """`seq` is the step that it came with, or else the next one: a replay shows it there."""

    number: int
    seq: int
    entry: Entry


@dataclass(slots=True)
class Draft:
    before: Room
    room: Room = field(init=False)
    now: float = field(default_factory=time.time)
    steps: list[NewStep] = field(default_factory=list)
    entries: list[NewEntry] = field(default_factory=list)
    prose: dict[ProseKey, str] = field(default_factory=dict)
    deleted: bool = False

    def __post_init__(self) -> None:
        self.room = copy(self.before)
        self.room.revision += 1

    @property
    def head(self) -> Head:
        if self.room.head is None:
            raise Stale("The game has not started yet.")
        return self.room.head

    def member(self, visit: Visit) -> Member:
        member = self.room.roster.of_guest(visit.guest)
        if member is None:
            raise Forbidden("Join the room first.")
        return member

    def player(self, visit: Visit) -> tuple[Member, Seat]:
        member = self.room.roster.of_guest(visit.guest)
        if member is None or member.seat is None:
            raise Forbidden("You have no seat at this table.")
        return member, member.seat

    def host(self, visit: Visit) -> Member:
        member = self.room.roster.of_guest(visit.guest)
        if member is None or member.number != self.room.roster.host:
            raise Forbidden("Only the host can do that.")
        return member

    def set_roster(self, **changes: Any) -> None:
        self.room.roster = self.room.roster.but(**changes)

    def set_member(self, number: int, **changes: Any) -> None:
        members = self.room.roster.members
        self.set_roster(members=tuple(m.but(**changes) if m.number == number else m for m in members))

    def drop_member(self, member: Member, heir: Member) -> None:
        """If they were the host, the heir now is."""
        roster = self.room.roster
        concerned = roster.motion and (roster.motion.by == member.number or roster.motion.seat == member.seat)
        self.set_roster(
            members=tuple(other for other in roster.members if other.number != member.number),
            host=heir.number if roster.host == member.number else roster.host,
            motion=None if concerned else roster.motion,
        )

    def announce(self, text: str, to: Iterable[Seat] | None = None) -> None:
        self.post(Entry(kind="notice", text=text, audience=None if to is None else tuple(to)))

    def post(self, entry: Entry) -> None:
        room = self.room
        room.entries += 1
        self.entries.append(NewEntry(room.entries, room.head.seq + 1 if room.head else 1, entry))
        readers = room.viewers if entry.audience is None else entry.audience
        room.feeds = {**room.feeds, **{viewer: room.feed(viewer).plus(entry) for viewer in readers}}

    def record(
        self, played: Played, seat: Seat | None = None, kept: tickets.Tickets | None = None
    ) -> NewStep:
        """Append a step, with its events. The tickets in `kept` stay valid if their prompts stay open."""
        room, before, position, turn = self.room, self.room.head, played.position, played.turn
        for event in turn.events:
            self.post(Entry.of(event))
        if fresh := {key: text for key, text in turn.prose.items() if key not in room.prose}:
            self.prose |= fresh
            room.prose = {**room.prose, **fresh}
        seen_by = _witnesses(room, played, seat)
        undo = {s: last for s, last in before.marks.undo.items() if s not in seen_by} if before else {}
        marks = Marks(tickets.issue(position, room.chairs, kept or {}, self.now), undo)
        room.head = Head(before.seq + 1 if before else 1, position, marks)
        if seat and before and self._may_be_taken_back(played, seat, kept or {}):
            undo[seat] = Undo(room.head.seq, turn.rolled)
        if (motion := room.roster.motion) and motion.kind == "takeback" and motion.seat in seen_by:
            self.set_roster(motion=None)
        if position.outcome and not (before and before.position.outcome):
            self._tally(position.outcome.winner)
        self.steps.append(NewStep(room.head, seat, played.answer, seen_by))
        return self.steps[-1]

    def _may_be_taken_back(self, played: Played, seat: Seat, kept: tickets.Tickets) -> bool:
        room, position = self.room, played.position
        if played.turn.showed or position.outcome or (played.turn.rolled and room.game.mode != "cooperative"):
            return False
        opponents = [other for other, chair in room.chairs.items() if chair.side != room.chairs[seat].side]
        return not any(
            not prompt.optional and prompt.key not in kept.get(opponent, {})
            for opponent in opponents
            for prompt in position.prompts(opponent)
        )

    def _tally(self, winner: str) -> None:
        self.set_roster(games_played=self.room.roster.games_played + 1)
        for member in self.room.roster.members:
            if member.seat and self.room.chairs[member.seat].side == winner:
                self.set_member(member.number, wins=member.wins + 1)


def _witnesses(room: Room, played: Played, mover: Seat | None) -> list[Viewer]:
    """The viewers for whom a step changes anything. It is left out of the others' replays."""
    events = played.turn.events
    if room.head is None or any(event.audience is None for event in events):
        return list(room.viewers)
    old, new = room.head.position, played.position
    told = {seat for event in events for seat in event.audience or ()} | ({mover} if mover else set())
    return [
        viewer
        for viewer in room.viewers
        if viewer in told
        or old.view(viewer) != new.view(viewer)
        or (viewer and old.prompts(viewer) != new.prompts(viewer))
    ]


Action: TypeAlias = Callable[[Draft, Visit], None]
