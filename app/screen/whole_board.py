"""Games that give no regions, as release 0.1 allowed: each template is drawn whole, from the view."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from app.model.room import OpenPrompt
from app.paths import TEMPLATES
from rules.core import AnyGame, Layout, Prompt, Region, Setting, View


@dataclass(frozen=True)
class WholeTemplate:
    """Stands where a region's `shows` does, for a template that takes its values by name."""

    values: Mapping[str, Any]

    def __hash__(self) -> int:
        return len(self.values)

    def context(self, tools: Mapping[str, Any], inner: Any) -> dict[str, Any]:
        return {**tools, **self.values, "inner": inner, "field": inner.__getitem__}


def tab(game: AnyGame, name: str, view: View, setting: Setting, forms: Iterable[OpenPrompt]) -> list[Region]:
    """`name` is "board" or "notes"."""
    folder = f"games/{game.key}"
    common = {"here": setting.here, "tv": setting.tv}
    if parts := game.parts(view).get(name):
        drawn = {
            part: Region("", f"{folder}/parts/{part}.html", WholeTemplate(common | values))
            for part, values in parts.items()
        }
        return [Region(f"part-{part}", "/room/stage.part", inner=(region,)) for part, region in drawn.items()]
    on_board = {form.prompt.key: form for form in forms if form.prompt.on_board}
    refused = [form.token for key, form in on_board.items() if setting.forms[key].refused]
    values = {
        **common,
        "view": view,
        "names": setting.names,
        "prose": setting.prose,
        "forms": on_board,
        "entered": {"token": refused},
        "board_forms": setting.forms,
    }
    return [Region("", f"{folder}/{name}.html", WholeTemplate(values))]


def form_layout(game: AnyGame, view: View, prompt: Prompt, more: Mapping[str, Any]) -> Layout:
    values = {**more, "view": view, "prompt": prompt}
    own = tuple(field.name for field in prompt.fields)
    return Layout(_layout_file(game, prompt.name), WholeTemplate(values), own)


def has_form_layout(game: AnyGame, prompt: Prompt) -> bool:
    return _exists(_layout_file(game, prompt.name))


def preview(game: AnyGame, view: View, prompt: Prompt, found: object) -> Region | None:
    file = f"games/{game.key}/preview.html"
    values = {"view": view, "prompt": prompt, "preview": found}
    return Region("", file, WholeTemplate(values)) if _exists(file) else None


def _layout_file(game: AnyGame, name: str) -> str:
    return f"games/{game.key}/prompts/{name}.html"


@cache
def _exists(template: str) -> bool:
    return (TEMPLATES / template).is_file()


@pass_context
def _board_form(context: Context, key: str) -> Markup:
    form = context["board_forms"].get(key)
    return Markup(context["draw"](form.region) if form else "")


@pass_context
def _prompt_form(context: Context, form: OpenPrompt) -> Markup:
    return _board_form(context, form.prompt.key)


@pass_context
def _fragment(context: Context, template: str, macro: str, *arguments: Hashable) -> Markup:
    return Markup(getattr(context.environment.get_template(template).module, macro)(*arguments))


@pass_context
def _fragments(
    context: Context, template: str, macro: str, items: Iterable[Hashable], *more: Hashable
) -> Markup:
    return Markup().join(_fragment(context, template, macro, item, *more) for item in items)


FOR_TEMPLATES = {
    "board_form": _board_form,
    "prompt_form": _prompt_form,
    "fragment": _fragment,
    "fragments": _fragments,
}
