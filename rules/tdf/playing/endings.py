"""How a mission ends, and who is promoted for it."""

from rules.core import Turn, _, listed
from rules.tdf.state import Campaign, Ending, Fighter, Mission

HEADLINES: dict[Ending, str] = {
    "won": _("The site is clear. The TDF wins."),
    "evacuated": _("The squad pulls out. The aliens win."),
    "wiped_out": _("Nobody is coming home. The aliens win."),
}


def lift_off(state: Campaign, turn: Turn) -> None:
    survivors = listed(trooper.name for trooper in state.mission.standing)
    turn.say(_("Evac! The VTOL lifts off with {survivors}.", survivors=survivors), tone="story")
    state.end_mission("evacuated")


def earned_promotion(mission: Mission, trooper: Fighter) -> bool:
    """A survivor who made a kill, or any survivor of a win (ruling 32)."""
    return trooper.hp > 0 and (trooper.scored > 0 or mission.ending == "won")
