"""Open prompts as forms, each of which is a region."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from app.model.album import Kept
from app.model.course import GO_ON
from app.model.room import OpenPrompt
from app.screen import whole_board
from app.screen.controls import control, picture_control
from rules.core import AnyGame, Field, Gallery, Layout, PictureField, Prompt, ProseKey, Region, View


class Entered(NamedTuple):
    """A form that comes back as it was sent: refused, or with its preview."""

    action: str = ""
    fields: Mapping[str, Sequence[str]] = {}
    preview: Markup = Markup()

    def value(self, name: str) -> str:
        return "".join(self.fields.get(name, ()))

    def is_for(self, token: str) -> bool:
        return token in self.fields.get("token", ())


NOTHING_ENTERED = Entered()


class Stock(NamedTuple):
    """What the room has for filling a form in. `pictures` are the viewer's own."""

    prose: Callable[[ProseKey], str]
    gallery: Gallery
    pictures: tuple[Kept, ...]


class Heading(NamedTuple):
    """All of a form but its fields. `button` is empty if a choice sends it."""

    here: str
    route: str
    token: str
    name: str
    about: str
    title: str
    help: str
    button: str
    optional: bool
    shared: bool
    takes_file: bool
    previews: bool
    preview: Markup


class DrawnForm(NamedTuple):
    prompt: Prompt
    token: str
    layout: Layout | None
    refused: bool
    region: Region


class Forms:
    """Makes one screen's forms. Most are as they were a move ago, and are not made again."""

    def __init__(self, game: AnyGame, here: str) -> None:
        self._game = game
        self._here = here
        self._latest: dict[str, DrawnForm] = {}
        self._stock: Stock | None = None

    def of(
        self,
        prompts: Sequence[OpenPrompt],
        view: View,
        stock: Stock,
        entered: Entered,
        taught: str,
    ) -> list[DrawnForm]:
        """`taught` is the key of the prompt that a lesson waits for, even if the game does not."""
        if stock != self._stock:
            self._latest = {}
        self._stock = stock
        forms = [self._form(one, view, stock, entered, taught) for one in prompts]
        self._latest = {form.token: form for form in forms if not form.refused}
        return forms

    def _form(self, asked: OpenPrompt, view: View, stock: Stock, entered: Entered, taught: str) -> DrawnForm:
        prompt, token = asked
        refused = entered.is_for(token)
        sent = entered.fields if refused else None
        layout = None if prompt is GO_ON else self._game.form_layout(view, prompt)
        if layout is None and whole_board.has_form_layout(self._game, prompt):
            more = {"shown": prompt.shown(sent, stock.prose), "refilled": refused, "prose": stock.prose}
            layout = whole_board.form_layout(self._game, view, prompt, more)
        known = self._latest.get(token)
        if known and not refused and (known.prompt, known.layout) == (prompt, layout):
            return known
        heading = _heading(prompt, self._here, token, entered.preview if refused else NOTHING_ENTERED.preview)
        if prompt.key == taught:
            heading = heading._replace(optional=False)
        fields = _fields(prompt, token, layout, prompt.shown(sent, stock.prose), refused, stock)
        return DrawnForm(
            prompt, token, layout, refused, Region(f"form-{token}", "/prompts/form.form", heading, fields)
        )


def _heading(prompt: Prompt, here: str, token: str, preview: Markup) -> Heading:
    return Heading(
        here=here,
        route="bundle" if prompt.takes_bundle else "answer",
        token=token,
        name=prompt.name,
        about=prompt.about,
        title=prompt.title,
        help=prompt.help,
        button="" if prompt.sends_itself else prompt.button,
        optional=prompt.optional,
        shared=prompt.shared,
        takes_file=prompt.takes_file,
        previews=prompt.previews,
        preview=preview,
    )


def _fields(
    prompt: Prompt,
    token: str,
    layout: Layout | None,
    shown: Mapping[str, Sequence[str]],
    refused: bool,
    stock: Stock,
) -> tuple[Region, ...]:
    own = layout.own if layout else ()
    # The token is in each id, so that a new question never inherits what was typed for an old one.
    controls = tuple(
        _control(
            field,
            shown[field.name],
            refused,
            "" if field.name in own else f"field-{token}-{field.name}",
            stock,
        )
        for field in prompt.fields
    )
    return (Region("", layout.template, layout.shows, controls),) if layout else controls


def _control(field: Field, values: Sequence[str], refused: bool, id: str, stock: Stock) -> Region:
    if isinstance(field, PictureField):
        return picture_control(field, values, stock.pictures, stock.gallery, id)
    return control(field, values, refused, id)
