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
from rules.mars.characters.character import ABILITIES
from rules.mars.combat import referee
from rules.mars.pack import Cue, PreparedScene
from rules.mars.solving.calls import Call, call_for
from rules.mars.solving.passive import passive_task
from rules.mars.state import GM, Campaign, Paper
from rules.mars.story import npcs, papers
from rules.mars.stress import calming, track
from rules.mars.table import steps
from rules.mars.table.controls import Choices, GmTools, people, reused, tool

_EVERYONE = Choice(papers.EVERYONE, _("Everyone"), _("watchers and latecomers too"))


def _gist(cue: Cue) -> str:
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
def _cues_of(scene: PreparedScene) -> Choices:
    return tuple(Choice(str(place), cue.label, _gist(cue)) for place, cue in enumerate(scene.cues))


@reused
def _cue_tool(scene: int, cues: Choices, used: tuple[int, ...], crew: Choices) -> Prompt:
    choices = [
        cue._replace(hint=joined(" · ", [cue.hint, _("done")])) if place in used else cue
        for place, cue in enumerate(cues)
    ]
    ticked = [one.value for one in crew]
    fields = [
        SomeOf("who", _("Who the cue is for"), [*crew, _EVERYONE], look="chips", default=ticked),
        OneOf("cue", _("Tap a cue to play it"), choices, look="buttons"),
    ]
    return tool("cue", _("Cues"), fields, about=str(scene))


class Cues(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        scene = state.screen.scene
        if scene is None or not (cues := _cues_of(state.pack.scenes[scene])):
            return []
        return [_cue_tool(scene, cues, tuple(state.screen.cues_used), people(state, state.public.crew))]

    @answers("cue")
    def play(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        place = answer.number("cue")
        who = answer.some("who")
        cue = state.pack.scenes[int(answer.about)].cues[place]
        state.screen.cues_used = sorted({*state.screen.cues_used, place})
        if cue.kind == "enter":
            for key in _cast(state, cue.npcs):
                npcs.reveal(state, key, turn)
        elif cue.kind == "handout" and who:
            paper = Paper(title=cue.label, text=turn.keep(cue.text))
            papers.file_away(state, GM, paper)
            papers.show(state, paper, cue.text, papers.readers(state, paper) + who, turn)
        elif crew := list(state.public.crew) if papers.EVERYONE in who else who:
            _cue_for_crew(state, cue, crew, turn)
        else:
            advice = _("Tick one, or wait until a player has joined and chosen theirs.")
            raise Illegal(sentences(_("That cue needs a character."), advice))


def _cue_for_crew(state: Campaign, cue: Cue, who: list[Seat], turn: Turn) -> None:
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
    """A key for each of these NPCs of the pack. They are added now, unless the GM has them already."""
    keys: list[str] = []
    for sheet in filter(None, map(state.pack.npc, names)):
        numbered = re.compile(rf"{re.escape(sheet.name)}( \d+)?")
        spare = (
            key for key, one in state.screen.npcs.items() if numbered.fullmatch(one.name) and key not in keys
        )
        keys.append(next(spare, None) or npcs.add(state, sheet.character()))
    return keys
