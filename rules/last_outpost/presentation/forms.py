"""How the fields of each prompt are laid out: low, so that the map stays in sight on a phone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core import Layout, Number, OneOf, Prompt, Region, _, once_per_object, sentences
from rules.last_outpost.combat.fights import Forecast
from rules.last_outpost.combat.rounds import coming_fight
from rules.last_outpost.initial_setup.muster import buy_field
from rules.last_outpost.pack import LEADER, Pack
from rules.last_outpost.resources.kit import describe, slot_name
from rules.last_outpost.sequence import lulls
from rules.last_outpost.state import COLOURS, Siege, Unit
from rules.last_outpost.view import SiegeView
from rules.last_outpost.words import unit_term


class ReadySquad(NamedTuple):
    """`units` has the name, the picture and the term of each."""

    value: str
    name: str
    blurb: str
    cost: int
    units: tuple[tuple[str, str, str], ...]


class Recruit(NamedTuple):
    field: str
    art: str
    name: str
    cost: int
    profile: str
    job: str


class Loadout(NamedTuple):
    """`refill` names the resources that the form offers to add."""

    art: str
    name: str
    fields: tuple[str, ...]
    refill: tuple[str, ...]


class Outfitting(NamedTuple):
    """`colours` are the teams that the form posts, and `spare` those that it may start.

    `effects` says what each resource does.
    """

    colours: tuple[str, ...]
    spare: tuple[str, ...]
    loadouts: tuple[Loadout, ...]
    effects: str


class Totals(NamedTuple):
    dealt: int
    taken: int


class Assignment(NamedTuple):
    """Its sentences are regions, so that they are drawn once for all the seats."""

    plan: Region
    totals: Region
    fields: tuple[str, ...]


def layout(view: SiegeView, prompt: Prompt) -> Layout | None:
    siege = view.siege
    match prompt.name:
        case "squad":
            return Layout("forms.squad", _ready_squads(siege.pack), own=("squad",))
        case "build":
            return Layout("forms.build", _recruits(siege.pack))
        case "deploy":
            return Layout("forms.deploy", _outfitting(siege, prompt))
        case "tension":
            return Layout("forms.tension")
        case "relief":
            return Layout("forms.relief")
        case "orders":
            return Layout("forms.orders", _colours(prompt), own=(lulls.WAIT,))
        case "round":
            return Layout("forms.round", _forecast(siege))
        case "wounds":
            return Layout("forms.wounds", _assignment(siege, prompt))
        case "resupply":
            return Layout("forms.resupply", _outfitting(siege, prompt))
    return None


@lru_cache(maxsize=16)
def _ready_squads(pack: Pack) -> tuple[ReadySquad, ...]:
    return tuple(
        ReadySquad(str(number), squad.name, squad.blurb, pack.cost(squad.units), _line_up(pack, squad.units))
        for number, squad in enumerate(pack.squads)
    )


def _line_up(pack: Pack, kinds: Sequence[str]) -> tuple[tuple[str, str, str], ...]:
    return tuple((pack.unit[kind].name, pack.unit[kind].art, unit_term(kind)) for kind in kinds)


@lru_cache(maxsize=16)
def _recruits(pack: Pack) -> tuple[Recruit, ...]:
    return tuple(
        Recruit(buy_field(kind.key), kind.art, kind.name, kind.cost, kind.profile, kind.job)
        for kind in pack.units
        if kind.key != LEADER
    )


def _colours(prompt: Prompt) -> tuple[str, ...]:
    return tuple(field.name for field in prompt.fields if field.name in COLOURS)


def _outfitting(siege: Siege, prompt: Prompt) -> Outfitting:
    loadouts = []
    for unit in siege.units:
        if fields := tuple(field.name for field in prompt.fields if field.name.startswith(f"{unit.id}_")):
            loadouts.append(Loadout(siege.type_of(unit).art, unit.name, fields, _refill(siege, unit, prompt)))
    colours = tuple(colour for colour in _colours(prompt) if colour in siege.teams)
    spare = tuple(colour for colour in _colours(prompt) if colour not in siege.teams)
    return Outfitting(colours, spare, tuple(loadouts), _effects(siege.pack))


def _refill(siege: Siege, unit: Unit, prompt: Prompt) -> tuple[str, ...]:
    empty = [slot_name(unit.id, slot) for slot in range(len(unit.kit), siege.type_of(unit).slots)]
    offered = [siege.pack.resource.get(prompt.field(name, OneOf).default) for name in empty]
    return tuple(resource.name for resource in offered if resource)


@lru_cache(maxsize=16)
def _effects(pack: Pack) -> str:
    line = _("{resource}: {effect}.")
    return sentences(
        *(line.fill(resource=one.name, effect=describe(one.effect, one.power)) for one in pack.resources)
    )


@once_per_object
def _forecast(siege: Siege) -> Region:
    fight = coming_fight(siege)
    assert fight
    return Region("", "battle.forecast", Forecast(fight.our_odds, fight.their_odds))


def _assignment(siege: Siege, prompt: Prompt) -> Assignment:
    assert siege.volley
    suggested = tuple((field.label, field.default) for field in prompt.fields if field.default)
    totals = Totals(siege.volley.hits_dealt, siege.volley.hits_taken)
    numbers = tuple(field.name for field in prompt.fields if isinstance(field, Number))
    return Assignment(Region("", "forms.plan", suggested), Region("", "forms.totals", totals), numbers)
