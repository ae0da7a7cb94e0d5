"""Every order in which the Alien could have laid its cards, given one seat's facts."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from rules.alien_terror.cards import DECOYS, Kind, kind_of
from rules.alien_terror.state import DISCARDED, IN_HAND, NOT_IN_HAND, Deal, Fact

_Laid: TypeAlias = frozenset[str]


def chances(deal: Deal, facts: Sequence[Fact], kind: Kind) -> dict[str, float]:
    """That each card is, or will be, the plot's, if all histories that fit are equally likely.

    Histories are counted by the cards laid so far and the plot card among them, so there are few to keep.
    """
    placed_in = deal.format.placed_in[kind]
    last_round = max([placed_in, *(fact.round for fact in facts)])
    histories: dict[tuple[_Laid, str], int] = {(frozenset(), ""): 1}
    for round in range(1, last_round + 1):
        candidates = _could_be_laid(deal, facts, round)
        gone = {fact.card for fact in facts if fact.found == NOT_IN_HAND and fact.round == round}
        gone -= set(deal.breach)
        longer: dict[tuple[_Laid, str], int] = defaultdict(int)
        for (laid, plot), count in histories.items():
            for card in candidates - laid:
                if gone <= (now_laid := laid | {card}):
                    longer[now_laid, card if round == placed_in else plot] += count
        histories = longer
    counts = dict.fromkeys(deal.cards(kind), 0)
    for (_laid, plot), count in histories.items():
        counts[plot] += count
    return {card: count / sum(counts.values()) for card, count in counts.items()}


def _could_be_laid(deal: Deal, facts: Sequence[Fact], round: int) -> set[str]:
    discards = {fact.round: fact.card for fact in facts if fact.found == DISCARDED}
    if round in discards:
        return {discards[round]}
    still_held = {fact.card for fact in facts if fact.found == IN_HAND and fact.round >= round}
    cards = set(deal.hand) - still_held - set(discards.values())
    kind = deal.format.placements.get(round)
    return {card for card in cards if kind_of(card) == kind and card not in DECOYS} if kind else cards
