"""How a battle that an earlier release saved becomes one of today's."""

from typing import Any

# What each of the frames that became an `EachSeat` used to call `done`.
_DONE = {
    "skirmish.Recruit": "locked",
    "skirmish.AgreeScenery": "agreed",
    "skirmish.ChooseBriefings": "chosen",
}


def to_version_2(state: dict[str, Any]) -> dict[str, Any]:
    """It remembers who has left or entered a zone. Until a unit next moves, its place counts.

    The latest trail and shot go, since beats show them.
    """
    for drawing in ("trail", "tracer"):
        state["battle"].pop(drawing, None)
    for unit in state["battle"]["units"].values():
        unit["ventured"] = False
    for frame in state["stack"]:
        if frame["frame"] in _DONE:
            frame["done"] = frame.pop(_DONE[frame["frame"]])
    return state
