"""Taking a step back. History is never rewritten: the earlier state is appended as a new step."""

import json
from typing import Any

from app.errors import Stale
from app.rooms.draft import Draft, Visit
from app.rooms.room import Undo
from app.rooms.roster import Member
from rules.core import Seat, Turn
from rules.core.play import Played, load, save_version

_ABSENT = object()


def last_step(draft: Draft, seat: Seat) -> Undo:
    if seat not in draft.head.marks.undo:
        raise Stale(
            "There is no move of yours to take back. That is possible only until play goes on, "
            "and never once a move has shown a secret or passed the decision to an opponent."
        )
    return draft.head.marks.undo[seat]


def take_back(draft: Draft, visit: Visit, member: Member, seat: Seat) -> None:
    room, head, undo = draft.room, draft.head, last_step(draft, seat)
    turn = Turn(visit.dice)
    position, turn.prose = visit.earlier(room, undo.seq - 1)
    if head.seq != undo.seq:
        # Steps that this seat could not see stay as they are. To refuse would give them away.
        states = (position, visit.earlier(room, undo.seq)[0], head.position)
        merged = revert(*(json.loads(one.saved) for one in states))
        position = load(room.game, json.dumps(merged), save_version(room.game), room.pack)
    unchanged = {
        other: {p.key: held[p.key] for p in head.position.prompts(other) if p in position.prompts(other)}
        for other, held in head.marks.tickets.items()
        if other != seat
    }
    seen_by = {seat, *draft.record(Played(position, turn), kept=unchanged).seen_by}
    draft.head.marks.undo.pop(seat, None)
    fresh_dice = " The table agreed, and any dice will be rolled afresh." if undo.rolled else ""
    audience = None if None in seen_by else [other for other in room.chairs if other in seen_by]
    draft.announce(f"{member.name} takes back their last move.{fresh_dice}", audience)


def revert(before: Any, after: Any, now: Any) -> Any:
    """`now`, less the change that led from `before` to `after`."""
    if before == after:
        return now
    if after == now:
        return before
    three = (before, after, now)
    if all(isinstance(value, dict) for value in three):
        merged = {key: revert(*(value.get(key, _ABSENT) for value in three)) for key in now | before}
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if all(isinstance(value, list) and len(value) == len(now) for value in three):
        return [revert(*items) for items in zip(*three, strict=True)]
    raise Stale("That move can no longer be taken back.")
