"""The one path by which an answer, from a player or a bot, becomes a step."""

from app.actions import learning, pictures
from app.actions.handover import come_back
from app.model import tokens
from app.model.draft import Draft, Visit
from app.model.errors import Stale
from app.model.inputs import first
from app.model.room import Room
from rules.core import Dice, Form, Malformed, Prompt, Reply, Seat, _
from rules.core.play import play


def prompt_for(room: Room, seat: Seat, token: str) -> Prompt:
    """Another seat's token is refused in the same words as a dead one, so it tells nothing."""
    if not token:
        raise Malformed(_("The answer has no token. Reload the page and try again."))
    for open_prompt in room.open_prompts(seat):
        if open_prompt.token == token:
            return open_prompt.prompt
    raise Stale(_("That question is not open to you now. It may already have been answered."))


def submit(draft: Draft, seat: Seat, token: str, form: Form, dice: Dice, by_bot: bool = False) -> None:
    prompt, head = prompt_for(draft.room, seat, token), draft.head
    played = play(head.position, seat, Reply(prompt.key, form), dice, by_bot)
    assert played.answer
    pictures.check_given(draft.room, seat, prompt, played.answer)
    draft.record(played, seat, tokens.unspent(head.position, head.marks.tokens, seat, prompt))


def answer(draft: Draft, visit: Visit) -> None:
    seat = draft.player(visit).seat
    token = first(visit.form, "token")
    if draft.room.course:
        learning.answer(draft, prompt_for(draft.room, seat, token), visit.form)
    else:
        come_back(draft, visit)
        submit(draft, seat, token, visit.form, visit.dice)
