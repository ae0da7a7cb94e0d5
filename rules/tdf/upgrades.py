"""How a campaign that an earlier release saved becomes one of today's."""

from typing import Any


def to_version_2(state: dict[str, Any]) -> dict[str, Any]:
    """Version 2 tells a bot's seat from a quiet player's. A bot marks its seat with its next answer.

    The muster and the vote are each an `EachSeat`, which calls the seats that have answered `done`.
    A mission no longer keeps its latest lines for the board to play back: the feed has them.
    """
    for habits in state["seats"].values():
        habits["bot"] = False
    if mission := state["latest"]:
        for playback in ("beats", "aliens_turn"):
            mission.pop(playback, None)
    for frame in state["stack"]:
        if frame["frame"] == "tdf.Muster":
            frame["done"] = frame.pop("ready")
        elif frame["frame"] == "tdf.EvacVote":
            frame["done"] = list(frame["votes"])
    return state
