"""A watcher's guess at how the game will end. Nobody hears of it before then."""

from app.model.draft import Draft, Visit
from app.model.errors import Forbidden, Stale
from app.model.room import Room
from app.model.roster import Member
from rules.core import _


def may_guess(room: Room, member: Member) -> bool:
    return not member.seat and member.guest not in room.roster.held


def predict(draft: Draft, visit: Visit) -> None:
    room, member = draft.room, draft.member(visit)
    if not may_guess(room, member):
        raise Forbidden(_("Only those who have had no seat in this game may guess."))
    questions = () if room.outcome else room.game.forecast(draft.head.position.view(None))
    if not questions:
        raise Stale(_("There is nothing to guess now."))
    draft.set_member(
        member.number, guesses={one.name: one.read(visit.form.get(one.name, ())) for one in questions}
    )
