"""What makes a squad legal."""

from rules.core import Illegal, Phrase, _, plural
from rules.skirmish.content import Content, FactionKey, Member, Profile, Specialist, Squad
from rules.skirmish.recruitment.costs import squad_cost
from rules.skirmish.recruitment.formats import Format
from rules.skirmish.titles import title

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
_NOT_RECRUITED: dict[Specialist, Phrase] = {
    "infiltrator": _("{faction} may not recruit infiltrators."),
    "medic": _("{faction} may not recruit medics."),
    "sapper": _("{faction} may not recruit sappers."),
    "mechanic": _("{faction} may not recruit mechanics."),
    "hacker": _("{faction} may not recruit hackers."),
}


def why_barred(faction: FactionKey, specialist: Specialist | None) -> str:
    if specialist and specialist in BARRED[faction]:
        return _NOT_RECRUITED[specialist].fill(faction=title(faction))
    return ""


def why_no_vehicle(profile: Profile, format: Format) -> str:
    return _("The quick game has no vehicles.") if profile.vehicle and not format.vehicles else ""


def why_too_senior(stars: int, format: Format) -> str:
    return _("The quick game's officer has one star.") if stars > format.stars else ""


def why_unfinished(squad: Squad) -> str:
    return "" if any(member.stars for member in squad.members) else _("A squad needs at least one officer.")


def check_draft(pack: Content, squad: Squad, format: Format) -> None:
    """Refuse what no further recruit could put right."""
    for member in squad.members:
        _check_member(pack, squad.faction, member, format)
    if sum(member.stars > 0 for member in squad.members) > format.officers:
        raise Illegal(
            plural(
                "A squad has at most one officer in this format.",
                "A squad has at most {count} officers in this format.",
                format.officers,
            )
        )
    if (cost := squad_cost(pack, squad)) > format.points:
        raise Illegal(
            _("That squad costs {cost} points, and the limit is {limit}.", cost=cost, limit=format.points)
        )


def check_squad(pack: Content, squad: Squad, format: Format) -> None:
    check_draft(pack, squad, format)
    if reason := why_unfinished(squad):
        raise Illegal(reason)


def _check_member(pack: Content, faction: FactionKey, member: Member, format: Format) -> None:
    profiles = pack.factions[faction].profiles
    if member.profile not in profiles:
        unknown = _("{faction} has no profile {key}. It has {keys}.")
        raise Illegal(unknown.fill(faction=title(faction), key=member.profile, keys=", ".join(profiles)))
    profile = profiles[member.profile]
    for item in member.equipment:
        if item not in pack.equipment:
            unknown = _("There is no equipment called {key}. There is {keys}.")
            raise Illegal(unknown.fill(key=item, keys=", ".join(pack.equipment)))
        if member.equipment.count(item) > 1:
            twice = _("The {profile} is given {item} twice.")
            raise Illegal(twice.fill(profile=profile.name, item=pack.equipment[item].name))
    if profile.vehicle and (member.stars or member.specialist):
        raise Illegal(_("Only infantry can be officers or specialists."))
    if reason := (
        why_barred(faction, member.specialist)
        or why_no_vehicle(profile, format)
        or why_too_senior(member.stars, format)
    ):
        raise Illegal(reason)
