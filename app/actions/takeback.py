"""Taking a step back. History is never rewritten: the earlier state is appended as a new step."""

import json
from typing import Any

from app.model.draft import Draft, Visit
from app.model.errors import Stale
from app.model.room import Undo
from app.model.roster import Member
from rules.core import Seat, Turn, _, sentences
from rules.core.play import Played, Position, load, save_version

_ABSENT = object()


def last_step(draft: Draft, seat: Seat) -> Undo:
    if seat not in draft.head.marks.undo:
        raise Stale(
            _(
                "There is no move of yours to take back. That is possible only until play goes on, "
                "and never once a move has shown a secret or passed the decision to an opponent."
            )
        )
    return draft.head.marks.undo[seat]


def take_back(draft: Draft, visit: Visit, member: Member, seat: Seat) -> None:
    head, undo, turn = draft.head, last_step(draft, seat), Turn(visit.dice)
    position = visit.earlier(draft.room, undo.seq - 1)
    if undo.steps != tuple(range(undo.seq, head.seq + 1)):
        position = _around_other_steps(draft, visit, undo)
    unchanged = {
        other: {p.key: held[p.key] for p in head.position.prompts(other) if p in position.prompts(other)}
        for other, held in head.marks.tokens.items()
        if other != seat
    }
    if undo.bot_steps:
        news = _("{name} takes back their last move, and the bots' moves since.", name=member.name)
    else:
        news = _("{name} takes back their last move.", name=member.name)
    notice = sentences(
        news, _("The table agreed, and any dice will be rolled afresh.") if undo.rolled else ""
    )
    draft.retract(seat, Played(position, turn), unchanged, notice)


def _around_other_steps(draft: Draft, visit: Visit, undo: Undo) -> Position:
    """Table talk stays, and so do steps that the seat could not see: to refuse would give those away."""
    room = draft.room
    state = json.loads(draft.head.position.saved)
    prose = dict(room.prose)
    for seq in reversed(undo.steps):
        before, after = (visit.earlier(room, step) for step in (seq - 1, seq))
        state = revert(json.loads(before.saved), json.loads(after.saved), state)
        prose |= before.prose
    return load(room.game, json.dumps(state), save_version(room.game), room.pack, prose)


def revert(before: Any, after: Any, now: Any) -> Any:
    """`now`, less the change that led from `before` to `after`."""
    if before == after:
        return now
    if after == now:
        return before
    if after is _ABSENT or now is _ABSENT:  # A later step has made the entry anew, or removed it.
        return now
    three = (before, after, now)
    if all(isinstance(value, dict) for value in three):
        merged = {key: revert(*(value.get(key, _ABSENT) for value in three)) for key in now | before}
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if all(isinstance(value, list) and len(value) == len(now) for value in three):
        return [revert(*items) for items in zip(*three, strict=True)]
    raise Stale(_("That move can no longer be taken back."))
