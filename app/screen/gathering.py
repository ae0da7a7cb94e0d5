"""The people in a room and its address, with what each guest may do about a seat."""

from typing import NamedTuple
from urllib.parse import urlsplit

from app.actions.levels import TITLES
from app.model.room import Progress
from app.screen.people import People, Person, Place
from app.screen.teaching import Primer
from rules.core import Level, _


class Address(NamedTuple):
    """`here` is the room's path, and `invite` its whole link."""

    code: str
    here: str
    invite: str
    tv: bool

    @property
    def is_local(self) -> bool:
        """Only the computer that runs the server can open the invitation."""
        host = urlsplit(self.invite).hostname or ""
        return (
            host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.") or host.endswith(".localhost")
        )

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
    primer: Primer | None
    has_levels: bool
    title: str

    @property
    def started(self) -> bool:
        return self.progress != "lobby"

    @property
    def you_are_host(self) -> bool:
        return self.people.you is not None and self.people.you.host

    def levels(self, place: Place) -> dict[Level, str]:
        """What the host may set the bot in this seat to."""
        is_a_bots = place.bot or (not self.started and place.free and place.goes_to_a_bot)
        return TITLES if self.has_levels and self.you_are_host and is_a_bots else {}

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
