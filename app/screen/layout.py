"""Which panels a viewer's page has, and all that each is given. A panel gets a view, never the state."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from app.model.room import OpenPrompt, Room
from app.screen.people import People
from app.screen.status import game_status, lobby_status
from rules.core import AnyGame, ProseKey, Seat, View, Viewer

Context: TypeAlias = dict[str, Any]
CHANNEL_LINES_SHOWN = 4


class Panel(NamedTuple):
    """`parts` are the contexts of a game's smaller templates, each of which is redrawn by itself."""

    name: str
    context: Context
    parts: Mapping[str, Context] = {}


@dataclass(frozen=True, slots=True)
class Prose:
    """Looks kept text up by a key that the view holds. It cannot list the room's other keys."""

    _texts: Mapping[ProseKey, str]

    def __call__(self, key: ProseKey) -> str:
        return self._texts[key] if key else ""

    def __eq__(self, other: object) -> bool:
        # A key fixes its text, so a panel changes only when the keys in its view do.
        return isinstance(other, Prose)


def table_of(
    view: View, names: Mapping[Seat, str], prose: Mapping[ProseKey, str], forms: Sequence[OpenPrompt] = ()
) -> Context:
    """What a game's own templates are given."""
    on_board = {form.prompt.key: form for form in forms if form.prompt.on_board}
    return {"view": view, "names": names, "prose": Prose(prose), "forms": on_board}


def game_panels(game: AnyGame, table: Context) -> Iterator[Panel]:
    split = game.parts(table["view"])
    for name in ("board", "notes") if game.notes_title else ("board",):
        parts = split.get(name)
        yield Panel(name, {"part_names": list(parts)}, parts) if parts else Panel(name, table)


def layout(room: Room, viewer: Viewer, people: People) -> Iterator[Panel]:
    stage = room.status
    view: View | None = room.head.position.view(viewer) if room.head else None
    forms = room.open_prompts(viewer)
    table = table_of(view, people.names, room.prose, forms) if view else {}
    yield Panel(
        "status", {"status": game_status(room, view, forms, people) if view else lobby_status(people)}
    )
    yield Panel("seats", {"people": people, "started": view is not None})
    if view:
        yield from game_panels(room.game, table)
    else:
        yield Panel("board", {"view": None, "people": people})
        if room.game.notes_title:
            yield Panel("notes", {"view": None})
    yield Panel("prompts", _prompts(room, viewer, people, table, forms))
    channels = view.channels if view else ()
    reply_to = _reply_channel(room, view) if view and channels else ""
    yield Panel("chat", {"joined": people.you is not None, "channels": channels, "reply_to": reply_to})
    yield Panel("room", {"people": people, "status": stage})


def _reply_channel(room: Room, view: View) -> str:
    """Where the chat box points unless its user says otherwise: never wider than the line that it answers."""
    if docked := next((channel for channel in view.channels if channel.docked), None):
        return docked.key
    said = (line for line in reversed(room.feed(view.viewer).latest) if line.kind == "chat")
    key = next((line.channel for line in said), "")
    return key if any(channel.key == key for channel in view.channels) else ""


def _prompts(room: Room, viewer: Viewer, people: People, table: Context, forms: list[OpenPrompt]) -> Context:
    """`blocks` keeps the game's order, with all the alternatives together at the place of the first."""
    blocks: list[list[OpenPrompt]] = []
    alternatives: list[OpenPrompt] = []
    groups: dict[str, list[OpenPrompt]] = {}
    for form in [form for form in forms if not form.prompt.on_board]:
        if not form.prompt.optional:
            blocks += [] if alternatives else [alternatives]
            alternatives.append(form)
        elif form.prompt.group:
            groups.setdefault(form.prompt.group, []).append(form)
        else:
            blocks.append([form])
    docked = [
        (
            channel,
            [line for line in room.feed(viewer).latest if line.channel == channel.key][-CHANNEL_LINES_SHOWN:],
        )
        for channel in (table["view"].channels if table else ())
        if channel.docked
    ]
    undo = room.head.marks.undo.get(viewer) if room.head and viewer and not people.request else None
    you = people.you
    settled = room.head and not room.finished and you and you.seat and not you.away and not people.request
    return {
        **(table if blocks or groups else {}),
        "door": None if settled else {"people": people, "status": room.status, "finished": room.finished},
        "blocks": blocks,
        "groups": groups,
        "docked": docked,
        "sidelined": table["view"].sidelined if table and not room.finished else "",
        "undo": undo and ("ask" if undo.rolled else "free"),
        "undoes_bots": bool(undo and undo.bot_steps),
    }
