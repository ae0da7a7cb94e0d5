"""Who may take a step back, once another has been played."""

from collections.abc import Collection

from app.model.room import Head, Room, Undo
from app.model.tokens import Tokens
from rules.core import Seat, Viewer
from rules.core.play import Played

MOST_BOT_STEPS = 24


def offers_after(
    room: Room, played: Played, mover: Seat | None, kept: Tokens, seen_by: Collection[Viewer]
) -> dict[Seat, Undo]:
    """`room` is as it was before the step."""
    before, answer = room.head, played.answer
    if before is None:
        return {}
    standing = {seat: undo for seat, undo in before.marks.undo.items() if seat not in seen_by}
    if mover is None or answer is None:
        return standing
    if before.position.prompt(mover, answer.key).aside:
        return before.marks.undo
    if not _is_reversible(room, before, played, mover, kept):
        return standing
    seq, rolled = before.seq + 1, played.turn.rolled
    # Only where nothing is secret: elsewhere, whether an offer outlived a bot's move would tell what it did.
    if answer.by_bot and room.game.mode == "cooperative":
        standing |= {
            seat: Undo(undo.seq, undo.rolled or rolled, (*undo.bot_steps, seq))
            for seat, undo in before.marks.undo.items()
            if not room.roster.played_by_bot(seat) and len(undo.bot_steps) < MOST_BOT_STEPS
        }
    return standing | {mover: Undo(seq, rolled)}


def _is_reversible(room: Room, before: Head, played: Played, mover: Seat, kept: Tokens) -> bool:
    position, turn = played.position, played.turn
    ended = position.outcome and (position.outcome.final or not before.position.outcome)
    if turn.showed or ended or (turn.rolled and room.game.mode != "cooperative"):
        return False
    opponents = [other for other, chair in room.chairs.items() if chair.side != room.chairs[mover].side]
    return not any(
        not prompt.optional and prompt.key not in kept.get(opponent, {})
        for opponent in opponents
        for prompt in position.prompts(opponent)
    )
