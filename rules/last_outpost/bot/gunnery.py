"""What the bot spends on a round, and who holds their fire."""

from typing import NamedTuple

from rules.last_outpost.combat.fights import Fight, mean_hits
from rules.last_outpost.combat.rounds import later_fights
from rules.last_outpost.resources.caches import could_restock
from rules.last_outpost.resources.kit import power_in
from rules.last_outpost.state import Unit

WORTH_SMOKE = 3  # hits expected from the enemy in a round
HITS_TO_SPARE = 1.0  # beyond those that would just clear the node
HITS_TO_SPARE_INSIDE = 2.0  # where a survivor may cost a breach


class Reserve(NamedTuple):
    """A unit that holds its fire: for the `fight` given, or else to resupply."""

    unit: Unit
    fight: Fight | None


def supplies_to_use(fight: Fight) -> list[str]:
    to_kill = fight.enemy_health - fight.our_odds.hits
    smoked = False
    used = []
    for key, (carrier, resource) in fight.supplies.items():
        if resource.effect == "smoke":
            if not smoked and fight.their_odds.hits >= WORTH_SMOKE:
                smoked = True
                used.append(key)
        elif to_kill > 0.5:
            to_kill -= power_in(fight.state, carrier.team, resource)
            used.append(key)
    return used


def reserves(fight: Fight) -> list[Reserve]:
    """Those with something else to do, for as long as the others should clear the node without them."""
    if fight.melee:
        return []
    state = fight.state
    margin = HITS_TO_SPARE_INSIDE if fight.node in state.overrun else HITS_TO_SPARE
    needed = sum(enemy.health * 6 / (6 - state.breed_of(enemy).armour) for enemy in fight.enemies)
    spare = fight.our_odds.hits - needed - margin
    later = [other for other in later_fights(state) if not other.melee]
    held = []
    for unit in fight.strikers:
        hits = mean_hits(state.type_of(unit).fire)
        target = next((other for other in later if unit in other.strikers), None)
        if hits <= spare and (target or could_restock(state, unit)):
            spare -= hits
            held.append(Reserve(unit, target))
    return held
