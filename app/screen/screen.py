"""The only exit for game data: one viewer's panels, as HTML."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from markupsafe import Markup

from app.model.feed import Entry
from app.model.room import Room
from app.screen.layout import Context, Panel, layout
from app.screen.pages import Pages
from app.screen.people import People, people_of
from rules.core import Viewer

_ON_TV = ("status", "seats", "board")


def out_of_band(html: str) -> str:
    """Tell htmx to morph this element into the one with its id, which keeps focus and typed text."""
    return str.replace(html, ">", ' hx-swap-oob="outerMorph">', 1)


class Screen:
    """What one guest sees of one room. It remembers what it has sent, so as to send only changes.

    `notes_hidden` is set while the page says that it shows another tab.
    """

    def __init__(self, pages: Pages, room: Room, guest: str, site: str, tv: bool = False) -> None:
        self._pages, self._game, self._guest, self._tv = pages, room.game, "" if tv else guest, tv
        self.common: Context = {
            "game": room.game,
            "art": pages.art(room.game),
            "code": room.code,
            "here": f"{pages.root}/r/{room.code}",
            "invite": f"{site}/r/{room.code}",
            "tv": tv,
            "entered": {},
        }
        self.notes_hidden = False
        self._drawn_from: object = None
        self._contexts: dict[str, Context] = {}
        self._fingerprints: dict[str, int] = {}
        self._feed: tuple[Viewer, int, int] | None = None
        self._people: tuple[object, People] | None = None

    def viewer(self, room: Room) -> Viewer:
        return room.seat_of(self._guest)

    def page(self, room: Room, present: Collection[str], entered: Mapping[str, object]) -> dict[str, Markup]:
        """Every panel, with a refused form filled in as it was sent."""
        viewer = self.viewer(room)
        panels = {
            panel.name: self.draw(panel._replace(context=panel.context | {"entered": entered}))
            for panel in self._layout(room, viewer, present)
        }
        return panels | {"feed": self._whole_feed(room, viewer)}

    def changes(self, room: Room, present: Collection[str]) -> str:
        """The panels that differ from those last sent: all of them at first, and often nothing."""
        source = (room, present, self.notes_hidden)
        if source == self._drawn_from:  # as it is for nearly every heartbeat
            return ""
        self._drawn_from, viewer, changed = source, self.viewer(room), []
        for panel in self._layout(room, viewer, present):
            if panel.name == "notes" and self._can_wait(panel, room, viewer):
                continue
            if self._is_new(panel.name, panel.context):
                html = self._draw(panel)
                if self._differs(panel.name, html) or panel.parts:
                    changed.append(html)
                continue
            for name, context in panel.parts.items():
                if self._is_new(f"part-{name}", context):
                    html = self._part(name, context)
                    if self._differs(f"part-{name}", html):
                        changed.append(html)
        return "".join(map(out_of_band, changed)) + self._feed_changes(room, viewer)

    def draw(self, panel: Panel) -> Markup:
        return Markup(self._draw(panel))

    def lines(self, entries: Iterable[tuple[int, Entry]]) -> Markup:
        draw, art = self._pages.fragment, self.common["art"]
        lines = [
            f'<li id="line-{number}" {draw("room/line.html", "line", line, art)}</li>'
            for number, line in entries
        ]
        return Markup("".join(lines))

    def _draw(self, panel: Panel) -> str:
        if panel.name == "status":
            return self._pages.fragment("room/panels/status.html", "status_line", panel.context["status"])
        parts = []
        for name, context in panel.parts.items():
            parts.append(self._part(name, context))
            self._is_new(f"part-{name}", context)
            self._differs(f"part-{name}", parts[-1])
        context = self.common | panel.context | {"parts": parts and Markup("".join(parts))}
        return self._pages.render(f"room/panels/{panel.name}.html", context)

    def _part(self, name: str, context: Context) -> str:
        html = self._pages.render(f"games/{self._game.key}/parts/{name}.html", self.common | context)
        return f'<div id="part-{name}">{html}</div>'

    def _can_wait(self, notes: Panel, room: Room, viewer: Viewer) -> bool:
        """Hidden notes catch up when shown. Their forms cannot wait: a tap on the board may use them."""
        essentials = {"of": (viewer, room.match, room.status), "forms": notes.context.get("forms")}
        return not self._is_new("notes-essentials", essentials) and self.notes_hidden

    def _is_new(self, name: str, context: Context) -> bool:
        new = self._contexts.get(name) != context
        self._contexts[name] = context  # even if equal, or it would keep an old position in memory
        return new

    def _differs(self, name: str, html: str) -> bool:
        before, self._fingerprints[name] = self._fingerprints.get(name), hash(html)
        return before != self._fingerprints[name]

    def _layout(self, room: Room, viewer: Viewer, present: Collection[str]) -> Iterator[Panel]:
        basis = (room.roster, present, room.status)
        if self._people is None or self._people[0] != basis:
            self._people = basis, people_of(room, self._guest, present)
        panels = layout(room, viewer, self._people[1])
        return (panel for panel in panels if panel.name in _ON_TV) if self._tv else panels

    def _whole_feed(self, room: Room, viewer: Viewer) -> Markup:
        return self.draw(
            Panel("feed", {"lines": self.lines(room.feed(viewer).after(0)), "match": room.match})
        )

    def _feed_changes(self, room: Room, viewer: Viewer) -> str:
        feed, sent = room.feed(viewer), self._feed
        self._feed = viewer, room.match, feed.length
        if sent == self._feed:
            return ""
        if sent and sent[:2] == (viewer, room.match) and 0 < feed.length - sent[2] <= len(feed.latest):
            new = feed.after(sent[2])
            if not any(line.retracts for _, line in new):
                return f'<ol id="lines" hx-swap-oob="beforeend">{self.lines(new)}</ol>'
        return out_of_band(self._whole_feed(room, viewer))
