"""Prompts whose fields do not simply follow one another."""

from rules.core import Layout, OneOf, Prompt
from rules.tdf.troopers.careers import ROLES

_LAYOUTS = {
    "attack": Layout("forms.attack"),
    "ready": Layout("forms.ready"),
    "fresh_meat": Layout("forms.fresh_meat"),
    "corporal": Layout("forms.corporal", tuple(ROLES.items()), own=("move",)),
}
_WITH_ONE_WEAPON = {"attack": "forms.attack_with_only", "reload": "forms.reload_only"}


def layout_of(prompt: Prompt) -> Layout | None:
    if prompt.name in _WITH_ONE_WEAPON:
        first, *others = prompt.field("weapon", OneOf).choices
        if not others:
            return Layout(_WITH_ONE_WEAPON[prompt.name], first.value, own=("weapon",))
    return _LAYOUTS.get(prompt.name)
