"""Pending work as a stack of saved frames, so that a server can restart between any two."""

from typing import Annotated, Any, ClassVar, Generic, TypeAlias, TypeVar

from pydantic import Field, PlainSerializer, PlainValidator

from rules.core.base import Model
from rules.core.turn import Turn

S = TypeVar("S", bound="State")
P = TypeVar("P", bound=Model)

MOST_FRAMES_IN_A_STEP = 20_000
NAMED_FRAMES: dict[str, type["Frame[Any]"]] = {}
"""Those that give their saved name themselves."""
_FRAMES: dict[str, type["Frame[Any]"]] = {}


class Frame(Model, Generic[S]):
    """Work that needs nobody.

    `class Deal(Frame[Table], saved_as="poker.Deal")` gives the name that it is saved under, so that the class
    can be renamed or moved. Without one, the name is made from its package and its class.
    """

    _saved_name: ClassVar[str]

    def __init_subclass__(cls, saved_as: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)

    @classmethod
    def __pydantic_init_subclass__(cls, saved_as: str = "", **kwargs: Any) -> None:
        package = cls.__module__.split(".")[:2][-1]
        cls._saved_name = saved_as or f"{package}.{cls.__name__}"
        if "[" not in cls.__name__ and _FRAMES.setdefault(cls._saved_name, cls) is not cls:
            raise TypeError(f"Two frames are called {cls._saved_name}")
        if saved_as:
            NAMED_FRAMES[saved_as] = cls

    @classmethod
    def saved_name(cls) -> str:
        return cls._saved_name

    def waits(self, state: S) -> bool:
        return False

    def run(self, state: S, turn: Turn) -> None:
        """Do the work. The frame is already off the stack, and may push more."""


def _load(saved: Any) -> Frame[Any]:
    if isinstance(saved, Frame):
        return saved
    fields = dict(saved)
    name = fields.pop("frame", None)
    if name not in _FRAMES:
        raise ValueError(f"unknown frame {name}")  # as written
    return _FRAMES[name].model_validate(fields)


def _save(frame: Frame[Any]) -> dict[str, Any]:
    return {"frame": frame.saved_name(), **frame.model_dump(mode="json")}


SavedFrame: TypeAlias = Annotated[Frame[Any], PlainValidator(_load), PlainSerializer(_save)]


class State(Model):
    """The base of every game's state."""

    stack: list[SavedFrame] = Field(default_factory=list)

    @property
    def top(self) -> Frame[Any] | None:
        return self.stack[-1] if self.stack else None

    def push(self, *frames: Frame[Any]) -> None:
        """Do these next, in the order given, before anything that is already pending."""
        self.stack.extend(reversed(frames))

    def settle(self, turn: Turn) -> None:
        """Run frames until one waits for a player or none is left."""
        for _ in range(MOST_FRAMES_IN_A_STEP):
            if not self.stack or self.stack[-1].waits(self):
                return
            self.stack.pop().run(self, turn)
        raise RuntimeError("The frames never came to rest")


class PackedState(State, Generic[P]):
    """The state of a game with a content pack. The room stores the pack once, and `load` attaches it."""

    pack: P = Field(default=None, exclude=True, repr=False)  # type: ignore[assignment]
