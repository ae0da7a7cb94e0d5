"""A question for one seat, the reply as a form sends it, and the answer once it has been checked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import Any, TypeVar, cast

from rules.core.fields import XY, Bundle, Field, Form, Upload
from rules.core.messages import _

F = TypeVar("F", bound=Field)
_CONFIRM = _("Confirm")


@dataclass(frozen=True, slots=True)
class Reply:
    """Unchecked input for the prompt with this key, from a player or a bot alike."""

    key: str
    form: Form
    why: str = field(default="", compare=False)

    def because(self, why: str) -> "Reply":
        """What the bot does and why, in a sentence of advice. It is the hint of a player who asks."""
        return Reply(self.key, self.form, why)


@dataclass(frozen=True, slots=True)
class Answer:
    """Checked values, by field name. `by_bot` says that no person chose them."""

    name: str
    about: str
    values: Mapping[str, Any]
    by_bot: bool = False

    @property
    def key(self) -> str:
        return f"{self.name}.{self.about}" if self.about else self.name

    def text(self, field: str) -> str:
        """The value of a OneOf, Text, Upload or PictureField."""
        return cast(str, self.values[field])

    def some(self, field: str) -> list[str]:
        return cast(list[str], self.values[field])

    def number(self, field: str) -> int:
        return int(self.values[field])

    def flag(self, field: str) -> bool:
        return bool(self.values[field])

    def point(self, field: str) -> XY:
        return cast(XY, self.values[field])

    def path(self, field: str) -> list[XY]:
        return cast(list[XY], self.values[field])


@dataclass(frozen=True, slots=True)
class Prompt:
    """The game waits for one of a seat's prompts that are not `optional`; those are its alternatives.

    about: tells apart prompts of one name that are open together, such as one for each team.
    optional: may be left for ever. It is nobody's turn because of it, and it wakes no bot.
    shared: several seats hold this prompt, and the first answer closes it for all.
    group: the heading under which optional prompts are folded away.
    on_board: the game's own templates place the form, and the prompt panel leaves it out.
    previews: a method marked `@previews` comments on the form while it is being filled in.
    aside: table talk, such as a ping. It ends nobody's takeback, and is not itself taken back.
    """

    name: str
    title: str
    fields: Sequence[Field] = ()
    _: KW_ONLY
    help: str = ""
    button: str = _CONFIRM
    about: str = ""
    optional: bool = False
    shared: bool = False
    group: str = ""
    on_board: bool = False
    previews: bool = False
    aside: bool = False

    @property
    def key(self) -> str:
        return f"{self.name}.{self.about}" if self.about else self.name

    @property
    def takes_file(self) -> bool:
        return any(isinstance(field, Upload | Bundle) for field in self.fields)

    @property
    def takes_bundle(self) -> bool:
        return any(isinstance(field, Bundle) for field in self.fields)

    @property
    def sends_itself(self) -> bool:
        return any(getattr(field, "look", None) == "buttons" for field in self.fields)

    def shown(
        self, entered: Mapping[str, Sequence[str]] | None, prose: Callable[[str], str]
    ) -> Mapping[str, Sequence[str]]:
        """What each control starts with: what was entered in a refused form, or else its default."""
        if entered is not None:
            return {field.name: entered.get(field.name, []) for field in self.fields}
        return {
            field.name: [prose(key)]
            if (key := getattr(field, "default_prose", ""))
            else field.write(field.default)
            for field in self.fields
        }

    def field(self, name: str, kind: type[F]) -> F:
        return next(field for field in self.fields if field.name == name and isinstance(field, kind))

    def read(self, form: Form, by_bot: bool = False) -> Answer:
        values = {field.name: field.read(form.get(field.name, ())) for field in self.fields}
        return Answer(self.name, self.about, values, by_bot)

    def reply(self, **values: object) -> Reply:
        """Fill in the form. A field that is not named keeps its default."""
        form = {field.name: field.write(values.pop(field.name, field.default)) for field in self.fields}
        if values:
            raise KeyError(f"Prompt {self.key} has no field {', '.join(values)}")
        return Reply(self.key, form)

    def sample(self, rng: Random) -> Reply:
        return self.reply(**{field.name: field.sample(rng) for field in self.fields})


def demanded(prompts: Sequence[Prompt]) -> list[Prompt]:
    """The prompts that the game is waiting for."""
    return [prompt for prompt in prompts if not prompt.optional]
