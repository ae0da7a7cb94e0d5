"""Everything that a guest can ask of a room. Each is `POST /r/CODE/<name>`, and a socket message too."""

from app.actions import (
    chat,
    forecast,
    handover,
    hints,
    hosting,
    levels,
    motions,
    pictures,
    rematch,
    seating,
    shelving,
    submit,
    tables,
)
from app.model.draft import Action, Draft, Visit
from app.model.errors import Forbidden, NotFound
from app.model.room import Room
from rules.core import _

_ACTIONS: dict[str, Action] = {
    "answer": submit.answer,
    "chat": chat.chat,
    "hint": hints.hint,
    "join": seating.join,
    "rename": seating.rename,
    "sit": seating.sit,
    "start": seating.start,
    "look": seating.choose_look,
    "hide": seating.hide,
    "rematch": rematch.rematch,
    "plays": rematch.offer_to_play,
    "suggest": tables.suggest,
    "resume": shelving.resume,
    "predict": forecast.predict,
    "react": chat.react,
    "delete-picture": pictures.discard,
    "name-room": hosting.name_room,
    "away": handover.step_away,
    "back": handover.come_back,
    "hand-over": handover.hand_over,
    "claim": motions.claim,
    "stand-in": motions.stand_in,
    "takeback": motions.takeback,
    "vote": motions.vote,
    "lock": hosting.lock,
    "timer": hosting.set_timer,
    "hints": hints.allow_hints,
    "level": levels.set_level,
    "remove": hosting.remove,
    "host": hosting.pass_hosting,
    "delete": hosting.delete,
}
_IN_A_LESSON = ("answer", "chat", "rename", "delete")


def action_named(name: str) -> Action:
    if name not in _ACTIONS:
        raise NotFound(_("A room has no such action."))
    return _ACTIONS[name] if name in _IN_A_LESSON else outside_lessons(_ACTIONS[name])


def is_quick(name: str, room: Room) -> bool:
    return name in ("chat", "react") or (name == "answer" and room.is_light and not room.course)


def outside_lessons(allowed: Action) -> Action:
    def action(draft: Draft, visit: Visit) -> None:
        if draft.room.course:
            raise Forbidden(_("That is not part of a lesson. Start a real game for it."))
        allowed(draft, visit)

    return action
