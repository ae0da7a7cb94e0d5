"""Recruitment: what a squad costs, and what makes it legal."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from rules.core import Illegal
from rules.skirmish.content import Content, FactionKey, Member, Profile, Specialist, Squad, title

VEHICLE_SURCHARGE = 3
EQUIPPED_FOR_A_POINT = {1: 3, 2: 2, 3: 1}  # by Rank
BARRED: dict[FactionKey, tuple[Specialist, ...]] = {
    "domination": ("medic", "hacker"),
    "science": ("hacker",),
    "putrescence": ("infiltrator", "hacker"),
    "equality": ("infiltrator", "medic"),
    "order": ("sapper", "hacker"),
    "brutality": ("infiltrator", "hacker"),
    "hunger": ("medic", "mechanic"),
    "greed": (),
}


@dataclass(frozen=True, slots=True)
class Format:
    title: str
    points: int
    table: int = 900
    officers: int = 3
    stars: int = 3
    vehicles: bool = True


FORMATS = {
    "standard": Format("Standard", 25),
    "heroes": Format("30 points", 30),
    "quick": Format("Quick", 15, table=600, officers=1, stars=1, vehicles=False),
}


def ready_squad(pack: Content, faction: FactionKey, format: str) -> Squad:
    ready = pack.factions[faction].ready
    extra = {"quick": [], "standard": ready.standard, "heroes": ready.standard + ready.heroes}[format]
    return Squad(faction=faction, members=ready.quick + extra)


def profile_of(pack: Content, faction: FactionKey, member: Member) -> Profile:
    return pack.factions[faction].profiles[member.profile]


def base_cost(profile: Profile) -> int:
    return profile.rank + VEHICLE_SURCHARGE * profile.vehicle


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
    return sum(ceil(count / EQUIPPED_FOR_A_POINT[rank]) for (_, rank), count in given.items())


def squad_cost(pack: Content, squad: Squad) -> int:
    members = sum(member_cost(profile_of(pack, squad.faction, member), member) for member in squad.members)
    return members + equipment_cost(pack, squad)


def why_barred(faction: FactionKey, specialist: Specialist | None) -> str:
    return f"{title(faction)} may not recruit {specialist}s." if specialist in BARRED[faction] else ""


def why_no_vehicle(profile: Profile, format: Format) -> str:
    return "The quick game has no vehicles." if profile.vehicle and not format.vehicles else ""


def why_too_senior(stars: int, format: Format) -> str:
    return "The quick game's officer has one star." if stars > format.stars else ""


def why_unfinished(squad: Squad) -> str:
    return "" if any(member.stars for member in squad.members) else "A squad needs at least one officer."


def check_draft(pack: Content, squad: Squad, format: Format) -> None:
    """Refuse what no further recruit could put right."""
    for member in squad.members:
        _check_member(pack, squad.faction, member, format)
    if sum(member.stars > 0 for member in squad.members) > format.officers:
        most = "one officer" if format.officers == 1 else f"{format.officers} officers"
        raise Illegal(f"A squad has at most {most} in this format.")
    if (cost := squad_cost(pack, squad)) > format.points:
        raise Illegal(f"That squad costs {cost} points, and the limit is {format.points}.")


def check_squad(pack: Content, squad: Squad, format: Format) -> None:
    check_draft(pack, squad, format)
    if reason := why_unfinished(squad):
        raise Illegal(reason)


def _check_member(pack: Content, faction: FactionKey, member: Member, format: Format) -> None:
    profiles = pack.factions[faction].profiles
    if member.profile not in profiles:
        raise Illegal(f"{title(faction)} has no profile {member.profile}. It has {', '.join(profiles)}.")
    profile = profiles[member.profile]
    for item in member.equipment:
        if item not in pack.equipment:
            raise Illegal(f"There is no equipment called {item}. There is {', '.join(pack.equipment)}.")
        if member.equipment.count(item) > 1:
            raise Illegal(f"The {profile.name} is given {pack.equipment[item].name} twice.")
    if profile.vehicle and (member.stars or member.specialist):
        raise Illegal("Only infantry can be officers or specialists.")
    if reason := (
        why_barred(faction, member.specialist)
        or why_no_vehicle(profile, format)
        or why_too_senior(member.stars, format)
    ):
        raise Illegal(reason)
