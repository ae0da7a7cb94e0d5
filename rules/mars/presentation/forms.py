"""How the prompts lay their fields out, where they do not simply follow one another."""

from typing import NamedTuple

from rules.core import Choice, Layout, OneOf, Prompt, SomeOf, _
from rules.mars.characters.character import ABILITIES
from rules.mars.presentation.figures import Tracks
from rules.mars.view import MarsView

_IN_PAIRS = Layout("forms.in_pairs")
_FIXED = {
    "call": Layout("forms.call_for"),
    "gm_roll": Layout("forms.gm_roll"),
    "dice": Layout("forms.dice_tray"),
    "specialties": _IN_PAIRS,
    "expertise": _IN_PAIRS,
}


class SheetTab(NamedTuple):
    choice: Choice
    suit: str
    open: bool


class ActionFields(NamedTuple):
    usual: tuple[str, ...]
    tucked_away: tuple[str, ...]
    title: str


def layout(view: MarsView, prompt: Prompt) -> Layout | None:
    match prompt.name:
        case "roll":
            return Layout("forms.roll", _specialties(prompt))
        case "build":
            return Layout("forms.build", bool(prompt.field("helpers", SomeOf).choices))
        case "strike" | "respond" | "shoot" | "run" | "task":
            return Layout("forms.action", _action(prompt))
        case "move":
            return Layout("forms.move")
        case "declare":
            return _IN_PAIRS if _is_for_npcs(prompt) else None
        case "open":
            return Layout("forms.sheet_tabs", _sheet_tabs(view, prompt), own=("sheet",))
        case "track":
            return Layout("forms.override", Tracks(view.sheets[prompt.about].marks), own=("box",))
    return _FIXED.get(prompt.name)


def _specialties(roll: Prompt) -> tuple[Choice, ...]:
    """The Abilities themselves are tapped on the stage."""
    return tuple(choice for choice in roll.field("skill", OneOf).choices if choice.value not in ABILITIES)


def _action(prompt: Prompt) -> ActionFields:
    """A field is tucked away if its default is usually right, or is all that there is."""
    seldom = {"difficulty", "purpose"} if prompt.name == "run" else {"difficulty", "purpose", "heading"}
    if prompt.name in ("shoot", "run") and len(prompt.field("skill", OneOf).choices) == 1:
        seldom.add("skill")
    names = [field.name for field in prompt.fields]
    return ActionFields(
        usual=tuple(name for name in names if name not in seldom),
        tucked_away=tuple(name for name in names if name in seldom),
        title=_("Move, difficulty") if "heading" in seldom.intersection(names) else _("Difficulty"),
    )


def _is_for_npcs(declaration: Prompt) -> bool:
    """Their fields are named with their keys."""
    return declaration.fields[0].name != "intent"


def _sheet_tabs(view: MarsView, prompt: Prompt) -> tuple[SheetTab, ...]:
    return tuple(
        SheetTab(choice, view.sheets[choice.value].suit, choice.value == view.open_sheet)
        for choice in prompt.field("sheet", OneOf).choices
    )
