"""The GM's table while they prepare: the lists, or one thing as the players will see it beside its forms."""

from typing import NamedTuple

from rules.core import Region, Setting, _
from rules.mars.adventure import saving
from rules.mars.adventure.scene import Scene
from rules.mars.presentation import cast, chart, papers, stage
from rules.mars.presentation.folds import folded, keys_of
from rules.mars.view import BehindTheScreen, MarsView, Workbench


class Shelves(NamedTuple):
    title: str
    download: str


class Bar(NamedTuple):
    """What `saving_shows` is never saved unasked."""

    warning: str
    saving_shows: bool


def _bar(bench: Workbench) -> Bar:
    if not bench.is_on_show:
        return Bar("", False)
    if bench.scene:
        return Bar(
            _("This scene is on show. Its map is live, and its words wait until you show it again."), False
        )
    if bench.handout:
        return Bar(_("This is handed out. Its readers see what you save."), True)
    return Bar(_("This NPC is on stage. The players see what you save, except its figures."), True)


def regions(view: MarsView, screen: BehindTheScreen, bench: Workbench, setting: Setting) -> list[Region]:
    bar = Region("bench-bar", "bench.bar", _bar(bench), _forms(setting, "stop_preparing", "item"))
    if bench.shelves:
        return [bar, _shelves(screen, setting)]
    if bench.scene:
        shown = _scene(view, bench.scene, setting)
        forms = _scenes_forms(bench.scene, setting)
    elif bench.handout:
        shown = _on_a_stand(papers.page(bench.handout, setting, open=True))
        forms = [_card("editor", "", _forms(setting, "edit_handout"))]
    else:
        card = cast.npc((view.faces | screen.hidden)[bench.npc], setting)._replace(unfolded=True)
        shown = _on_a_stand(Region("", "cast.cards", inner=(Region("", "cast.npc", card),)))
        forms = [
            _card("editor", "", _forms(setting, "edit_npc")),
            Region("to-the-sheet", "bench.to_the_sheet"),
        ]
    column = Region("bench-forms", "board.column", inner=tuple(forms), is_list=True)
    return [bar, Region("bench", "bench.item", inner=(shown, column))]


def _forms(setting: Setting, *names: str) -> tuple[Region, ...]:
    return tuple(setting.forms[key].region for name in names for key in keys_of(setting, name))


def _folds(setting: Setting, *names: str) -> list[Region]:
    return folded(setting, *(key for name in names for key in keys_of(setting, name)))


def _card(id: str, title: str, parts: tuple[Region, ...]) -> Region:
    return Region(id, "bench.card", title, parts, is_list=True)


def _shelves(screen: BehindTheScreen, setting: Setting) -> Region:
    shows = Shelves(screen.title, f"{setting.here}/download/{saving.NAME}")
    parts = (
        Region("lists", "bench.part", inner=_forms(setting, "shelves")),
        Region("strays", "bench.strays", inner=_forms(setting, "drop_map")),
        Region("sample", "bench.part", inner=_forms(setting, "put_sample_away", "bring_sample_back")),
        Region("files", "bench.part", inner=tuple(_folds(setting, "load_adventure", "adventure_title"))),
    )
    return Region("shelves", "bench.shelves", shows, parts)


def _on_a_stand(thing: Region) -> Region:
    return Region("stand", "bench.stand", inner=(thing,))


def _scene(view: MarsView, scene: Scene, setting: Setting) -> Region:
    era = view.public.era
    picture = setting.picture(scene.picture, "large")
    shows = stage.Scene(era, scene.backdrop, "on-the-bench", scene.title, scene.text, picture)
    parts = chart.regions(view, setting) if view.map else [Region("scene", "stage.scene", shows)]
    staging = stage.Stage(
        "map" if view.map else "scene", era, scene.backdrop, short=not view.map, offstage=True
    )
    shown = [Region("stage", "stage.stage", staging, tuple(parts), is_list=True)]
    if scene.text and (view.map or picture):
        shown.append(Region("scene-words", "stage.words", shows))
    return Region("preview", "bench.preview", inner=tuple(shown), is_list=True)


def _scenes_forms(scene: Scene, setting: Setting) -> list[Region]:
    editor = _card("editor", "", _forms(setting, "edit_scene"))
    cue_forms = *_forms(setting, "cues", "edit_cue"), *_folds(setting, "add_cue")
    map_forms = *chart.new_tokens(setting), *_folds(setting, "set_map", "remove_map"), *chart.forms(setting)
    the_map = _card("map-card", _("Map"), map_forms)
    cues = _card("cue-card", _("Cues"), cue_forms)
    return [the_map, editor, cues] if scene.map else [editor, the_map, cues]
