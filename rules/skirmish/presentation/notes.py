"""The Briefing tab: the aims, the key, the stances, both squads and every position in words."""

from functools import reduce
from typing import NamedTuple

from rules.core import XY, Region, Seat, Setting, _, capitalised, once_per_object
from rules.skirmish.battlefield.geometry import Outline, spelt
from rules.skirmish.battlefield.ground import Piece
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.briefings import BRIEFINGS
from rules.skirmish.presentation.tokens import Objective, objectives_in
from rules.skirmish.presentation.troopers import troopers_in
from rules.skirmish.state import RED, Battle, opponent
from rules.skirmish.titles import title
from rules.skirmish.view import BattleView


class SecretAim(NamedTuple):
    briefing: str
    aim: str
    wanted: tuple[str, ...]
    guarded: str

    @property
    def any_wanted(self) -> str:
        """Every name is joined by "or", where a language's own list would give commas."""
        return reduce(lambda some, other: _("{some} or {other}", some=some, other=other), self.wanted)


class MissionAim(NamedTuple):
    seat: Seat
    side: str
    mission: str
    aim: str
    has_points: bool


class Aims(NamedTuple):
    secret: SecretAim | None
    missions: tuple[MissionAim, ...]


class Colours(NamedTuple):
    """For the key's samples. A watcher is shown Red's."""

    own: Seat
    enemy: Seat


class SquadSheet(NamedTuple):
    """`here` is set only for the viewer's own, which they may save."""

    side: str
    faction: str
    points: int
    here: str | None


class SquadNote(NamedTuple):
    rule: str
    cards_left: int | None


class Deployment(NamedTuple):
    side: str
    drone: XY | None
    zone: tuple[Outline, ...]

    @property
    def drone_place(self) -> str:
        return spelt(self.drone) if self.drone else ""

    @property
    def areas(self) -> list[str]:
        return ["; ".join(map(spelt, area)) for area in self.zone]


class Positions(NamedTuple):
    objectives: tuple[Objective, ...]
    sides: tuple[Deployment, ...]


class SceneryList(NamedTuple):
    pieces: tuple[Piece, ...]

    @property
    def lines(self) -> list[str]:
        blocks = _("{piece} at {place}: blocks.")
        covers = _("{piece} at {place}: cover.")
        return [
            (blocks if piece.blocks else covers).fill(
                piece=capitalised(piece.title), place=spelt(piece.centre)
            )
            for piece in self.pieces
        ]


def regions(view: BattleView, setting: Setting) -> list[Region]:
    if not view.battle.units:
        return [Region("", "notes.nothing_yet")]
    own = view.viewer or RED
    form = setting.forms.get("stances")
    sheets = (
        *([] if view.battle.is_first_battle else [Region("", "notes.scoring", view.battle.house.turns)]),
        Region("aims", "notes.aims", _aims(view)),
        Region("key", "key.sheet", Colours(own, opponent(own))),
        *([Region("stances", "notes.stances", inner=(form.region,))] if form else []),
        *(_squad(view, seat, setting) for seat in view.battle.sides),
        _table(view.battle),
    )
    return [Region("sheets", "notes.sheets", inner=sheets)]


def _aims(view: BattleView) -> Aims:
    has_points = not view.battle.is_first_battle
    aims = tuple(
        MissionAim(seat, title(seat), title(side.mission), missions.aim(view.pack, side.mission), has_points)
        for seat, side in view.battle.sides.items()
        if side.mission
    )
    return Aims(_secret_aim(view), aims)


def _secret_aim(view: BattleView) -> SecretAim | None:
    own = view.own
    if not own or not own.briefing or view.scores:
        return None
    return SecretAim(
        briefing=title(own.briefing),
        aim=BRIEFINGS[own.briefing],
        wanted=tuple(unit.title for unit in view.wanted),
        guarded=view.battle.marker(own.true_installation).title if own.true_installation else "",
    )


def _squad(view: BattleView, seat: Seat, setting: Setting) -> Region:
    battle = view.battle
    side = battle.sides[seat]
    assert side.faction
    recruited = seat == view.viewer and not battle.is_first_battle
    sheet = SquadSheet(title(seat), title(side.faction), side.points, setting.here if recruited else None)
    cards_left = len(battle.unactivated(seat)) if battle.turn else None
    note = SquadNote(view.pack.factions[side.faction].rule.sentence, cards_left)
    inner = (Region(f"squad-note-{seat}", "notes.squad_note", note), _cards(battle)[seat])
    return Region(f"squad-{seat}", "notes.squad", sheet, inner)


@once_per_object
def _cards(battle: Battle) -> dict[Seat, Region]:
    troopers = troopers_in(battle).values()
    return {
        seat: Region(
            f"troopers-{seat}",
            "notes.troopers",
            inner=tuple(
                Region(f"card-{one.id}", "cards.fielded", one) for one in troopers if one.seat == seat
            ),
            is_list=True,
        )
        for seat in battle.sides
    }


@once_per_object
def _table(battle: Battle) -> Region:
    sides = tuple(Deployment(title(seat), side.drone, side.zone) for seat, side in battle.sides.items())
    inner = (
        Region("positions", "notes.positions", Positions(objectives_in(battle), sides)),
        Region("scenery", "notes.scenery", SceneryList(battle.scenery)),
    )
    return Region("table-sheet", "notes.table", title(battle.territory), inner)
