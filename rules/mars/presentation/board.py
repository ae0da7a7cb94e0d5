"""The table: what is happening in one column, and who and what is there in the other."""

from typing import NamedTuple

from rules.core import Region, Setting, _
from rules.mars.pack import ERAS, Era
from rules.mars.presentation import cast, fight, figures, papers
from rules.mars.presentation.folds import keys_of
from rules.mars.presentation.tray import tray
from rules.mars.state import GM, Public
from rules.mars.view import BehindTheScreen, MarsView


class Scene(NamedTuple):
    era: Era
    has_landscape: bool
    key: str = "none"
    title: str = _("Mars")
    text: str = _("Red dust, thin air, and a long way home.")

    @property
    def era_title(self) -> str:
        return ERAS[self.era]


class Scenario(NamedTuple):
    """The `pitch` is shown until it has begun, and the scene's `guide` from then on."""

    title: str
    begun: bool
    pitch: str
    guide: str


def regions(view: MarsView, setting: Setting) -> list[Region]:
    columns = tuple(
        Region("", "board.column", inner=tuple(column), is_list=True)
        for column in (_happening(view, setting), _present(view, setting))
    )
    return [Region("", "board.table", setting.tv, columns)]


def _happening(view: MarsView, setting: Setting) -> list[Region]:
    public = view.public
    story = [_scene(public, setting)]
    if view.screen:
        story += _scenario(view.screen, setting)
    if public.fight:
        column = [fight.lanes(view, public.fight), *tray(view, setting), *story]
    else:
        column = [*story, *tray(view, setting)]
    if mine := public.crew.get(view.viewer or ""):
        column.append(Region("mine", "board.mine", inner=(figures.abilities(mine, rollable=True),)))
    return column


def _present(view: MarsView, setting: Setting) -> list[Region]:
    column = [cast.crew(view, setting), *cast.npcs(view), *cast.devices(view, setting)]
    if view.screen:
        column.append(Region("gm-notes", "papers.gms_notes", inner=papers.notebook(view, setting, GM)))
    elif view.handouts:
        column.append(papers.handouts(view, setting))
    return column


def _scene(public: Public, setting: Setting) -> Region:
    has_landscape = public.fight is None
    if paper := public.scene:
        scene = Scene(public.era, has_landscape, paper.key, paper.title, setting.prose(paper.text))
    else:
        scene = Scene(public.era, has_landscape)
    return Region("scene", "board.scene", scene)


def _scenario(screen: BehindTheScreen, setting: Setting) -> list[Region]:
    keys = keys_of(setting, "cue") + keys_of(setting, "next_scene")
    if not (screen.scene or keys):
        return []
    guide = screen.scene.guide if screen.scene else ""
    scenario = Scenario(screen.scenario, screen.scene is not None, screen.pitch, guide)
    forms = tuple(setting.forms[key].region for key in keys)
    return [Region("scenario", "board.scenario", scenario, forms, is_list=True)]
