"""How a campaign that an earlier release saved becomes one of today's."""

from collections.abc import Iterator
from typing import Any

from rules.mars.characters.character import sounds_ranged

_DECISIVE_LABELS = ("Damage", "Gain Advantage", "Defend", "building ", "rebuilding ")  # as written


def _characters(state: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield from state["public"]["crew"].values()
    yield from state["screen"]["on_stage"].values()
    yield from state["screen"]["hidden"].values()


def arm_and_label(state: dict[str, Any]) -> dict[str, Any]:
    """Version 2 knows which weapons are ranged, and what each roll was for."""
    for character in _characters(state):
        weapon = character["weapon"]
        weapon["ranged"] = sounds_ranged(weapon["name"], weapon["damage"])
    devices = state["public"]["devices"]
    repairs = {f"repair {device['name']}": key for key, device in devices.items()}  # as written
    for roll in state["public"]["rolls"]:
        purpose = roll["label"].partition(" · ")[2]
        roll["repairs"] = repairs.get(purpose, "")
        in_a_fight = purpose == "run" or purpose.startswith("shoot at ")  # as written
        roll["decides"] = in_a_fight or roll["label"].startswith(_DECISIVE_LABELS)
    return state


def open_the_journals(state: dict[str, Any]) -> dict[str, Any]:
    """Version 3 knows scenes by key, and keeps journals. They begin with what is on the table."""
    public, screen = state["public"], state["screen"]
    screen["scene"] = "" if screen["scene"] is None else str(screen["scene"])
    shown = [("scene", public["scene"])] if public["scene"] else []
    shown += [("handout", paper) for paper in public["handouts"]]
    public["journal"] = [
        {"kind": kind, "evening": public["evening"], "order": order, "paper": paper}
        for order, (kind, paper) in enumerate(shown, 1)
    ]
    for desk in state["desks"].values():
        desk["journal"] = [
            {"kind": "handout", "evening": public["evening"], "order": len(shown), "paper": paper}
            for paper in desk["handouts"]
        ]
    return state
