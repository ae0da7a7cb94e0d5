"""How a person appears at the table. `templates/room/avatar.html` draws it."""

from typing import NamedTuple

from rules.core import Choice, Form, OneOf, _

COLOURS = {
    "red": _("Red"),
    "blue": _("Blue"),
    "green": _("Green"),
    "orange": _("Orange"),
    "purple": _("Purple"),
    "teal": _("Teal"),
    "pink": _("Pink"),
    "slate": _("Slate"),
}
AVATARS = {
    "fox": _("Fox"),
    "robot": _("Robot"),
    "owl": _("Owl"),
    "rocket": _("Rocket"),
    "cat": _("Cat"),
    "ghost": _("Ghost"),
    "frog": _("Frog"),
    "planet": _("Planet"),
}
COLOUR = OneOf("colour", _("Your colour"), [Choice(*item) for item in COLOURS.items()])
AVATAR = OneOf("avatar", _("Your avatar"), [Choice(*item) for item in AVATARS.items()])


class Look(NamedTuple):
    colour: str
    avatar: str

    @classmethod
    def usual(cls, number: int) -> "Look":
        """For the nth to join. No two are alike before the 65th."""
        laps, place = divmod(number - 1, len(COLOURS))
        return cls(list(COLOURS)[place], list(AVATARS)[(place + laps) % len(AVATARS)])


def read_look(form: Form) -> Look | None:
    if COLOUR.name not in form and AVATAR.name not in form:
        return None
    return Look(COLOUR.read(form.get(COLOUR.name, ())), AVATAR.read(form.get(AVATAR.name, ())))
