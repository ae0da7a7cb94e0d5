"""The parts of a prompt. One description draws the control, checks the input and samples random play."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from rules.core.base import Illegal, Malformed
from rules.core.files import LARGEST_BUNDLED_TEXT, decode_text
from rules.core.messages import Message, _
from rules.core.pictures import PICTURE, Picture, picture_name
from rules.core.words import as_seen

Raw: TypeAlias = str | bytes
Form: TypeAlias = Mapping[str, Sequence[Raw]]
XY: TypeAlias = tuple[int, int]
Look: TypeAlias = Literal["list", "chips", "cards", "menu", "buttons"]
"""How choices are drawn. With `buttons`, one tap both chooses and sends."""

SAMPLE_TEXTS = ("Zoë 👽", "<b>x</b>", "{{7*7}}", "O'Neil", "مريم")  # as written
_CONTROLS = ("Cc", "Cs")  # as written
_DECIMAL = r"\s*(-?[0-9]{1,6}(?:\.[0-9]{1,6})?)\s*"


class Choice(NamedTuple):
    """A choice with a `why_not` is shown greyed, and refused with that sentence."""

    value: str
    label: str
    hint: str = ""
    why_not: str = ""
    warning: str = ""
    art: str = ""
    group: str = ""


@dataclass(frozen=True)
class Field(ABC):
    """on_board: how it is filled in by tapping the board. Its own control is then put away until wanted."""

    kind: ClassVar[str]
    name: str
    label: str
    _: KW_ONLY
    help: str = ""
    default: Any = None
    on_board: str = ""

    @abstractmethod
    def read(self, raw: Sequence[Raw]) -> Any:
        """Turn what the form sent into a value, or refuse it."""

    @abstractmethod
    def sample(self, rng: Random) -> Any:
        """A value that `read` accepts, for random play."""

    def write(self, value: Any) -> list[str]:
        """The inverse of `read`."""
        if value is None:
            return []
        return [value if isinstance(value, Message) else str(value)]

    def pictures(self, value: Any) -> Collection[Picture]:
        """Those that a value brings into the game. The room checks that they are the sender's to give."""
        return ()

    def refuse(self, problem: str) -> Malformed:
        return Malformed(_("{field}: {problem}.", field=self.label, problem=problem))

    def _single(self, raw: Sequence[Raw]) -> str:
        if len(raw) > 1:
            raise self.refuse(_("give one value, not several"))
        if raw and isinstance(raw[0], bytes):
            raise self.refuse(_("this does not take a file"))
        return str(raw[0]).strip() if raw else ""


@dataclass(frozen=True)
class _Choosing(Field):
    choices: Sequence[Choice]
    _: KW_ONLY
    look: Look = "list"

    @property
    def legal(self) -> list[str]:
        return [choice.value for choice in self.choices if not choice.why_not]

    def grouped(self, chosen: Collection[Raw]) -> dict[str, list[tuple[Choice, bool]]]:
        """The choices by their group, those in none first, and whether each is chosen."""
        groups: dict[str, list[tuple[Choice, bool]]] = {"": []}
        for choice in self.choices:
            groups.setdefault(choice.group, []).append((choice, choice.value in chosen))
        return groups

    def _check(self, value: Raw) -> str:
        for choice in self.choices:
            if choice.value == value:
                if choice.why_not:
                    raise Illegal(choice.why_not)
                return choice.value
        raise self.refuse(_("that is not one of the choices") if value else _("choose one"))


@dataclass(frozen=True, kw_only=True)
class OneOf(_Choosing):
    """`if_absent` serves scripts that were written before the field was added to its prompt."""

    kind = "one_of"
    if_absent: str = ""

    def read(self, raw: Sequence[Raw]) -> str:
        return self._check(self._single(raw) or self.if_absent)

    def sample(self, rng: Random) -> str:
        return rng.choice(self.legal)


@dataclass(frozen=True, kw_only=True)
class SomeOf(_Choosing):
    kind = "some_of"
    least: int = 0
    most: int | None = None

    def read(self, raw: Sequence[Raw]) -> list[str]:
        values = [self._check(value) for value in raw]
        if len(set(values)) < len(values):
            raise self.refuse(_("a choice is given twice"))
        if len(values) < self.least:
            raise self.refuse(_("choose at least {least}", least=self.least))
        if self.most is not None and len(values) > self.most:
            raise self.refuse(_("choose at most {most}", most=self.most))
        return values

    def sample(self, rng: Random) -> list[str]:
        legal = self.legal
        most = len(legal) if self.most is None else min(self.most, len(legal))
        return rng.sample(legal, rng.randint(self.least, most))

    def write(self, value: Any) -> list[str]:
        return [str(item) for item in value or ()]


@dataclass(frozen=True)
class Flag(Field):
    kind = "flag"

    def read(self, raw: Sequence[Raw]) -> bool:
        word = self._single(raw).lower()
        if word not in ("true", "on", "yes", "1", "false", "off", "no", "0", ""):
            raise self.refuse(_("give true or false"))
        return word in ("true", "on", "yes", "1")

    def sample(self, rng: Random) -> bool:
        return rng.random() < 0.5

    def write(self, value: Any) -> list[str]:
        return ["true"] if value else []


@dataclass(frozen=True)
class Number(Field):
    kind = "number"
    low: int
    high: int

    def read(self, raw: Sequence[Raw]) -> int:
        text = self._single(raw)
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not self.low <= int(text) <= self.high:
            raise self.refuse(_("give a whole number from {low} to {high}", low=self.low, high=self.high))
        return int(text)

    def sample(self, rng: Random) -> int:
        return rng.randint(self.low, self.high)


@dataclass(frozen=True, kw_only=True)
class Text(Field):
    """`default_prose` fills the box with kept prose, which rules hold only by its key."""

    kind = "text"
    longest: int = 200
    lines: int = 1
    required: bool = True
    placeholder: str = ""
    default_prose: str = ""

    def read(self, raw: Sequence[Raw]) -> str:
        if len(raw) == 1 and isinstance(raw[0], Message):
            return raw[0]  # A script's own words. What a browser sends is never a message.
        text = self._single(raw).replace("\r\n", "\n")
        if self.lines == 1:
            text = re.sub(r"[\n\t]+", " ", text)
        if len(text) > self.longest:
            problem = _("that is {length} characters long, and the most is {most}")
            raise self.refuse(problem.fill(length=len(text), most=self.longest))
        if any(unicodedata.category(char) in _CONTROLS and char not in "\n\t" for char in text):
            raise self.refuse(_("remove the control characters"))
        if self.required and not as_seen(text):
            raise self.refuse(_("type something"))
        return text

    def sample(self, rng: Random) -> str:
        return rng.choice(SAMPLE_TEXTS)[: self.longest]


@dataclass(frozen=True)
class Upload(Field):
    """A text file, in any common encoding. Its value is the text."""

    kind = "upload"

    def read(self, raw: Sequence[Raw]) -> str:
        if len(raw) != 1:
            raise self.refuse(_("choose one file"))
        if not (text := decode_text(raw[0])).strip():
            raise self.refuse(_("that file is empty"))
        return text

    def sample(self, rng: Random) -> str:
        return "="


@dataclass(frozen=True)
class Bundle(Field):
    """A long text file, alone or in a zip with pictures. Its value is the text, and the pictures by path.

    The room unpacks it, and gives this field the text and then `picture path` for each picture.
    """

    kind = "bundle"

    def read(self, raw: Sequence[Raw]) -> tuple[str, dict[str, Picture]]:
        if not raw or not (text := decode_text(raw[0], LARGEST_BUNDLED_TEXT)).strip():
            raise self.refuse(_("that file is empty"))
        pairs = [str(pair).partition(" ") for pair in raw[1:]]
        if not all(PICTURE.fullmatch(picture) for picture, _space, _path in pairs):
            raise self.refuse(_("choose one file"))
        return text, {path: picture for picture, _space, path in pairs}

    def sample(self, rng: Random) -> str:
        return "="

    def pictures(self, value: tuple[str, dict[str, Picture]]) -> Collection[Picture]:
        return value[1].values()


@dataclass(frozen=True, kw_only=True)
class PictureField(Field):
    """One of the sender's own pictures, or the `default`. Its value is empty for none."""

    kind = "picture"
    required: bool = False

    def read(self, raw: Sequence[Raw]) -> Picture:
        picture = self._single(raw)
        if (picture or self.required) and not PICTURE.fullmatch(picture):
            raise self.refuse(_("choose a picture"))
        return picture

    def sample(self, rng: Random) -> Picture:
        picture = picture_name(rng.randint(1, 4096), rng.randint(1, 4096), rng.randbytes(12).hex())
        return picture if self.required else rng.choice(["", picture])

    def pictures(self, value: Picture) -> Collection[Picture]:
        return {value} - {"", self.default}


@dataclass(frozen=True)
class Point(Field):
    """A place typed as `x,y`. Values are whole units, and `scale` of them make one typed unit.

    If it is not `required`, its value may be None.
    """

    kind = "point"
    width: int
    height: int
    _: KW_ONLY
    scale: int = 1
    required: bool = True

    def read(self, raw: Sequence[Raw]) -> Any:
        text = self._single(raw)
        return self._place(text) if text or self.required else None

    def sample(self, rng: Random) -> Any:
        return rng.randint(0, self.width), rng.randint(0, self.height)

    def write(self, value: Any) -> list[str]:
        return [] if value is None else [self._typed(value)]

    def _typed(self, place: XY) -> str:
        return f"{place[0] / self.scale:g},{place[1] / self.scale:g}"

    def _place(self, text: str) -> XY:
        match = re.fullmatch(f"{_DECIMAL},{_DECIMAL}", text)
        if not match:
            raise self.refuse(_("give a place as two numbers, such as 12,30"))
        x, y = (round(float(number) * self.scale) for number in match.groups())
        if not (0 <= x <= self.width and 0 <= y <= self.height):
            raise self.refuse(
                _("stay between 0,0 and {corner}", corner=self._typed((self.width, self.height)))
            )
        return x, y


@dataclass(frozen=True, kw_only=True)
class Path(Point):
    """One or more places, typed as `x,y; x,y`."""

    kind = "path"
    most: int = 8

    def read(self, raw: Sequence[Raw]) -> list[XY]:
        places = self._single(raw).split(";")
        if len(places) > self.most:
            raise self.refuse(_("give at most {most} places", most=self.most))
        return [self._place(place) for place in places]

    def sample(self, rng: Random) -> list[XY]:
        return [super().sample(rng)]

    def write(self, value: Any) -> list[str]:
        return ["; ".join(map(self._typed, value))] if value else []
