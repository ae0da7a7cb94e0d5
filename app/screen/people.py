"""The roster as one guest may see it: no cookie hashes, and only the actions that are theirs to take."""

from collections.abc import Collection
from typing import NamedTuple

from app.actions.motions import undecided
from app.actions.seating import free_seats, why_not_take
from app.model.looks import Look
from app.model.room import Room
from app.model.roster import Motion, MotionKind
from rules.core import Chair, Level, Seat, _

_BOTS: dict[Level, str] = {"easy": _("Easy bot"), "normal": _("Bot"), "strong": _("Strong bot")}


class Person(NamedTuple):
    number: int
    name: str
    seat: Seat | None
    you: bool
    host: bool
    present: bool
    away: bool
    wins: int
    games: int
    points: int
    look: Look
    plays: bool
    ready: bool


class Place(NamedTuple):
    chair: Chair
    person: Person | None
    bot: bool
    free: bool
    open_to_you: bool
    level: Level

    @property
    def taken(self) -> bool:
        return self.person is not None or self.bot

    @property
    def yours(self) -> bool:
        return self.person is not None and self.person.you

    @property
    def is_offline(self) -> bool:
        return self.person is not None and not self.person.present

    @property
    def name(self) -> str:
        if self.person:
            return self.person.name
        return _BOTS[self.level] if self.bot else _("Free seat")

    @property
    def goes_to_a_bot(self) -> bool:
        return self.chair.needed and not self.chair.referee


class Request(NamedTuple):
    """The motion before the table."""

    id: str
    kind: MotionKind
    by: Person
    place: Place
    ayes: tuple[Person, ...]
    undecided: tuple[Person, ...]

    @property
    def objector(self) -> Person | None:
        """The seat's holder, if they are there to say no."""
        holder = self.place.person
        return holder if holder and holder.present and self.kind != "takeback" else None


class People(NamedTuple):
    places: tuple[Place, ...]
    everyone: tuple[Person, ...]
    you: Person | None
    games_played: int
    locked: bool
    hints: bool
    timer: int
    request: Request | None
    names: tuple[tuple[Seat, str], ...]
    host_is_gone: bool

    @property
    def host(self) -> Person:
        return next(person for person in self.everyone if person.host)

    @property
    def players(self) -> list[Person]:
        return [person for person in self.everyone if person.seat]

    @property
    def watchers(self) -> list[Person]:
        return [person for person in self.everyone if not person.seat]

    @property
    def ranking(self) -> list[Person]:
        """The evening's scoreboard."""
        scored = [
            person for person in self.everyone if person.games or person.wins or person.points or person.seat
        ]
        return sorted(scored, key=lambda person: (-person.wins, -person.points))

    @property
    def ready(self) -> list[Person]:
        return [person for person in self.players if person.ready]

    @property
    def still_reading(self) -> list[Person]:
        return [person for person in self.players if person.present and not person.ready]

    @property
    def others(self) -> list[Person]:
        return [person for person in self.everyone if not person.you]

    @property
    def your_referees_chair(self) -> Chair | None:
        return next((place.chair for place in self.places if place.yours and place.chair.referee), None)

    @property
    def you_may_start(self) -> bool:
        return self.you is not None and (self.you.host or (self.you.seat is not None and self.host_is_gone))


def people_of(room: Room, guest: str, present: Collection[str]) -> People:
    roster = room.roster
    everyone = {
        member.number: Person(
            number=member.number,
            name=member.name,
            seat=member.seat,
            you=member.guest == guest,
            host=member.number == roster.host,
            present=member.guest == guest or member.guest in present,
            away=member.away,
            wins=member.wins,
            games=member.games,
            points=member.points,
            look=member.appearance,
            plays=member.plays,
            ready=member.number in roster.ready,
        )
        for member in roster.members
    }
    places = _places(room, guest, everyone.values())
    return People(
        places=tuple(places.values()),
        everyone=tuple(everyone.values()),
        you=next((person for person in everyone.values() if person.you), None),
        games_played=roster.games_played,
        locked=roster.locked,
        hints=roster.hints,
        timer=roster.timer,
        request=_request(room, roster.motion, everyone, places) if roster.motion else None,
        names=tuple((seat, place.name) for seat, place in places.items() if place.taken),
        host_is_gone=roster.host_is_gone({*present, guest}),
    )


def _places(room: Room, guest: str, everyone: Collection[Person]) -> dict[Seat, Place]:
    seated = {person.seat: person for person in everyone}
    free = free_seats(room)
    return {
        seat: Place(
            chair=chair,
            person=seated.get(seat),
            bot=seat in room.roster.bots,
            free=seat in free,
            open_to_you=not why_not_take(room, guest, seat),
            level=room.roster.levels.get(seat, "normal"),
        )
        for seat, chair in room.chairs.items()
    }


def _request(room: Room, motion: Motion, everyone: dict[int, Person], places: dict[Seat, Place]) -> Request:
    return Request(
        id=motion.id,
        kind=motion.kind,
        by=everyone[motion.by],
        place=places[motion.seat],
        ayes=tuple(person for number, person in everyone.items() if number in motion.ayes),
        undecided=tuple(everyone[member.number] for member in undecided(room, motion)),
    )
