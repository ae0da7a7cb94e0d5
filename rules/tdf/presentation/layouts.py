"""Prompts whose fields do not simply follow one another."""

from rules.core import Layout, OneOf, Prompt
from rules.tdf.troopers.careers import ROLES

_LAYOUTS = {
    "ready": Layout("forms.ready"),
    "fresh_meat": Layout("forms.fresh_meat"),
    "corporal": Layout("forms.corporal", tuple(ROLES.items()), own=("move",)),
}


def layout_of(prompt: Prompt) -> Layout | None:
    return _attack(prompt) if prompt.name == "attack" else _LAYOUTS.get(prompt.name)


def _attack(prompt: Prompt) -> Layout:
    first, *others = prompt.field("weapon", OneOf).choices
    if others:
        return Layout("forms.attack")
    return Layout("forms.attack_with_only", first.value, own=("weapon",))
