"""A card for each team. Its commander's also holds the forms for regrouping."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core import BoardForm, Region, Seat, _, cache_by_wording, joined
from rules.last_outpost.pack import Pack, UnitType
from rules.last_outpost.state import Siege
from rules.last_outpost.words import COLOUR_NAMES, at, resource_term, unit_term

_NO_SKILL = "–"


class Heading(NamedTuple):
    """`player` is empty in a game for one."""

    colour: str
    name: str
    place: str
    player: str


class Member(NamedTuple):
    """`kit` has the name, the picture and the term of each resource."""

    id: str
    art: str
    name: str
    health: int
    whole: int
    figures: str
    kit: tuple[tuple[str, str, str], ...]
    term: str
    commands: bool


def cards(siege: Siege, players: Mapping[Seat, str]) -> tuple[Region, ...]:
    """As a watcher sees them."""
    alone = len(siege.seats) == 1
    return tuple(
        _card(
            colour, siege.place(team.node), "" if alone else players[team.commander], _members(siege, colour)
        )
        for colour, team in siege.teams.items()
    )


def with_forms(card: Region, forms: Mapping[str, BoardForm]) -> Region:
    colour = card.shows
    own = tuple(forms[key].region for key in (f"transfer.{colour}", f"march.{colour}") if key in forms)
    if not own:
        return card
    return card._replace(
        inner=(*card.inner, Region(f"regroup-{colour}", "teams.regroup", inner=own, is_list=True))
    )


@cache_by_wording(256)
def _card(colour: str, place: str, player: str, members: tuple[Region, ...]) -> Region:
    heading = Heading(colour, COLOUR_NAMES[colour], at(place), player)
    inner = (
        Region(f"heading-{colour}", "teams.heading", heading),
        Region(f"units-{colour}", "teams.units", inner=members, is_list=True),
    )
    return Region(f"team-{colour}", "teams.team", colour, inner, is_list=True)


def _members(siege: Siege, colour: str) -> tuple[Region, ...]:
    return tuple(
        _member(
            siege.pack, colour, unit.id, unit.kind, unit.name, unit.health, siege.armour_of(unit), *unit.kit
        )
        for unit in siege.members(colour)
    )


@cache_by_wording(512)
def _member(
    pack: Pack, colour: str, id: str, key: str, name: str, health: int, armour: int, *kit: str
) -> Region:
    kind = pack.unit[key]
    resources = tuple(
        (pack.resource[item].name, pack.resource[item].effect, resource_term(item)) for item in kit
    )
    member = Member(
        id,
        kind.art,
        name,
        health,
        kind.wounds,
        _figures(kind, armour),
        resources,
        unit_term(key),
        bool(kind.command),
    )
    # With the team in its id, a unit that transfers is never on the page twice under one id.
    return Region(f"unit-{colour}-{id}", "teams.member", member)


def _figures(kind: UnitType, armour: int) -> str:
    figures = [
        _("Fire {value}", value=kind.fire or _NO_SKILL),
        _("Melee {value}", value=kind.melee or _NO_SKILL),
        _("Armour {value}", value=armour) if armour else "",
        _("Command {value}", value=kind.command) if kind.command else "",
    ]
    return joined(" · ", figures)
