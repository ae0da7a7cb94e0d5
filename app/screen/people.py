"""The roster as one guest may see it: no cookie hashes, and only the actions that are theirs to take."""

from collections.abc import Collection
from dataclasses import dataclass

from app.actions.hosting import in_words
from app.actions.motions import undecided
from app.actions.seating import free_seats, why_not_take
from app.model.room import Room
from app.model.roster import Member, MotionKind
from app.screen.setup import describe_setup
from rules.core import Chair, Seat

TIMERS = (0, 30, 60, 120, 300, 3600, 86400, 3 * 86400)


@dataclass(frozen=True, slots=True)
class Person:
    number: int
    name: str
    seat: Seat | None
    you: bool
    host: bool
    present: bool
    away: bool
    wins: int


@dataclass(frozen=True, slots=True)
class Place:
    chair: Chair
    person: Person | None
    bot: bool
    free: bool
    open_to_you: bool


@dataclass(frozen=True, slots=True)
class Request:
    """The motion before the table."""

    id: str
    kind: MotionKind
    by: Person
    place: Place
    ayes: list[Person]
    undecided: list[Person]


@dataclass(frozen=True, slots=True)
class People:
    places: list[Place]
    everyone: list[Person]
    you: Person | None
    games_played: int
    locked: bool
    timer: int
    request: Request | None
    names: dict[Seat, str]
    host_is_gone: bool
    setup: list[str]

    @property
    def host(self) -> Person:
        return next(person for person in self.everyone if person.host)

    @property
    def you_may_start(self) -> bool:
        return self.you is not None and (self.you.host or (self.you.seat is not None and self.host_is_gone))

    @property
    def timers(self) -> dict[int, str]:
        return {seconds: in_words(seconds) if seconds else "Off" for seconds in sorted({*TIMERS, self.timer})}


def people_of(room: Room, guest: str, present: Collection[str]) -> People:
    roster, free = room.roster, free_seats(room)

    def person(member: Member) -> Person:
        you = member.guest == guest
        return Person(
            number=member.number,
            name=member.name,
            seat=member.seat,
            you=you,
            host=member.number == roster.host,
            present=you or member.guest in present,
            away=member.away,
            wins=member.wins,
        )

    everyone = [person(member) for member in roster.members]
    seated = {person.seat: person for person in everyone}
    places = {
        seat: Place(
            chair, seated.get(seat), seat in roster.bots, seat in free, not why_not_take(room, guest, seat)
        )
        for seat, chair in room.chairs.items()
    }
    request = None
    if motion := roster.motion:
        mover = next(person for person in everyone if person.number == motion.by)
        ayes = [person for person in everyone if person.number in motion.ayes]
        waiting = [person(member) for member in undecided(room, motion)]
        request = Request(motion.id, motion.kind, mover, places[motion.seat], ayes, waiting)
    you = next((person for person in everyone if person.you), None)
    names = {seat: p.person.name if p.person else "Bot" for seat, p in places.items() if p.person or p.bot}
    return People(
        places=list(places.values()),
        everyone=everyone,
        you=you,
        games_played=roster.games_played,
        locked=roster.locked,
        timer=roster.timer,
        request=request,
        names=names,
        host_is_gone=roster.host_is_gone({*present, guest}),
        setup=describe_setup(room, you.seat if you else None),
    )
