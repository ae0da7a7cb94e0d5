"""A few lines for someone who has been away: what happened to them, the big moments, and who spoke."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.model.feed import Line
from app.model.room import Room
from rules.core import Viewer

MOST_LINES_READ = 1000
LINES_OF_EACH_KIND = 4


class Summary(NamedTuple):
    yours: list[Line]
    table: list[Line]
    chat: list[Line]


def of(room: Room, viewer: Viewer, missed: Sequence[Line]) -> Summary:
    pieces = room.game.own_pieces(room.head.position.view(viewer)) if room.head and viewer else ()
    events = [line for line in missed if line.kind == "event" and not line.undone]
    yours = [line for line in events if _concerns(line, viewer, pieces)]
    others = [line for line in events if not _concerns(line, viewer, pieces) and line.tone != "heading"]
    chat = [line for line in missed if line.kind == "chat" and not line.reaction]
    return Summary(_greatest(yours), _greatest(others), chat[-LINES_OF_EACH_KIND:])


def _concerns(line: Line, viewer: Viewer, pieces: Collection[str]) -> bool:
    return line.is_private or viewer in line.names or any(beat.piece in pieces for beat in line.beats)


def _greatest(lines: list[Line]) -> list[Line]:
    """The weightiest, and of equals the latest, in the order in which they happened."""
    places = sorted(range(len(lines)), key=lambda place: (_weight(lines[place]), place))
    return [lines[place] for place in sorted(places[-LINES_OF_EACH_KIND:])]


def _weight(line: Line) -> int:
    kinds = {beat.kind for beat in line.beats}
    if kinds & {"moment", "falls"}:
        return 3
    return 2 if kinds & {"hurts", "confides"} else int(line.tone != "plain")
