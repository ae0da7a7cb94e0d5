"""How a mission ends, and who is promoted for it."""

from rules.core import Turn, _, beats, listed
from rules.tdf import telling
from rules.tdf.state import Campaign, Ending, Fighter, Mission

HEADLINES: dict[Ending, str] = {
    "won": _("The site is clear. The TDF wins."),
    "evacuated": _("The squad pulls out. The aliens win."),
    "wiped_out": _("Nobody is coming home. The aliens win."),
}


def lift_off(state: Campaign, turn: Turn) -> None:
    survivors = listed(trooper.name for trooper in state.mission.standing)
    aboard = [beats.leaves(telling.piece_id(trooper)) for trooper in state.mission.standing]
    turn.say(_("Evac! The VTOL lifts off with {survivors}.", survivors=survivors), tone="story", beat=aboard)
    state.end_mission("evacuated")


def announce(mission: Mission, turn: Turn) -> None:
    assert mission.ending
    headline = HEADLINES[mission.ending]
    won = mission.ending == "won"
    moment = beats.moment("victory" if won else "defeat", headline)
    turn.say(headline, tone="good" if won else "bad", beat=moment)


def earned_promotion(mission: Mission, trooper: Fighter) -> bool:
    """A survivor who made a kill, or any survivor of a win (ruling 32)."""
    return trooper.hp > 0 and (trooper.scored > 0 or mission.ending == "won")
