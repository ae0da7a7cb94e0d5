"""What one viewer sees, built up from the public part and that seat's own."""

from dataclasses import dataclass

from rules.alien_terror.briefing import Briefing, may_talk
from rules.alien_terror.cards import Kind, in_order
from rules.alien_terror.infiltrators import ThirdZone, unplayed_zones
from rules.alien_terror.notebook import Notebook, Verdict, deduce
from rules.alien_terror.rounds import Showdown, outcome, showdowns
from rules.alien_terror.state import (
    ALIEN,
    DISCARDED,
    PEACEKEEPERS,
    Fact,
    Note,
    Public,
    Table,
)
from rules.alien_terror.technocrats import Ask, Show
from rules.core import Channel, Outcome, Seat, View, Viewer, _, once_per_object, pending


@dataclass(frozen=True, slots=True)
class Chapter:
    """One round of the story told afterwards: the Alien's card, and what each agency came to know.

    new_target: what took the place of `card`, if that was a Target which the Alien swapped out.
    """

    round: int
    card: str | None
    placed: Kind | None
    new_target: str | None
    learnt: dict[Seat, list[Fact]]


@dataclass(frozen=True, slots=True)
class Ending:
    outcome: Outcome
    showdowns: list[Showdown]
    story: list[Chapter]
    suspects: dict[Seat, list[str]]


@dataclass(frozen=True, kw_only=True)
class TableView(View):
    """on_offer: cards that this viewer is to choose from, and does not hold.
    asked: the card that the Alien is being asked to show. Only it is told.
    """

    public: Public
    hand_sizes: dict[Seat, int]
    hand: list[str]
    on_offer: list[str]
    asked: str
    discards: list[str]
    plot: dict[Kind, str]
    known_discards: dict[int, str]
    notes: list[Note]
    notebook: Notebook
    answers_itself: bool
    briefing: bool
    ending: Ending | None

    @property
    def facts(self) -> list[Fact]:
        return [note.fact for note in self.notes]

    def verdicts(self, kind: Kind) -> list[Verdict]:
        """All that follows, whatever help the notebook shows."""
        return deduce(self.public.deal, self.facts, kind)


def view_of(state: Table, viewer: Viewer) -> TableView:
    public, decision = state.public, pending(state)
    mine = state.private.get(viewer) if viewer else None
    notes = mine.notes if mine else _face_up_notes(public)
    seen = {note.fact.round: note.fact.card for note in notes if note.fact.found == DISCARDED}
    ending = _ending(state) if state.over else None
    council = tuple(public.format.council)
    return TableView(
        viewer=viewer,
        status=decision.status(state) if decision else _("The plot is revealed."),
        awaited=decision.awaited(state) if decision else [],
        channels=[Channel("council", _("Council"), council, docked=True)] if may_talk(state, viewer) else [],
        public=public,
        hand_sizes={seat: len(own.hand) for seat, own in state.private.items() if seat != PEACEKEEPERS},
        hand=unplayed_zones(state) if viewer == PEACEKEEPERS else in_order(mine.hand) if mine else [],
        on_offer=_on_offer(state, viewer),
        asked=decision.asked if isinstance(decision, Show) and viewer == ALIEN else "",
        discards=list(mine.discards.values()) if mine and viewer != ALIEN else [],
        plot=state.alien.plot if viewer == ALIEN or ending else {},
        known_discards=state.alien.discards if viewer == ALIEN or ending else seen,
        notes=notes,
        notebook=Notebook.of(public, mine) if mine else _open_notebook(public, notes),
        answers_itself=bool(mine and mine.answers_itself),
        briefing=isinstance(decision, Briefing),
        ending=ending,
    )


def _on_offer(state: Table, viewer: Viewer) -> list[str]:
    if isinstance(state.top, Ask) and viewer == Ask.seat:
        return state.public.deal.hand
    return unplayed_zones(state) if isinstance(state.top, ThirdZone) and viewer == ThirdZone.seat else []


def _face_up_notes(public: Public) -> list[Note]:
    return [Note(Fact(s.face, DISCARDED, s.round, ALIEN), s.round, ()) for s in public.slots if s.face]


def _open_notebook(public: Public, notes: list[Note]) -> Notebook:
    return Notebook(public.deal, tuple([note.fact for note in notes]), public.most_help)


@once_per_object
def _ending(state: Table) -> Ending:
    public = state.public
    notes = {seat: state.private[seat].notes for seat in public.format.council}
    news = {seat: _news(own) for seat, own in notes.items()}
    story = [_chapter(state, round, news) for round in range(1, public.format.rounds + 1)]
    suspects = {
        seat: [
            v.card
            for v in deduce(public.deal, [n.fact for n in notes[seat]], kind)
            if v.standing != "cleared"
        ]
        for seat, kind in zip(public.format.council, public.format.kinds, strict=True)
    }
    return Ending(outcome(state), showdowns(state), story, suspects)


def _chapter(state: Table, round: int, news: dict[Seat, dict[int, list[Fact]]]) -> Chapter:
    public = state.public
    kind = public.format.placements.get(round)
    card = _in_place_after(state, kind, round) if kind else state.alien.discards.get(round)
    new_target = _in_place_after(state, "target", round) if round in _swaps(public) else None
    learnt = {seat: by_round[round] for seat, by_round in news.items() if round in by_round}
    return Chapter(round, card, kind, new_target, learnt)


def _swaps(public: Public) -> dict[int, str]:
    """The Targets that the Alien of a two-player game swapped out, by round."""
    return {slot.round: slot.face for slot in public.slots if slot.face and not slot.viewed}


def _in_place_after(state: Table, kind: Kind, round: int) -> str:
    later = (card for swapped_in, card in _swaps(state.public).items() if swapped_in > round)
    return next(later, state.alien.plot[kind])


def _news(notes: list[Note]) -> dict[int, list[Fact]]:
    """What was first learnt in each round, from whichever source. The Alien's own swap is already told."""
    first: dict[tuple[str, str, int], Note] = {}
    for note in notes:
        first.setdefault((note.fact.card, note.fact.found, note.fact.round), note)
    by_round: dict[int, list[Fact]] = {}
    for note in first.values():
        if note.fact.source != ALIEN:
            by_round.setdefault(note.learnt_in, []).append(note.fact)
    return by_round
