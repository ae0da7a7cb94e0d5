"""The only exit for game data. Each template is given one viewer's view, never the state."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from markupsafe import Markup

from app.pages import Pages
from app.rooms.feed import Entry
from app.rooms.people import People, people_of
from app.rooms.room import OpenPrompt, Room
from rules.core import ProseKey, Seat, View, Viewer

Context: TypeAlias = dict[str, Any]
CHANNEL_LINES_SHOWN = 4


@dataclass(frozen=True, slots=True)
class Prose:
    """Looks kept text up by a key that the view holds. It cannot list the room's other keys."""

    _texts: Mapping[ProseKey, str]

    def __call__(self, key: ProseKey) -> str:
        return self._texts[key] if key else ""

    def __eq__(self, other: object) -> bool:
        # A key fixes its text, so a panel changes only when the keys in its view do.
        return isinstance(other, Prose)


class Screen:
    """What one guest sees of one room. It remembers what it has sent, so as to send only changes."""

    def __init__(self, pages: Pages, room: Room, guest: str, site: str, tv: bool = False) -> None:
        self._pages, self._guest, self._tv = pages, guest, tv
        self.common: Context = {
            "game": room.game,
            "art": pages.art(room.game),
            "code": room.code,
            "here": f"{pages.root}/r/{room.code}",
            "invite": f"{site}/r/{room.code}",
            "tv": tv,
            "entered": {},
        }
        self._contexts: dict[str, Context] = {}
        self._fingerprints: dict[str, int] = {}
        self._feed: tuple[Viewer, int, int] | None = None
        self._people: tuple[object, People] | None = None

    def viewer(self, room: Room) -> Viewer:
        return None if self._tv else room.seat_of(self._guest)

    def page(
        self, room: Room, present: Collection[str], entered: Mapping[str, list[str]]
    ) -> dict[str, Markup]:
        """Every panel, with a refused form filled in as it was sent."""
        panels = {
            name: self.panel(name, context | {"entered": entered})
            for name, context in self._layout(room, present)
        }
        return panels | {"feed": self._whole_feed(room, oob=False)}

    def changes(self, room: Room, present: Collection[str]) -> str:
        """The panels that differ from those last sent: all of them at first, and often nothing."""
        parts = []
        for name, context in self._layout(room, present):
            if self._contexts.get(name) == context:
                continue
            self._contexts[name] = context
            html = self.panel(name, context, oob=True)
            if self._fingerprints.get(name) != hash(html):
                self._fingerprints[name] = hash(html)
                parts.append(html)
        return "".join([*parts, self._feed_changes(room)])

    def panel(self, name: str, context: Context, oob: bool = False) -> Markup:
        return self._pages.render(f"room/panels/{name}.html", self.common | context | {"oob": _swap(oob)})

    def table(
        self,
        view: View | None,
        names: Mapping[Seat, str],
        prose: Mapping[ProseKey, str],
        forms: Sequence[OpenPrompt] = (),
    ) -> Context:
        """What a game's own templates are given."""
        on_board = {form.prompt.key: form for form in forms if form.prompt.on_board}
        return {"view": view, "names": names, "prose": Prose(prose), "forms": on_board}

    def lines(self, entries: Sequence[tuple[int, Entry]]) -> Markup:
        return self._pages.render("room/lines.html", self.common | {"lines": entries})

    def _layout(self, room: Room, present: Collection[str]) -> Iterator[tuple[str, Context]]:
        viewer, people = self.viewer(room), self._people_of(room, present)
        view: View | None = room.head.position.view(viewer) if room.head else None
        forms = room.open_prompts(viewer)
        table = self.table(view, people.names, room.prose, forms)
        asked = [form.prompt.title for form in forms if not form.prompt.optional]
        yield (
            "status",
            {
                "status": room.status,
                "line": view.status if view else "",
                "outcome": room.outcome,
                "asked": asked,
                "deadline": room.deadline(viewer) if viewer else None,
            },
        )
        yield (
            "seats",
            {"people": people, "awaited": list(view.awaited) if view else [], "started": bool(view)},
        )
        yield "board", table if view else {"view": None, "people": people, "options": room.options}
        if self._tv:
            return
        if room.game.notes_title:
            yield "notes", table
        channels = view.channels if view else ()
        feed = room.feed(viewer).latest
        docked = [
            (channel, [entry for entry in feed if entry.channel == channel.key][-CHANNEL_LINES_SHOWN:])
            for channel in channels
            if channel.docked
        ]
        undo = room.head.marks.undo.get(viewer) if room.head and viewer else None
        in_panel = [form for form in forms if not form.prompt.on_board]
        yield (
            "prompts",
            {
                **(table if in_panel else {}),
                "open": in_panel,
                "docked": docked,
                "people": people,
                "status": room.status,
                "finished": room.finished,
                "undo": undo and ("ask" if undo.rolled else "free"),
            },
        )
        yield "chat", {"joined": bool(people.you), "channels": [c for c in channels if not c.docked]}
        yield "room", {"people": people, "status": room.status}

    def _people_of(self, room: Room, present: Collection[str]) -> People:
        basis = (room.roster, present, room.status)
        if self._people is None or self._people[0] != basis:
            self._people = basis, people_of(room, "" if self._tv else self._guest, present)
        return self._people[1]

    def _whole_feed(self, room: Room, oob: bool) -> Markup:
        lines = self.lines(room.feed(self.viewer(room)).after(0))
        return self.panel("feed", {"lines": lines, "match": room.match}, oob)

    def _feed_changes(self, room: Room) -> str:
        viewer = self.viewer(room)
        feed, sent = room.feed(viewer), self._feed
        self._feed = viewer, room.match, feed.count
        if (
            sent is None
            or sent[:2] != (viewer, room.match)
            or not 0 <= feed.count - sent[2] <= len(feed.latest)
        ):
            return self._whole_feed(room, oob=True)
        if feed.count == sent[2]:
            return ""
        return f'<ol id="lines" hx-swap-oob="beforeend">{self.lines(feed.after(sent[2]))}</ol>'


def _swap(oob: bool) -> Markup:
    return Markup(' hx-swap-oob="outerMorph"' if oob else "")
