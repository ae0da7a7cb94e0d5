"""Everything that a guest can ask of a room. Each is `POST /r/CODE/<name>`, and a socket message too."""

from app.errors import NotFound
from app.rooms import chat, seating, submit
from app.rooms.draft import Action

_ACTIONS: dict[str, Action] = {
    "answer": submit.answer,
    "chat": chat.chat,
    "join": seating.join,
    "rename": seating.rename,
    "sit": seating.sit,
    "start": seating.start,
    "rematch": seating.rematch,
}


def action_named(name: str) -> Action:
    if name not in _ACTIONS:
        raise NotFound("A room has no such action.")
    return _ACTIONS[name]
