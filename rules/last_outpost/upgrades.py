"""How a siege that an earlier release saved becomes one of today's."""

from typing import Any


def to_version_2(state: dict[str, Any]) -> dict[str, Any]:
    """A phase is saved by its key, not its title. Each commander places their own teams, not one for all.

    Enemies name their counters, and a round's result is only in the feed.
    """
    state["phase"] = state["phase"].lower().replace("-", "_")
    for frame in state["stack"]:
        if frame["frame"] == "last_outpost.Deploy":
            frame["done"] = []
    for node, group in state["enemies"].items():
        for enemy in group:
            enemy["counter"] = f"0-{node}-{enemy['rank']}"
    if state["volley"]:
        del state["volley"]["result"]
    return state
