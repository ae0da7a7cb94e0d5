"""How a siege that an earlier release saved becomes one of today's."""

from typing import Any


def deploy_each(state: dict[str, Any]) -> dict[str, Any]:
    """In version 2 every commander places their own teams, where one used to place them all."""
    for frame in state["stack"]:
        if frame["frame"] == "last_outpost.Deploy":
            frame["done"] = []
    return state
