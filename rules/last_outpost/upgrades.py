"""How a siege that an earlier release saved becomes one of today's."""

from typing import Any


def to_version_2(state: dict[str, Any]) -> dict[str, Any]:
    """A phase is saved by its key, not its title. Each commander places their own teams, not one for all."""
    state["phase"] = state["phase"].lower().replace("-", "_")
    for frame in state["stack"]:
        if frame["frame"] == "last_outpost.Deploy":
            frame["done"] = []
    return state
