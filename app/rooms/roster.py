"""Who is in a room, and in which seat."""

from typing import Any, Literal, Self

from pydantic import ConfigDict

from rules.core import Model, Seat


class Record(Model):
    """Snapshots share these, so a change makes a copy."""

    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Member(Record):
    """`number` is how pages refer to a member; `guest` never leaves the server.

    held: every seat this member has had in the current game, whose secrets they therefore know.
    away: a bot is standing in.
    link: the hash of a one-time link that moves this member to another device.
    """

    number: int
    guest: str
    name: str
    seat: Seat | None = None
    held: tuple[Seat, ...] = ()
    away: bool = False
    wins: int = 0
    link: str = ""
    link_expires: float = 0


class Motion(Record):
    """Something that the table is being asked to approve."""

    id: str
    kind: Literal["claim", "stand_in", "takeback"]
    seat: Seat
    by: int
    ayes: tuple[int, ...] = ()


class Roster(Record):
    """`bots` are the seats that no member holds. `timer` is in seconds, and 0 is none."""

    members: tuple[Member, ...] = ()
    host: int = 1
    joined: int = 0
    bots: tuple[Seat, ...] = ()
    games_played: int = 0
    locked: bool = False
    removed: tuple[str, ...] = ()
    timer: int = 0
    timer_set_at: float = 0
    motion: Motion | None = None

    def of_guest(self, guest: str) -> Member | None:
        return next((member for member in self.members if member.guest == guest), None)

    def numbered(self, number: int) -> Member | None:
        return next((member for member in self.members if member.number == number), None)

    def in_seat(self, seat: Seat) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def taken(self, seat: Seat) -> bool:
        return seat in self.bots or self.in_seat(seat) is not None

    def played_by_bot(self, seat: Seat) -> bool:
        member = self.in_seat(seat)
        return member.away if member else seat in self.bots
