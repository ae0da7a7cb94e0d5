"""Making combatants out of a pack's profiles."""

from collections import Counter
from typing import Literal

from rules.core import Seat, _
from rules.skirmish.battlefield.geometry import MM_PER_CM
from rules.skirmish.content import Content, Effect, FactionKey, Member, Perk, Profile, Squad, Weapon
from rules.skirmish.names import is_stock
from rules.skirmish.recruitment.costs import member_cost, profile_of
from rules.skirmish.state import Gun, Unit


def rank_text(rank: int, vehicle: bool) -> str:
    return _("Rank {rank} vehicle", rank=rank) if vehicle else _("Rank {rank}", rank=rank)


def squad_units(pack: Content, squad: Squad, seat: Seat) -> list[Unit]:
    return [recruit(pack, squad.faction, member, seat, n) for n, member in enumerate(squad.members, 1)]


def recruit(
    pack: Content,
    faction: FactionKey,
    member: Member,
    seat: Seat,
    number: int,
    origin: Literal["squad", "reinforcement"] = "squad",
) -> Unit:
    army, profile = pack.factions[faction], profile_of(pack, faction, member)
    kit = [pack.specialists[member.specialist]] if member.specialist else []
    kit += [pack.equipment[item] for item in member.equipment]
    weapon = army.special_weapon if member.special_weapon else profile.weapon
    unit = _unit(profile, weapon, [army.rule, *kit], seat, number)
    unit.origin, unit.stars, unit.cost = origin, member.stars, member_cost(profile, member)
    unit.kit = [perk.name for perk in kit]
    return unit


def vip(pack: Content, seat: Seat, number: int) -> Unit:
    return _unit(pack.vip, pack.vip.weapon, [], seat, number)


def _unit(profile: Profile, weapon: Weapon | None, perks: list[Perk], seat: Seat, number: int) -> Unit:
    effects: Counter[Effect] = Counter()
    for perk in perks:
        effects.update(perk.effects)
    hp, further = profile.hp + effects.pop("health", 0), effects.pop("range", 0)
    e, w = profile.e + effects.pop("armour", 0), profile.w + effects.pop("will", 0)
    return Unit(
        id=f"{seat[0]}{number}",
        seat=seat,
        name=profile.name,
        glyph="tank" if profile.vehicle else profile.glyph,
        origin="vip",
        rank=profile.rank,
        cost=0,
        stars=0,
        vehicle=profile.vehicle,
        a=profile.a,
        e=e,
        w=w,
        melee=profile.melee,
        gun=_gun(weapon, further) if weapon else None,
        kit=[],
        effects=dict(effects),
        full_hp=hp,
        hp=hp,
        stock=is_stock(profile.name),
    )


def _gun(weapon: Weapon, further: int) -> Gun:
    reach = (weapon.range + further) * MM_PER_CM
    return Gun(name=weapon.name, reach=reach, burst=weapon.burst, power=weapon.power)
