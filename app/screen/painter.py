"""Drawing regions, and remembering the result for all who are shown the same."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from jinja2 import Template
from jinja2.runtime import Macro
from markupsafe import Markup

from app.screen.whole_board import WholeTemplate
from rules.core import AnyGame, Region, cache_by_wording

LEAVES_KEPT = 4096
# These hold their leaves' HTML again, and a token or a name soon makes them of no use to anyone.
PARENTS_KEPT = 128

_FIRST_TAG = re.compile(r"<\w+")


class Painter:
    """One game's regions in one language. A cache's key is all that a macro is given, so none can leak."""

    def __init__(self, game: AnyGame, load: Callable[[str], Template], translates: bool) -> None:
        self._game = game
        self._load = load
        self.tools: dict[str, Any] = {"game": game, "art": self.art, "draw": self.draw}
        self._module = cache(self._load_module)
        self._macro = cache(self._find_macro)
        remembering = cache_by_wording if translates else lru_cache
        self._leaf = remembering(LEAVES_KEPT)(self._paint)
        self._parent = remembering(PARENTS_KEPT)(self._paint)

    def html(self, region: Region) -> str:
        id, template, shows, inner = region[:4]
        start, rest = self._parent(template, shows, inner) if inner else self._leaf(template, shows)
        return f'{start} id="{id}"{rest}' if id else start + rest

    def draw(self, regions: Region | Iterable[Region]) -> Markup:
        if isinstance(regions, Region):
            return Markup(self.html(regions))
        return Markup("".join(map(self.html, regions)))

    def art(self, name: str) -> Markup:
        """The game's picture of a card or a piece, for a choice or a line of the feed."""
        return Markup("".join(self._leaf("art.art", name)))

    def _paint(self, template: str, shows: Any, inner: tuple[Region, ...] = ()) -> tuple[str, str]:
        """The HTML, cut where an id goes. So regions that differ only in their ids are drawn once."""
        if isinstance(shows, WholeTemplate):
            html = self._load(template).render(shows.context(self.tools, Inner(self, inner)))
        else:
            macro, takes_inner = self._macro(template)
            arguments = [] if shows is None else [shows]
            html = macro(*arguments, Inner(self, inner)) if takes_inner else macro(*arguments)
        html = str.strip(html)
        tag = _FIRST_TAG.match(html)
        cut = tag.end() if tag else 0
        return html[:cut], html[cut:]

    def _find_macro(self, template: str) -> tuple[Macro, bool]:
        """A name that starts with a slash is one of the room's, and any other is the game's."""
        file, _, name = template.rpartition(".")
        path = file[1:] if file.startswith("/") else f"games/{self._game.key}/{file}"
        macro: Macro = getattr(self._module(f"{path}.html"), name)
        return macro, "inner" in macro.arguments

    def _load_module(self, path: str) -> Any:
        return self._load(path).make_module(self.tools)


class Inner:
    """A region's inner regions, as its macro uses them."""

    __slots__ = ("_painter", "_regions")

    def __init__(self, painter: Painter, regions: tuple[Region, ...]) -> None:
        self._painter = painter
        self._regions = regions

    def __html__(self) -> str:
        return "".join(map(self._painter.html, self._regions))

    def __len__(self) -> int:
        return len(self._regions)

    def __iter__(self) -> Iterator[Markup]:
        return map(self._painter.draw, self._regions)

    def __contains__(self, name: str) -> bool:
        return bool(self._named(name))

    def __getitem__(self, name: str) -> Markup:
        """All of that name, which may be none."""
        return self._painter.draw(self._named(name))

    def shows(self, name: str) -> Any:
        return self._named(name)[0].shows

    def _named(self, name: str) -> list[Region]:
        return [region for region in self._regions if (region.name or region.id) == name]
