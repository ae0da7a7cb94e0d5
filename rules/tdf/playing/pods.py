"""Entering a quadrant, and finding what is in it."""

from rules.core import Turn, _, beats, listed, plural
from rules.tdf import telling
from rules.tdf.combat.pools import pick_if_several, roll_pool
from rules.tdf.enemies.bestiary import SPECIES
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.playing.casualties import stop_flanking
from rules.tdf.playing.story import invite
from rules.tdf.state import Campaign, Fighter, Mission

POD_CHECK_DICE = 2
LARGEST_POD = 3


def enter(state: Campaign, trooper: Fighter, square: Square, turn: Turn) -> None:
    mission = state.mission
    stop_flanking(mission, trooper)
    trooper.at = square
    if square not in mission.explored:
        mission.explored.append(square)
        found = mission.pods > 0 and _check_for_pods(mission, trooper, turn)
        invite(state, trooper.seat, square, found)


def _check_for_pods(mission: Mission, trooper: Fighter, turn: Turn) -> bool:
    square = trooper.at
    if mission.unexplored:
        result, dice = roll_pool(POD_CHECK_DICE, turn)
        pods = min(int(result), mission.pods)
    else:
        pods = mission.pods  # The last quadrant holds all that are left (ruling 8).
        dice = []
    search = [*telling.rolled(dice), telling.becomes(square, "searched")]
    if not pods:
        turn.say(_("{trooper} finds no aliens there.", trooper=trooper.name), dice=dice, beat=search)
        return False
    mission.pods -= pods
    arms = SPECIES[mission.invader].arms
    sizes = turn.rolls(pods, LARGEST_POD)
    found = [
        mission.spawn(mission.invader, pick_if_several(arms, turn), square) for _alien in range(sum(sizes))
    ]
    turn.say(
        _contact(mission, trooper, len(found)),
        tone="bad",
        dice=dice,
        detail=plural(
            "In {place}, a pod of {sizes}.",
            "In {place}, {count} pods, of {sizes}.",
            pods,
            place=mission.place(square),
            sizes=listed(map(str, sizes)),
        ),
        beat=[*search, *telling.arrive(found), beats.moment("contact", _("Contact!"))],
    )
    return True


def _contact(mission: Mission, trooper: Fighter, aliens: int) -> str:
    species = SPECIES[mission.invader]
    return plural(
        "Contact! {trooper} runs into {one}.",
        "Contact! {trooper} runs into {count} {species}.",
        aliens,
        one=species.one,
        species=species.plural,
        trooper=trooper.name,
    )
