"""Jinja, set up once for all pages and panels."""

from collections.abc import Callable, Hashable, Iterable, Mapping, MutableMapping
from functools import cache, lru_cache
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from app.paths import STATIC, TEMPLATES
from app.screen.qr import qr_code
from rules.core import AnyGame
from rules.core.files import LARGEST_FILE

FRAGMENTS_KEPT = 4096


class _Jinja(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """The usual ChainMap is copied for each render, import and include, which costs more than a panel."""
        return {**self.globals, **(d or {})}


class Pages:
    def __init__(self, root_path: str) -> None:
        self.root = root_path
        self._jinja = _Jinja(
            loader=FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._template = cache(self._jinja.get_template)
        self.fragment = lru_cache(FRAGMENTS_KEPT, typed=True)(self._call_macro)
        self.art = cache(self._art_of)
        self._jinja.globals.update(
            root=root_path,
            largest_file=LARGEST_FILE,
            qr_code=qr_code,
            has_static=_has_static,
            has_template=_has_template,
            fragment=self.fragment,
            fragments=self._fragments,
            prompt_form=self._prompt_form,
            board_form=self._board_form,
        )

    def render(self, name: str, context: Mapping[str, Any]) -> str:
        return self._template(name).render(context)

    def response(self, name: str, status: int = 200, /, **context: Any) -> HTMLResponse:
        # A refused form is shown again as typed, and what was typed may not be valid Unicode.
        return HTMLResponse(self.render(name, context).encode(errors="replace"), status)

    def _call_macro(self, template: str, macro: str, *arguments: Hashable) -> Markup:
        """`fragment` remembers this. The macro sees only its arguments, so all rooms can share the result."""
        return Markup(getattr(self._template(template).module, macro)(*arguments))

    def _fragments(self, template: str, macro: str, items: Iterable[Hashable], *more: Hashable) -> Markup:
        """A fragment for each item. In a template's own loop, the calls would cost more than all else."""
        return Markup("".join([self.fragment(template, macro, item, *more) for item in items]))

    @pass_context
    def _prompt_form(self, context: Context, open_prompt: object) -> Markup:
        """Not a macro: one imported `with context` is built anew for each panel, and leaves a cycle."""
        return Markup(self.render("prompts/form.html", {**context.get_all(), "open": open_prompt}))

    @pass_context
    def _board_form(self, context: Context, key: str) -> Markup:
        """A prompt marked `on_board`. It is nothing for a viewer who does not have that prompt."""
        forms = context["forms"]
        return self._prompt_form(context, forms[key]) if key in forms else Markup()

    def _art_of(self, game: AnyGame) -> Callable[[str], Markup]:
        """The game's `art(name)` macro, which draws its cards and pieces in choices and in the feed."""
        macros: Any = self._template(f"games/{game.key}/art.html").make_module({"game": game})
        return lru_cache(FRAGMENTS_KEPT)(macros.art)


@cache
def _has_static(name: str) -> bool:
    return (STATIC / name).is_file()


@cache
def _has_template(name: str) -> bool:
    return (TEMPLATES / name).is_file()
