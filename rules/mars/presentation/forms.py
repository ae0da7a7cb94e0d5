"""How the prompts lay their fields out, where they do not simply follow one another."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import Choice, Layout, OneOf, Prompt, SomeOf, _
from rules.mars.adventure.shelves import SHELVES
from rules.mars.characters.character import ABILITIES
from rules.mars.presentation.figures import Tracks
from rules.mars.view import MarsView

_IN_PAIRS = Layout("forms.in_pairs")
_FIXED = {
    "call": Layout("forms.call_for"),
    "gm_roll": Layout("forms.gm_roll"),
    "dice": Layout("forms.dice_tray"),
    "add_token": Layout("forms.add_token"),
    "drop_map": Layout("bench.new_map_fields"),
    "set_map": Layout("bench.map_fields"),
    "add_cue": Layout("bench.cue_fields"),
    "edit_cue": Layout("bench.cue_fields"),
    "edit_npc": Layout("bench.npc_fields"),
    "specialties": _IN_PAIRS,
    "expertise": _IN_PAIRS,
}


class SheetTab(NamedTuple):
    choice: Choice
    suit: str
    open: bool


class Listing(NamedTuple):
    """Each row has the item, and two more buttons."""

    name: str
    title: str
    new: Choice
    rows: tuple[tuple[Choice, ...], ...]


class ActionFields(NamedTuple):
    usual: tuple[str, ...]
    tucked_away: tuple[str, ...]
    title: str


def layout(view: MarsView, prompt: Prompt) -> Layout | None:
    match prompt.name:
        case "roll":
            return Layout("forms.roll", _specialties(prompt))
        case "build" | "gm_build":
            return Layout("forms.build", bool(prompt.field("helpers", SomeOf).choices))
        case "strike" | "respond" | "shoot" | "run" | "task":
            return Layout("forms.action", _action(prompt))
        case "move":
            return Layout("forms.move")
        case "declare":
            return _IN_PAIRS if _is_for_npcs(prompt) else None
        case "shelves":
            return Layout("bench.lists", _lists(prompt), own=("order",))
        case "cues":
            return Layout("bench.cue_list", _in_threes(prompt.field("order", OneOf).choices), own=("order",))
        case "item":
            return Layout("bench.item_buttons", tuple(prompt.field("order", OneOf).choices), own=("order",))
        case "open":
            return Layout("forms.sheet_tabs", _sheet_tabs(view, prompt), own=("sheet",))
        case "track":
            return Layout("forms.override", Tracks(view.sheets[prompt.about].marks), own=("box",))
    return _FIXED.get(prompt.name)


def _in_threes(choices: Sequence[Choice]) -> tuple[tuple[Choice, ...], ...]:
    return tuple(tuple(choices[start : start + 3]) for start in range(0, len(choices), 3))


def _lists(prompt: Prompt) -> tuple[Listing, ...]:
    lists = []
    for name, shelf in SHELVES.items():
        new, *rest = (one for one in prompt.field("order", OneOf).choices if one.value.split(":")[1] == name)
        lists.append(Listing(name, shelf.title, new, _in_threes(rest)))
    return tuple(lists)


def _specialties(roll: Prompt) -> tuple[Choice, ...]:
    """The Abilities themselves are tapped on the stage."""
    return tuple(choice for choice in roll.field("skill", OneOf).choices if choice.value not in ABILITIES)


def _action(prompt: Prompt) -> ActionFields:
    """A field is tucked away if its default is usually right, or is all that there is."""
    seldom = {"difficulty", "purpose"} if prompt.name == "run" else {"difficulty", "purpose", "heading"}
    if prompt.name in ("shoot", "run") and len(prompt.field("skill", OneOf).choices) == 1:
        seldom.add("skill")
    names = [field.name for field in prompt.fields if field.name != "to"]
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
