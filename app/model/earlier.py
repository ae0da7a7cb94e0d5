"""A game that a room has left for another."""

from typing import Any

from app.model.roster import Record
from rules.core import Level, ProseKey, SavedText, Seat


class EarlierGame(Record):
    """pack: the key under which the text of its content pack is kept, if it has one.
    seats: by member's number. `names` has those of all the seats that were in play.
    result: the last headline. One that is not `finished` is shelved, and can be resumed.
    """

    number: int
    game: str
    players: int
    options: dict[str, Any]
    pack: ProseKey
    pack_file: str
    seats: dict[int, Seat]
    names: dict[Seat, SavedText]
    held: dict[str, tuple[Seat, ...]]
    levels: dict[Seat, Level]
    result: SavedText
    finished: bool
