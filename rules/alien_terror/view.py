"""What one viewer sees, built up from the public part and that seat's own."""

from dataclasses import dataclass

from rules.alien_terror.briefing import Briefing, may_talk
from rules.alien_terror.cards import Kind, in_order
from rules.alien_terror.infiltrators import unplayed_zones
from rules.alien_terror.notebook import Verdict, deduce
from rules.alien_terror.rounds import Showdown, outcome, showdowns
from rules.alien_terror.state import ALIEN, PEACEKEEPERS, Fact, Note, Public, Table
from rules.alien_terror.turns import Stage
from rules.core import Channel, Outcome, Seat, View, Viewer


@dataclass(frozen=True, slots=True)
class Chapter:
    """One round of the story told afterwards: the Alien's card, and what each agency came to know."""

    round: int
    card: str | None
    placed: Kind | None
    learnt: dict[Seat, list[Fact]]


@dataclass(frozen=True, slots=True)
class Ending:
    outcome: Outcome
    showdowns: list[Showdown]
    story: list[Chapter]
    suspects: dict[Seat, list[str]]


@dataclass(frozen=True, kw_only=True)
class TableView(View):
    public: Public
    hand_sizes: dict[Seat, int]
    hand: list[str]
    discards: list[str]
    plot: dict[Kind, str]
    known_discards: dict[int, str]
    notes: list[Note]
    briefing: bool
    ending: Ending | None

    @property
    def facts(self) -> list[Fact]:
        return [note.fact for note in self.notes]

    def verdicts(self, kind: Kind) -> list[Verdict]:
        return deduce(self.public.deal, self.facts, kind)


def view_of(state: Table, viewer: Viewer) -> TableView:
    public, stage = state.public, state.top
    mine = state.private.get(viewer) if viewer else None
    notes = mine.notes if mine else _face_up_notes(public)
    seen = {note.fact.round: note.fact.card for note in notes if note.fact.found == "discarded"}
    ending = _ending(state) if state.over else None
    council = tuple(public.format.council)
    return TableView(
        viewer=viewer,
        status=stage.status if isinstance(stage, Stage) else "The plot is revealed.",
        awaited=stage.awaited(state) if isinstance(stage, Stage) else [],
        channels=[Channel("council", "Council", council, docked=True)] if may_talk(state, viewer) else [],
        public=public,
        hand_sizes={seat: len(own.hand) for seat, own in state.private.items() if seat != PEACEKEEPERS},
        hand=unplayed_zones(state) if viewer == PEACEKEEPERS else in_order(mine.hand) if mine else [],
        discards=list(mine.discards.values()) if mine and viewer != ALIEN else [],
        plot=state.alien.plot if viewer == ALIEN or ending else {},
        known_discards=state.alien.discards if viewer == ALIEN or ending else seen,
        notes=notes,
        briefing=isinstance(stage, Briefing),
        ending=ending,
    )


def _face_up_notes(public: Public) -> list[Note]:
    return [Note(Fact(s.face, "discarded", s.round, ALIEN), s.round, []) for s in public.slots if s.face]


def _ending(state: Table) -> Ending:
    public = state.public
    notes = {seat: state.private[seat].notes for seat in public.format.council}
    story = []
    for round in range(1, public.format.rounds + 1):
        kind = public.format.placements.get(round)
        card = _first_placed(state, kind) if kind else state.alien.discards.get(round)
        learnt = {seat: [note.fact for note in own if note.learnt_in == round] for seat, own in notes.items()}
        story.append(Chapter(round, card, kind, {seat: facts for seat, facts in learnt.items() if facts}))
    suspects = {
        seat: [
            v.card
            for v in deduce(public.deal, [n.fact for n in notes[seat]], kind)
            if v.standing != "cleared"
        ]
        for seat, kind in zip(public.format.council, public.format.kinds, strict=True)
    }
    return Ending(outcome(state), showdowns(state), story, suspects)


def _first_placed(state: Table, kind: Kind) -> str:
    """In the two-player game, the Target that was swapped out first is the one placed in round 1."""
    swapped_out = (slot.face for slot in state.public.slots if slot.face and not slot.viewed)
    return next(swapped_out, state.alien.plot[kind])
