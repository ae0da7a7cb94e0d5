"""Jinja, set up once for all pages and panels."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, cast

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from app.addresses import qr_code
from app.paths import STATIC, TEMPLATES
from rules.core import AnyGame


class Pages:
    def __init__(self, root_path: str) -> None:
        self.root = root_path
        self._jinja = Environment(
            loader=FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.globals.update(
            root=root_path, qr_code=qr_code, has_static=_has_static, has_template=_has_template
        )
        self._art: dict[str, Callable[[str], Markup]] = {}

    def template(self, name: str) -> Template:
        return self._jinja.get_template(name)

    def render(self, name: str, context: Mapping[str, Any]) -> Markup:
        return Markup(self.template(name).render(context))

    def response(self, name: str, status: int = 200, /, **context: Any) -> HTMLResponse:
        # A refused form is shown again as typed, and what was typed may not be valid Unicode.
        return HTMLResponse(self.render(name, context).encode(errors="replace"), status)

    def art(self, game: AnyGame) -> Callable[[str], Markup]:
        """The game's `art(name)` macro, which draws its cards and pieces in choices and in the feed."""
        if game.key not in self._art:
            macros = cast(Any, self.template(f"games/{game.key}/art.html").make_module({"game": game}))
            self._art[game.key] = cache(macros.art)
        return self._art[game.key]


@cache
def _has_static(name: str) -> bool:
    return (STATIC / name).is_file()


@cache
def _has_template(name: str) -> bool:
    return (TEMPLATES / name).is_file()
