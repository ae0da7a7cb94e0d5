"""What one viewer sees: the battle, and that seat's own secrets."""

from dataclasses import dataclass, field

from rules.core import XY, Seat, View, Viewer, _, pending
from rules.skirmish.content import Content, Squad
from rules.skirmish.objectives import briefings, missions, scoring
from rules.skirmish.objectives.scoring import Score
from rules.skirmish.recruitment import costs
from rules.skirmish.recruitment.combatants import squad_units
from rules.skirmish.state import SEATS, Battle, CommittedMove, Secrets, Table, Unit


@dataclass(frozen=True, slots=True)
class Roster:
    """A squad as the builder shows it."""

    squad: Squad
    units: list[Unit]
    equipment: int
    points: int


def roster_of(pack: Content, squad: Squad, seat: Seat) -> Roster:
    units = squad_units(pack, squad, seat)
    return Roster(squad, units, costs.equipment_cost(pack, squad), costs.squad_cost(pack, squad))


@dataclass(frozen=True, kw_only=True)
class BattleView(View):
    """`ahead` is what is left of a move that has paused for a reaction."""

    pack: Content = field(compare=False, repr=False)
    battle: Battle
    own: Secrets | None
    ahead: list[XY]
    scores: dict[Seat, Score]
    headline: str

    @property
    def roster(self) -> Roster | None:
        draft = self.own.draft if self.own else None
        return roster_of(self.pack, draft, self.viewer) if draft and self.viewer else None

    @property
    def wanted(self) -> list[Unit]:
        return briefings.wanted(self.battle, self.viewer, self.own) if self.viewer and self.own else []

    def progress(self, seat: Seat) -> str:
        return missions.progress(self.battle, seat)


def view_of(state: Table, viewer: Viewer) -> BattleView:
    decision = pending(state)
    awaited = decision.awaited(state) if decision else []
    over = state.battle.over
    move = next((frame for frame in state.stack if isinstance(frame, CommittedMove)), None)
    return BattleView(
        viewer=viewer,
        status=decision.status(state) if decision else _("The battle is over."),
        awaited=awaited,
        # The reactions on offer would tell the mover of the enemy's stances.
        decision=decision if viewer in awaited else None,
        pack=state.pack,
        battle=state.battle,
        own=state.secrets[viewer] if viewer else None,
        ahead=[state.battle.units[move.unit].at, *move.ahead] if move else [],
        scores={seat: scoring.score(state, seat) for seat in SEATS} if over else {},
        headline=scoring.outcome(state).headline if over else "",
    )
