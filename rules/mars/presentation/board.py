"""The table: the stage, and the cards and papers that lie beside it."""

from typing import NamedTuple

from rules.core import Region, Setting
from rules.mars.presentation import bench, cast, chart, papers, stage, tray
from rules.mars.presentation.folds import keys_of
from rules.mars.state import GM
from rules.mars.view import BehindTheScreen, MarsView


class Scenario(NamedTuple):
    """The `pitch` is shown until it has begun, and the scene's `guide` from then on."""

    title: str
    begun: bool
    pitch: str
    guide: str


def regions(view: MarsView, setting: Setting) -> list[Region]:
    if view.screen and view.screen.bench:
        return bench.regions(view, view.screen, view.screen.bench, setting)
    beside = _beside_a_tv(view, setting) if setting.tv else _beside(view, setting)
    column = Region("beside", "board.column", inner=tuple(beside), is_list=True)
    return [Region("", "board.table", setting.tv, (stage.stage(view, setting), column))]


def _beside_a_tv(view: MarsView, setting: Setting) -> list[Region]:
    """Nobody can scroll it, so it has only what the stage does not show."""
    handouts = [papers.handouts(view, setting)] if view.handouts and not view.public.fight else []
    return stage.left_over(view, setting) + handouts


def _beside(view: MarsView, setting: Setting) -> list[Region]:
    column = tray.beside_the_stage(view, setting)
    if view.screen:
        if setting.names.keys() <= {GM}:
            column.append(Region("no-players", "board.no_players"))
        column += [
            *chart.new_tokens(setting),
            *_gms_boxes(view.screen, setting),
            *stage.left_over(view, setting),
        ]
    else:
        column += stage.left_over(view, setting)
        column += [papers.handouts(view, setting)] if view.handouts else []
    column += [cast.crew(view, setting), *cast.npcs(view, setting), *cast.devices(view, setting)]
    if view.screen:
        column.append(Region("gm-notes", "papers.gms_notes", inner=papers.notebook(view, setting, GM)))
    return [*column, Region("primer", "reference.folded_primer"), *chart.forms(setting)]


def _gms_boxes(screen: BehindTheScreen, setting: Setting) -> list[Region]:
    """Until the story has begun, preparing comes first."""
    forms = tuple(setting.forms[key].region for key in ("prepare", "drop_map") if key in setting.forms)
    preparing = [Region("preparing", "board.preparing", inner=forms)] if forms else []
    scenario = _scenario(screen, setting)
    boxes = scenario + preparing if screen.scene else preparing + scenario
    return [*boxes, Region("gms-screen", "reference.folded_screen")]


def _scenario(screen: BehindTheScreen, setting: Setting) -> list[Region]:
    keys = keys_of(setting, "cue") + keys_of(setting, "next_scene")
    guide = screen.scene.guide if screen.scene else ""
    if not (guide or keys):
        return []
    scenario = Scenario(screen.title, screen.scene is not None, screen.pitch, guide)
    forms = tuple(setting.forms[key].region for key in keys)
    return [Region("scenario", "board.scenario", scenario, forms, is_list=True)]
