"""How a battle that an earlier release saved becomes one of today's."""

from typing import Any


def note_ventures(state: dict[str, Any]) -> dict[str, Any]:
    """Version 2 remembers who has left or entered a zone. Until a unit next moves, its place counts."""
    for unit in state["battle"]["units"].values():
        unit["ventured"] = False
    return state
