"""What a game gives the page to draw."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, NamedTuple, TypeVar

from rules.core.base import Seat
from rules.core.pictures import Gallery
from rules.core.turn import ProseKey

T = TypeVar("T")
R = TypeVar("R")

_NO_PICTURES = Gallery()


class Region(NamedTuple):
    """A piece of the page. It is drawn once for all who are shown the same, and sent only when it changes.

    id: given to its one outermost element. A region without one is sent with the region around it.
    template: a macro, as "file.macro" in the game's folder. It is given `shows` and sees nothing else.
    shows: tuples, text and numbers, ready to lay out. None, if the macro takes no such argument.
    inner: regions that change by themselves. The macro's argument `inner` draws them all, or `inner[id]` one.
    name: what `inner[...]` calls it, if not by its id.
    is_list: the macro draws `inner` whole, and all have ids. They can then come and go by themselves too.
    """

    id: str
    template: str
    shows: Hashable = None
    inner: tuple["Region", ...] = ()
    name: str = ""
    is_list: bool = False


class Layout(NamedTuple):
    """A macro that lays out a prompt's fields, each of which is `inner[name]`.

    own: the fields that the macro draws itself, from `inner.shows(name)`.
    """

    template: str
    shows: Hashable = None
    own: tuple[str, ...] = ()


class BoardForm(NamedTuple):
    """An open prompt that is marked `on_board`. `refused` is set when it comes back with what was typed."""

    title: str
    region: Region
    refused: bool


@dataclass(frozen=True, slots=True)
class Setting:
    """What the room adds to a view.

    names: who plays each seat.
    here: the room's address, for links.
    prose: the text behind a key that the view holds.
    forms: by prompt key. There are none for a watcher, on the TV or in a replay.
    picture: the address of one that `Game.pictures` gives for the view.
    """

    names: Mapping[Seat, str]
    here: str
    tv: bool
    prose: Callable[[ProseKey], str]
    forms: Mapping[str, BoardForm]
    picture: Gallery = _NO_PICTURES


def once_per_object(work: Callable[[T], R]) -> Callable[[T], R]:
    """Remember the result for the latest argument, so that viewers share what is the same for them all.

    The argument is known by its identity. That is safe for a part of a view, which never changes.
    """
    latest: tuple[Any, ...] = ()

    @wraps(work)
    def remembering(argument: T) -> R:
        nonlocal latest
        known = latest
        if not known or known[0] is not argument:
            known = latest = argument, work(argument)
        result: R = known[1]
        return result

    return remembering
