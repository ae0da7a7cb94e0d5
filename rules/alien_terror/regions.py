"""A view, cut into the regions of the page that change separately."""

from typing import NamedTuple

from rules.alien_terror.cards import CARDS, DECOY_TARGET, KIND_TITLES, Kind
from rules.alien_terror.notebook import deduce
from rules.alien_terror.state import (
    ALIEN,
    FORMATS,
    INFILTRATORS,
    PEACEKEEPERS,
    TECHNOCRATS,
    TITLES,
    Deal,
    Fact,
    Slot,
)
from rules.alien_terror.view import TableView
from rules.core import Region, Seat, Viewer, _

_AIMS = {
    ALIEN: _("You win unless the Council matches every card of your plot."),
    INFILTRATORS: _("Your last card must match the Alien's Agent."),
    TECHNOCRATS: _("Your last card must stop the Alien's Attack."),
    PEACEKEEPERS: _("One of the zones down at the end must match the Alien's Target."),
}


class Space(NamedTuple):
    """One round in the strip. `card` is set only if this viewer knows what lies there."""

    round: int
    caption: str
    filled: bool
    card: str | None
    placement: bool
    briefing: bool
    current: bool


class Strip(NamedTuple):
    """What the Alien has laid down in each round. Its spaces are worked out only when it is drawn."""

    players: int
    round: int
    slots: tuple[Slot, ...]
    placed: tuple[Kind, ...]
    plot: tuple[tuple[Kind, str], ...]
    known_discards: tuple[tuple[int, str], ...]

    @property
    def spaces(self) -> list[Region]:
        rounds = range(1, FORMATS[self.players].rounds + 1)
        return [Region("", "board.round", self._space(round)) for round in rounds]

    def _space(self, round: int) -> Space:
        format = FORMATS[self.players]
        kind = format.placements.get(round)
        slot = next((slot for slot in self.slots if slot.round == round), None)
        marks = kind is not None, round in format.briefings, round == self.round
        if kind:
            return Space(round, KIND_TITLES[kind], kind in self.placed, dict(self.plot).get(kind), *marks)
        if slot and slot.covered:
            return Space(round, _("Covered"), True, DECOY_TARGET, *marks)
        return Space(round, _caption(slot), slot is not None, dict(self.known_discards).get(round), *marks)


def _caption(slot: Slot | None) -> str:
    if slot and slot.face:
        return _("Face up")
    return _("Seen") if slot and slot.viewed else _("Discard")


class Zones(NamedTuple):
    down: tuple[str, ...]
    empty: int


class Held(NamedTuple):
    card: str
    breached: bool


class Hand(NamedTuple):
    aim: str
    cards: tuple[str, ...]
    discards: tuple[str, ...]
    breach: tuple[str, ...]

    @property
    def held(self) -> list[Region]:
        return [Region("", "board.held", Held(card, CARDS[card].stops in self.breach)) for card in self.cards]


def board(view: TableView) -> list[Region]:
    public = view.public
    breach = tuple(public.breach)
    strip = Strip(
        public.players,
        public.round,
        tuple(public.slots),
        tuple(public.placed),
        tuple(view.plot.items()),
        tuple(view.known_discards.items()),
    )
    sides = (
        Region("aliens-hand", "board.fan", view.hand_sizes[ALIEN]),
        Region("zones", "board.zones", Zones(tuple(public.zones), public.zone_limit - len(public.zones))),
    )
    regions = [Region("rounds", "board.rounds", strip), Region("sides", "board.sides", inner=sides)]
    if view.viewer:
        hand = Hand(_AIMS[view.viewer], tuple(view.hand), tuple(view.discards), breach)
        regions.append(Region("hand", "board.hand", hand))
    if breach:
        regions.append(Region("breach", "board.breach", breach))
    return regions


class Suspects(NamedTuple):
    title: str
    placed_in: int


class Sighting(NamedTuple):
    fact: str
    source: str


def notebook(view: TableView) -> list[Region]:
    deal, facts = view.public.deal, view.facts
    kinds = tuple(_suspects(deal, facts, kind) for kind in deal.format.kinds)
    seen = tuple(
        Region("", "notebook.fact", Sighting(fact.words, _source(fact.source, view.viewer))) for fact in facts
    )
    return [
        Region("suspects", "notebook.suspects", _advice(view), kinds),
        Region("facts", "notebook.facts", inner=seen),
    ]


def _suspects(deal: Deal, facts: list[Fact], kind: Kind) -> Region:
    verdicts = tuple(Region("", "notebook.verdict", verdict) for verdict in deduce(deal, facts, kind))
    return Region(
        f"suspects-{kind}",
        "notebook.kind",
        Suspects(KIND_TITLES[kind], deal.format.placed_in[kind]),
        verdicts,
    )


def _advice(view: TableView) -> str:
    """Which of the template's three notes on reading the notebook applies."""
    if view.viewer == ALIEN:
        return "pooled"
    return "face_up" if view.public.players == 2 else "timing"


def _source(source: Seat, viewer: Viewer) -> str:
    return _("You saw it.") if source == viewer else _("Source: the {seat}.", seat=TITLES[source])
