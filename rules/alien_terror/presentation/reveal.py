"""The regions of the table once the game is over: the plot, and the story of who knew what."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.alien_terror import wording
from rules.alien_terror.cards import DECOY_TARGET, title
from rules.alien_terror.rounds import Showdown
from rules.alien_terror.state import DISCARDED, TITLES, Fact
from rules.alien_terror.view import Chapter, Ending
from rules.core import Region, Seat, _, joined, once_per_object


class Act(NamedTuple):
    heading: str
    card: str
    against: tuple[str, ...]
    matched: bool
    result: str


class Reveal(NamedTuple):
    acts: tuple[Act, ...]
    headline: str


class Shortlist(NamedTuple):
    agency: str
    player: str
    suspects: tuple[str, ...]


class Page(NamedTuple):
    """`learnt` pairs each agency with its news, and `silence` stands in if there is none."""

    card: str
    heading: str
    learnt: tuple[tuple[str, str], ...]
    silence: str


class Story(NamedTuple):
    shortlists: tuple[Shortlist, ...]
    pages: tuple[Page, ...]


def regions(ending: Ending, names: Mapping[Seat, str]) -> list[Region]:
    shortlists = [
        Shortlist(TITLES[seat], names[seat], tuple(map(title, cards)))
        for seat, cards in ending.suspects.items()
    ]
    reveal, pages = _told(ending)
    return [
        Region("reveal", "reveal.reveal", reveal),
        Region("story", "reveal.story", Story(tuple(shortlists), pages)),
    ]


@once_per_object
def _told(ending: Ending) -> tuple[Reveal, tuple[Page, ...]]:
    reveal = Reveal(tuple(map(_act, ending.showdowns)), ending.outcome.headline)
    return reveal, tuple(map(_page, ending.story))


def _act(showdown: Showdown) -> Act:
    verdict = _("✓ Matched") if showdown.matched else _("✕ Missed")
    result = verdict if showdown.counts else _("Only zones count")
    heading = wording.HEADING[showdown.kind]
    return Act(heading, showdown.card, tuple(showdown.against), showdown.matched, result)


def _page(chapter: Chapter) -> Page:
    learnt = [
        (TITLES[seat], joined("; ", [_news(fact, chapter) for fact in facts]))
        for seat, facts in chapter.learnt.items()
    ]
    silence = (
        _("The Council learnt nothing more.") if chapter.new_target else _("The Council learnt nothing.")
    )
    return Page(chapter.card or DECOY_TARGET, _heading(chapter), tuple(learnt), silence)


def _heading(chapter: Chapter) -> str:
    if not chapter.card:
        return _("Round {round}: the Alien played the decoy", round=chapter.round)
    if chapter.new_target:
        swap = _("Round {round}: the Alien changed Target from {old} to {new}")
        return swap.fill(round=chapter.round, old=title(chapter.card), new=title(chapter.new_target))
    if chapter.placed:
        return _("Round {round}: the Alien placed {card}", round=chapter.round, card=title(chapter.card))
    return _("Round {round}: the Alien discarded {card}", round=chapter.round, card=title(chapter.card))


def _news(fact: Fact, chapter: Chapter) -> str:
    return _("they saw that card") if fact.found == DISCARDED and fact.round == chapter.round else fact.words
