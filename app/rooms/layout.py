"""Which panels a viewer's page has, and all that each is given. A panel gets a view, never the state."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from app.rooms.people import People
from app.rooms.room import OpenPrompt, Room
from rules.core import AnyGame, ProseKey, Seat, View, Viewer

Context: TypeAlias = dict[str, Any]
CHANNEL_LINES_SHOWN = 4


class Panel(NamedTuple):
    """`parts` are the contexts of a game's smaller templates, each of which is redrawn by itself."""

    name: str
    context: Context
    parts: Mapping[str, Context] = {}


class Status(NamedTuple):
    """`awaited` gives places in the row of seats, so that the row need not be sent with every move."""

    stage: str
    line: str = ""
    headline: str = ""
    your_move: bool = False
    deadline: int | None = None
    awaited: tuple[int, ...] = ()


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
    yield Panel("status", {"status": _status(room, view, forms) if view else _lobby_status(people)})
    yield Panel("seats", {"people": people, "started": view is not None})
    if view:
        yield from game_panels(room.game, table)
    else:
        yield Panel("board", {"view": None, "people": people, "options": room.options})
        if room.game.notes_title:
            yield Panel("notes", {"view": None})
    yield Panel("prompts", _prompts(room, viewer, people, table, forms))
    channels = [channel for channel in view.channels if not channel.docked] if view else []
    yield Panel("chat", {"joined": people.you is not None, "channels": channels})
    yield Panel("room", {"people": people, "status": stage})


def _lobby_status(people: People) -> Status:
    hosting = people.you and people.you.host
    return Status(
        "lobby", "Invite your friends, then start." if hosting else "Waiting for the host to start."
    )


def _status(room: Room, view: View, forms: Sequence[OpenPrompt]) -> Status:
    asked = [form.prompt.title for form in forms if not form.prompt.optional]
    deadline = room.deadline(view.viewer) if view.viewer and asked else None
    return Status(
        stage=room.status,
        line=asked[0] if len(asked) == 1 else view.status,
        headline=room.outcome.headline if room.outcome else "",
        your_move=bool(asked),
        deadline=round(deadline) if deadline else None,
        awaited=tuple([place for place, seat in enumerate(room.chairs, 1) if seat in view.awaited]),
    )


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
        "undo": undo and ("ask" if undo.rolled else "free"),
    }
