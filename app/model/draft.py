"""A change to a room in the making. Nobody sees it until the store has committed it."""

import time
from collections.abc import Callable, Collection, Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

from app.model import tokens, undo
from app.model.course import Course
from app.model.earlier import EarlierGame
from app.model.errors import Forbidden, Stale
from app.model.feed import Line
from app.model.room import Head, Marks, Room
from app.model.roster import Member
from rules.core import Answer, Dice, Form, Picture, ProseKey, Seat, Viewer, _
from rules.core.play import Played, Position


@dataclass(frozen=True, slots=True)
class Visit:
    """Who is asking for a change, with what, and which guests have the room open."""

    guest: str
    form: Form
    dice: Dice
    present: Collection[str]
    earlier: Callable[[Room, int], Position]
    as_it_was: Callable[[Room, int], Room] = lambda room, match: room


class Player(NamedTuple):
    member: Member
    seat: Seat


@dataclass(frozen=True, slots=True)
class NewStep:
    head: Head
    answer: Answer | None
    seen_by: list[Viewer]


@dataclass(frozen=True, slots=True)
class NewLine:
    number: int
    line: Line


@dataclass(slots=True)
class Draft:
    before: Room
    room: Room = field(init=False)
    now: float = field(default_factory=time.time)
    steps: list[NewStep] = field(default_factory=list)
    lines: list[NewLine] = field(default_factory=list)
    prose: dict[ProseKey, str] = field(default_factory=dict)
    pictures: dict[Picture, bytes] = field(default_factory=dict)
    undone: tuple[int, ...] = ()
    left: EarlierGame | None = None
    deleted: bool = False

    def __post_init__(self) -> None:
        self.room = copy(self.before)
        self.room.revision += 1

    @property
    def head(self) -> Head:
        if self.room.head is None:
            raise Stale(_("The game has not started yet."))
        return self.room.head

    def member(self, visit: Visit) -> Member:
        member = self.room.roster.of_guest(visit.guest)
        if member is None:
            raise Forbidden(_("Join the room first."))
        return member

    def player(self, visit: Visit) -> Player:
        member = self.room.roster.of_guest(visit.guest)
        if member is None or member.seat is None:
            raise Forbidden(_("You have no seat at this table."))
        return Player(member, member.seat)

    def host(self, visit: Visit) -> Member:
        member = self.room.roster.of_guest(visit.guest)
        if member is None or member.number != self.room.roster.host:
            raise Forbidden(_("Only the host can do that."))
        return member

    def host_or_deputy(self, visit: Visit) -> Member:
        """While the host is gone any player will do, or the room would be stuck for good."""
        member = self.room.roster.of_guest(visit.guest)
        if member and member.seat and self.room.roster.host_is_gone(visit.present):
            return member
        return self.host(visit)

    def set_roster(self, **changes: Any) -> None:
        self.room.roster = self.room.roster.but(**changes)

    def set_member(self, number: int, **changes: Any) -> None:
        members = self.room.roster.members
        self.set_roster(members=tuple(m.but(**changes) if m.number == number else m for m in members))

    def drop_member(self, member: Member, heir: Member) -> None:
        """If they were the host, the heir now is."""
        roster = self.room.roster
        if roster.motion and (roster.motion.by == member.number or roster.motion.seat == member.seat):
            self.drop_motion()
        self.set_roster(
            members=tuple(other for other in roster.members if other.number != member.number),
            host=heir.number if roster.host == member.number else roster.host,
        )

    def drop_motion(self) -> None:
        """Something else has overtaken the request, and whoever made it must not be left waiting."""
        roster = self.room.roster
        assert roster.motion
        mover = roster.numbered(roster.motion.by)
        assert mover, "a motion is dropped before its mover leaves"
        self.set_roster(motion=None)
        self.announce(_("{name}'s request has lapsed.", name=mover.name))

    def announce(self, text: str, to: Iterable[Seat] | None = None) -> None:
        self.post(Line(kind="notice", text=text, audience=None if to is None else tuple(to)))

    def post(self, line: Line) -> None:
        self._add_line(replace(line, step=self.room.steps + 1))

    def _add_line(self, line: Line) -> None:
        room = self.room
        room.lines += 1
        self.lines.append(NewLine(room.lines, line))
        readers = room.viewers if line.audience is None else line.audience
        room.feeds = {**room.feeds, **{viewer: room.feed(viewer).plus(line) for viewer in readers}}

    def record(
        self,
        played: Played,
        seat: Seat | None = None,
        kept: tokens.Tokens | None = None,
        course: Course | None = None,
    ) -> None:
        """Append a step, with its events. The tokens in `kept` stay valid if their prompts stay open."""
        before, outcome = self.room.outcome, played.position.outcome
        for event in played.turn.events:
            self._add_line(Line.of(event, self.room.player_name, self.room.steps + 1))
        self._append(played, seat, kept or {}, _witnesses(self.room, played, seat), course)
        if outcome and not before and not course:
            self._tally(outcome.winner)
            self._score_forecasts()

    def retract(self, seat: Seat, restored: Played, kept: tokens.Tokens, notice: str) -> None:
        """Append a seat's takeback, and mark the events that it undoes for all who were told of them."""
        room, feeds = self.room, self.room.feeds
        self.undone = self.head.marks.undo[seat].steps
        room.feeds = {viewer: feed.without(self.undone) for viewer, feed in feeds.items()}
        misled = [viewer for viewer, feed in feeds.items() if feed != room.feeds[viewer]]
        witnesses = _witnesses(room, restored, seat)
        seen_by = [viewer for viewer in room.viewers if viewer in misled or viewer in witnesses]
        audience = None if None in seen_by else tuple(filter(None, seen_by))
        self.post(Line(kind="notice", text=notice, audience=audience, retracts=True))
        self._append(restored, None, kept, seen_by)

    def _append(
        self,
        played: Played,
        seat: Seat | None,
        kept: tokens.Tokens,
        seen_by: list[Viewer],
        course: Course | None = None,
    ) -> None:
        room, before, position = self.room, self.room.head, played.position
        self.prose |= {key: text for key, text in position.prose.items() if key not in room.prose}
        offers = {} if course else undo.offers_after(room, played, seat, kept, seen_by)
        if before and (motion := room.roster.motion) and motion.kind == "takeback":
            offer = offers.get(motion.seat)
            if offer is None or offer.seq != before.marks.undo[motion.seat].seq:
                self.drop_motion()
        issued = tokens.issue(position, room.chairs, kept, self.now)
        waits = before.marks.waits if before else {}
        if None in seen_by:
            waits = tokens.public_waits(position, issued, waits, self.now)
        room.steps += 1
        room.head = Head(room.steps, position, Marks(issued, offers, waits, course), seat)
        self.steps.append(NewStep(room.head, played.answer, seen_by))

    def _tally(self, winner: str) -> None:
        self.set_roster(games_played=self.room.roster.games_played + 1)
        for member in self.room.roster.members:
            if member.seat:
                won = self.room.chairs[member.seat].side == winner
                self.set_member(member.number, games=member.games + 1, wins=member.wins + won)

    def _score_forecasts(self) -> None:
        view = self.head.position.view(None)
        for member in [member for member in self.room.roster.members if member.guesses]:
            points, verdict = self.room.game.judge_forecast(view, member.guesses)
            self.set_member(member.number, guesses={}, points=member.points + points)
            self.announce(_("{name}, watching: {verdict}", name=member.name, verdict=verdict))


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
