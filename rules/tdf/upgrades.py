"""How a campaign that an earlier release saved becomes one of today's."""

from typing import Any


def note_bots(state: dict[str, Any]) -> dict[str, Any]:
    """Version 2 tells a bot's seat from a quiet player's. A bot marks its seat with its next answer."""
    for habits in state["seats"].values():
        habits["bot"] = False
    return state
