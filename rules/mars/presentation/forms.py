"""How the prompts lay their fields out, where they do not simply follow one another."""

from typing import NamedTuple

from rules.core import Choice, Layout, OneOf, Prompt, SomeOf
from rules.mars.presentation.figures import Tracks
from rules.mars.view import MarsView

_IN_PAIRS = Layout("forms.in_pairs")
_FIXED = {
    "roll": Layout("forms.roll"),
    "call": Layout("forms.call_for"),
    "gm_roll": Layout("forms.gm_roll"),
    "specialties": _IN_PAIRS,
    "expertise": _IN_PAIRS,
}


class SheetTab(NamedTuple):
    choice: Choice
    suit: str
    open: bool


def layout(view: MarsView, prompt: Prompt) -> Layout | None:
    match prompt.name:
        case "build":
            return Layout("forms.build", bool(prompt.field("helpers", SomeOf).choices))
        case "strike" | "respond" | "shoot" | "run" | "task":
            return Layout(
                "forms.action", tuple(one.name for one in prompt.fields if one.name != "difficulty")
            )
        case "declare":
            return _IN_PAIRS if _is_for_npcs(prompt) else None
        case "open":
            return Layout("forms.sheet_tabs", _sheet_tabs(view, prompt), own=("sheet",))
        case "track":
            return Layout("forms.override", Tracks(view.sheets[prompt.about].marks), own=("box",))
    return _FIXED.get(prompt.name)


def _is_for_npcs(declaration: Prompt) -> bool:
    """Their fields are named with their keys."""
    return declaration.fields[0].name != "intent"


def _sheet_tabs(view: MarsView, prompt: Prompt) -> tuple[SheetTab, ...]:
    return tuple(
        SheetTab(choice, view.sheets[choice.value].suit, choice.value == view.open_sheet)
        for choice in prompt.field("sheet", OneOf).choices
    )
