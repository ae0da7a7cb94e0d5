"""Everything that a guest can ask of a room. Each is `POST /r/CODE/<name>`, and a socket message too."""

from app.actions import chat, handover, hosting, motions, seating, submit
from app.model.draft import Action
from app.model.errors import NotFound
from rules.core import _

_ACTIONS: dict[str, Action] = {
    "answer": submit.answer,
    "chat": chat.chat,
    "join": seating.join,
    "rename": seating.rename,
    "sit": seating.sit,
    "start": seating.start,
    "rematch": seating.rematch,
    "away": handover.step_away,
    "back": handover.come_back,
    "hand-over": handover.hand_over,
    "claim": motions.claim,
    "stand-in": motions.stand_in,
    "takeback": motions.takeback,
    "vote": motions.vote,
    "lock": hosting.lock,
    "timer": hosting.set_timer,
    "remove": hosting.remove,
    "host": hosting.pass_hosting,
    "delete": hosting.delete,
}


def action_named(name: str) -> Action:
    if name not in _ACTIONS:
        raise NotFound(_("A room has no such action."))
    return _ACTIONS[name]
