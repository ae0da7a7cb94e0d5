"""Quick NPCs, hidden until the GM brings them on stage."""

from collections.abc import Iterator

from rules.core import Answer, Choice, Flag, Illegal, Prompt, Seat, Text, Turn, Upload, read_file
from rules.mars.characters.character import LONGEST_NAME, Character
from rules.mars.characters.sheets import Sheet
from rules.mars.state import GM, Campaign
from rules.mars.table import steps
from rules.mars.table.controls import people, pick, tool
from rules.mars.table.words import sentence

MOST_NPCS = 24


def add(state: Campaign, character: Character) -> str:
    screen = state.screen
    if len(screen.on_stage) + len(screen.hidden) >= MOST_NPCS:
        raise Illegal(f"There are already {MOST_NPCS} NPCs. Remove one first.")
    key = state.desks[GM].new_key("h")
    screen.hidden[key] = character
    return key


def reveal(state: Campaign, key: str, turn: Turn) -> str:
    """The NPC's key from now on. It is numbered in public, and so is a name that is already in use."""
    if key not in state.screen.hidden:
        return key
    character = state.screen.hidden.pop(key)
    taken = {other.name for other in state.in_sight.values()}
    numbered = (f"{character.name[: LONGEST_NAME - 3]} {number}" for number in range(2, len(taken) + 3))
    character.name = next(name for name in (character.name, *numbered) if name not in taken)
    shown = _rekey(state, key, state.public.new_key("n"))
    state.screen.on_stage[shown] = character
    intro = f": {character.concept}" if character.concept else ""
    turn.say(sentence(f"Enter {character.name}{intro}"), reveals=True)
    return shown


def _rekey(state: Campaign, old: str, new: str) -> str:
    if state.screen.open_sheet == old:
        state.screen.open_sheet = new
    return new


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    if seat != GM:
        return
    screen = state.screen
    kinds = [
        Choice(str(place), sheet.name, f"Body {sheet.abilities.body}, Combat {sheet.abilities.combat}")
        for place, sheet in enumerate(state.pack.npcs)
    ]
    name = Text("name", "Name, if not that", longest=LONGEST_NAME, required=False)
    hidden = Flag("hidden", "Keep hidden for now", default=True)
    help = "Players never see an NPC’s figures. Change them under Sheets."
    yield tool("npc", "Add an NPC", [pick("kind", "Kind", kinds), name, hidden], "NPCs", help=help)
    if screen.hidden:
        yield tool(
            "reveal", "Reveal an NPC", [pick("who", "Who", people(state, screen.hidden), "chips")], "NPCs"
        )
    if free := {
        key: one for key, one in (screen.on_stage | screen.hidden).items() if not state.fighting(key)
    }:
        fates = [Choice("hide", "Behind the screen"), Choice("delete", "For good")]
        fields = [pick("who", "Who", people(state, free)), pick("fate", "Where to", fates, "chips")]
        yield tool("dismiss", "Remove an NPC", fields, "NPCs")
    yield tool("load_npc", "Load an NPC", [Upload("file", "Sheet file")], "NPCs", help="It arrives hidden.")


def _create(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    character = state.pack.npcs[answer.number("kind")].character()
    character.name = answer.text("name") or character.name
    key = add(state, character)
    if not answer.flag("hidden"):
        reveal(state, key, turn)


def _load(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    add(state, read_file(answer.text("file"), Sheet).character())


def _reveal(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    reveal(state, answer.text("who"), turn)


def _dismiss(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    screen, key = state.screen, answer.text("who")
    turn.say(f"Exit {state.name(key)}.", to=state.onlookers(key))
    character = screen.on_stage.pop(key, None) or screen.hidden.pop(key)
    if answer.text("fate") == "hide":
        screen.hidden[_rekey(state, key, state.desks[GM].new_key("h"))] = character


COMMANDS: steps.Commands = {"npc": _create, "load_npc": _load, "reveal": _reveal, "dismiss": _dismiss}
