"""The forms in which the scene, the NPC or the handout on the bench is written."""

from typing import cast

from rules.core import (
    Answer,
    Choice,
    Field,
    Number,
    OneOf,
    PictureField,
    Prompt,
    Seat,
    Text,
    Turn,
    _,
    answers,
)
from rules.mars.adventure import cueing, library, shelves
from rules.mars.adventure.scene import LONGEST_GUIDE, Scene
from rules.mars.characters.character import (
    ABILITIES,
    HIGHEST_ABILITY,
    LONGEST_LINE,
    LONGEST_NAME,
    SUITS,
    Character,
    Suit,
)
from rules.mars.characters.sheets import LONGEST_TEXT
from rules.mars.state import GM, Bench, Campaign, Rewriting
from rules.mars.story import npcs, papers, scenes
from rules.mars.table.controls import GmTools, edited, tool

_SAVE = Choice("save", _("Save"))
_SUITS = [Choice(suit, title) for suit, title in SUITS.items()]


def _then(*choices: Choice) -> OneOf:
    return OneOf("then", _("And then"), choices, look="buttons", default=_SAVE.value, if_absent=_SAVE.value)


def _scene_tool(key: str, scene: Scene) -> Prompt:
    fields = [
        Text("title", _("Title"), longest=LONGEST_NAME, default=scene.title),
        Text(
            "text",
            _("What the players read"),
            longest=LONGEST_TEXT,
            lines=5,
            required=False,
            default=scene.text,
            help=papers.MARKDOWN,
        ),
        Text(
            "guide",
            _("A guide, for you alone"),
            longest=LONGEST_GUIDE,
            lines=4,
            required=False,
            default=scene.guide,
        ),
        scenes.backdrop_field(scene.backdrop),
        PictureField("picture", _("Or a picture"), default=scene.picture),
        _then(_SAVE, Choice("show", _("Save and show"))),
    ]
    return tool("edit_scene", _("Write the scene"), fields, about=key)


def _npc_tool(key: str, npc: Character, is_hidden: bool) -> Prompt:
    fields: list[Field] = [
        Text("name", _("Name"), longest=LONGEST_NAME, default=npc.name),
        Text(
            "concept", _("Who they are, in a line"), longest=LONGEST_LINE, required=False, default=npc.concept
        ),
        Text(
            "description",
            _("What the players can read of them"),
            longest=LONGEST_TEXT,
            lines=4,
            required=False,
            default_prose=npc.description,
            help=papers.MARKDOWN,
        ),
        PictureField("portrait", _("Portrait"), default=npc.portrait),
        OneOf("suit", _("Suit"), _SUITS, look="menu", default=npc.suit),
        *(
            Number(ability, title, 0, HIGHEST_ABILITY, default=npc.abilities[ability])
            for ability, title in ABILITIES.items()
        ),
        _then(_SAVE, Choice("show", _("Save and reveal"))) if is_hidden else _then(_SAVE),
    ]
    return tool("edit_npc", _("Write the NPC"), fields, about=key)


class Editing(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        bench = state.screen.bench
        if not (bench and shelves.open_item(state)):
            return []
        if scene := library.at_hand(state, bench.scene):
            return [_scene_tool(bench.scene, scene)]
        if bench.npc:
            return [_npc_tool(bench.npc, state.character(bench.npc), bench.npc in state.screen.hidden)]
        fields = [*papers.handout_fields(state, shelves.handout(state, bench.handout)), _then(_SAVE)]
        return [tool("edit_handout", _("Write the handout"), fields, about=bench.handout)]

    @answers("edit_scene")
    def write_scene(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        scene = library.fetch(state, answer.about, turn)
        names = ("title", "text", "guide", "backdrop", "picture")
        words = {name: edited(answer, name, getattr(scene, name)) for name in names}
        if scene.model_copy(update=words) != scene:
            scene = library.for_editing(state, answer.about, turn)
            for name, value in words.items():
                setattr(scene, name, value)
        if answer.text("then") == "show":
            scenes.run(state, answer.about, turn)

    @answers("edit_npc")
    def write_npc(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        npc = state.character(answer.about)
        if all(other.name != npc.name for other in state.screen.npcs.values() if other is not npc):
            cueing.follow_npc(state, npc.name, answer.text("name"), turn)
        npc.name = edited(answer, "name", npc.name)
        npc.concept = edited(answer, "concept", npc.concept)
        npc.description = turn.keep(answer.text("description")) if answer.text("description") else ""
        npc.portrait = answer.text("portrait")
        npc.suit = cast(Suit, answer.text("suit"))
        npc.abilities = {ability: answer.number(ability) for ability in ABILITIES}
        if answer.text("then") == "show":
            npcs.reveal(state, answer.about, turn)
            state.screen.bench = None

    @answers("edit_handout")
    def write_handout(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        old = shelves.handout(state, answer.about)
        new = papers.rewritten(old, answer, turn)
        cueing.follow_handout(state, old.title, new.title, turn)
        papers.revise(state, Rewriting(owner=GM, paper=old), new, answer.some("to"), turn)
        state.screen.bench = Bench(handout=new.key)
