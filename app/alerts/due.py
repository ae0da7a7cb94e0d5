"""The alerts that a room calls for. They say which room waits, and never for what."""

from collections.abc import Iterator
from typing import NamedTuple

from app.actions.motions import undecided
from app.model.room import Room
from app.model.roster import Member
from rules.core import _

GRACE_SECONDS = 3
SHORTEST_TIMER_WARNED_OF = 120
SHARE_OF_A_TIMER_LEFT = 0.2
EARLIEST_WARNING_SECONDS = 3600


class Alert(NamedTuple):
    """wait: is the same for as long as one wait lasts.
    guest: whom it is about. It is held back while they have the room open.
    public: it is for the room's webhook, and not for the guest's own devices.
    """

    wait: str
    guest: str
    due_at: float
    title: str
    text: str
    public: bool = False


def alerts_for(room: Room) -> list[Alert]:
    title = _("{game}, room {code}", game=room.game.title, code=room.code)
    if room.roster.title:
        title = _("{name}: {game}", name=room.roster.title, game=room.game.title)
    players = [member for member in room.roster.members if member.seat and not member.away]
    return [alert for member in players for alert in _for_player(room, member, title)]


def _for_player(room: Room, member: Member, title: str) -> Iterator[Alert]:
    seat, guest, motion = member.seat, member.guest, room.roster.motion
    assert seat
    if (since := room.asked_since(seat)) is not None:
        yield Alert(f"turn:{seat}:{since}", guest, since + GRACE_SECONDS, title, _("It is your turn."))
    if (deadline := room.deadline(seat)) and room.roster.timer >= SHORTEST_TIMER_WARNED_OF:
        warn_at = deadline - min(room.roster.timer * SHARE_OF_A_TIMER_LEFT, EARLIEST_WARNING_SECONDS)
        yield Alert(f"timer:{seat}:{deadline}", guest, warn_at, title, _("Your time is nearly up."))
    if motion and (member in undecided(room, motion) or (motion.seat == seat and motion.by != member.number)):
        due_at = motion.opened_at + GRACE_SECONDS
        yield Alert(f"request:{seat}:{motion.id}", guest, due_at, title, _("The table needs your answer."))
    # From what the whole table has seen, so that neither its words nor its timing tell a secret.
    if room.head and not room.finished and (since := room.head.marks.waits.get(seat)):
        text = _("The table is waiting for {name}.", name=member.name)
        yield Alert(f"post:{seat}:{since}", guest, since + GRACE_SECONDS, title, text, public=True)
