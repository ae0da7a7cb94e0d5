"""The line that says what is wanted of a viewer, or else why the table is waiting."""

from collections.abc import Sequence
from typing import NamedTuple

from app.actions.hints import allows_hints
from app.model.room import OpenPrompt, Progress, Room
from app.screen.people import People, Person
from rules.core import Region, View, _, listed, plural, sentences
from rules.core.messages import naming

SLOW_TIMER = 3600
MOST_NAMED = 6


class Status(NamedTuple):
    """awaited: places in the row of seats, so that the row need not be sent with every move.
    openly: everyone knows that it is this viewer's move, so a sound may say so.
    live: the game goes on and is no slow one, so the screen should stay awake.
    """

    progress: Progress
    line: str = ""
    headline: str = ""
    your_move: bool = False
    deadline: int | None = None
    awaited: tuple[int, ...] = ()
    openly: bool = False
    live: bool = False
    may_hint: bool = False


def status_line(room: Room, view: View | None, prompts: Sequence[OpenPrompt], people: People) -> Region:
    status = _in_play(room, view, prompts, people) if view else Status("lobby", _in_the_lobby(room, people))
    return Region("status", "/room/topline.status", status)


def _in_the_lobby(room: Room, people: People) -> str:
    if people.you is None:
        return _("Join before the game starts.")
    if people.you_may_start and 0 < len(people.others) <= MOST_NAMED:
        here = plural(
            "{names} is here.",
            "{names} are here.",
            len(people.others),
            names=listed(one.name for one in people.others),
        )
        return sentences(here, _("Start when you are ready."))
    if people.you_may_start:
        return _("Invite your friends, then start.")
    if room.earlier and not people.host_is_gone:
        shelved = _("The last game is on the shelf.") if not room.earlier[-1].finished else ""
        return sentences(shelved, _("Next is {game}, when the host starts it.", game=room.game.title))
    if people.host_is_gone:
        return _("The host has gone, so any player may start.")
    return _("Waiting for the host to start.")


def _in_play(room: Room, view: View, prompts: Sequence[OpenPrompt], people: People) -> Status:
    assert room.head
    asked = [one.prompt.title for one in prompts if not one.prompt.optional]
    line = _why_waiting(room, view, people) if not asked else asked[0] if len(asked) == 1 else view.status
    deadline = _deadline(room, view, bool(asked)) if room.roster.timer else None
    outcome = room.outcome
    awaited = [place for place, seat in enumerate(room.chairs, 1) if seat in view.awaited]
    return Status(
        progress=room.progress,
        line=naming(line, room.player_name),
        headline=naming(outcome.headline, room.player_name) if outcome else "",
        your_move=bool(asked),
        deadline=deadline,
        awaited=tuple(awaited),
        openly=bool(asked) and view.viewer in room.head.position.view(None).awaited,
        live=not room.finished and room.roster.timer < SLOW_TIMER,
        may_hint=bool(asked) and allows_hints(room),
    )


def _deadline(room: Room, view: View, asked: bool) -> int | None:
    if asked and view.viewer:
        deadline = room.deadline(view.viewer)
    else:
        deadline = max(filter(None, map(room.public_deadline, view.awaited)), default=None)
    return round(deadline) if deadline else None


def _why_waiting(room: Room, view: View, people: People) -> str:
    if room.course and not room.next_in_lesson:
        return _("That was the lesson. You know enough to play.")
    if room.finished:
        return ""
    if people.request and people.request.kind == "takeback":
        asking = _("{name} asks for a takeback.", name=people.request.by.name)
        return sentences(asking, _waiting_for(people.request.undecided))
    awaited = [one for one in people.everyone if one.seat in view.awaited and not (one.away or one.you)]
    if room.outcome and awaited:
        return _waiting_for(awaited)
    if absent := [one.name for one in awaited if not one.present]:
        offline = plural("{names} is offline.", "{names} are offline.", len(absent), names=listed(absent))
        return sentences(view.status, offline)
    return view.status


def _waiting_for(awaited: Sequence[Person]) -> str:
    names = [one.name if one.present else _("{name} (offline)", name=one.name) for one in awaited]
    return _("Waiting for {names}.", names=listed(names)) if names else ""
