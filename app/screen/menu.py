"""The Room tab."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlsplit

from app.actions.hosting import in_words
from app.model.looks import AVATARS, COLOURS, Look
from app.model.room import Room
from app.screen import album
from app.screen.gathering import Address, Gathering
from rules.core import Chair, Region, _

TIMERS = (0, 30, 60, 120, 300, 3600, 86400, 3 * 86400)


class Yourself(NamedTuple):
    """`others` are the numbers and names of everyone else."""

    here: str
    name: str
    look: Look
    plays: bool
    may_step_away: bool
    may_unlock: bool
    referee: Chair | None
    others: tuple[tuple[int, str], ...]

    @property
    def looks(self) -> tuple[Mapping[str, str], Mapping[str, str]]:
        return COLOURS, AVATARS


class Sharing(NamedTuple):
    address: Address
    started: bool


class Hosting(NamedTuple):
    """`hints` is None where they need no leave."""

    here: str
    timer: int
    locked: bool
    hints: bool | None
    title: str
    webhook_host: str
    others: tuple[tuple[int, str], ...]

    @property
    def timers(self) -> dict[int, str]:
        lengths = sorted({*TIMERS, self.timer})
        return {seconds: in_words(seconds) if seconds else _("Off") for seconds in lengths}


def lesson_menu(address: Address) -> Region:
    part = Region("room-lesson", "/room/coach.about", address.here)
    return Region("room", "/room/menu.menu", inner=(part,), is_list=True)


def menu(gathering: Gathering, room: Room) -> Region:
    """Its parts are given only what they show, since people come and go far more often than they change."""
    address, people = gathering.address, gathering.people
    you = people.you
    others = tuple((person.number, person.name) for person in people.others)
    parts = [Region("room-people", "/room/menu.people", gathering)]
    if you:
        own = Yourself(
            here=address.here,
            name=you.name,
            look=you.look,
            plays=you.plays,
            may_step_away=bool(you.seat) and not you.away and gathering.started,
            may_unlock=people.locked and people.you_may_start and not you.host,
            referee=people.your_referees_chair,
            others=others,
        )
        parts.append(Region("room-you", "/room/menu.yourself", own))
    if member := you and room.roster.numbered(you.number):
        parts += album.shelf(room, member, address.here)
    if gathering.setup:
        parts.append(Region("room-setup", "/room/menu.this_table", gathering.setup))
    parts.append(Region("room-sharing", "/room/menu.sharing", Sharing(address, gathering.started)))
    if you and you.host:
        hints = people.hints if room.game.mode == "competitive" else None
        tools = Hosting(
            address.here,
            people.timer,
            people.locked,
            hints,
            room.roster.title,
            urlsplit(room.roster.webhook).hostname or "",
            others,
        )
        parts.append(Region("room-host", "/room/menu.hosting", tools))
    return Region("room", "/room/menu.menu", inner=tuple(parts), is_list=True)
