"""The regions that are about the people in a room and not about its game. They seldom change."""

from collections.abc import Collection
from typing import NamedTuple

from app.actions.hosting import in_words
from app.model.room import Progress, Room
from app.screen.forms import Entered
from app.screen.people import People, Person, Place, people_of
from app.screen.setup import describe_setup
from rules.core import Region, Seat, _

TIMERS = (0, 30, 60, 120, 300, 3600, 86400, 3 * 86400)


class Address(NamedTuple):
    """`here` is the room's path, and `invite` its whole link."""

    code: str
    here: str
    invite: str
    tv: bool

    @property
    def site(self) -> str:
        return self.invite.removesuffix(f"/r/{self.code}")


class Offer(NamedTuple):
    """A button beside a seat. `about` says which seat, to a screen reader."""

    action: str
    label: str
    about: str


class Gathering(NamedTuple):
    """What the lobby, the door and the room's menu are drawn from."""

    address: Address
    people: People
    progress: Progress
    setup: tuple[str, ...]

    @property
    def started(self) -> bool:
        return self.progress != "lobby"

    @property
    def timers(self) -> dict[int, str]:
        lengths = sorted({*TIMERS, self.people.timer})
        return {seconds: in_words(seconds) if seconds else _("Off") for seconds in lengths}

    @property
    def may_step_away(self) -> bool:
        you = self.people.you
        return bool(you and you.seat and not you.away and self.started)

    @property
    def deputy_may_unlock(self) -> bool:
        you = self.people.you
        return bool(you and self.people.locked and self.people.you_may_start and not you.host)

    def lobby_offer(self, place: Place) -> Offer | None:
        you = self.people.you
        if you and place.free:
            return Offer("sit", _("Sit here"), place.chair.title)
        return Offer("sit", _("Swap"), place.chair.title) if you and you.seat and not place.yours else None

    def offer(self, place: Place) -> Offer | None:
        you, holder = self.people.you, place.person
        if you and not you.seat and place.open_to_you:
            if place.free:
                return Offer("sit", _("Sit here"), place.chair.title)
            return Offer("claim", _("Ask for this seat"), place.chair.title)
        if you and you.seat and holder and self._may_be_stood_in_for(holder):
            return Offer("stand-in", _("Ask for a stand-in"), holder.name)
        return None

    def _may_be_stood_in_for(self, holder: Person) -> bool:
        return not holder.you and not holder.away and (self.started or not holder.present)


class Joining(NamedTuple):
    here: str
    name: str
    seat_is_free: bool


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
    gathering = Gathering(address, people, room.progress, describe_setup(room, seat))
    return Company(
        people=people,
        seat=seat,
        names=dict(people.names),
        seats=Region("seats", "/room/topline.seats", people.places if room.head else ()),
        lobby=Region("board", "/room/stage.board", inner=(Region("", "/room/lobby.lobby", gathering),)),
        door=_door(gathering, room.finished, entered),
        menu=Region("room", "/room/menu.menu", gathering),
    )


def _door(gathering: Gathering, finished: bool, entered: Entered) -> list[Region]:
    """What the room itself asks: to vote, to join, to come back, to start, to play again."""
    people = gathering.people
    asked = (
        [Region(f"request-{people.request.id}", "/room/door.request", gathering)] if people.request else []
    )
    if people.you is None:
        joining = Joining(
            gathering.address.here, entered.value("name"), any(one.free for one in people.places)
        )
        return [*asked, Region("door-join", "/room/door.join", joining)]
    macros = _questions_for(people.you, gathering, finished)
    return asked + [Region(f"door-{macro}", f"/room/door.{macro}", gathering) for macro in macros]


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
        macros += ["tally", "rematch"]
    return macros
