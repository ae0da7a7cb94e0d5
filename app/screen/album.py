"""A member's own pictures: listed in the Room tab, and offered by the forms that take one."""

from typing import NamedTuple

from app.actions.pictures import is_referee, may_upload
from app.model.album import MB, PLAYERS_QUOTA, ROOMS_QUOTA, Kept
from app.model.room import Room
from app.model.roster import Member
from rules.core import Region


class Shelf(NamedTuple):
    """It counts only the member's own, since the size of the referee's would tell of what is prepared."""

    here: str
    may_upload: bool
    pictures: int
    megabytes: float
    most_pictures: int
    most_megabytes: int


class Thumbnail(NamedTuple):
    here: str
    id: str
    title: str


def own_pictures(room: Room, guest: str) -> tuple[Kept, ...]:
    member = room.roster.of_guest(guest) if room.album.pictures else None
    return room.album.owned_by(member.number) if member else ()


def shelf(room: Room, member: Member, here: str) -> list[Region]:
    own = room.album.owned_by(member.number)
    if not (own or may_upload(room, member)):
        return []
    quota = ROOMS_QUOTA if is_referee(room, member) else PLAYERS_QUOTA
    used = round(sum(picture.size for picture in own) / MB, 1)
    shows = Shelf(here, may_upload(room, member), len(own), used, quota.pictures, quota.bytes // MB)
    thumbnails = tuple(
        Region(f"picture-{one.id}", "/room/album.thumbnail", Thumbnail(here, one.id, one.title))
        for one in own
    )
    parts = (
        Region("album-head", "/room/album.head", shows),
        Region("album", "/room/album.list", inner=thumbnails, is_list=True),
    )
    return [Region("room-pictures", "/room/album.shelf", inner=parts)]
