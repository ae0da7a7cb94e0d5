"""The words every other module uses."""

from typing import TypeAlias

from pydantic import BaseModel, ConfigDict

Seat: TypeAlias = str
Viewer: TypeAlias = Seat | None
"""Whose eyes a thing is meant for. `None` is a watcher, who sees public facts only."""


class Model(BaseModel):
    """Anything that is saved. An unknown key is an error, so that no data is silently dropped."""

    model_config = ConfigDict(extra="forbid")


class Refusal(Exception):
    """Input that changes nothing. The message is a sentence for the player, and must hold no secret."""


class Malformed(Refusal):
    """The input does not have the shape that was asked for."""


class Illegal(Refusal):
    """The input is well formed, but the rules forbid it."""
