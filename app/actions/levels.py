"""How well the bots play."""

from typing import cast

from app.actions.seating import named_seat
from app.model.draft import Draft, Visit
from rules.core import AnyGame, Choice, Form, Level, Malformed, OneOf, _

TITLES: dict[Level, str] = {"easy": _("Easy"), "normal": _("Normal"), "strong": _("Strong")}
LEVEL = OneOf(
    "level",
    _("How well the bots play"),
    [Choice(level, title) for level, title in TITLES.items()],
    look="chips",
    if_absent="normal",
)


def read_level(game: AnyGame, form: Form) -> Level:
    level = cast(Level, LEVEL.read(form.get(LEVEL.name, ())))
    if level != "normal" and level not in game.other_bots:
        raise Malformed(_("{game} has only its normal bot.", game=game.title))
    return level


def set_level(draft: Draft, visit: Visit) -> None:
    room, host = draft.room, draft.host(visit)
    seat, level = named_seat(room, visit), read_level(room.game, visit.form)
    if level != room.roster.levels.get(seat, "normal"):
        draft.set_roster(levels={**room.roster.levels, seat: level})
        news = _("{name} sets the {seat} bot to {level}.")
        draft.announce(news.fill(name=host.name, seat=room.chairs[seat].title, level=TITLES[level]))
