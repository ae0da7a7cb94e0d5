"""The table once both squads are fielded: the tallies, the map and, at the end, the score."""

from typing import NamedTuple

from rules.core import Region, Seat, Setting, _, once_per_object
from rules.core.messages import naming
from rules.skirmish.objectives import missions
from rules.skirmish.objectives.briefings import briefing_aim
from rules.skirmish.objectives.scoring import Score
from rules.skirmish.presentation.map_layers import map_region
from rules.skirmish.state import Battle
from rules.skirmish.titles import title
from rules.skirmish.turns.activation_deck import PATROL_CARDS
from rules.skirmish.view import BattleView


class Theatre(NamedTuple):
    on_tv: bool
    over: bool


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
    battle = view.battle
    clock = Region(
        "turn-clock", "board.clock", Clock(battle.turn, battle.house.turns, battle.patrols, PATROL_CARDS)
    )
    beside = [_ending(view, setting)] if view.scores else [*_tallies(view, setting), *_brief(view)]
    hud = Region("hud", "board.hud", inner=tuple(beside))
    return [Region("war", "board.war", Theatre(setting.tv, battle.over), (map_region(view), clock, hud))]


def _ending(view: BattleView, setting: Setting) -> Region:
    results = tuple(_result(view, seat, setting.names.get(seat, "")) for seat in view.scores)
    headline = naming(view.headline, lambda seat: setting.names.get(seat, ""))
    return Region("ending", "board.ending", Ending(headline, results))


def _tallies(view: BattleView, setting: Setting) -> list[Region]:
    return [Region(f"tally-{seat}", "board.tally", _tally(view, seat, setting)) for seat in view.battle.sides]


def _tally(view: BattleView, seat: Seat, setting: Setting) -> Tally:
    side = view.battle.sides[seat]
    name = _("You") if seat == view.viewer else setting.names.get(seat) or title(seat)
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
    if not view.own or not mission:
        return []
    return [Region("brief", "board.brief", Brief(missions.aim(view.pack, mission), title(view.own.briefing)))]


def _result(view: BattleView, seat: Seat, player: str) -> Result:
    battle = view.battle
    score = view.scores[seat]
    return Result(
        seat=seat,
        side=title(seat),
        player=player,
        score=score,
        mission=title(battle.sides[seat].mission),
        progress=view.progress(seat),
        briefing=title(score.briefing),
        briefing_aim=briefing_aim(battle, score.briefing, score.mark) if score.briefing else "",
        true_objective=battle.marker(score.true_installation).title if score.true_installation else "",
    )
