"""The stage: the scene, its map or the fight, whoever is in sight, and the latest roll."""

from typing import NamedTuple

from rules.core import Region, Setting, _, sense
from rules.mars.pack import ERAS, Backdrop, Era
from rules.mars.presentation import actors, chart, fight, figures, tray
from rules.mars.state import Public
from rules.mars.table import telling
from rules.mars.view import MarsView

ROOM_FOR_FIGURES = 7
ROOM_FOR_LANES = 6


class Stage(NamedTuple):
    """The GM has no row of Abilities, so their scene can be `short`, and leave room for the cues."""

    kind: str
    era: Era
    backdrop: Backdrop
    crowded: bool = False
    short: bool = False
    offstage: bool = False


class Scene(NamedTuple):
    """`picture` is its address."""

    era: Era
    backdrop: Backdrop
    key: str = "none"
    title: str = sense("planet", "Mars")
    text: str = _("Red dust, thin air, and a long way home.")
    picture: str = ""

    @property
    def era_title(self) -> str:
        return ERAS[self.era]


def shows_the_map(view: MarsView) -> bool:
    """A fight that began on the line stays there."""
    return view.map is not None and not (view.public.fight and not view.public.fight.on_map)


def stage(view: MarsView, setting: Setting) -> Region:
    public = view.public
    shows = Stage("scene", public.era, public.backdrop)
    if shows_the_map(view):
        shows = shows._replace(kind="map")
        parts = [*chart.regions(view, setting), _company(view, setting), tray.latest(public)]
    elif public.fight:
        shows = shows._replace(kind="fight", crowded=len(view.lanes) > ROOM_FOR_LANES)
        parts = [*fight.regions(view, setting, public.fight), _company(view, setting), tray.latest(public)]
    else:
        shows = shows._replace(crowded=len(view.faces) > ROOM_FOR_FIGURES, short=view.screen is not None)
        scenery = Region("scene", "stage.scene", scene(public, setting))
        parts = [scenery, _company(view, setting), tray.latest(public), *_own_abilities(view)]
    return Region("stage", "stage.stage", shows, tuple(parts), is_list=True)


def left_over(view: MarsView, setting: Setting) -> list[Region]:
    """What the stage has no room for, and so lies beside it."""
    public = view.public
    shows = scene(public, setting)
    words = Region("scene-words", "stage.words", shows)
    if not (shows_the_map(view) or public.fight):
        return [words] if shows.picture and shows.text else []
    if public.fight and public.fight.on_map:
        order = Region("order", "fight.order", inner=tuple(fight.regions(view, setting, public.fight)))
        return [order] if setting.tv else [order, *_own_abilities(view), words]
    return [] if setting.tv and public.fight else [*_own_abilities(view), words]


def scene(public: Public, setting: Setting) -> Scene:
    if not (paper := public.scene):
        return Scene(public.era, public.backdrop)
    picture = setting.picture(paper.picture, "large")
    return Scene(public.era, public.backdrop, paper.key, paper.title, setting.prose(paper.text), picture)


def _own_abilities(view: MarsView) -> list[Region]:
    mine = view.public.crew.get(view.viewer or "")
    return [figures.abilities(mine, rollable=True, id="mine")] if mine else []


def _company(view: MarsView, setting: Setting) -> Region:
    """Those who are not in a lane, nor to be seen on the map."""
    placed = list(view.public.fight.fighters if view.public.fight else ())
    placed += [token.key for token in view.map.tokens] if view.map and shows_the_map(view) else []
    groups: dict[str, list[Region]] = {telling.CREW: [], telling.OTHERS: []}
    for key in view.faces:
        if key not in placed:
            group = telling.CREW if key in view.public.crew else telling.OTHERS
            groups[group].append(actors.figure(view, setting, key))
    inner = tuple(Region(id, "stage.group", inner=tuple(group), is_list=True) for id, group in groups.items())
    return Region("company", "stage.company", inner=inner)
