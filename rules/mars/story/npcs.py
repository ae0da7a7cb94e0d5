"""Quick NPCs, hidden until the GM brings them on stage."""

from rules.core import (
    Answer,
    Choice,
    Flag,
    Illegal,
    Prompt,
    Seat,
    Text,
    Turn,
    Upload,
    _,
    answers,
    beats,
    joined,
    once_per_object,
    read_file,
)
from rules.mars.characters.character import LONGEST_NAME, Character
from rules.mars.characters.sheets import Sheet
from rules.mars.maps import places
from rules.mars.pack import Pack
from rules.mars.state import GM, Campaign, Paper
from rules.mars.story import journal
from rules.mars.table import telling
from rules.mars.table.controls import Choices, GmTools, people, pick, reused, tool
from rules.mars.table.words import numbered, sentence

MOST_NPCS = 48
_NPCS = _("NPCs")
_LOAD = tool(
    "load_npc", _("Load an NPC"), [Upload("file", _("Sheet file"))], _NPCS, help=_("It arrives hidden.")
)


def add(state: Campaign, character: Character) -> str:
    screen = state.screen
    if len(screen.npcs) >= MOST_NPCS:
        raise Illegal(_("There are already {most} NPCs. Remove one first.", most=MOST_NPCS))
    key = state.desks[GM].new_key("h")
    screen.hidden[key] = character
    return key


def fresh_copy(npc: Character) -> Character:
    return npc.model_copy(deep=True, update={"wounds": [], "incapacitation": 0, "stress": [], "strain": 0})


def reveal(state: Campaign, key: str, turn: Turn) -> str:
    """The NPC's key from now on. It is numbered in public, and so is a name that is already in use."""
    if key not in state.screen.hidden:
        return key
    character = state.screen.hidden.pop(key)
    taken = {other.name for other in state.in_sight.values()}
    spares = (numbered(character.name, number, LONGEST_NAME - 3) for number in range(2, len(taken) + 3))
    character.name = next(name for name in (character.name, *spares) if name not in taken)
    shown = _rekey(state, key, state.public.new_key("n"))
    state.screen.on_stage[shown] = character
    line = _("Enter {name}: {concept}") if character.concept else _("Enter {name}")
    turn.say(
        sentence(line.fill(name=character.name, concept=character.concept)),
        reveals=True,
        beat=telling.enters(state, shown),
    )
    looks = joined("\n\n", [character.concept, turn.read(character.description)])
    journal.note(state, "npc", Paper(title=character.name, text=turn.keep(looks), picture=character.portrait))
    _set_token(state, shown, unseen=False)
    return shown


def _rekey(state: Campaign, old: str, new: str) -> str:
    screen = state.screen
    screen.first_keys[new] = screen.first_keys.pop(old, old)
    if screen.open_sheet == old:
        screen.open_sheet = new
    if screen.bench and screen.bench.npc == old:
        screen.bench.npc = new
    return new


def _set_token(state: Campaign, key: str, unseen: bool) -> None:
    the_map = places.live_map(state)
    if token := the_map and places.token_of(state, the_map, key):
        token.unseen = unseen


def send_off(state: Campaign, key: str, turn: Turn, for_good: bool) -> None:
    screen = state.screen
    audience = state.onlookers(key)
    shown = telling.if_open(audience, [beats.leaves(telling.figure(key))])
    turn.say(_("Exit {name}.", name=state.name(key)), to=audience, beat=shown)
    _set_token(state, key, unseen=True)
    if for_good:
        del (screen.on_stage if key in screen.on_stage else screen.hidden)[key]
        screen.first_keys.pop(key, None)
    else:
        hide(state, key)


def hide(state: Campaign, key: str) -> None:
    screen = state.screen
    character = screen.on_stage.pop(key, None) or screen.hidden.pop(key)
    screen.hidden[_rekey(state, key, state.desks[GM].new_key("h"))] = character


@once_per_object
def _add_tool(pack: Pack) -> Prompt:
    figures = _("Body {body}, Combat {combat}")
    kinds = [
        Choice(str(place), sheet.name, figures.fill(body=sheet.abilities.body, combat=sheet.abilities.combat))
        for place, sheet in enumerate(pack.npcs)
    ]
    fields = [
        pick("kind", _("Kind"), kinds),
        Text("name", _("Name, if not that"), longest=LONGEST_NAME, required=False),
        Flag("hidden", _("Keep hidden for now"), default=True),
    ]
    help = _("Players never see an NPC’s figures. Change them under Sheets.")
    return tool("npc", _("Add an NPC"), fields, _NPCS, help=help)


@reused
def _reveal_tool(hidden: Choices) -> Prompt:
    return tool("reveal", _("Reveal an NPC"), [pick("who", _("Who"), hidden, "chips")], _NPCS)


@reused
def _dismiss_tool(free: Choices) -> Prompt:
    fates = [Choice("hide", _("Behind the screen")), Choice("delete", _("For good"))]
    fields = [pick("who", _("Who"), free), pick("fate", _("Where to"), fates, "chips")]
    return tool("dismiss", _("Remove an NPC"), fields, _NPCS)


class Npcs(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        tools = [_add_tool(state.pack)]
        if hidden := state.screen.hidden:
            tools.append(_reveal_tool(people(state, hidden)))
        if free := {key: one for key, one in state.screen.npcs.items() if not state.fighting(key)}:
            tools.append(_dismiss_tool(people(state, free)))
        return [*tools, _LOAD]

    @answers("npc")
    def create(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        character = state.pack.npcs[answer.number("kind")].character()
        character.name = answer.text("name") or character.name
        key = add(state, character)
        if not answer.flag("hidden"):
            reveal(state, key, turn)

    @answers("load_npc")
    def load(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        add(state, read_file(answer.text("file"), Sheet).character())

    @answers("reveal")
    def bring_on(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        reveal(state, answer.text("who"), turn)

    @answers("dismiss")
    def dismiss(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        send_off(state, answer.text("who"), turn, for_good=answer.text("fate") == "delete")
