"""The era, and putting a scene on the stage: a prepared one, or one made up on the spot."""

from typing import cast

from rules.core import Answer, Choice, OneOf, Prompt, ProseKey, Seat, Turn, _, answers, beats
from rules.core.markdown import as_plain_text
from rules.mars.adventure import library
from rules.mars.adventure.scene import Scene
from rules.mars.pack import BACKDROPS, ERAS, Backdrop, Era
from rules.mars.state import Campaign, Paper
from rules.mars.story import journal, papers
from rules.mars.story.speaking import STORY
from rules.mars.table.controls import GmTools, edited, pick, reused, tool

_ERAS = [Choice(era, title) for era, title in ERAS.items()]
_BACKDROPS = [Choice(backdrop, title) for backdrop, title in BACKDROPS.items()]
_NO_SCENE = Paper(title=_("On Mars"), text="")


def backdrop_field(backdrop: Backdrop) -> OneOf:
    return OneOf("backdrop", _("Backdrop"), _BACKDROPS, look="chips", default=backdrop, if_absent=backdrop)


@reused
def _scene_tool(title: str, text: ProseKey, backdrop: Backdrop, era: Era) -> Prompt:
    eras = OneOf("era", _("Era"), _ERAS, look="menu", default=era)
    fields = [*papers.paper_fields(title, text), backdrop_field(backdrop), eras]
    help = _("Everyone sees it at once. To write in private, tap Prepare under the stage.")
    return tool("scene", _("Set the scene"), fields, STORY, help=help)


@reused
def _next_tool(key: str, number: int, title: str, has_begun: bool) -> Prompt:
    heading = _("On to scene {number}: {title}") if has_begun else _("Begin with scene {number}: {title}")
    return tool("next_scene", heading.fill(number=number, title=title), about=key)


@reused
def _jump_tool(adventure: str, titles: tuple[tuple[str, str], ...]) -> Prompt:
    choices = [
        Choice(key, _("{number}: {title}", number=number, title=title))
        for number, (key, title) in enumerate(titles, 1)
    ]
    return tool(
        "jump", _("Go to a prepared scene"), [pick("scene", adventure, choices)], STORY, button=_("Go")
    )


def _put_on_stage(state: Campaign, key: str, scene: Scene, turn: Turn) -> None:
    """Its words and picture are copied, so that the GM can go on editing them in private."""
    public = state.public
    if key != state.screen.on_show:
        library.check_no_fight_on_the_map(state)
    state.screen.on_show = key
    state.screen.bench = None
    public.backdrop = scene.backdrop
    turn.showed |= scene.map is not None
    paper = Paper(title=scene.title, text=turn.keep(scene.text), picture=scene.picture)
    if paper == public.scene:
        return
    if public.scene and public.scene.title == paper.title:
        journal.forget(state, public.scene)
    public.scene = paper
    journal.note(state, "scene", paper)
    turn.say(scene.title, tone="heading", reveals=True, beat=beats.moment("reveal", scene.title))
    if scene.text:
        turn.say(as_plain_text(scene.text), tone="story")


def run(state: Campaign, key: str, turn: Turn) -> None:
    state.screen.scene = key
    state.screen.cues_used = []
    _put_on_stage(state, key, library.fetch(state, key, turn), turn)


def _improvise(state: Campaign, made_up: Scene, turn: Turn) -> None:
    """It is kept with the prepared ones, if there is room. The same title rewords the one on show."""
    key = state.screen.on_show
    on_show = library.at_hand(state, key)
    if on_show and on_show.title == made_up.title:
        scene = library.for_editing(state, key, turn)
        scene.text = made_up.text
        scene.backdrop = made_up.backdrop
        _put_on_stage(state, key, scene, turn)
    elif library.is_full(state):
        _put_on_stage(state, "", made_up, turn)
    else:
        entry = library.add(state, made_up)
        entry.improvised = True
        _put_on_stage(state, entry.key, made_up, turn)


class Scenes(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        public = state.public
        paper = public.scene or _NO_SCENE
        tools = [_scene_tool(paper.title, paper.text, public.backdrop, public.era)]
        titles = tuple([(entry.key, entry.title) for entry in library.entries(state)])
        if not state.screen.bench and (entry := library.following(state)):
            number = titles.index((entry.key, entry.title)) + 1
            tools.append(_next_tool(entry.key, number, entry.title, bool(state.screen.scene)))
        if titles:
            tools.append(_jump_tool(library.title_of(state), titles))
        return tools

    @answers("scene")
    def set_scene(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if (era := cast(Era, answer.text("era"))) != state.public.era:
            state.public.era = era
            turn.say(_("It is the {era}.", era=ERAS[era]))
        backdrop = cast(Backdrop, answer.text("backdrop"))
        old = state.public.scene or _NO_SCENE
        title, text = edited(answer, "title", old.title), edited(answer, "text", turn.read(old.text))
        _improvise(state, Scene(title=title, text=text, backdrop=backdrop), turn)

    @answers("next_scene")
    def go_on(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        run(state, answer.about, turn)

    @answers("jump")
    def jump(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        run(state, answer.text("scene"), turn)
