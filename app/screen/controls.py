"""A field of a prompt, ready for its template."""

from collections.abc import Sequence
from typing import NamedTuple

from app.model.album import Kept
from rules.core import (
    Choice,
    Field,
    Gallery,
    Number,
    OneOf,
    PictureField,
    Point,
    Region,
    SomeOf,
    Text,
    _,
    joined,
)
from rules.core.fields import Look


class Option(NamedTuple):
    choice: Choice
    field: str
    several: bool
    checked: bool
    by_picture: bool


class Control(NamedTuple):
    """`values` are what it starts with. `refilled` says that they are what was typed in a refused form."""

    kind: str
    name: str
    label: str
    help: str
    values: tuple[str, ...]
    refilled: bool
    choices: tuple[Choice, ...] = ()
    look: Look = "list"
    low: int = 0
    high: int = 0
    lines: int = 1
    placeholder: str = ""
    required: bool = True

    @property
    def text(self) -> str:
        return self.values[0] if self.values else ""

    @property
    def several(self) -> bool:
        return self.kind == SomeOf.kind

    @property
    def groups(self) -> list[str]:
        """The headings that choices are folded under."""
        return list(dict.fromkeys(choice.group for choice in self.choices if choice.group))

    def look_of(self, group: str) -> Look:
        return "chips" if group and self.look == "cards" else self.look

    def options(self, group: str = "") -> list[Region]:
        """Each is a region, since the same card or target turns up in many a form."""
        template = "/prompts/fields.option_button" if self.look == "buttons" else "/prompts/fields.option"
        name, several, cards = self.name, self.several, self.look_of(group) == "cards"
        return [
            Region(
                "", template, Option(one, name, several, one.value in self.values, cards and bool(one.art))
            )
            for one in self.choices
            if one.group == group
        ]

    @property
    def menu_items(self) -> list[tuple[Choice, str]]:
        """An <option> holds text only, so the notes on a choice go into its label."""
        return [
            (one, joined(" · ", [joined(": ", [one.group, one.label]), one.hint, one.warning, one.why_not]))
            if one.group or one.hint or one.warning or one.why_not
            else (one, one.label)
            for one in self.choices
        ]


class PictureControl(NamedTuple):
    name: str
    label: str
    help: str
    required: bool
    titles: tuple[tuple[str, str], ...]
    chosen: str
    thumbnail: str


def picture_control(
    field: PictureField, values: Sequence[str], own: Sequence[Kept], gallery: Gallery, id: str
) -> Region:
    """The picture that it starts with may be someone else's."""
    titles: dict[str, str] = (
        {field.default: _("The picture as it is")} if field.default in gallery.kept else {}
    )
    titles |= {picture.id: picture.title for picture in reversed(own)}
    chosen = next((value for value in values if value in titles), "")
    shows = PictureControl(
        field.name,
        field.label,
        field.help,
        field.required,
        tuple(titles.items()),
        chosen,
        gallery(chosen, "small"),
    )
    return Region(id, "/prompts/fields.picture", shows, name=field.name)


def control(field: Field, values: Sequence[str], refilled: bool = False, id: str = "") -> Region:
    macro, shows = _control(field, tuple(values), refilled)
    if not field.on_board:
        return Region(id, f"/prompts/fields.{macro}", shows, name=field.name)
    put_away = Region("", f"/prompts/fields.{macro}", shows)
    return Region(id, "/prompts/fields.on_board", field.on_board, (put_away,), name=field.name)


def _control(field: Field, values: tuple[str, ...], refilled: bool) -> tuple[str, Control]:
    basics = field.kind, field.name, field.label, field.help, values, refilled
    if isinstance(field, OneOf | SomeOf):
        macro = "menu" if field.look == "menu" else "choices"
        return macro, Control(*basics, tuple(field.choices), field.look)
    if isinstance(field, Number):
        return "number", Control(*basics, low=field.low, high=field.high)
    if isinstance(field, Text):
        macro = "text_box" if field.lines == 1 else "text_area"
        return macro, Control(
            *basics,
            high=field.longest,
            lines=field.lines,
            placeholder=field.placeholder,
            required=field.required,
        )
    if isinstance(field, Point):
        return "place", Control(*basics, required=field.required)
    return field.kind, Control(*basics)
