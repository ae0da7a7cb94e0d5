"""Preparing: the lists of scenes, NPCs and handouts, and opening, ordering, copying and deleting them."""

from typing import NamedTuple

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Text, Turn, _, answers
from rules.mars.adventure import library
from rules.mars.adventure.shelves import SHELVES, open_item
from rules.mars.characters.character import LONGEST_NAME
from rules.mars.state import Bench, Campaign
from rules.mars.table.controls import GmTools, edited, tool

_PREPARE = tool("prepare", _("Prepare"), aside=True)
_BACK = tool("stop_preparing", _("Back to the table"), aside=True)
_PUT_AWAY = tool("put_sample_away", _("Put the sample away"))
_BRING_BACK = tool("bring_sample_back", _("Bring the sample back"))
# They come from the form so as to be in the GM's language.
_FIRST_TITLES = [
    Text(name, _("Title"), longest=LONGEST_NAME, required=False, default=shelf.new_label)
    for name, shelf in SHELVES.items()
]


class Order(NamedTuple):
    """A tap on a list, as the value of its button."""

    verb: str
    shelf: str
    key: str = ""

    def __str__(self) -> str:
        return ":".join(self)


def _shelves_tool(state: Campaign) -> Prompt:
    choices = []
    for name, shelf in SHELVES.items():
        choices.append(Choice(str(Order("new", name)), shelf.new_label))
        for item in shelf.items(state):
            choices += [
                Choice(str(Order("open", name, item.key)), item.title, item.note),
                Choice(str(Order("up", name, item.key)), _("Move {title} up", title=item.title)),
                Choice(str(Order("down", name, item.key)), _("Move {title} down", title=item.title)),
            ]
    order = OneOf("order", _("Open or move"), choices, look="buttons")
    return tool("shelves", _("The adventure"), [order, *_FIRST_TITLES], aside=True)


def _item_tool(state: Campaign, bench: Bench) -> Prompt:
    choices = [Choice("close", _("Close")), Choice("copy", _("Copy")), Choice("delete", _("Yes, delete it"))]
    scene = library.at_hand(state, bench.scene)
    if scene and scene.map:
        choices.append(
            Choice("look", _("See it as the GM") if bench.as_a_player else _("See it as a player"))
        )
    field = OneOf("order", _("What to do"), choices, look="buttons")
    return tool("item", _("What is open"), [field], about=bench.scene or bench.npc or bench.handout)


def _title_tool(state: Campaign) -> Prompt:
    title = Text("title", _("The adventure’s title"), longest=LONGEST_NAME, default=library.title_of(state))
    return tool("adventure_title", _("Rename the adventure"), [title], button=_("Rename"))


def _missing_samples(state: Campaign) -> list[int]:
    keys = {entry.key for entry in library.entries(state)}
    return [place for place, entry in enumerate(library.sample_entries(state.pack)) if entry.key not in keys]


def put_sample_away(state: Campaign) -> None:
    """A sample scene that has been edited is the GM's own, and stays."""
    library.remove(state, [entry.key for entry in library.entries(state) if entry.sample is not None])


class Preparing(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        if not (bench := state.screen.bench):
            return [_PREPARE]
        if open_item(state):
            return [_BACK, _item_tool(state, bench)]
        tools = [_BACK, _shelves_tool(state), _title_tool(state)]
        if library.has_sample(state):
            tools.append(_PUT_AWAY)
        elif _missing_samples(state):
            tools.append(_BRING_BACK)
        return tools

    @answers("prepare")
    def begin(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.screen.bench = Bench()

    @answers("stop_preparing")
    def stop(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.screen.bench = None

    @answers("shelves")
    def choose(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        order = Order(*answer.text("order").split(":"))
        shelf = SHELVES[order.shelf]
        if order.verb == "new":
            shelf.open(state, shelf.create(state, answer.text(order.shelf) or shelf.new_label, turn), turn)
        elif order.verb == "open":
            shelf.open(state, order.key, turn)
        else:
            shelf.move(state, order.key, -1 if order.verb == "up" else 1)

    @answers("item")
    def handle(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        bench, opened = state.screen.bench, open_item(state)
        assert bench
        assert opened
        shelf, key = opened
        match answer.text("order"):
            case "look":
                bench.as_a_player = not bench.as_a_player
            case "copy":
                shelf.open(state, shelf.copy(state, key, turn), turn)
            case "delete":
                shelf.delete(state, key, turn)
                state.screen.bench = Bench()
            case "close":
                state.screen.bench = Bench()

    @answers("adventure_title")
    def rename(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        state.screen.title = edited(answer, "title", library.title_of(state))

    @answers("put_sample_away")
    def put_away(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        put_sample_away(state)

    @answers("bring_sample_back")
    def bring_back(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        for place in _missing_samples(state):
            library.check_room(state)
            library.own_entries(state).append(library.sample_entries(state.pack)[place].model_copy())
