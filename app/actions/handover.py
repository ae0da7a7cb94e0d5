"""A seat changing hands by its holder's wish: to another device, to a stand-in, or the GM's to a player."""

from app.actions.seating import give_seat, named_member, why_not_take
from app.model.draft import Action, Draft, Visit
from app.model.errors import Forbidden, NotFound, Stale
from app.model.inputs import digest
from app.model.room import Room
from app.model.roster import Member
from rules.core import _

LINK_SECONDS = 15 * 60
_NO_SUCH_LINK = _("This link has been used or has run out. Make a new one on the device that has the seat.")


def link_secret(cookie: str, room: Room, expires: float) -> str:
    """Only its hash is stored, but the browser that asked for it can be shown it again."""
    return digest(f"{cookie} {room.code} {expires}")[:32]


def offer_link(cookie: str) -> Action:
    def offer(draft: Draft, visit: Visit) -> None:
        expires = draft.now + LINK_SECONDS
        link = digest(link_secret(cookie, draft.room, expires))
        draft.set_member(draft.member(visit).number, link=link, link_expires=expires)

    return offer


def label_of(member: Member) -> str:
    """Enough of their link's hash to find it by, and not to follow it."""
    return member.link[:10]


def labelled_member(room: Room, label: str, now: float) -> Member:
    for member in room.roster.members:
        if member.link and label_of(member) == label and now < member.link_expires:
            return member
    raise NotFound(_NO_SUCH_LINK)


def linked_member(room: Room, secret: str, now: float) -> Member:
    for member in room.roster.members:
        if member.link == digest(secret) and now < member.link_expires:
            return member
    raise NotFound(_NO_SUCH_LINK)


def follow_link(secret: str) -> Action:
    def follow(draft: Draft, visit: Visit) -> None:
        _move_here(draft, visit, linked_member(draft.room, secret, draft.now))

    return follow


def recover(old_guest: str) -> Action:
    def take_over(draft: Draft, visit: Visit) -> None:
        if member := draft.room.roster.of_guest(old_guest):
            _move_here(draft, visit, member)

    return take_over


def _move_here(draft: Draft, visit: Visit, member: Member) -> None:
    room, here = draft.room, draft.room.roster.of_guest(visit.guest)
    if visit.guest in room.roster.removed:
        raise Forbidden(_("The host has removed you from this room."))
    if here == member:
        raise Stale(_("This device already has that seat. Open the link on the other one."))
    if here and here.seat:
        raise Forbidden(_("This device has another seat in the room, so it cannot take that one."))
    if member.seat and (reason := why_not_take(room, visit.guest, member.seat)):
        raise Forbidden(reason)
    if here:
        draft.drop_member(here, heir=member)
    draft.set_member(member.number, guest=visit.guest, link="")
    give_seat(draft, draft.member(visit), member.seat)
    draft.announce(_("{name} moves to another device.", name=member.name))


def step_away(draft: Draft, visit: Visit) -> None:
    member = draft.player(visit).member
    if not member.away:
        draft.set_member(member.number, away=True)
        draft.announce(_("{name} steps away, and a bot stands in.", name=member.name))


def come_back(draft: Draft, visit: Visit) -> None:
    member = draft.player(visit).member
    if member.away:
        draft.set_member(member.number, away=False)
        draft.announce(_("{name} is back.", name=member.name))


def hand_over(draft: Draft, visit: Visit) -> None:
    """A referee's secrets are theirs to give, so this one swap may cross sides."""
    member, seat = draft.player(visit)
    chair, other = draft.room.chairs[seat], named_member(draft.room, visit)
    if not chair.referee:
        raise Forbidden(_("Only a referee's seat can be handed over."))
    give_seat(draft, member, other.seat)
    give_seat(draft, other, seat)
    draft.announce(
        _("{name} hands the {chair} seat to {other}.", name=member.name, chair=chair.title, other=other.name)
    )
