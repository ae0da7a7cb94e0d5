"""The forms that lie on the table, folded away under their titles."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core import Region, Setting


class Fold(NamedTuple):
    title: str
    open: bool


def keys_of(setting: Setting, name: str) -> list[str]:
    """The open prompts of this name, whatever they are about."""
    start = f"{name}."
    return [key for key in setting.forms if key == name or key.startswith(start)]


def folded(setting: Setting, *keys: str) -> list[Region]:
    """Those of these prompts that are open. One that was refused arrives unfolded."""
    return [
        Region(f"fold-{key}", "folds.fold", Fold(form.title, form.refused), (form.region,))
        for key in keys
        if (form := setting.forms.get(key))
    ]


def folded_together(setting: Setting, id: str, title: str, keys: Iterable[str]) -> list[Region]:
    """One fold around theirs, or nothing if none of them is open."""
    offered = [key for key in keys if key in setting.forms]
    if not offered:
        return []
    refused = any(setting.forms[key].refused for key in offered)
    return [Region(id, "folds.group", Fold(title, refused), tuple(folded(setting, *offered)), is_list=True)]
