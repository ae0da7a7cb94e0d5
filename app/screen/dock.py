"""The dock, where a guest acts: the game's forms, the room's own questions, private chat and the takeback."""

from collections.abc import Sequence
from typing import NamedTuple

from app.actions.forecast import may_guess
from app.model.feed import Line
from app.model.room import Room, Undo
from app.model.roster import Member
from app.screen.controls import control
from app.screen.forms import DrawnForm
from rules.core import Channel, Region, View, _

CHANNEL_LINES_SHOWN = 4


class Fold(NamedTuple):
    """Of the folds that share a `set`, one at most is open."""

    title: str
    set: str
    open: bool


class DockedChannel(NamedTuple):
    here: str
    channel: Channel
    lines: tuple[Line, ...]


class Takeback(NamedTuple):
    here: str
    label: str


class Forecast(NamedTuple):
    here: str
    made: bool


def dock(members: Sequence[Region]) -> Region:
    return Region("prompts", "/room/dock.dock", inner=tuple(members), is_list=True)


def questions(forms: Sequence[DrawnForm]) -> list[Region]:
    """In the game's order, with all the alternatives at the place of the first, and then the groups."""
    forms = [form for form in forms if not form.prompt.on_board]
    alternatives = [form for form in forms if not form.prompt.optional]
    groups: dict[str, list[DrawnForm]] = {}
    regions = []
    for form in forms:
        if form.prompt.optional and form.prompt.group:
            groups.setdefault(form.prompt.group, []).append(form)
        elif form.prompt.optional:
            regions.append(Region(_id(form), "/room/dock.question", form.prompt.title, (form.region,)))
        elif len(alternatives) == 1:
            regions.append(Region(_id(form), "/room/dock.the_question", form.prompt.title, (form.region,)))
        elif form is alternatives[0]:
            regions.append(_alternatives(alternatives))
    return regions + [_group(title, members) for title, members in groups.items()]


def _id(form: DrawnForm) -> str:
    """With its token, each new question starts fresh. An optional one stays folded as it was left."""
    return f"prompt-{form.prompt.key if form.prompt.optional else form.token}"


def _folded(form: DrawnForm, set: str, open: bool) -> Region:
    return Region(_id(form), "/room/dock.folded", Fold(form.prompt.title, set, open), (form.region,))


def _alternatives(forms: Sequence[DrawnForm]) -> Region:
    chosen = next((form for form in forms if form.refused), forms[0])
    tabs = [_folded(form, f"move-{forms[0].token}", form is chosen) for form in forms]
    return Region("alternatives", "/room/dock.alternatives", inner=tuple(tabs))


def _group(title: str, forms: Sequence[DrawnForm]) -> Region:
    if len(forms) == 1:
        members = [Region(_id(forms[0]), "/room/dock.question", "", (forms[0].region,))]
    else:
        members = [_folded(form, "optional", form.refused) for form in forms]
    id = "group-" + "-".join(title.lower().split())
    fold = Fold(title, "groups", any(form.refused for form in forms))
    return Region(id, "/room/dock.group", fold, tuple(members), is_list=True)


def sidelined(room: Room, view: View) -> list[Region]:
    if not view.sidelined or room.finished:
        return []
    return [Region("sidelined", "/room/dock.sidelined", view.sidelined)]


def channels(room: Room, view: View, here: str) -> list[Region]:
    return [_channel(room, view, channel, here) for channel in view.channels if channel.docked]


def _channel(room: Room, view: View, channel: Channel, here: str) -> Region:
    lines = [line for line in room.feed(view.viewer).latest if line.channel == channel.key]
    shows = DockedChannel(here, channel, tuple(lines[-CHANNEL_LINES_SHOWN:]))
    return Region(f"docked-{channel.key}", "/room/chat.docked", shows)


def takeback(room: Room, view: View, here: str) -> list[Region]:
    undo = room.head.marks.undo.get(view.viewer) if room.head and view.viewer else None
    if undo is None or room.roster.motion:
        return []
    return [Region("takeback", "/room/dock.takeback", Takeback(here, _takeback_label(undo)))]


def forecast(room: Room, view: View, member: Member | None, here: str) -> list[Region]:
    if member is None or not may_guess(room, member) or room.outcome:
        return []
    fields = tuple(
        control(one, one.write(member.guesses.get(one.name)), id=f"guess-{one.name}")
        for one in room.game.forecast(view)
    )
    shows = Forecast(here, bool(member.guesses))
    return [Region(f"forecast-{room.match}", "/room/dock.forecast", shows, fields)] if fields else []


def review(room: Room, here: str) -> list[Region]:
    """At the end of a mission. Once the game is over for good, the link stands beside the rematch."""
    if room.outcome and not room.finished and room.game.reviewer and not room.course:
        return [Region("review", "/room/dock.review", here)]
    return []


def _takeback_label(undo: Undo) -> str:
    if undo.bot_steps and undo.rolled:
        return _("Ask to take back my last move, and the bots' since")
    if undo.bot_steps:
        return _("Take back my last move, and the bots' since")
    return _("Ask to take back my last roll") if undo.rolled else _("Take back my last move")
