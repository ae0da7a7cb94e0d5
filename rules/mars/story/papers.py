"""Notes and handouts. A handout is one of the GM's notes that has been shown to someone."""

from collections.abc import Iterator, Sequence

from rules.core import Answer, Choice, Field, Flag, Illegal, OneOf, Prompt, Seat, SomeOf, Text, Turn
from rules.mars.characters.character import LONGEST_NAME
from rules.mars.characters.editing import open_sheet
from rules.mars.characters.sheets import LONGEST_TEXT, MOST_PAPERS
from rules.mars.state import GM, Campaign, Paper, Rewriting, with_gm
from rules.mars.table import steps
from rules.mars.table.controls import tool
from rules.mars.table.words import listed

EVERYONE = "everyone"


def file_away(state: Campaign, owner: Seat, paper: Paper) -> None:
    notes = state.desks[owner].notes
    if paper in notes:
        return
    if len(notes) >= MOST_PAPERS:
        raise Illegal(f"There are already {MOST_PAPERS} notes here. Delete one first.")
    notes.append(paper)


def _shelves(state: Campaign) -> dict[str, list[Paper]]:
    return {EVERYONE: state.public.handouts} | {seat: state.desks[seat].handouts for seat in state.players}


def readers(state: Campaign, paper: Paper) -> list[str]:
    return [reader for reader, shelf in _shelves(state).items() if paper in shelf]


def show(state: Campaign, paper: Paper, text: str, to: Sequence[str], turn: Turn) -> None:
    """Each reader gets a copy and a line of their own, so that none learns who else has one."""
    to = [EVERYONE] if EVERYONE in to else to
    for reader, shelf in _shelves(state).items():
        if reader in to and paper not in shelf:
            shelf.append(paper)
            whose, audience = (
                ("all", None) if reader == EVERYONE else (state.seat_name(reader), with_gm(reader))
            )
            turn.say(
                f"Handout for {whose}: {paper.title}\n{text}".strip(), to=audience, tone="story", reveals=True
            )
        elif reader not in to and paper in shelf:
            shelf.remove(paper)


def paper_fields(paper: Paper | None, untitled: str) -> list[Field]:
    title, text = (paper.title, paper.text) if paper else (untitled, "")
    return [
        Text("title", "Title", longest=LONGEST_NAME, default=title),
        Text("text", "Text", longest=LONGEST_TEXT, lines=5, required=False, default_prose=text),
    ]


def _fields(state: Campaign, owner: Seat, paper: Paper | None = None) -> list[Field]:
    fields = paper_fields(paper, "Note")
    if owner == GM:
        choices = [
            Choice(EVERYONE, "Everyone"),
            *(Choice(seat, state.seat_name(seat)) for seat in state.players),
        ]
        shown = readers(state, paper) if paper else []
        fields.append(
            SomeOf(
                "to", "Shown to", choices, look="chips", default=shown, help="Tick nobody to keep it private."
            )
        )
    return fields


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    """The GM also has the notes on whichever player's sheet is open."""
    opened = open_sheet(state, seat)
    owners = dict.fromkeys([seat, opened if opened in state.desks else seat])
    for owner in owners:
        title = "Write a note or handout" if owner == GM else "Add a note"
        yield tool("write", title, _fields(state, owner), about=owner, button="Save")
        if notes := state.desks[owner].notes:
            field = OneOf("paper", "Edit", [Choice(note.key, note.title) for note in notes], look="buttons")
            yield tool("take_up", "Edit a note", [field], about=owner)
    if (draft := state.desks[seat].rewriting) and draft.owner in owners:
        fields = [*_fields(state, draft.owner, draft.paper), Flag("delete", "Delete it")]
        about = f"{draft.owner}-{draft.paper.key}"
        yield tool("rewrite", f"Edit “{draft.paper.title}”", fields, about=about, button="Save")


def _written(answer: Answer, turn: Turn) -> Paper:
    return Paper(title=answer.text("title"), text=turn.keep(answer.text("text")))


def _write(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    paper = _written(answer, turn)
    file_away(state, answer.about, paper)
    if answer.about == GM:
        show(state, paper, answer.text("text"), readers(state, paper) + answer.some("to"), turn)


def _take_up(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    paper = next(note for note in state.desks[answer.about].notes if note.key == answer.text("paper"))
    state.desks[seat].rewriting = Rewriting(owner=answer.about, paper=paper)


def _rewrite(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    """If someone else has changed the note meanwhile, theirs stays and this one is kept beside it."""
    draft, state.desks[seat].rewriting = state.desks[seat].rewriting, None
    assert draft
    notes, old = state.desks[draft.owner].notes, draft.paper
    new = None if answer.flag("delete") else _written(answer, turn)
    if new != old:
        if old in notes:
            place = notes.index(old)
            notes[place : place + 1] = [new] if new and new not in notes else []
        elif new:
            file_away(state, draft.owner, new)
            both = listed(map(state.seat_name, with_gm(draft.owner)[::-1]))
            turn.say(
                f"{both} edited “{old.title}” at once, so both versions are kept.", to=with_gm(draft.owner)
            )
    if draft.owner == GM:
        if new != old:
            show(state, old, "", [], turn)
        if new:
            show(state, new, answer.text("text"), answer.some("to"), turn)


COMMANDS: steps.Commands = {"write": _write, "take_up": _take_up, "rewrite": _rewrite}
