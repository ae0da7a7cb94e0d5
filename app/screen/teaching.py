"""A game's guide, made ready for the lobby, the rules page and the room's scripts."""

from typing import Any, NamedTuple

from app.model.room import Room
from rules.core import AnyGame, Role, Seat, Setup, Term, Tip, Viewer
from rules.core.messages import Language


class Primer(NamedTuple):
    """The premise, and one seat's role. It is the first seat's for someone who has none."""

    premise: str
    seat: str
    role: Role
    yours: bool


def primer(room: Room, viewer: Viewer, else_seat: Seat | None = None) -> Primer | None:
    if (guide := room.game.guide) is None:
        return None
    seat = viewer or else_seat or next(iter(room.chairs))
    role = guide.role(seat, Setup(room.players, list(room.chairs), room.options, room.pack))
    return Primer(guide.premise, room.chairs[seat].title, role, viewer is not None)


def primer_in_play(room: Room, viewer: Viewer) -> Primer | None:
    found = primer(room, viewer)
    goal = room.game.goal(room.head.position.view(viewer)) if room.head and viewer else ""
    if found and goal:
        return found._replace(role=found.role._replace(win=Tip(found.role.win.art, goal)))
    return found


def listed_terms(game: AnyGame, pack: object) -> list[Term]:
    return [term for term in game.guide.terms(pack) if term.listed] if game.guide else []


def glossary(game: AnyGame, pack: object, language: Language) -> dict[str, Any]:
    """`static/js/glossary.js` reads it."""
    if game.guide is None:
        return {"terms": {}, "reasons": {}}
    words = language.words
    terms = {
        term.key: [words(term.name), words(term.meaning), words(term.spellings), term.rule]
        for term in game.guide.terms(pack)
    }
    reasons = {key: [words(reason.text), reason.rule] for key, reason in game.guide.reasons.items()}
    return {"terms": terms, "reasons": reasons}
