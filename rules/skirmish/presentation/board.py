"""The table once both squads are fielded: the tallies, the map and, at the end, the score."""

from typing import NamedTuple

from rules.core import Region, Seat, Setting, _, once_per_object
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.briefings import briefing_aim
from rules.skirmish.objectives.scoring import Score
from rules.skirmish.presentation.map_layers import map_region
from rules.skirmish.state import Battle
from rules.skirmish.titles import title
from rules.skirmish.turns.activation_deck import PATROL_CARDS
from rules.skirmish.view import BattleView


class Tally(NamedTuple):
    """How one side stands. Until it has a mission, it shows its faction and points."""

    seat: Seat
    name: str
    cause: str
    progress: str
    awaited: bool


class Clock(NamedTuple):
    turn: int
    turns: int
    patrols: int
    patrol_cards: int


class Brief(NamedTuple):
    aim: str
    briefing: str


class Result(NamedTuple):
    seat: Seat
    side: str
    player: str
    score: Score
    mission: str
    progress: str
    briefing: str
    briefing_aim: str
    true_objective: str


class Ending(NamedTuple):
    headline: str
    results: tuple[Result, ...]


def regions(view: BattleView, setting: Setting) -> list[Region]:
    war = Region("war", "board.war", setting.tv, (_hud(view), *_brief(view), map_region(view)))
    if not view.scores:
        return [war]
    results = tuple(_result(view, seat, setting.names.get(seat, "")) for seat in view.scores)
    return [Region("ending", "board.ending", Ending(view.headline, results)), war]


def _hud(view: BattleView) -> Region:
    battle = view.battle
    tallies = [Region(f"tally-{seat}", "board.tally", _tally(view, seat)) for seat in battle.sides]
    clock = Clock(battle.turn, battle.house.turns, battle.patrols, PATROL_CARDS)
    return Region("hud", "board.hud", inner=(*tallies, Region("turn-clock", "board.clock", clock)))


def _tally(view: BattleView, seat: Seat) -> Tally:
    side = view.battle.sides[seat]
    name = _("You") if seat == view.viewer else title(seat)
    return Tally(
        seat, name, title(side.mission or side.faction), _progress(view.battle)[seat], seat in view.awaited
    )


@once_per_object
def _progress(battle: Battle) -> dict[Seat, str]:
    return {
        seat: missions.progress(battle, seat) if side.mission else _("{points} points", points=side.points)
        for seat, side in battle.sides.items()
    }


def _brief(view: BattleView) -> list[Region]:
    mission = view.battle.sides[view.viewer].mission if view.viewer else None
    if not view.own or not mission or view.scores:
        return []
    return [Region("brief", "board.brief", Brief(missions.aim(view.pack, mission), title(view.own.briefing)))]


def _result(view: BattleView, seat: Seat, player: str) -> Result:
    battle = view.battle
    score = view.scores[seat]
    assert score.briefing
    return Result(
        seat=seat,
        side=title(seat),
        player=player,
        score=score,
        mission=title(battle.sides[seat].mission),
        progress=view.progress(seat),
        briefing=title(score.briefing),
        briefing_aim=briefing_aim(battle, score.briefing, score.mark),
        true_objective=battle.marker(score.true_installation).title if score.true_installation else "",
    )
