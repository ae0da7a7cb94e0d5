"""The home page's list of a guest's rooms. Beyond their own turn, it tells only public facts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.actions.hosting import DAY, HOUR, MINUTE, in_words
from app.actions.learning import LEARNER
from app.storage.guests import YourRoom
from rules.core import _, listed, sentences
from rules.core.messages import Language
from rules.games import GAMES

A_MOMENT = 10 * MINUTE
_SECOND_OF_A_NAME = re.compile(r" \(\d+\)$")
_STATUSES = {
    "lobby": _("Not started"),
    "playing": _("In play"),
    "finished": _("Over"),
    "between": _("Between games"),
}


class Listed(NamedTuple):
    code: str
    title: str
    game: str
    seat: str
    people: list[str]
    status: str
    waiting: str
    your_turn: bool
    hidden: bool


def listing(rooms: Sequence[YourRoom], now: float) -> list[Listed]:
    """Your turns first, and then the newest."""
    ordered = sorted(rooms, key=lambda room: (not room.your_turn, room.status == "finished", -room.made_at))
    return [_listed(room, now) for room in ordered]


def remembered(rooms: Sequence[YourRoom], language: Language) -> dict[str, list[str]]:
    """The fields that say who this guest was in their newest room."""
    named = [room.you for room in rooms if room.you.name not in (LEARNER, language.words(LEARNER))]
    if not named:
        return {}
    you = named[-1]
    look = {"colour": [you.look.colour], "avatar": [you.look.avatar]} if you.look else {}
    return {"name": [_SECOND_OF_A_NAME.sub("", you.name)], **look}


def _listed(room: YourRoom, now: float) -> Listed:
    game, roster = GAMES.get(room.game), room.roster
    titles = {chair.key: chair.title for chair in game.chairs(room.players)} if game else {}
    return Listed(
        code=room.code,
        title=roster.title,
        game=game.title if game else _("A game that is not on this server"),
        seat=titles.get(room.you.seat or "", _("Watching")),
        people=[member.name for member in roster.members if member.seat],
        status=_("Your turn") if room.your_turn else _STATUSES.get(room.status, ""),
        waiting=_waiting(room, now),
        your_turn=room.your_turn,
        hidden=room.you.hidden,
    )


def _waiting(room: YourRoom, now: float) -> str:
    waits = [
        (member, wait)
        for wait in room.waits
        if (member := room.roster.in_seat(wait.seat)) and not member.away
    ]
    if not waits:
        return ""
    names = listed(member.name for member, _wait in waits)
    waited = now - min(wait.since for _member, wait in waits)
    if waited < A_MOMENT:
        since = _("Waiting for {names}, since a moment ago.", names=names)
    else:
        since = _("Waiting for {names}, for {time} now.", names=names, time=_roughly(waited))
    until = min((wait.until for _member, wait in waits if wait.until), default=None)
    return sentences(since, _("About {time} left.", time=_roughly(until - now)) if until else "")


def _roughly(seconds: float) -> str:
    unit = DAY if seconds >= 2 * DAY else HOUR if seconds >= 2 * HOUR else MINUTE
    return in_words(max(1, round(seconds / unit)) * unit)
