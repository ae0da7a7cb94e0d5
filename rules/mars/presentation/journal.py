"""A player's journal, the latest first."""

from rules.core import Phrase, Region, Seat, Setting, _
from rules.mars.presentation import papers
from rules.mars.state import Memory, MemoryKind
from rules.mars.view import MarsView

_KINDS: dict[MemoryKind, Phrase] = {
    "scene": _("Scene, evening {number}"),
    "npc": _("Met, evening {number}"),
    "handout": _("Handout, evening {number}"),
    "clue": _("Noticed, evening {number}"),
}


def journal(view: MarsView, setting: Setting, reader: Seat | None) -> Region:
    """A watcher's has what everyone was shown."""
    private = view.confidences[reader].journal if reader in view.confidences else []
    memories = sorted([*view.public.journal, *private], key=lambda memory: memory.order)
    pages = tuple(_page(memory, setting, memory in private) for memory in reversed(memories))
    is_someone_elses = view.screen and reader in view.public.crew
    title = (
        _("What {name} has been shown", name=view.faces[reader or ""].name)
        if is_someone_elses
        else _("Journal")
    )
    return Region("journal", "papers.journal", title, pages)


def _page(memory: Memory, setting: Setting, is_private: bool) -> Region:
    badge = _KINDS[memory.kind].fill(number=memory.evening)
    return papers.page(memory.paper, setting, _("{entry}, in private", entry=badge) if is_private else badge)
