"""The era, the scene, speaking in character, and running the pack's scenario."""

import re
from collections.abc import Iterator
from typing import cast

from rules.core import Answer, Choice, Illegal, OneOf, Prompt, Seat, SomeOf, Text, Turn
from rules.core.words import signed
from rules.mars.combat import referee
from rules.mars.pack import ERAS, Cue, Era
from rules.mars.solving import tasks
from rules.mars.state import GM, Campaign, Paper
from rules.mars.story import npcs, papers
from rules.mars.stress import track as stress
from rules.mars.table import steps
from rules.mars.table.controls import people, pick, tool
from rules.mars.table.words import listed

SPEECH = Text("words", "Words", longest=1000, lines=2)
_ERAS = [Choice(era, title) for era, title in ERAS.items()]


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    if seat in state.public.crew:
        yield tool("speak", f"Speak as {state.name(seat)}", [SPEECH], "Speak", button="Say it", aside=True)
    if seat != GM:
        return
    voice = pick("who", "As", [Choice(GM, "The narrator"), *people(state, state.screen.on_stage)])
    yield tool("speak", "Narrate or speak", [voice, SPEECH], "Story", button="Say it", aside=True)
    fields = papers.paper_fields(state.public.scene, "On Mars")
    fields.append(OneOf("era", "Era", _ERAS, look="menu", default=state.public.era))
    yield tool("scene", "Set the scene", fields, "Story")
    yield from _scenario_prompts(state)


def _scenario_prompts(state: Campaign) -> Iterator[Prompt]:
    scenes, now = state.pack.scenes, state.screen.scene
    following = 0 if now is None else now + 1
    if following < len(scenes):
        title = f"{'Begin with' if now is None else 'On to'} scene {following + 1}: {scenes[following].title}"
        yield tool("next_scene", title, about=str(following))
    if scenes:
        choices = [Choice(str(place), f"{place + 1}: {scene.title}") for place, scene in enumerate(scenes)]
        yield tool(
            "jump", "Go to a prepared scene", [pick("scene", state.pack.title, choices)], "Story", button="Go"
        )
    if now is not None and (cues := scenes[now].cues):
        crew = state.public.crew
        used = state.screen.cues_used
        choices = [
            Choice(str(n), cue.label, _gist(cue) + " · done" * (n in used)) for n, cue in enumerate(cues)
        ]
        audience = [*people(state, crew), Choice(papers.EVERYONE, "Everyone", "watchers and latecomers too")]
        who = SomeOf("who", "Who the cue is for", audience, look="chips", default=list(crew))
        yield tool(
            "cue",
            "Cues",
            [who, OneOf("cue", "Tap a cue to play it", choices, look="buttons")],
            about=str(now),
        )


def _gist(cue: Cue) -> str:
    return {
        "call": f"Call for {cue.ability.title()}{f' at {signed(cue.difficulty)}d' if cue.difficulty else ''}",
        "passive": f"Passive {cue.ability.title()} {cue.level}",
        "stress": f"Stress {cue.dice}d",
        "rest": "Calm down",
        "handout": "Handout",
        "enter": f"Reveal {listed(cue.npcs)}",
        "fight": f"Fight {listed(cue.npcs)}",
    }[cue.kind]


def _set_scene(state: Campaign, title: str, text: str, turn: Turn) -> None:
    scene = Paper(title=title, text=turn.keep(text))
    if scene != state.public.scene:
        state.public.scene = scene
        turn.say(title, tone="heading", reveals=True)
        if text:
            turn.say(text, tone="story")


def _scene(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    if (era := cast(Era, answer.text("era"))) != state.public.era:
        state.public.era = era
        turn.say(f"It is the {ERAS[era]}.")
    _set_scene(state, answer.text("title"), answer.text("text"), turn)


def _prepared_scene(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    place = int(answer.about or answer.text("scene"))
    state.screen.scene, state.screen.cues_used = place, []
    _set_scene(state, state.pack.scenes[place].title, state.pack.scenes[place].text, turn)


def _speak(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    who, words = answer.text("who") if seat == GM else seat, answer.text("words")
    turn.say(words if who == GM else f"{state.name(who)}: “{words}”", tone="story")


def _cue(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    place, who = answer.number("cue"), answer.some("who")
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
        raise Illegal(
            "That cue needs a character. Tick one, or wait until a player has joined and chosen theirs."
        )


def _cue_for_crew(state: Campaign, cue: Cue, who: list[Seat], turn: Turn) -> None:
    if cue.kind == "call":
        call = tasks.Call(seat=GM, ability=cue.ability, difficulty=cue.difficulty, purpose=cue.label)
        tasks.call_for(state, who, call, turn)
    elif cue.kind == "passive":
        tasks.passive_task(state, who, cue.ability, cue.level, cue.text, turn)
    elif cue.kind == "stress":
        steps.check_room(state, GM)
        stress.impact(state, who, cue.dice, cue.text or cue.label, turn)
    elif cue.kind == "rest":
        stress.calm_down(state, who, turn)
    else:
        referee.start(state, who, _cast(state, cue.npcs), cue.feet, turn)


def _cast(state: Campaign, names: list[str]) -> list[str]:
    """A key for each of these NPCs of the pack. They are added now, unless the GM has them already."""
    keys: list[str] = []
    for sheet in filter(None, map(state.pack.npc, names)):
        known = state.screen.on_stage | state.screen.hidden
        numbered = re.compile(rf"{re.escape(sheet.name)}( \d+)?")
        spare = (key for key, one in known.items() if numbered.fullmatch(one.name) and key not in keys)
        keys.append(next(spare, None) or npcs.add(state, sheet.character()))
    return keys


COMMANDS: steps.Commands = {
    "speak": _speak,
    "scene": _scene,
    "next_scene": _prepared_scene,
    "jump": _prepared_scene,
    "cue": _cue,
}
