"""The three kinds of thing that a GM prepares, behind one face."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple, TypeVar

from rules.core import Illegal, Turn, _
from rules.mars.adventure import library
from rules.mars.adventure.scene import Entry, Scene
from rules.mars.characters.character import LONGEST_NAME, Character
from rules.mars.state import GM, Bench, Campaign, Paper, Rewriting
from rules.mars.story import npcs, papers
from rules.mars.table.words import numbered, unnumbered

T = TypeVar("T")


class Item(NamedTuple):
    key: str
    title: str
    note: str = ""


class Shelf(ABC):
    """`create` and `copy` give the new item's key."""

    title: str
    new_label: str

    @abstractmethod
    def items(self, state: Campaign) -> list[Item]: ...

    @abstractmethod
    def create(self, state: Campaign, title: str, turn: Turn) -> str: ...

    @abstractmethod
    def open(self, state: Campaign, key: str, turn: Turn) -> None: ...

    @abstractmethod
    def copy(self, state: Campaign, key: str, turn: Turn) -> str: ...

    @abstractmethod
    def move(self, state: Campaign, key: str, places: int) -> None: ...

    @abstractmethod
    def delete(self, state: Campaign, key: str, turn: Turn) -> None: ...

    def unused(self, state: Campaign, title: str) -> str:
        return _numbered(title, [item.title for item in self.items(state)])


def _numbered(title: str, taken: Collection[str]) -> str:
    spares = (numbered(unnumbered(title), number, LONGEST_NAME - 4) for number in range(2, len(taken) + 3))
    return next(one for one in (title, *spares) if one not in taken)


def _shift(items: list[T], item: T, places: int) -> None:
    place = items.index(item)
    items.insert(max(place + places, 0), items.pop(place))


class Scenes(Shelf):
    title = _("Scenes")
    new_label = _("New scene")

    def items(self, state: Campaign) -> list[Item]:
        return [Item(entry.key, entry.title, self._note(state, entry)) for entry in library.entries(state)]

    def _note(self, state: Campaign, entry: Entry) -> str:
        if entry.key == state.screen.on_show:
            return _("On show")
        return _("Improvised") if entry.improvised else _("Sample") if entry.sample is not None else ""

    def create(self, state: Campaign, title: str, turn: Turn) -> str:
        return library.add(state, Scene(title=self.unused(state, title))).key

    def open(self, state: Campaign, key: str, turn: Turn) -> None:
        library.fetch(state, key, turn)
        state.screen.bench = Bench(scene=key)

    def copy(self, state: Campaign, key: str, turn: Turn) -> str:
        scene = library.fetch(state, key, turn).model_copy(deep=True)
        scene.title = self.unused(state, scene.title)
        return library.add(state, scene, after=key).key

    def move(self, state: Campaign, key: str, places: int) -> None:
        entries = library.own_entries(state)
        entry = next(entry for entry in entries if entry.key == key)
        entry.improvised = False  # It has now been given a place in the running order.
        _shift(entries, entry, places)

    def delete(self, state: Campaign, key: str, turn: Turn) -> None:
        library.remove(state, [key])


class Npcs(Shelf):
    title = _("NPCs")
    new_label = _("New NPC")

    def items(self, state: Campaign) -> list[Item]:
        on_stage = state.screen.on_stage
        return [
            Item(key, npc.name, _("On stage") if key in on_stage else "")
            for key, npc in state.screen.npcs.items()
        ]

    def create(self, state: Campaign, title: str, turn: Turn) -> str:
        return npcs.add(state, Character(name=self.unused(state, title)))

    def open(self, state: Campaign, key: str, turn: Turn) -> None:
        state.screen.bench = Bench(npc=key)
        state.screen.open_sheet = key

    def copy(self, state: Campaign, key: str, turn: Turn) -> str:
        npc = npcs.fresh_copy(state.character(key))
        npc.name = self.unused(state, npc.name)
        return npcs.add(state, npc)

    def move(self, state: Campaign, key: str, places: int) -> None:
        """Among those on stage, or among the hidden."""
        screen = state.screen
        group = screen.on_stage if key in screen.on_stage else screen.hidden
        order = list(group)
        _shift(order, key, places)
        for one in order:
            group[one] = group.pop(one)

    def delete(self, state: Campaign, key: str, turn: Turn) -> None:
        if state.fighting(key):
            raise Illegal(_("{name} is in a fight. Take them out of it first.", name=state.name(key)))
        npcs.send_off(state, key, turn, for_good=True)


class Handouts(Shelf):
    title = _("Handouts and notes")
    new_label = _("New handout")

    def items(self, state: Campaign) -> list[Item]:
        return [
            Item(paper.key, paper.title, _("Shown") if papers.readers(state, paper) else "")
            for paper in state.desks[GM].notes
        ]

    def create(self, state: Campaign, title: str, turn: Turn) -> str:
        return self._file(state, Paper(title=title, text=turn.keep("")))

    def open(self, state: Campaign, key: str, turn: Turn) -> None:
        state.screen.bench = Bench(handout=key)

    def copy(self, state: Campaign, key: str, turn: Turn) -> str:
        return self._file(state, handout(state, key).model_copy())

    def _file(self, state: Campaign, paper: Paper) -> str:
        paper.title = self.unused(state, paper.title)
        papers.file_away(state, GM, paper)
        return paper.key

    def move(self, state: Campaign, key: str, places: int) -> None:
        _shift(state.desks[GM].notes, handout(state, key), places)

    def delete(self, state: Campaign, key: str, turn: Turn) -> None:
        papers.revise(state, Rewriting(owner=GM, paper=handout(state, key)), None, [], turn)


SHELVES: dict[str, Shelf] = {"scene": Scenes(), "npc": Npcs(), "handout": Handouts()}


def handout(state: Campaign, key: str) -> Paper:
    return next(paper for paper in state.desks[GM].notes if paper.key == key)


def open_item(state: Campaign) -> tuple[Shelf, str] | None:
    """What is on the bench. One of the GM's other tools may have removed it meanwhile."""
    if not (bench := state.screen.bench):
        return None
    if library.at_hand(state, bench.scene):
        return SHELVES["scene"], bench.scene
    if bench.npc in state.screen.npcs:
        return SHELVES["npc"], bench.npc
    if bench.handout and any(paper.key == bench.handout for paper in state.desks[GM].notes):
        return SHELVES["handout"], bench.handout
    return None
