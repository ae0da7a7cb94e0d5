"""Asking what the bot would do."""

from random import Random

from app.model.draft import Draft, Visit
from app.model.errors import Forbidden, Stale
from app.model.feed import Advice, Line
from app.model.room import Room
from rules.core import Flag, Viewer, _, demanded
from rules.core.messages import naming

HINTS = Flag(
    "hints", _("Hints"), help=_("A player may ask what a bot would do. The table is told when they do.")
)


def allows_hints(room: Room) -> bool:
    return room.course is None and (room.roster.hints or room.game.mode != "competitive")


def standing_hint(room: Room, seat: Viewer) -> Line | None:
    """The hint for a question that is still open."""
    tokens = room.head.marks.tokens.get(seat, {}) if room.head and seat else {}
    for line in reversed(room.feed(seat).latest if tokens and allows_hints(room) else ()):
        if line.advice:
            return line if any(token.value == line.advice.token for token in tokens.values()) else None
    return None


def hint(draft: Draft, visit: Visit) -> None:
    room, (member, seat), position = draft.room, draft.player(visit), draft.head.position
    if not allows_hints(room):
        raise Forbidden(_("Hints are off at this table. The host can turn them on, under Room."))
    if not demanded(position.prompts(seat)):
        raise Stale(_("The game is not waiting for you, so there is nothing to advise on."))
    if standing_hint(room, seat):
        return
    # Seeded by what the seat knows anyway, so that the advice follows from its view alone.
    reply = room.game.bot(position.view(seat), position.prompts(seat), Random(room.feed(seat).length))
    form = tuple((name, tuple(map(str, values))) for name, values in reply.form.items())
    advice = Advice(draft.head.marks.tokens[seat][reply.key].value, form)
    if room.game.mode == "competitive":
        draft.announce(_("{name} asks for a hint.", name=member.name))
    text = naming(reply.why, room.player_name) or _("A bot would answer as your form now shows.")
    draft.post(Line(kind="notice", text=text, audience=(seat,), channel_label=_("Hint"), advice=advice))


def allow_hints(draft: Draft, visit: Visit) -> None:
    host, allowed = draft.host(visit), HINTS.read(visit.form.get(HINTS.name, ()))
    if allowed != draft.room.roster.hints:
        draft.set_roster(hints=allowed)
        news = _("{name} allows hints.") if allowed else _("{name} turns hints off.")
        draft.announce(news.fill(name=host.name))
