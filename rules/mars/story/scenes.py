"""The era and the scene: the GM's own, or one that the pack has prepared."""

from typing import cast

from rules.core import Answer, Choice, OneOf, Prompt, ProseKey, Seat, Turn, _, answers, beats, once_per_object
from rules.mars.pack import ERAS, Era, Pack
from rules.mars.state import Campaign, Paper
from rules.mars.story import papers
from rules.mars.story.speaking import STORY
from rules.mars.table.controls import GmTools, pick, reused, tool

_ERAS = [Choice(era, title) for era, title in ERAS.items()]


@reused
def _scene_tool(title: str, text: ProseKey, era: Era) -> Prompt:
    fields = [*papers.paper_fields(title, text), OneOf("era", _("Era"), _ERAS, look="menu", default=era)]
    return tool("scene", _("Set the scene"), fields, STORY)


@reused
def _next_tool(place: int, title: str) -> Prompt:
    heading = _("On to scene {number}: {title}") if place else _("Begin with scene {number}: {title}")
    return tool("next_scene", heading.fill(number=place + 1, title=title), about=str(place))


@once_per_object
def _jump_tool(pack: Pack) -> Prompt:
    choices = [
        Choice(str(place), _("{number}: {title}", number=place + 1, title=scene.title))
        for place, scene in enumerate(pack.scenes)
    ]
    field = pick("scene", pack.title, choices)
    return tool("jump", _("Go to a prepared scene"), [field], STORY, button=_("Go"))


def _set_scene(state: Campaign, title: str, text: str, turn: Turn) -> None:
    scene = Paper(title=title, text=turn.keep(text))
    if scene != state.public.scene:
        state.public.scene = scene
        turn.say(title, tone="heading", reveals=True, beat=beats.moment("reveal", title))
        if text:
            turn.say(text, tone="story")


def _set_prepared_scene(state: Campaign, place: int, turn: Turn) -> None:
    state.screen.scene = place
    state.screen.cues_used = []
    scene = state.pack.scenes[place]
    _set_scene(state, scene.title, scene.text, turn)


class Scenes(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        scene = state.public.scene
        era = state.public.era
        tools = [_scene_tool(scene.title, scene.text, era) if scene else _scene_tool(_("On Mars"), "", era)]
        prepared = state.pack.scenes
        following = 0 if state.screen.scene is None else state.screen.scene + 1
        if following < len(prepared):
            tools.append(_next_tool(following, prepared[following].title))
        if prepared:
            tools.append(_jump_tool(state.pack))
        return tools

    @answers("scene")
    def set_scene(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if (era := cast(Era, answer.text("era"))) != state.public.era:
            state.public.era = era
            turn.say(_("It is the {era}.", era=ERAS[era]))
        _set_scene(state, answer.text("title"), answer.text("text"), turn)

    @answers("next_scene")
    def go_on(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        _set_prepared_scene(state, int(answer.about), turn)

    @answers("jump")
    def jump(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        _set_prepared_scene(state, answer.number("scene"), turn)
