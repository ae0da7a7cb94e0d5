"""Who is in a room, and in which seat."""

import json
from collections.abc import Collection, Sequence
from typing import Any, Literal, Self, TypeAlias

from pydantic import ConfigDict

from app.model.looks import Look
from rules.core import Level, Model, Seat
from rules.core.base import Upgrade, upgraded

MotionKind: TypeAlias = Literal["claim", "stand_in", "takeback"]


def _name_no_pack_file(roster: dict[str, Any]) -> dict[str, Any]:
    return {"pack_file": "", **roster}


UPGRADES: Sequence[Upgrade] = (_name_no_pack_file,)
VERSION = len(UPGRADES) + 1


class Record(Model):
    """Snapshots share these, so a change makes a copy."""

    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Member(Record):
    """`number` is how pages refer to a member; `guest` never leaves the server.

    away: a bot is standing in.
    link: the hash of a one-time link that moves this member to another device.
    look: their colour and avatar, once they have chosen.
    plays: they want a seat in the next game. `games` counts those that they have played to a result.
    knows: the keys of the games in which they have had a seat here.
    guesses: a watcher's forecast of this game, which is secret until it ends and earns `points`.
    hidden: they have taken the room off their home page.
    """

    number: int
    guest: str
    name: str
    seat: Seat | None = None
    away: bool = False
    wins: int = 0
    link: str = ""
    link_expires: float = 0
    look: Look | None = None
    plays: bool = True
    games: int = 0
    knows: tuple[str, ...] = ()
    suggests: str = ""
    guesses: dict[str, str] = {}
    points: int = 0
    hidden: bool = False

    @property
    def appearance(self) -> Look:
        return self.look or Look.usual(self.number)


class Motion(Record):
    """Something that the table is being asked to approve."""

    id: str
    kind: MotionKind
    seat: Seat
    by: int
    opened_at: float
    ayes: tuple[int, ...] = ()


class Roster(Record):
    """bots: the seats in play that no member holds.
    held: for each guest, every seat they have had in the current game, whose secrets they therefore know.
    timer: the seconds allowed for a move, or 0.
    pack_file: the name of the file that the host loaded as the content pack, if any.
    levels: how well a bot plays in each seat, where that is not "normal".
    hints: the players of a competitive game may ask for them.
    matches: the highest number that a game here has had, if that is not the current one's.
    edition: counts the changes of game or pack, each of which needs a new page.
    ready: the members who have agreed to a rematch.
    webhook: where whose turn it is gets posted, with `site` for its link, in its setter's `language`.
    """

    members: tuple[Member, ...] = ()
    host: int = 1
    joined: int = 0
    bots: tuple[Seat, ...] = ()
    held: dict[str, tuple[Seat, ...]] = {}
    games_played: int = 0
    locked: bool = False
    removed: tuple[str, ...] = ()
    timer: int = 0
    timer_set_at: float = 0
    motion: Motion | None = None
    pack_file: str = ""
    levels: dict[Seat, Level] = {}
    hints: bool = False
    title: str = ""
    matches: int = 0
    edition: int = 0
    ready: tuple[int, ...] = ()
    webhook: str = ""
    site: str = ""
    language: str = ""

    @classmethod
    def load(cls, saved: str) -> Self:
        fields = json.loads(saved)
        version = fields.pop("version", 1)
        if version > VERSION:
            raise RuntimeError("This room was saved by a newer release")
        return cls.model_validate(upgraded(fields, version, UPGRADES))

    def save(self) -> str:
        return json.dumps({"version": VERSION, **self.model_dump(mode="json")}, separators=(",", ":"))

    def of_guest(self, guest: str) -> Member | None:
        """Like `in_seat`, it is asked many times a move, and a plain loop is the quickest."""
        for member in self.members:
            if member.guest == guest:
                return member
        return None

    def numbered(self, number: int) -> Member | None:
        return next((member for member in self.members if member.number == number), None)

    def in_seat(self, seat: Seat) -> Member | None:
        for member in self.members:
            if member.seat == seat:
                return member
        return None

    def taken(self, seat: Seat) -> bool:
        return seat in self.bots or self.in_seat(seat) is not None

    def host_is_gone(self, present: Collection[str]) -> bool:
        """The table has put a stand-in in the host's seat. A host with no seat need only be offline."""
        host = self.numbered(self.host)
        return host is None or host.away or (host.seat is None and host.guest not in present)

    def level_of(self, seat: Seat) -> Level:
        """A player's stand-in is the normal bot."""
        return "normal" if self.in_seat(seat) else self.levels.get(seat, "normal")

    def played_by_bot(self, seat: Seat) -> bool:
        member = self.in_seat(seat)
        return member.away if member else seat in self.bots
