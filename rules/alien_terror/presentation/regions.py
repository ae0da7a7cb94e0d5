"""A view, cut into the regions of the page that change separately."""

from typing import NamedTuple

from rules.alien_terror.cards import DECOY_TARGET, KIND_TITLES, Kind, title
from rules.alien_terror.notebook import STANDINGS, Notebook, Verdict
from rules.alien_terror.state import (
    ALIEN,
    FORMATS,
    INFILTRATORS,
    PEACEKEEPERS,
    TECHNOCRATS,
    Slot,
)
from rules.alien_terror.telling import ALIENS_HAND, NEAR_SIDE
from rules.alien_terror.view import TableView
from rules.core import Region, _, listed, sense

_AIMS = {
    ALIEN: _("You win unless the Council matches your whole plot."),
    INFILTRATORS: _("Your last card must match the Alien's Agent."),
    TECHNOCRATS: _("Your last card must stop the Alien's Attack."),
    PEACEKEEPERS: _("A zone that is down at the end must match the Target."),
}
_OFFERS = {
    TECHNOCRATS: _("The cards that the Alien was dealt."),
    INFILTRATORS: _("The cities that are not evacuated."),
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
    return _("Seen") if slot and slot.viewed else sense("a card put aside", "Discard")


class Zones(NamedTuple):
    down: tuple[str, ...]
    places: int


class Held(NamedTuple):
    """`lead` is the notebook's word for a card that it favours."""

    card: str
    struck_out: bool = False
    lead: str = ""

    @classmethod
    def of(cls, card: str, verdict: Verdict) -> "Held":
        return cls(card, verdict.is_struck_out, STANDINGS[verdict.standing] if verdict.is_a_lead else "")


class Hand(NamedTuple):
    """The `notebook` marks the cards. The Alien's own hand has none."""

    caption: str
    cards: tuple[str, ...]
    notebook: Notebook | None = None
    is_own: bool = True

    @property
    def held(self) -> list[Region]:
        verdicts = self.notebook.verdicts_on(self.cards) if self.notebook else {}
        cards = [Held.of(card, verdicts[card]) if verdicts else Held(card) for card in self.cards]
        return [Region("", "board.held", card) for card in cards]


class Pile(NamedTuple):
    title: str
    cards: tuple[str, ...]


def board(view: TableView) -> list[Region]:
    public = view.public
    strip = Strip(
        public.players,
        public.round,
        tuple(public.slots),
        tuple(public.placed),
        tuple(view.plot.items()),
        tuple(view.known_discards.items()),
    )
    # The third zone's place is there from the start, so that its card has somewhere to land.
    zones = Zones(tuple(public.zones), 3 if public.rogue else public.zone_limit)
    table = (
        Region("rounds", "board.rounds", strip),
        Region(ALIENS_HAND, "board.fan", view.hand_sizes[ALIEN]),
        Region("zones", "board.zones", zones),
        Region(NEAR_SIDE, "board.hand", _hand(view)),
    )
    discards = Pile(_("Your discards, face down to the others"), tuple(view.discards))
    breach = Pile(_("Data breach: never in the plot"), tuple(public.breach))
    return [
        Region("card-table", "board.table", inner=table),
        Region("discards", "board.pile", discards),
        Region("breach", "board.pile", breach),
    ]


def _hand(view: TableView) -> Hand:
    if view.viewer is None:
        return Hand(
            _("The plot is among these cards."), tuple(view.public.deal.hand), view.notebook, is_own=False
        )
    if view.viewer == ALIEN:
        plot = _("Your plot: {cards}.", cards=listed(map(title, view.plot.values())))
        return Hand(plot if view.plot else _AIMS[ALIEN], tuple(view.hand))
    if view.on_offer:
        return Hand(_OFFERS[view.viewer], tuple(view.on_offer), view.notebook, is_own=False)
    return Hand(_AIMS[view.viewer], tuple(view.hand), view.notebook)
