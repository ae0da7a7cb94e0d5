"""Adding a picture to a room, deleting one, and who may use one."""

from collections.abc import Sequence

from app.model.album import Album, Kept
from app.model.draft import Action, Draft, Visit
from app.model.errors import Forbidden, NotFound
from app.model.inputs import first
from app.model.room import Room
from app.model.roster import Member
from rules.core import Answer, Illegal, Prompt, _

NO_SUCH_PICTURE = _("There is no such picture for you in this room.")


def may_upload(room: Room, member: Member) -> bool:
    return room.game.takes_pictures and member.seat is not None and not room.course


def uploader(room: Room, guest: str) -> Member:
    member = room.roster.of_guest(guest)
    if member is None or member.seat is None:
        raise Forbidden(_("You have no seat at this table."))
    if room.course:
        raise Forbidden(_("That is not part of a lesson. Start a real game for it."))
    if not may_upload(room, member):
        raise Illegal(_("{game} has no use for pictures.", game=room.game.title))
    return member


def is_referee(room: Room, member: Member) -> bool:
    return member.seat is not None and room.chairs[member.seat].referee


def check_space(room: Room, member: Member, pictures: Sequence[Kept]) -> None:
    if new := [picture for picture in pictures if not room.album.twin_of(picture)]:
        room.album.check_space(new, is_referee(room, member))


def keeping(picture: Kept, data: bytes) -> Action:
    """A picture that its owner already has here is not kept twice."""

    def keep(draft: Draft, visit: Visit) -> None:
        room = draft.room
        check_space(room, uploader(room, visit.guest), [picture])
        if not room.album.twin_of(picture):
            title = _unused(picture.title, [one.title for one in room.album.owned_by(picture.owner)])
            room.album = Album.of((*room.album.pictures, picture._replace(title=title)))
            draft.pictures[picture.id] = data

    return keep


def _unused(title: str, taken: Sequence[str]) -> str:
    numbered = (f"{title} {number}" for number in range(2, len(taken) + 2))
    return next(one for one in (title, *numbered) if one not in taken)


def discard(draft: Draft, visit: Visit) -> None:
    album = draft.room.album
    wanted = first(visit.form, "picture")
    if wanted not in [picture.id for picture in album.owned_by(draft.member(visit).number)]:
        raise NotFound(NO_SUCH_PICTURE)
    draft.room.album = Album.of(picture for picture in album.pictures if picture.id != wanted)


def check_given(room: Room, seat: str, prompt: Prompt, answer: Answer) -> None:
    """Or a player could make the GM's fogged map their portrait, and so see all of it."""
    given = {picture for field in prompt.fields for picture in field.pictures(answer.values[field.name])}
    member = room.roster.in_seat(seat)
    if given and not (member and given <= {picture.id for picture in room.album.owned_by(member.number)}):
        raise NotFound(NO_SUCH_PICTURE)
