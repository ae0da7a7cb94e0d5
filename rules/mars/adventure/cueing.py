"""Writing the cues of the scene on the bench."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from rules.core import (
    Answer,
    Choice,
    Field,
    Illegal,
    Number,
    OneOf,
    Prompt,
    Seat,
    SomeOf,
    Text,
    Turn,
    _,
    answers,
)
from rules.mars.adventure import library
from rules.mars.adventure.scene import MOST_CUES, Scene, SceneCue
from rules.mars.characters.character import HIGHEST_ABILITY, LONGEST_NAME
from rules.mars.characters.sheets import LONGEST_TEXT
from rules.mars.pack import FARTHEST_START, MOST_NAMED_NPCS, MOST_STRESS_DICE, NEAREST_START, Cue, CueKind
from rules.mars.state import GM, Campaign
from rules.mars.story.cues import gist
from rules.mars.table.controls import ABILITY, DIFFICULTY, NONE, GmTools, ability_of, edited, tool

_KINDS: dict[CueKind, str] = {
    "call": _("Call for a roll"),
    "passive": _("Passive check"),
    "stress": _("Stress"),
    "rest": _("Calm down"),
    "handout": _("Handout"),
    "enter": _("Reveal NPCs"),
    "fight": _("Start a fight"),
}
_BLANK = SceneCue.of(Cue.model_construct(kind="call", label=""))


def _list_tool(key: str, scene: Scene) -> Prompt:
    choices = []
    for place, cue in enumerate(scene.cues):
        choices += [
            Choice(f"edit:{place}", cue.label, gist(cue)),
            Choice(f"up:{place}", _("Move {title} up", title=cue.label)),
            Choice(f"remove:{place}", _("Remove {title}", title=cue.label)),
        ]
    return tool(
        "cues", _("Cues"), [OneOf("order", _("Edit, move or remove"), choices, look="buttons")], about=key
    )


def _npc_names(state: Campaign, cue: SceneCue) -> dict[str, str]:
    """By their values in the form, which are the same in every language."""
    own = [npc.name for npc in state.screen.npcs.values()]
    samples = [sheet.name for sheet in state.pack.npcs if library.has_sample(state)]
    return {str(name): name for name in (*cue.npcs, *own, *samples)}


def _fields(state: Campaign, cue: SceneCue) -> list[Field]:
    kinds = [Choice(kind, title) for kind, title in _KINDS.items()]
    handouts = [Choice(paper.key, paper.title) for paper in state.desks[GM].notes]
    handed = next((one.value for one in handouts if one.label == cue.label and not cue.text), NONE)
    return [
        OneOf("kind", _("It does this"), kinds, look="menu", default=cue.kind),
        OneOf(
            "handout", _("Which"), [Choice(NONE, _("The text below")), *handouts], look="menu", default=handed
        ),
        Text(
            "label",
            _("Its button says"),
            longest=LONGEST_NAME,
            required=False,
            default=cue.label,
            help=_("For a prepared handout, it says the title."),
        ),
        replace(ABILITY, look="menu", default=cue.ability),
        replace(DIFFICULTY, default=str(cue.difficulty)),
        Number("level", _("Noticed at level"), 0, HIGHEST_ABILITY, default=cue.level),
        Number("dice", _("Stress dice"), 1, MOST_STRESS_DICE, default=cue.dice),
        SomeOf(
            "npcs",
            _("NPCs"),
            [Choice(value, name) for value, name in _npc_names(state, cue).items()],
            look="chips",
            most=MOST_NAMED_NPCS,
            default=list(dict.fromkeys(map(str, cue.npcs))),
        ),
        Number(
            "feet", _("Feet apart, for any without a token"), NEAREST_START, FARTHEST_START, default=cue.feet
        ),
        Text(
            "text",
            _("What the players are told"),
            longest=LONGEST_TEXT,
            lines=3,
            required=False,
            default=cue.text,
        ),
    ]


def _read_cue(state: Campaign, answer: Answer, old: SceneCue) -> SceneCue:
    kind = cast(CueKind, answer.text("kind"))
    offered = _npc_names(state, old)
    names = [offered[value] for value in answer.some("npcs")]
    if kind in ("enter", "fight") and not names:
        raise Illegal(_("That cue needs an NPC. Tick one, or write one first."))
    prepared = [
        one.title for one in state.desks[GM].notes if kind == "handout" and one.key == answer.text("handout")
    ]
    cue = SceneCue(
        kind=kind,
        label=prepared[0] if prepared else edited(answer, "label", old.label),
        text="" if prepared else edited(answer, "text", old.text),
        ability=ability_of(answer),
        difficulty=answer.number("difficulty"),
        level=answer.number("level"),
        dice=answer.number("dice"),
        npcs=old.npcs if set(names) == set(old.npcs) else names,  # A file may name one twice.
        feet=answer.number("feet"),
    )
    if not cue.label:
        raise Illegal(_("Say what the cue’s button should read."))
    return cue


def _edited(state: Campaign, scene: Scene) -> int | None:
    place = state.screen.bench.cue if state.screen.bench else None
    return place if place is not None and place < len(scene.cues) else None


class Cueing(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        bench = state.screen.bench
        if not (scene := bench and library.at_hand(state, bench.scene)):
            return []
        assert bench
        tools = [_list_tool(bench.scene, scene)] if scene.cues else []
        if (place := _edited(state, scene)) is not None:
            fields = _fields(state, scene.cues[place])
            tools.append(
                tool(
                    "edit_cue",
                    _("Edit the cue"),
                    fields,
                    about=f"{bench.scene}-{place}",
                    button=_("Save the cue"),
                )
            )
        elif len(scene.cues) < MOST_CUES:
            tools.append(tool("add_cue", _("Add a cue"), _fields(state, _BLANK), about=bench.scene))
        return tools

    @answers("add_cue")
    def add(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        library.for_editing(state, answer.about, turn).cues.append(_read_cue(state, answer, _BLANK))

    @answers("edit_cue")
    def edit(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        bench = state.screen.bench
        assert bench
        assert bench.cue is not None
        cues = library.for_editing(state, bench.scene, turn).cues
        cues[bench.cue] = _read_cue(state, answer, cues[bench.cue])
        bench.cue = None

    @answers("cues")
    def arrange(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        screen = state.screen
        assert screen.bench
        verb, _colon, digits = answer.text("order").partition(":")
        place = int(digits)
        screen.bench.cue = place if verb == "edit" else None
        if verb == "edit":
            return
        cues = library.for_editing(state, answer.about, turn).cues
        cue = cues.pop(place)
        if verb == "up":
            cues.insert(max(place - 1, 0), cue)
        if answer.about == screen.scene:
            screen.cues_used = []


def follow_npc(state: Campaign, old: str, new: str, turn: Turn) -> None:
    """Cues know an NPC by its name, which has changed."""

    def renamed(cue: SceneCue) -> SceneCue:
        return cue.model_copy(update={"npcs": [new if name == old else name for name in cue.npcs]})

    if old != new:
        _rewrite_cues(state, renamed, turn)


def follow_handout(state: Campaign, old: str, new: str, turn: Turn) -> None:
    def renamed(cue: SceneCue) -> SceneCue:
        means_it = cue.kind == "handout" and cue.label == old and not cue.text
        return cue.model_copy(update={"label": new}) if means_it else cue

    if old != new:
        _rewrite_cues(state, renamed, turn)


def _rewrite_cues(state: Campaign, change: Callable[[SceneCue], SceneCue], turn: Turn) -> None:
    for entry in library.entries(state):
        cues = entry.read(state.pack, turn.read).cues
        if (changed := [change(cue) for cue in cues]) != cues:
            library.for_editing(state, entry.key, turn).cues = changed
