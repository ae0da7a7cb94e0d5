"""The feed and the chat box."""

from collections.abc import Iterable
from typing import NamedTuple

from app.actions.chat import REACTIONS, TABLE
from app.model.feed import Line
from app.model.room import Room
from app.screen.forms import Entered
from rules.core import Channel, Region, View, Viewer


class FeedEnd(NamedTuple):
    """`earlier` is a link to the lines before these, if there are any."""

    match: int
    reader: Viewer
    earlier: str
    edition: int


class ChatBox(NamedTuple):
    """`reply_to` is where it points unless its user says otherwise, and `chosen` where it points now."""

    here: str
    joined: bool
    channels: tuple[Channel, ...]
    reply_to: str
    chosen: str
    text: str

    @property
    def reactions(self) -> dict[str, str]:
        return dict(REACTIONS)

    @property
    def chosen_is_closed(self) -> bool:
        return self.chosen not in (TABLE, *(channel.key for channel in self.channels))

    @property
    def has_one_audience(self) -> bool:
        return not self.channels and not self.chosen_is_closed


def chat_box(room: Room, view: View | None, here: str, joined: bool, entered: Entered) -> Region:
    channels = tuple(view.channels) if view else ()
    reply_to = _reply_channel(room, view) if view and channels else ""
    if entered.action == "chat":
        box = ChatBox(
            here, joined, channels, reply_to, entered.value("channel") or TABLE, entered.value("text")
        )
    else:
        box = ChatBox(here, joined, channels, reply_to, reply_to or TABLE, "")
    return Region("chat", "/room/chat.box", box)


def _reply_channel(room: Room, view: View) -> str:
    """Never wider than the line that it answers."""
    if docked := next((channel for channel in view.channels if channel.docked), None):
        return docked.key
    said = (line for line in reversed(room.feed(view.viewer).latest) if line.kind == "chat")
    key = next((line.channel for line in said), "")
    return key if any(channel.key == key for channel in view.channels) else ""


def lines(numbered: Iterable[tuple[int, Line]]) -> tuple[Region, ...]:
    return tuple([Region(f"line-{number}", "/room/feed.line", line) for number, line in numbered])


def feed(room: Room, viewer: Viewer, here: str) -> Region:
    latest = room.feed(viewer).after(0)
    first = latest[0][0] if latest else 1
    shows = FeedEnd(
        room.match, viewer, f"{here}/feed?before={first}" if first > 1 else "", room.roster.edition
    )
    return Region("feed", "/room/feed.feed", shows, lines(latest))
