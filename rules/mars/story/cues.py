"""A prepared scene's cues, each of which is one of the GM's tools filled in beforehand."""

import re

from rules.core import (
    Answer,
    Choice,
    Illegal,
    OneOf,
    Prompt,
    Seat,
    SomeOf,
    Turn,
    _,
    answers,
    joined,
    listed,
    once_per_object,
    sentences,
)
from rules.core.words import signed
from rules.mars.adventure import library
from rules.mars.adventure.scene import Scene, SceneCue
from rules.mars.characters.character import ABILITIES, Character
from rules.mars.combat import referee
from rules.mars.solving.calls import Call, call_for
from rules.mars.solving.passive import passive_task
from rules.mars.state import GM, Campaign, Paper
from rules.mars.story import npcs, papers
from rules.mars.stress import calming, track
from rules.mars.table import steps
from rules.mars.table.controls import Choices, GmTools, people, reused, tool

_EVERYONE = Choice(papers.EVERYONE, _("Everyone"), _("watchers and latecomers too"))


def gist(cue: SceneCue) -> str:
    ability = ABILITIES[cue.ability]
    match cue.kind:
        case "call" if cue.difficulty:
            return _(
                "Call for {ability} at {difficulty}d", ability=ability, difficulty=signed(cue.difficulty)
            )
        case "call":
            return _("Call for {ability}", ability=ability)
        case "passive":
            return _("Passive {ability} {level}", ability=ability, level=cue.level)
        case "stress":
            return _("Stress {dice}d", dice=cue.dice)
        case "rest":
            return _("Calm down")
        case "handout":
            return _("Handout")
        case "enter":
            return _("Reveal {names}", names=listed(cue.npcs))
        case "fight":
            return _("Fight {names}", names=listed(cue.npcs))


@once_per_object
def _cues_of(scene: Scene) -> Choices:
    return tuple(Choice(str(place), cue.label, gist(cue)) for place, cue in enumerate(scene.cues))


@reused
def _cue_tool(scene: str, cues: Choices, used: tuple[int, ...], crew: Choices) -> Prompt:
    choices = [
        cue._replace(hint=joined(" · ", [cue.hint, _("done")])) if place in used else cue
        for place, cue in enumerate(cues)
    ]
    ticked = [one.value for one in crew]
    fields = [
        SomeOf("who", _("Who the cue is for"), [*crew, _EVERYONE], look="chips", default=ticked),
        OneOf("cue", _("Tap a cue to play it"), choices, look="buttons"),
    ]
    return tool("cue", _("Cues"), fields, about=scene)


class Cues(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        screen = state.screen
        scene = library.at_hand(state, screen.scene)
        if screen.bench or not (scene and scene.cues):
            return []
        return [
            _cue_tool(
                screen.scene, _cues_of(scene), tuple(screen.cues_used), people(state, state.public.crew)
            )
        ]

    @answers("cue")
    def play(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        place = answer.number("cue")
        who = answer.some("who")
        cue = library.fetch(state, answer.about, turn).cues[place]
        state.screen.cues_used = sorted({*state.screen.cues_used, place})
        if cue.kind == "enter":
            for key in _cast(state, cue.npcs):
                npcs.reveal(state, key, turn)
        elif cue.kind == "handout" and who:
            paper = _handout(state, cue, turn)
            papers.file_away(state, GM, paper)
            papers.show(state, paper, papers.readers(state, paper) + who, turn)
        elif crew := list(state.public.crew) if papers.EVERYONE in who else who:
            _cue_for_crew(state, cue, crew, turn)
        else:
            advice = _("Tick one, or wait until a player has joined and chosen theirs.")
            raise Illegal(sentences(_("That cue needs a character."), advice))


def _handout(state: Campaign, cue: SceneCue, turn: Turn) -> Paper:
    """A cue with no text of its own stands for the GM's handout of that title."""
    prepared = (note for note in state.desks[GM].notes if note.title == cue.label and not cue.text)
    return next(prepared, None) or Paper(title=cue.label, text=turn.keep(cue.text))


def _cue_for_crew(state: Campaign, cue: SceneCue, who: list[Seat], turn: Turn) -> None:
    if cue.kind == "call":
        call = Call(seat=GM, ability=cue.ability, difficulty=cue.difficulty, purpose=cue.label)
        call_for(state, who, call, turn)
    elif cue.kind == "passive":
        passive_task(state, who, cue.ability, cue.level, cue.text, turn)
    elif cue.kind == "stress":
        steps.check_room(state, GM)
        track.impact(state, who, cue.dice, cue.text or cue.label, turn)
    elif cue.kind == "rest":
        calming.calm_down(state, who, turn)
    else:
        referee.start(state, who, _cast(state, cue.npcs), cue.feet, turn)


def _cast(state: Campaign, names: list[str]) -> list[str]:
    """A key for each of these NPCs. They are added now, unless the GM has them already."""
    keys: list[str] = []
    for name in names:
        numbered = re.compile(rf"{re.escape(name)}( \d+)?", re.IGNORECASE)
        namesakes = [key for key, one in state.screen.npcs.items() if numbered.fullmatch(one.name)]
        spare = next((key for key in namesakes if key not in keys), None)
        keys.append(spare or npcs.add(state, _another(state, name, namesakes)))
    return keys


def _another(state: Campaign, name: str, namesakes: list[str]) -> Character:
    if sheet := state.pack.npc(name):
        return sheet.character()
    if namesakes:
        return npcs.fresh_copy(state.character(namesakes[0]))
    raise Illegal(_("That cue needs {name}, and there is no such NPC. Add one, or edit the cue.", name=name))
