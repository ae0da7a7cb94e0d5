"""What a combatant, its equipment and a whole squad cost."""

from collections import Counter
from math import ceil

from rules.core import _
from rules.skirmish.content import Content, FactionKey, Member, Profile, Squad

VEHICLE_SURCHARGE = 3
EQUIPPED_FOR_A_POINT = {1: 3, 2: 2, 3: 1}  # by Rank


def profile_of(pack: Content, faction: FactionKey, member: Member) -> Profile:
    return pack.factions[faction].profiles[member.profile]


def base_cost(profile: Profile) -> int:
    return profile.rank + VEHICLE_SURCHARGE * profile.vehicle


def in_points(cost: int) -> str:
    return _("{cost} pt", cost=cost)


def member_cost(profile: Profile, member: Member) -> int:
    """Without equipment, whose points are shared between combatants."""
    return base_cost(profile) + member.stars + member.special_weapon + bool(member.specialist)


def equipment_cost(pack: Content, squad: Squad) -> int:
    """Ruling: counted for each item and Rank, and rounded up."""
    given = Counter(
        (item, profile_of(pack, squad.faction, member).rank)
        for member in squad.members
        for item in member.equipment
    )
    return sum(ceil(count / EQUIPPED_FOR_A_POINT[rank]) for (_item, rank), count in given.items())


def squad_cost(pack: Content, squad: Squad) -> int:
    members = sum(member_cost(profile_of(pack, squad.faction, member), member) for member in squad.members)
    return members + equipment_cost(pack, squad)
