"""The list of games: every package beside `core` exports one as `GAME`."""

import pkgutil
from importlib import import_module

import rules
from rules.core import AnyGame

_FOUND: list[AnyGame] = [
    import_module(f"rules.{module.name}").GAME
    for module in pkgutil.iter_modules(rules.__path__)
    if module.ispkg and module.name != "core"
]
GAMES: dict[str, AnyGame] = {game.key: game for game in _FOUND}
