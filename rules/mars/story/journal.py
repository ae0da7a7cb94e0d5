"""What each player has been shown, to be read again."""

from rules.core import Seat
from rules.mars.state import Campaign, Memory, MemoryKind, Paper

MOST_PUBLIC = 120
MOST_PRIVATE = 40
"""Older entries are still in the log."""


def note(state: Campaign, kind: MemoryKind, paper: Paper, reader: Seat | None = None) -> None:
    """For one reader, or else for all. What is shown again moves to the end."""
    public = state.public
    latest = public.journal[-1].order if public.journal else 0
    memory = Memory(kind=kind, evening=public.evening, order=latest if reader else latest + 1, paper=paper)
    forget(state, paper, reader)
    if reader:
        state.desks[reader].journal = [*state.desks[reader].journal, memory][-MOST_PRIVATE:]
    else:
        public.journal = [*public.journal, memory][-MOST_PUBLIC:]


def forget(state: Campaign, paper: Paper, reader: Seat | None = None) -> None:
    owner = state.desks[reader] if reader else state.public
    owner.journal = [memory for memory in owner.journal if memory.paper != paper]
