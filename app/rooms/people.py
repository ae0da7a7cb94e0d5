"""The roster as one guest may see it: no cookie hashes, and only the actions that are theirs to take."""

from collections.abc import Collection
from dataclasses import dataclass

from app.rooms.room import Room
from app.rooms.roster import Member
from app.rooms.seating import free_seats
from rules.core import Chair, Seat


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


@dataclass(frozen=True, slots=True)
class People:
    places: list[Place]
    everyone: list[Person]
    you: Person | None
    games_played: int
    locked: bool
    timer: int

    @property
    def watchers(self) -> list[Person]:
        return [person for person in self.everyone if person.seat is None]

    @property
    def names(self) -> dict[Seat, str]:
        """Who plays each seat that is taken."""
        return {p.chair.key: p.person.name if p.person else "Bot" for p in self.places if p.person or p.bot}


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
    places = [
        Place(c, seated.get(seat), seat in roster.bots, seat in free) for seat, c in room.chairs.items()
    ]
    you = next((person for person in everyone if person.you), None)
    return People(places, everyone, you, roster.games_played, roster.locked, roster.timer)
