"""The pack's names, once they are in a state.

A state is decoded at every move, so it keeps each name as plain text. One flag, `stock`, tells that the
combatant or the piece is from the standard pack, whose names are messages.
"""

from functools import lru_cache

from rules.core import Phrase, joined, sense

_PACK_CONTEXT = "skirmish"  # the game's key, as `read_pack` gives it


def is_stock(name: str) -> bool:
    """Of a name in a pack."""
    return isinstance(name, Phrase)


def shown(name: str, stock: bool) -> str:
    return sense(_PACK_CONTEXT, name) if stock and not is_stock(name) else name  # as written


@lru_cache(maxsize=1024)
def unit_title(id: str, name: str, stock: bool) -> str:
    return joined(" ", [id.upper(), shown(name, stock)]) if stock else f"{id.upper()} {name}"
