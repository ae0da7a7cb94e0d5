"""Terran Defence Force for a newcomer."""

from rules.core import FirstGame, Guide, Reason, Role, Tip, _, plural, sentences
from rules.tdf import glossary
from rules.tdf.view import CampaignView

_PREMISE = _(
    "The aliens came with gifts, and then broke Earth's armies in a minute. You are what is left: rookies "
    "with rifles, dropped onto a small map to hunt them. You win or lose together. Most rookies die, and "
    "those who come home grow into veterans."
)
_TROOPER = Role(
    Tip("gray", _("Together, find every hidden group of aliens on the map, and kill them all.")),
    Tip(
        "aim",
        _(
            "Do one thing: move, shoot, aim or reload. Roll a die, and hope for 4 or more. Then the aliens "
            "act."
        ),
    ),
    Tip(
        "building",
        _(
            "Fight from cover, and explore no further while aliens are in sight. Losing? One kill and an "
            "evac still earn a promotion."
        ),
    ),
)
_REASONS = {
    "ready": Reason(_("Your rookie is armed: there is nothing to set up."), "base"),
    "place": Reason(_("Terrain helps both sides. You land at random later."), "terrain"),
    "place_rest": Reason(_("The quick way: a random map is a fair one."), "terrain"),
    "move": Reason(_("Aliens hide in the striped squares. Stay together."), "move"),
    "attack": Reason(_("A 4 or more hits. A miss empties your weapon."), "attack"),
    "aim": Reason(_("Give up this turn for one more die on your shot."), "aim"),
    "reload": Reason(_("It always works, but 1 to 3 lets the aliens shoot."), "reload"),
    "hold": Reason(_("It saves no shot for later. Use it while others scout."), "hold"),
    "heal": Reason(_("The dead stay dead, so heal early."), "classes"),
    "smoke": Reason(_("It shields troopers only, and you still get to act."), "classes"),
    "rally": Reason(_("It costs nothing, so use it every turn."), "classes"),
    "defend": Reason(_("Aliens never roll. Your 4 or 5 halves it; a 6 dodges."), "defend"),
    "alien": Reason(_("Nobody plays the aliens, so the table chooses."), "aliens"),
    "fresh_meat": Reason(_("Your one spare life this mission. It costs nothing."), "fresh-meat"),
    "evac": Reason(_("Give up the mission to save those still standing."), "evac"),
    "vote": Reason(_("Leaving loses the mission, but saves the living."), "evac"),
    "narrate": Reason(_("Only for the story: it changes nothing."), "pods"),
    "squaddie": Reason(_("Each point of a stat is one more die to roll."), "promotion"),
    "corporal": Reason(_("A class is for life: it sets your weapon and moves."), "classes"),
    "advance": Reason(_("A point of a stat is one more die on those rolls."), "promotion"),
}


def goal(view: CampaignView) -> str:
    if view.at_base:
        return ""
    aliens, pods = len(view.mission.aliens), view.mission.pods
    in_sight = plural("Kill the {count} alien in sight.", "Kill the {count} aliens in sight.", aliens)
    hidden = plural(
        "Search the striped quadrants for {count} hidden pod of aliens, and kill it.",
        "Search the striped quadrants for {count} hidden pods of aliens, and kill them.",
        pods,
    )
    return sentences(in_sight if aliens else "", hidden if pods else "", _("The squad wins together."))


GUIDE = Guide(
    premise=_PREMISE,
    weight="medium",
    role=lambda seat, setup: _TROOPER,
    terms=glossary.terms,
    reasons=_REASONS,
    first_game=FirstGame(_("You meet only Grays, the weakest aliens."), {"enemy": "gray"}),
)
