"""The stage: the scene or the fight, whoever is in sight, and the latest roll."""

from typing import NamedTuple

from rules.core import Region, Setting, _
from rules.mars.pack import ERAS, Era
from rules.mars.presentation import actors, fight, figures, tray
from rules.mars.state import Public
from rules.mars.table import telling
from rules.mars.view import MarsView

ROOM_FOR_FIGURES = 7
ROOM_FOR_LANES = 6


class Stage(NamedTuple):
    """The GM has no row of Abilities, so their scene can be `short`, and leave room for the cues."""

    kind: str
    era: Era
    crowded: bool
    short: bool = False


class Scene(NamedTuple):
    era: Era
    key: str = "none"
    title: str = _("Mars")
    text: str = _("Red dust, thin air, and a long way home.")

    @property
    def era_title(self) -> str:
        return ERAS[self.era]


def stage(view: MarsView, setting: Setting) -> Region:
    public = view.public
    if public.fight:
        shows = Stage("fight", public.era, len(view.lanes) > ROOM_FOR_LANES)
        parts = [*fight.regions(view, public.fight), _company(view), tray.latest(public)]
    else:
        shows = Stage("scene", public.era, len(view.faces) > ROOM_FOR_FIGURES, view.screen is not None)
        parts = [scene(public, setting), _company(view), tray.latest(public), *own_abilities(view)]
    return Region("stage", "stage.stage", shows, tuple(parts), is_list=True)


def scene(public: Public, setting: Setting) -> Region:
    if paper := public.scene:
        return Region(
            "scene", "stage.scene", Scene(public.era, paper.key, paper.title, setting.prose(paper.text))
        )
    return Region("scene", "stage.scene", Scene(public.era))


def own_abilities(view: MarsView) -> list[Region]:
    mine = view.public.crew.get(view.viewer or "")
    return [figures.abilities(mine, rollable=True, id="mine")] if mine else []


def _company(view: MarsView) -> Region:
    """Those who are not in a lane."""
    fighters = view.public.fight.fighters if view.public.fight else {}
    groups: dict[str, list[Region]] = {telling.CREW: [], telling.OTHERS: []}
    for key in view.faces:
        if key not in fighters:
            groups[telling.CREW if key in view.public.crew else telling.OTHERS].append(
                actors.figure(view, key)
            )
    inner = tuple(Region(id, "stage.group", inner=tuple(group), is_list=True) for id, group in groups.items())
    return Region("company", "stage.company", inner=inner)
