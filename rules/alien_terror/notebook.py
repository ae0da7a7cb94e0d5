"""What follows from a seat's facts. Nothing here is given the state, so nothing here can leak it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.alien_terror import wording
from rules.alien_terror.cards import CARDS, DECOYS, Kind, kind_of
from rules.alien_terror.state import (
    DISCARDED,
    IN_HAND,
    NOT_IN_HAND,
    Deal,
    Fact,
    Help,
    Pencil,
    Private,
    Public,
)
from rules.core import _, capitalised, joined

STANDINGS = {
    "cleared": _("cleared"),
    "possible": _("possible"),
    "likely": _("likely"),
    "certain": _("certain"),
    "out": _("crossed out"),
    "suspect": _("suspect"),
}


class Verdict(NamedTuple):
    card: str
    standing: Literal["cleared", "possible", "likely", "certain"] | Pencil
    reason: str

    @property
    def label(self) -> str:
        return capitalised(STANDINGS[self.standing])

    @property
    def is_a_lead(self) -> bool:
        return self.standing in ("likely", "certain", "suspect")

    @property
    def is_struck_out(self) -> bool:
        return self.standing in ("cleared", "out")


class Notebook(NamedTuple):
    """As its owner sees it: with the help that they chose, and their own pencil marks."""

    deal: Deal
    facts: tuple[Fact, ...]
    help: Help
    pencil: tuple[tuple[str, Pencil], ...] = ()

    @classmethod
    def of(cls, public: Public, own: Private) -> "Notebook":
        return cls(public.deal, tuple([note.fact for note in own.notes]), own.help, tuple(own.pencil.items()))

    def verdicts(self, kind: Kind) -> list[Verdict]:
        if self.help == "full":
            return deduce(self.deal, self.facts, kind)
        return [self._with_little_help(card) for card in self.deal.cards(kind)]

    def verdicts_on(self, cards: Sequence[str]) -> dict[str, Verdict]:
        """On Alien cards, or on those that Council cards stop. A breached one is cleared."""
        kinds = dict.fromkeys(map(kind_of, cards))
        known = {verdict.card: verdict for kind in kinds for verdict in self.verdicts(kind)}
        return {card: known.get(CARDS[card].stops or card) or Verdict(card, "cleared", "") for card in cards}

    def _with_little_help(self, card: str) -> Verdict:
        if self.help == "cross_offs" and (reason := _plainly_cleared(self.deal, self.facts, card)):
            return Verdict(card, "cleared", reason)
        sightings = joined("; ", dict.fromkeys(fact.finding for fact in self.facts if fact.card == card))
        return Verdict(card, dict(self.pencil).get(card, "possible"), capitalised(sightings))


def deduce(deal: Deal, facts: Sequence[Fact], kind: Kind) -> list[Verdict]:
    """A verdict on each card of this kind that the Alien was dealt."""
    return list(_deduce(deal, tuple(facts), kind))


@lru_cache(maxsize=64)
def _deduce(deal: Deal, facts: tuple[Fact, ...], kind: Kind) -> list[Verdict]:
    """When a game ends, every viewer is told what each agency could have known."""
    verdicts = [_judge(deal, facts, card) for card in deal.cards(kind)]
    left = [verdict for verdict in verdicts if verdict.standing != "cleared"]
    if len(left) == 1:
        sure = Verdict(left[0].card, "certain", wording.NO_OTHER_FITS[kind])
        return [sure if verdict is left[0] else verdict for verdict in verdicts]
    return verdicts


def _plainly_cleared(deal: Deal, facts: Sequence[Fact], card: str) -> str:
    """Why one fact is enough to rule the card out, if one is."""
    if card in DECOYS:
        return _("A decoy can never be placed.")
    kind = kind_of(card)
    placed_in = deal.format.placed_in[kind]
    for fact in [fact for fact in facts if fact.card == card]:
        if fact.found == DISCARDED:
            return _("Discarded in round {round}.", round=fact.round)
        if fact.found == IN_HAND and fact.round >= placed_in:
            return wording.STILL_IN_HAND[kind].fill(round=fact.round)
        if fact.found == NOT_IN_HAND and fact.round < placed_in:
            return _("Already gone in round {round}, so it was discarded.", round=fact.round)
    return ""


def _judge(deal: Deal, facts: Sequence[Fact], card: str) -> Verdict:
    if reason := _plainly_cleared(deal, facts, card):
        return Verdict(card, "cleared", reason)
    kind = kind_of(card)
    own = [fact for fact in facts if fact.card == card]
    if not _absences_explained(deal, facts, card):
        return Verdict(card, "cleared", wording.MISSING_IS_PLACED[kind])
    if missing := [fact.round for fact in own if fact.found == NOT_IN_HAND]:
        return Verdict(
            card, "likely", _("Not in hand in round {round}: placed, or else discarded.", round=min(missing))
        )
    if own:
        return Verdict(card, "possible", _("Seen in hand before the placement, which proves nothing."))
    return Verdict(card, "possible", _("Nothing known."))


def _absences_explained(deal: Deal, facts: Sequence[Fact], plot_card: str) -> bool:
    """If this card is in the plot, is there a round for each other missing card to have left in?"""
    if not (missing := {fact.card for fact in facts if fact.found == NOT_IN_HAND}):
        return True
    discards = [fact for fact in facts if fact.found == DISCARDED]
    settled = {plot_card, *(fact.card for fact in discards)}
    taken = {deal.format.placed_in[kind_of(plot_card)], *(fact.round for fact in discards)}
    missing = missing - settled - set(deal.breach)

    def exits(card: str) -> set[int]:
        last_seen = max((f.round for f in facts if f.card == card and f.found == IN_HAND), default=0)
        gone_by = min(f.round for f in facts if f.card == card and f.found == NOT_IN_HAND)
        fits = (None,) if card in DECOYS else (None, kind_of(card))
        return {r for r in range(last_seen + 1, gone_by + 1) if deal.format.placements.get(r) in fits} - taken

    return _each_gets_one([exits(card) for card in missing])


def _each_gets_one(wishes: list[set[int]]) -> bool:
    if not wishes:
        return True
    first, *rest = sorted(wishes, key=len)
    return any(_each_gets_one([wish - {round} for wish in rest]) for round in first)
