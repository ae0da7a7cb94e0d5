"""What a game offers to the rooms, the simulator and the contract tests."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from rules.core.base import Model, Seat, Upgrade, Viewer
from rules.core.decisions import Decision, Standing, pending
from rules.core.fields import Field, OneOf
from rules.core.frames import State
from rules.core.guide import Guide
from rules.core.lessons import Lesson
from rules.core.pictures import Picture, Sight
from rules.core.prompts import Answer, Prompt, Reply, demanded
from rules.core.regions import Layout, Region, Setting
from rules.core.review import Reviewer
from rules.core.turn import Event, ProseKey, Turn


@dataclass(frozen=True, slots=True)
class Chair:
    """A seat as the lobby shows it.

    needed: the game cannot start with it empty, so it goes to a bot.
    referee: only a person can start in it, and they may hand it to another.
    """

    key: Seat
    title: str
    side: str
    _: KW_ONLY
    blurb: str = ""
    needed: bool = True
    referee: bool = False


@dataclass(frozen=True, slots=True)
class Setup:
    """What the host chose, and which seats are taken as the game begins."""

    players: int
    seats: Sequence[Seat]
    options: Mapping[str, Any]
    pack: Any = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """An outcome that is not `final` ends one mission of a campaign, and prompts go on."""

    winner: str
    headline: str
    final: bool = True


@dataclass(frozen=True, slots=True)
class Channel:
    """A private line of chat. A `docked` one gets a box of its own beside the prompt."""

    key: str
    label: str
    audience: tuple[Seat, ...]
    docked: bool = False


@dataclass(frozen=True, kw_only=True)
class View:
    """All that one viewer may know. Templates and bots get nothing else.

    status: one line on what is happening, for when it is not this viewer's move.
    awaited: the seats that everyone knows the game to be waiting for.
    sidelined: why this viewer's seat has no part in the game just now. No takeback needs its consent.
    decision: the one whose previews this viewer may ask for. They must be allowed to know all that it holds.
    """

    viewer: Viewer
    status: str
    awaited: Sequence[Seat]
    channels: Sequence[Channel] = ()
    sidelined: str = ""
    decision: Decision[Any] | None = None


@dataclass(frozen=True, slots=True)
class Download:
    """With `pictures`, even none, it is a zip that a `Bundle` field loads. They are by their paths in it."""

    filename: str
    text: str
    pictures: Mapping[str, Picture] | None = None


Secret: TypeAlias = Callable[[Any, Random], Collection[Viewer]]
"""Makes one secret different in a copy of the state, and returns the viewers who must not notice."""

Level: TypeAlias = Literal["easy", "normal", "strong"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "strong")
Bot: TypeAlias = Callable[[Any, Sequence[Prompt], Random], Reply]

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, V]):
    """A game holds no state of its own: one instance serves every room."""

    key: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str]
    duration: ClassVar[str]
    mode: ClassVar[Literal["competitive", "cooperative", "refereed"]]
    sides: ClassVar[tuple[str, ...]]
    """Every `Outcome.winner` there can be. A game with none has no end, and no simulation."""
    player_counts: ClassVar[Sequence[int]]
    default_players: ClassVar[int]
    options: ClassVar[Sequence[Field]] = ()
    notes_title: ClassVar[str] = ""
    """The name of the game's second tab, if it has one."""
    admits_latecomers: ClassVar[bool] = False
    takes_pictures: ClassVar[bool] = False
    pack_type: ClassVar[type[Model] | None] = None
    default_pack: ClassVar[str] = ""
    upgrades: ClassVar[Sequence[Upgrade]] = ()
    """Item n turns a saved state of version n + 1 into the next. Never remove or change one."""
    proper_names: ClassVar[Sequence[str]] = ()
    """Words on its pages that no language changes, such as surnames. A pack's texts need not be listed."""
    standing: ClassVar[Sequence[Standing[Any]]] = ()
    secrets: ClassVar[Sequence[Secret] | None] = None
    """Every listed game must give these, or `()` if everyone sees the same."""
    guide: ClassVar[Guide | None] = None
    lesson: ClassVar[Lesson | None] = None
    reviewer: ClassVar[Reviewer | None] = None
    other_bots: ClassVar[Mapping[Level, Bot]] = {}
    """An easy and a strong one, or neither. `bot` is the normal one, which also stands in and gives hints."""
    state_type: type[S]

    @abstractmethod
    def chairs(self, players: int) -> Sequence[Chair]: ...

    @abstractmethod
    def setup(self, setup: Setup, turn: Turn) -> S: ...

    @abstractmethod
    def view(self, state: S, viewer: Viewer) -> V: ...

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def bot(self, view: V, prompts: Sequence[Prompt], rng: Random) -> Reply:
        """Reply to one of the prompts. It is called only while one of them is demanded."""

    def bot_at(self, level: Level) -> Bot:
        return self.other_bots.get(level, self.bot)

    def goal(self, view: V) -> str:
        """How this viewer wins, if play has made that more exact than their role in the guide."""
        return ""

    def forecast(self, view: V) -> Sequence[OneOf]:
        """What watchers may guess while the game goes on. It is given a watcher's view."""
        return ()

    def judge_forecast(self, view: V, guesses: Mapping[str, str]) -> tuple[int, str]:
        """A watcher's points once there is an outcome, and a sentence on them."""
        raise NotImplementedError

    def own_pieces(self, view: V) -> Collection[str]:
        """The ids by which beats name this viewer's pieces, so that a summary can put their news first."""
        return ()

    def check_options(self, players: int, options: Mapping[str, Any]) -> None:
        """Refuse options that do not go together."""

    def pack_title(self, pack: Any) -> str:
        """The name that a content pack gives itself, if packs of this game have one."""
        return ""

    def prompts(self, state: S, seat: Seat) -> list[Prompt]:
        decision = pending(state)
        prompts = decision.prompts(state, seat) if decision else []
        for standing in self.standing:
            if more := standing.prompts(state, seat):
                prompts = more + prompts if standing.comes_first(state) else prompts + more
        return prompts

    def apply(self, state: S, seat: Seat, answer: Answer, turn: Turn) -> None:
        asker = next((one for one in self.standing if one.takes(state, answer)), None) or state.stack.pop()
        assert isinstance(asker, Standing | Decision)
        asker.answer(state, seat, answer, turn)

    def welcome(self, state: S, seat: Seat, turn: Turn) -> None:
        """Someone has taken a seat that was empty until now. Only called if `admits_latecomers`."""

    def random_reply(self, view: V, prompts: Sequence[Prompt], rng: Random) -> Reply:
        """Any reply, tried again while it is refused. Override where sampling seldom finds a legal one."""
        return rng.choice(demanded(prompts)).sample(rng)

    def board_regions(self, view: V, setting: Setting) -> Sequence[Region] | None:
        """What is on the table. A game that gives none has `board.html` drawn whole for each new view."""
        return None

    def notes_regions(self, view: V, setting: Setting) -> Sequence[Region] | None:
        """The same for the second tab, and `notes.html`."""
        return None

    def form_layout(self, view: V, prompt: Prompt) -> Layout | None:
        """For a prompt whose fields should not simply follow one another."""
        return None

    def parts(self, view: V) -> Mapping[str, Mapping[str, dict[str, Any]]]:
        """For a game without regions: the `parts/<name>.html` that stand for its `board` or its `notes`."""
        return {}

    def preview(self, view: V, answer: Answer) -> object:
        """A region or a message about an answer that has not been sent. It may refuse."""
        for asker in (view.decision, *self.standing):
            if asker and asker.can_preview(answer):
                return asker.preview(view, answer)
        return None

    def pictures(self, view: V) -> Iterable[Sight]:
        """Every picture that this viewer may fetch, beside those that they uploaded."""
        return ()

    def download(
        self, view: V, name: str, events: Sequence[Event], prose: Mapping[ProseKey, str]
    ) -> Download | None:
        """The file behind `download/<name>`, made from what this viewer has seen."""
        return None


AnyGame: TypeAlias = Game[Any, Any]
