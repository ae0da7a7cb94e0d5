"""Entering a quadrant, and finding what is in it."""

from rules.core import Turn, _, plural
from rules.tdf.combat.pools import pick_if_several, roll_pool
from rules.tdf.enemies.bestiary import SPECIES
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.playing.casualties import stop_flanking
from rules.tdf.playing.story import invite, tell
from rules.tdf.state import Campaign, Fighter, Mission

POD_CHECK_DICE = 2
LARGEST_POD = 3


def enter(state: Campaign, trooper: Fighter, square: Square, turn: Turn) -> None:
    mission = state.mission
    stop_flanking(mission, trooper)
    trooper.at = square
    if square not in mission.explored:
        mission.explored.append(square)
        found = mission.pods > 0 and _check_for_pods(mission, square, turn)
        invite(state, trooper.seat, square, found)


def _check_for_pods(mission: Mission, square: Square, turn: Turn) -> bool:
    if mission.unexplored:
        result, dice = roll_pool(POD_CHECK_DICE, turn)
        pods = min(int(result), mission.pods)
    else:
        pods = mission.pods  # The last quadrant holds all that are left (ruling 8).
        dice = []
    if not pods:
        tell(mission, turn, _("No pods in {square}.", square=square), square, dice=dice)
        return False
    mission.pods -= pods
    species = SPECIES[mission.invader]
    sizes = turn.rolls(pods, LARGEST_POD)
    for _alien in range(sum(sizes)):
        mission.spawn(mission.invader, pick_if_several(species.arms, turn), square)
    text = plural(
        "Contact! A pod in {square}: {sizes} {species}.",
        "Contact! {count} pods in {square}: {sizes} {species}.",
        pods,
        square=square,
        sizes=" + ".join(map(str, sizes)),
        species=species.title if sizes == [1] else species.plural,
    )
    tell(mission, turn, text, square, dice=dice, tone="bad")
    return True
