"""What a game tells a newcomer: its premise, their role, its words, and why each question matters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rules.core.base import Seat

if TYPE_CHECKING:
    from rules.core.game import Setup


class Tip(NamedTuple):
    """A sentence or two, under one of the game's pictures."""

    art: str
    text: str


class Role(NamedTuple):
    win: Tip
    turn: Tip
    tip: Tip


class Term(NamedTuple):
    """An entry of the glossary. A tap on an element with `data-term="KEY"` shows it.

    spellings: how it is written in a sentence, with "|" between them. The feed lets those be tapped.
    rule: the part of the rules page that says more, which has the id `rule-RULE`.
    listed: false for one of many, such as a card, that the rules page has no need to list.
    """

    key: str
    name: str
    meaning: str
    spellings: str = ""
    rule: str = ""
    listed: bool = True


class Reason(NamedTuple):
    """Why a prompt matters, for the first time that it is met, and where the rules open while it is asked."""

    text: str
    rule: str


class FirstGame(NamedTuple):
    """Table options that are kind to a beginner."""

    blurb: str
    options: Mapping[str, Any] = {}


@dataclass(frozen=True, kw_only=True)
class Guide:
    """terms: given the room's content pack. Anyone may read them.
    reasons: by a prompt's name, or by "seat/name" where one seat has a reason of its own.
    suggested: the options that the set-up page starts with, where they are not the fields' defaults.
    """

    premise: str
    weight: Literal["light", "medium", "heavy"]
    role: Callable[[Seat, "Setup"], Role]
    terms: Callable[[Any], Sequence[Term]]
    reasons: Mapping[str, Reason]
    first_game: FirstGame | None = None
    suggested: Mapping[str, Any] = field(default_factory=dict)
