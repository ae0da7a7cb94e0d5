"""How states saved by earlier releases become today's."""

from typing import Any


def name_who_is_done(state: dict[str, Any]) -> dict[str, Any]:
    """In version 2 a briefing is an `EachSeat`, which calls the seats that are ready `done`."""
    for frame in state["stack"]:
        if frame["frame"] == "alien_terror.Briefing":
            frame["done"] = frame.pop("ready")
    return state
