"""The table, and what each seat holds and has learnt."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Annotated, Any, Final, Literal, NamedTuple, TypeAlias

from pydantic import AfterValidator, GetPydanticSchema

from rules.alien_terror.cards import DECOY_AGENT, DECOY_TARGET, KINDS, ROGUE, SUITS, Kind, title
from rules.core import Model, Seat, State, _

ALIEN = "alien"
INFILTRATORS = "infiltrators"
TECHNOCRATS = "technocrats"
PEACEKEEPERS = "peacekeepers"

TITLES = {
    ALIEN: _("Alien"),
    INFILTRATORS: _("Infiltrators"),
    TECHNOCRATS: _("Technocrats"),
    PEACEKEEPERS: _("Peacekeepers"),
}
AGENCY_FOR: dict[Kind, Seat] = {"agent": INFILTRATORS, "attack": TECHNOCRATS, "target": PEACEKEEPERS}

Help: TypeAlias = Literal["facts", "cross_offs", "full"]
"""How much a notebook works out."""
HELPS: dict[Help, str] = {
    "facts": _("Facts only"),
    "cross_offs": _("Cross-offs"),
    "full": _("Full deduction"),
}
Pencil: TypeAlias = Literal["out", "suspect"]


@dataclass(frozen=True)
class Format:
    """What the number of players decides. `placed_in` gives the round in which each plot card goes down."""

    rounds: int
    placed_in: dict[Kind, int]
    briefings: tuple[int, ...]

    @cached_property
    def kinds(self) -> list[Kind]:
        return [kind for kind in KINDS if kind in self.placed_in]

    @cached_property
    def council(self) -> list[Seat]:
        return [AGENCY_FOR[kind] for kind in self.kinds]

    @cached_property
    def placements(self) -> dict[int, Kind]:
        return {round: kind for kind, round in self.placed_in.items()}


FORMATS = {
    4: Format(7, {"agent": 3, "attack": 5, "target": 7}, (3, 6)),  # ruling 1
    3: Format(7, {"agent": 4, "target": 7}, (3, 6)),
    2: Format(6, {"target": 1}, ()),
}


Found: TypeAlias = Literal["in hand", "not in hand", "discarded"]
IN_HAND: Final = "in hand"  # as written
NOT_IN_HAND: Final = "not in hand"  # as written
DISCARDED: Final = "discarded"
_FINDINGS = {
    IN_HAND: _("{card} was in hand in round {round}"),
    NOT_IN_HAND: _("{card} was not in hand in round {round}"),
    DISCARDED: _("{card} was the discard of round {round}"),
}
_SHORT_FINDINGS = {
    IN_HAND: _("in hand in round {round}"),
    NOT_IN_HAND: _("not in hand in round {round}"),
    DISCARDED: _("discarded in round {round}"),
}


@cache
def _finding(card: str, found: str, round: int) -> str:
    return _FINDINGS[found].fill(card=title(card), round=round)


class Fact(NamedTuple):
    """Where one Alien card was, just after the Alien's turn in `round`."""

    card: str
    found: Found
    round: int
    source: Seat

    @property
    def key(self) -> str:
        return f"{self.source}-{self.round}-{self.card}"

    @property
    def words(self) -> str:
        return _finding(self.card, self.found, self.round)

    @property
    def finding(self) -> str:
        """For where the card is already named."""
        return _SHORT_FINDINGS[self.found].fill(round=self.round)


class Note(NamedTuple):
    """A fact in one seat's notebook. `told` lists the seats that this one knows to have it."""

    fact: Fact
    learnt_in: int
    told: tuple[Seat, ...]

    def told_to(self, *seats: Seat) -> "Note":
        return self._replace(told=tuple(dict.fromkeys((*self.told, *seats))))


_PlainNote: TypeAlias = tuple[tuple[str, Found, int, Seat], int, tuple[Seat, ...]]


@lru_cache(maxsize=16384)
def _note_of(plain: _PlainNote) -> Note:
    """Notes are most of a state, and every move decodes them all. So equal ones are one object."""
    fact, learnt_in, told = plain
    return Note(Fact(*fact), learnt_in, told)


_SavedNote: TypeAlias = Annotated[
    Note, GetPydanticSchema(lambda _kind, schema_of: schema_of(_PlainNote)), AfterValidator(_note_of)
]


class Slot(NamedTuple):
    """What everyone can see of one round's discard. `face` is set only once it lies face up."""

    round: int
    face: str | None = None
    viewed: bool = False
    covered: bool = False


class Deal(NamedTuple):
    """What the breach tells everyone about the Alien's starting hand."""

    players: int
    rogue: bool
    breach: tuple[str, ...]

    @property
    def format(self) -> Format:
        return FORMATS[self.players]

    @property
    def hand(self) -> list[str]:
        return [card for kind in self.format.kinds for card in self.cards(kind)]

    def cards(self, kind: Kind) -> list[str]:
        """The real cards, then any decoy or Rogue dealt on top of them (rulings 3, 4 and 16)."""
        real = [card for card in SUITS[kind] if card not in self.breach]
        if self.players == 4:
            return real
        return [*real, DECOY_TARGET if kind == "target" else ROGUE if self.rogue else DECOY_AGENT]


class Public(Model):
    players: int
    rogue: bool
    open_talk: bool
    spy_by_category: bool
    round: int = 0
    breach: list[str] = []
    slots: list[Slot] = []
    placed: list[Kind] = []
    zones: list[str] = []
    zone_limit: int = 2
    most_help: Help = "full"

    @property
    def format(self) -> Format:
        return FORMATS[self.players]

    @property
    def deal(self) -> Deal:
        return Deal(self.players, self.rogue, tuple(self.breach))

    @property
    def last_round(self) -> bool:
        return self.round == self.format.rounds

    def mark_slot(self, round: int, **marks: Any) -> None:
        self.slots = [slot._replace(**marks) if slot.round == round else slot for slot in self.slots]


class Private(Model):
    """One seat's own. `discards` is by round. The Alien's notes are what it knows the Council saw.

    answers_itself: the seat has a standing answer to the Technocrats' meetings and notes. That is no secret.
    """

    hand: list[str]
    discards: dict[int, str] = {}
    plot: dict[Kind, str] = {}
    notes: list[_SavedNote] = []
    help: Help = "full"
    pencil: dict[str, Pencil] = {}
    answers_itself: bool = False


class Table(State):
    public: Public
    private: dict[Seat, Private]

    @property
    def alien(self) -> Private:
        return self.private[ALIEN]

    @property
    def over(self) -> bool:
        return not self.stack

    def learn(self, fact: Fact, *seats: Seat) -> None:
        """Write a fact in these notebooks. The seats learn it together, so each knows the others have it."""
        for seat in seats:
            notes = self.private[seat].notes
            place = next((place for place, note in enumerate(notes) if note.fact == fact), len(notes))
            if place == len(notes):
                notes.append(Note(fact, learnt_in=self.public.round, told=()))
            notes[place] = notes[place].told_to(*seats, fact.source)

    def discard(self, seat: Seat, card: str) -> None:
        self.private[seat].hand.remove(card)
        self.private[seat].discards[self.public.round] = card
