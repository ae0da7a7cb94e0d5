"""The regions that are about the people in a room and not about its game. They seldom change."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.actions.seating import free_seats
from app.model.looks import Look
from app.model.room import Room
from app.screen.forms import Entered
from app.screen.gathering import Address, Gathering
from app.screen.menu import lesson_menu, menu
from app.screen.people import People, Person, Place, people_of
from app.screen.setup import describe_setup
from app.screen.teaching import primer
from rules.core import Region, Seat


class Joining(NamedTuple):
    here: str
    name: str
    look: tuple[tuple[str, str], ...]
    seat_is_free: bool


class NameTag(NamedTuple):
    """A seat in the strip at the top. It holds no score, so the end of a game redraws none."""

    number: int
    title: str
    name: str
    look: Look | None
    yours: bool
    offline: bool
    away: bool


class Tally(NamedTuple):
    games: int
    wins: tuple[tuple[str, int], ...]


class Company(NamedTuple):
    people: People
    seat: Seat | None
    names: dict[Seat, str]
    seats: Region
    lobby: Region
    door: list[Region]
    menu: Region


def company_of(
    room: Room, guest: str, present: Collection[str], address: Address, entered: Entered
) -> Company:
    people = people_of(room, guest, present)
    seat = people.you.seat if people.you else None
    # Whoever has yet to join reads of the seat that they would get.
    role = (
        None if room.head else primer(room, seat, None if people.you else next(iter(free_seats(room)), None))
    )
    setup = describe_setup(room, seat)
    gathering = Gathering(
        address, people, room.progress, setup, role, bool(room.game.other_bots), room.roster.title
    )
    return Company(
        people=people,
        seat=seat,
        names=dict(people.names),
        seats=_seats(people.places if room.head else ()),
        lobby=Region("board", "/room/stage.board", inner=(Region("", "/room/lobby.lobby", gathering),)),
        door=[] if room.course else _door(gathering, room.finished, entered),
        menu=lesson_menu(address) if room.course else menu(gathering, room),
    )


def _seats(places: Sequence[Place]) -> Region:
    tags = [_name_tag(number, place) for number, place in enumerate(places, 1) if place.taken]
    inner = tuple(Region("", "/room/topline.seat", tag) for tag in tags)
    return Region("seats", "/room/topline.seats", inner=inner)


def _name_tag(number: int, place: Place) -> NameTag:
    person = place.person
    return NameTag(
        number=number,
        title=place.chair.title,
        name=place.name,
        look=person.look if person else None,
        yours=place.yours,
        offline=place.is_offline,
        away=person is not None and person.away,
    )


def _door(gathering: Gathering, finished: bool, entered: Entered) -> list[Region]:
    """What the room itself asks: to vote, to join, to come back, to start, to play again."""
    people = gathering.people
    asked = (
        [Region(f"request-{people.request.id}", "/room/door.request", gathering)] if people.request else []
    )
    if people.you is None:
        look = tuple((key, entered.value(key)) for key in ("colour", "avatar") if entered.value(key))
        seat_is_free = any(one.free for one in people.places)
        joining = Joining(gathering.address.here, entered.value("name"), look, seat_is_free)
        return [*asked, Region("door-join", "/room/door.join", joining)]
    macros = _questions_for(people.you, gathering, finished)
    # The whole table is shown these at once, and they are drawn once if they do not depend on the reader.
    alike = {"tally": _tally(people), "what_next": gathering.address.here} if finished else {}
    return asked + [
        Region(f"door-{macro}", f"/room/door.{macro}", alike.get(macro, gathering)) for macro in macros
    ]


def _tally(people: People) -> Tally:
    counted = [person for person in people.ranking if person.seat or person.games or person.wins]
    return Tally(people.games_played, tuple((person.name, person.wins) for person in counted))


def _questions_for(you: Person, gathering: Gathering, finished: bool) -> list[str]:
    people = gathering.people
    macros = []
    if you.away:
        macros += ["standing_in", "come_back"]
    elif gathering.started and not you.seat:
        macros.append("watching")
    if not gathering.started and people.you_may_start:
        macros.append("start")
    elif not gathering.started and you.seat and not people.host.present and not people.request:
        macros += ["host_is_offline", "go_on"]
    elif finished and you.seat:
        macros += ["tally", *(["readiness"] if people.ready else []), "rematch", "what_next"]
    elif finished:
        macros += ["tally", "what_next"]
    return macros
