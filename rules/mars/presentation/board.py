"""The table: the stage, and the cards and papers that lie beside it."""

from typing import NamedTuple

from rules.core import Region, Setting
from rules.mars.presentation import cast, papers, stage, tray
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
    beside = _beside_a_tv(view, setting) if setting.tv else _beside(view, setting)
    column = Region("beside", "board.column", inner=tuple(beside), is_list=True)
    return [Region("", "board.table", setting.tv, (stage.stage(view, setting), column))]


def _beside_a_tv(view: MarsView, setting: Setting) -> list[Region]:
    """Nobody can scroll it, so it has only what the stage does not show."""
    return [papers.handouts(view, setting)] if view.handouts and not view.public.fight else []


def _beside(view: MarsView, setting: Setting) -> list[Region]:
    column = tray.beside_the_stage(view, setting)
    if view.screen:
        if setting.names.keys() <= {GM}:
            column.append(Region("no-players", "board.no_players"))
        column += _scenario(view.screen, setting)
    elif view.handouts:
        column.append(papers.handouts(view, setting))
    if view.public.fight:
        column += [*stage.own_abilities(view), stage.scene(view.public, setting)]
    column += [cast.crew(view, setting), *cast.npcs(view), *cast.devices(view, setting)]
    if view.screen:
        column.append(Region("gm-notes", "papers.gms_notes", inner=papers.notebook(view, setting, GM)))
    return column


def _scenario(screen: BehindTheScreen, setting: Setting) -> list[Region]:
    keys = keys_of(setting, "cue") + keys_of(setting, "next_scene")
    if not (screen.scene or keys):
        return []
    guide = screen.scene.guide if screen.scene else ""
    scenario = Scenario(screen.scenario, screen.scene is not None, screen.pitch, guide)
    forms = tuple(setting.forms[key].region for key in keys)
    return [Region("scenario", "board.scenario", scenario, forms, is_list=True)]
