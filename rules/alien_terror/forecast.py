"""The watchers' own game: naming the plot from public facts."""

from collections.abc import Mapping
from functools import lru_cache

from rules.alien_terror.cards import DECOYS, KIND_TITLES, title
from rules.alien_terror.state import Deal
from rules.core import Choice, OneOf, _, listed, plural, sentences


@lru_cache(maxsize=64)
def questions(deal: Deal) -> list[OneOf]:
    return [
        OneOf(
            kind,
            KIND_TITLES[kind],
            [Choice(card, title(card)) for card in deal.cards(kind) if card not in DECOYS],
            look="menu",
        )
        for kind in deal.format.kinds
    ]


def judge(plot: list[str], guesses: Mapping[str, str]) -> tuple[int, str]:
    points = sum(card in plot for card in guesses.values())
    guessed = _("The guess was {cards}.", cards=listed(map(title, guesses.values())))
    return points, sentences(
        guessed, plural("That scores {count} point.", "That scores {count} points.", points)
    )
