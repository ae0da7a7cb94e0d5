"""The words every other module uses."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from pydantic import BaseModel, ConfigDict

Seat: TypeAlias = str
Viewer: TypeAlias = Seat | None
"""Whose eyes a thing is meant for. `None` is a watcher, who sees public facts only."""
Upgrade: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]
"""Turns something that was stored into the next version of its format. Never remove or change one."""


def upgraded(document: dict[str, Any], version: int, upgrades: Sequence[Upgrade]) -> dict[str, Any]:
    """`upgrades` begins with the one from version 1, so the latest version is one more than their number."""
    for upgrade in upgrades[version - 1 :]:
        document = upgrade(document)
    return document


class Model(BaseModel):
    """Anything that is saved. An unknown key is an error, so that no data is silently dropped."""

    model_config = ConfigDict(extra="forbid")


class Refusal(Exception):
    """Input that changes nothing. The message is a sentence for the player, and must hold no secret."""

    @property
    def reason(self) -> str:
        """The message itself, where `str(refusal)` is only its English."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class Malformed(Refusal):
    """The input does not have the shape that was asked for."""


class Illegal(Refusal):
    """The input is well formed, but the rules forbid it."""
