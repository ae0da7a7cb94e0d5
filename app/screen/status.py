"""The line that says what is wanted of a viewer, or else why the table is waiting."""

from collections.abc import Sequence
from typing import NamedTuple

from app.model.room import OpenPrompt, Room
from app.screen.people import People, Person
from rules.core import View
from rules.core.words import listed


class Status(NamedTuple):
    """`awaited` gives places in the row of seats, so that the row need not be sent with every move."""

    stage: str
    line: str = ""
    headline: str = ""
    your_move: bool = False
    deadline: int | None = None
    awaited: tuple[int, ...] = ()


def lobby_status(people: People) -> Status:
    if people.you_may_start:
        return Status("lobby", "Invite your friends, then start.")
    if people.host_is_gone:
        return Status("lobby", "The host has gone, so any player may start.")
    return Status("lobby", "Waiting for the host to start.")


def game_status(room: Room, view: View, forms: Sequence[OpenPrompt], people: People) -> Status:
    asked = [form.prompt.title for form in forms if not form.prompt.optional]
    if asked and view.viewer:
        line = asked[0] if len(asked) == 1 else view.status
        deadline = room.deadline(view.viewer)
    else:
        line = _why_waiting(room, view, people)
        deadline = max(filter(None, map(room.public_deadline, view.awaited)), default=None)
    return Status(
        stage=room.status,
        line=line,
        headline=room.outcome.headline if room.outcome else "",
        your_move=bool(asked),
        deadline=round(deadline) if deadline else None,
        awaited=tuple([place for place, seat in enumerate(room.chairs, 1) if seat in view.awaited]),
    )


def _why_waiting(room: Room, view: View, people: People) -> str:
    if room.finished:
        return ""
    if people.request and people.request.kind == "takeback":
        return f"{people.request.by.name} asks for a takeback. {_waiting_for(people.request.undecided)}"
    awaited = [one for one in people.everyone if one.seat in view.awaited and not (one.away or one.you)]
    if room.outcome and awaited:
        return _waiting_for(awaited)
    if absent := [one.name for one in awaited if not one.present]:
        return f"{view.status} {listed(absent)} {'is' if len(absent) == 1 else 'are'} offline."
    return view.status


def _waiting_for(awaited: Sequence[Person]) -> str:
    names = [one.name if one.present else f"{one.name} (offline)" for one in awaited]
    return f"Waiting for {listed(names)}." if names else ""
