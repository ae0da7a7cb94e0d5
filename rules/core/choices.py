"""Reading what a host chooses before a game: players, options and content pack."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rules.core.base import Malformed, Model
from rules.core.fields import Form, Number, Raw
from rules.core.files import read_file
from rules.core.game import AnyGame
from rules.core.messages import _


def read_players(game: AnyGame, raw: Sequence[Raw]) -> int:
    if not any(raw):
        return game.default_players
    return Number("players", _("Players"), min(game.player_counts), max(game.player_counts)).read(raw)


def read_options(game: AnyGame, players: int, form: Form) -> dict[str, Any]:
    options = {
        field.name: field.read(form.get(field.name) or field.write(field.default)) for field in game.options
    }
    game.check_options(players, options)
    return options


@lru_cache(maxsize=32)
def read_pack(game: AnyGame, text: str | None = None) -> Model | None:
    """The pack in `text`, or the game's own. Rooms share the result, so rules must never change it."""
    if game.pack_type is None:
        if text is not None:
            raise Malformed(_("{game} takes no content pack.", game=game.title))
        return None
    text = game.default_pack if text is None else text
    return read_file(text, game.pack_type, context=game.key if text in standard_packs(game) else "")


def standard_packs(game: AnyGame) -> list[str]:
    """Only these are translated."""
    return [text for text in (game.default_pack, game.lesson.pack if game.lesson else "") if text]
