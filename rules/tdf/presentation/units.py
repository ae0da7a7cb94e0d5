"""What the map and the lists beside it both say of a trooper or an alien."""

from typing import NamedTuple

from rules.core import _, listed
from rules.tdf.combat.defence import Defence
from rules.tdf.combat.orders import Orders
from rules.tdf.enemies.aliens import AlienActs
from rules.tdf.state import Alien, Fighter, Mission
from rules.tdf.troopers.gear import WEAPONS
from rules.tdf.view import CampaignView


class Condition(NamedTuple):
    """`icon` is also its key in the glossary."""

    icon: str
    meaning: str


def acting(view: CampaignView) -> Fighter | Alien | None:
    """Whose turn or roll it is."""
    if isinstance(view.decision, Orders | Defence):
        return view.mission.trooper(view.decision.trooper)
    if isinstance(view.decision, AlienActs):
        return view.mission.alien(view.decision.alien)
    return None


def alien_conditions(alien: Alien) -> tuple[Condition, ...]:
    return (Condition("flanked", _("flanked")),) if alien.flanked_by else ()


def trooper_conditions(mission: Mission, trooper: Fighter) -> tuple[Condition, ...]:
    found = []
    if trooper.controlled_turns:
        found.append(Condition("controlled", _("controlled ({turns} to go)", turns=trooper.controlled_turns)))
    if trooper.panicked:
        found.append(Condition("panicked", _("panicked")))
    if trooper.unloaded:
        weapons = listed(WEAPONS[key].title for key in trooper.unloaded)
        found.append(Condition("empty", _("{weapons} empty", weapons=weapons)))
    if trooper.marked:
        found.append(Condition("marked", _("marked")))
    if trooper.aim:
        found.append(Condition("aim", _("aiming at {alien}", alien=mission.alien(trooper.aim).name)))
    if trooper.rallied:
        found.append(Condition("rallied", _("rallied")))
    return tuple(found)
