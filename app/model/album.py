"""A room's pictures, without their bytes, and how many it may have."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.model.errors import TooLarge
from rules.core import Picture, _

MB = 1024 * 1024
LARGEST_PICTURE = 20 * MB
LONGEST_TITLE = 60


class Quota(NamedTuple):
    pictures: int
    bytes: int


ROOMS_QUOTA = Quota(200, 100 * MB)
PLAYERS_QUOTA = Quota(5, 10 * MB)
"""So that a player cannot use up what the referee needs."""
LARGEST_BUNDLE = ROOMS_QUOTA.bytes + 5 * MB


class Kept(NamedTuple):
    """`owner` is the number of the member who uploaded it. By its `digest`, a second upload is known."""

    id: Picture
    owner: int
    title: str
    size: int
    digest: str


@dataclass(frozen=True, slots=True)
class Album:
    pictures: tuple[Kept, ...] = ()
    ids: frozenset[Picture] = frozenset()

    @classmethod
    def of(cls, pictures: Iterable[Kept]) -> "Album":
        kept = tuple(pictures)
        return cls(kept, frozenset(picture.id for picture in kept))

    def owned_by(self, member: int) -> tuple[Kept, ...]:
        return tuple([picture for picture in self.pictures if picture.owner == member])

    def own_with(self, member: int, digest: str) -> Kept | None:
        return next((one for one in self.owned_by(member) if one.digest == digest), None)

    def twin_of(self, new: Kept) -> Kept | None:
        return self.own_with(new.owner, new.digest)

    def check_space(self, new: Sequence[Kept], referee: bool) -> None:
        """`new` are all one member's."""
        if not referee and _exceeds([*self.owned_by(new[0].owner), *new], PLAYERS_QUOTA):
            full = _(
                "A player may keep {pictures} pictures, of {size} MB in all. Delete one in the Room tab."
            )
            raise TooLarge(full.fill(pictures=PLAYERS_QUOTA.pictures, size=PLAYERS_QUOTA.bytes // MB))
        if _exceeds([*self.pictures, *new], ROOMS_QUOTA):
            full = _("A room may keep {pictures} pictures, of {size} MB in all. Delete some in the Room tab.")
            raise TooLarge(full.fill(pictures=ROOMS_QUOTA.pictures, size=ROOMS_QUOTA.bytes // MB))


def _exceeds(pictures: Sequence[Kept], quota: Quota) -> bool:
    return len(pictures) > quota.pictures or sum(picture.size for picture in pictures) > quota.bytes
