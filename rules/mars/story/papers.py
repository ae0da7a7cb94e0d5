"""Notes and handouts. A handout is one of the GM's notes that has been shown to someone."""

from collections.abc import Sequence

from rules.core import (
    Answer,
    Choice,
    Field,
    Flag,
    Illegal,
    OneOf,
    Picture,
    PictureField,
    Prompt,
    ProseKey,
    Seat,
    SomeOf,
    Standing,
    Text,
    Turn,
    _,
    answers,
    beats,
    joined,
    listed,
)
from rules.core.markdown import as_plain_text
from rules.mars.characters.character import LONGEST_NAME
from rules.mars.characters.editing import open_sheet
from rules.mars.characters.sheets import LONGEST_TEXT, MOST_PAPERS
from rules.mars.state import GM, Campaign, Paper, Rewriting, with_gm
from rules.mars.story import journal
from rules.mars.table import telling
from rules.mars.table.controls import Choices, edited, reused, tool
from rules.mars.table.words import sentence

EVERYONE = "everyone"
MOST_HANDOUTS = 60
MARKDOWN = _("Markdown works: **bold**, *italic*, # heading, - list, > quote.")


def file_away(state: Campaign, owner: Seat, paper: Paper) -> None:
    notes = state.desks[owner].notes
    if paper in notes:
        return
    if len(notes) >= (most := MOST_HANDOUTS if owner == GM else MOST_PAPERS):
        raise Illegal(_("There are already {most} notes here. Delete one first.", most=most))
    notes.append(paper)


def _shelves(state: Campaign) -> dict[str, list[Paper]]:
    return {EVERYONE: state.public.handouts} | {seat: state.desks[seat].handouts for seat in state.players}


def readers(state: Campaign, paper: Paper) -> list[str]:
    return [reader for reader, shelf in _shelves(state).items() if paper in shelf]


def show(state: Campaign, paper: Paper, to: Sequence[str], turn: Turn) -> None:
    """Each reader gets a copy and a line of their own, so that none learns who else has one."""
    to = [EVERYONE] if EVERYONE in to else to
    for reader, shelf in _shelves(state).items():
        journals_owner = None if reader == EVERYONE else reader
        if reader in to and paper not in shelf:
            shelf.append(paper)
            journal.note(state, "handout", paper, journals_owner)
            _hand_over(state, paper, reader, turn)
        elif reader not in to and paper in shelf:
            shelf.remove(paper)
            journal.forget(state, paper, journals_owner)


def _hand_over(state: Campaign, paper: Paper, reader: str, turn: Turn) -> None:
    text = as_plain_text(turn.read(paper.text))
    if reader == EVERYONE:
        heading = _("Handout for all: {title}", title=paper.title)
        turn.say(
            joined("\n", [sentence(heading), text]),
            tone="story",
            reveals=True,
            beat=beats.moment("reveal", heading),
        )
    else:
        heading = _("Handout for {name}: {title}", name=state.seat_name(reader), title=paper.title)
        telling.confide(
            turn, joined("\n", [sentence(heading), text]), reader, telling.handout(paper), story=True
        )


def paper_fields(title: str, text: ProseKey) -> list[Field]:
    return [
        Text("title", _("Title"), longest=LONGEST_NAME, default=title),
        Text(
            "text",
            _("Text"),
            longest=LONGEST_TEXT,
            lines=5,
            required=False,
            default_prose=text,
            help=MARKDOWN,
        ),
    ]


def handout_fields(state: Campaign, paper: Paper) -> list[Field]:
    to = _readers_field(_possible_readers(state), readers(state, paper))
    return [*paper_fields(paper.title, paper.text), _picture_field(paper.picture), to]


def _picture_field(picture: Picture) -> PictureField:
    return PictureField("picture", _("Picture"), default=picture)


def _possible_readers(state: Campaign) -> Choices:
    return Choice(EVERYONE, _("Everyone")), *(Choice(seat, state.seat_name(seat)) for seat in state.players)


def _readers_field(choices: Choices, shown_to: list[str]) -> SomeOf:
    help = _("Tick nobody to keep it private.")
    return SomeOf("to", _("Shown to"), choices, look="chips", default=shown_to, help=help)


@reused
def _note_tool(owner: Seat) -> Prompt:
    return tool("write", _("Add a note"), paper_fields(_("Note"), ""), about=owner, button=_("Save"))


@reused
def _handout_tool(possible_readers: Choices) -> Prompt:
    fields = [*paper_fields(_("Note"), ""), _picture_field(""), _readers_field(possible_readers, [])]
    return tool("write", _("Write a note or handout"), fields, about=GM, button=_("Save"))


@reused
def _take_up_tool(owner: Seat, notes: Choices) -> Prompt:
    return tool("take_up", _("Edit a note"), [OneOf("paper", _("Edit"), notes, look="buttons")], about=owner)


def _rewrite_tool(state: Campaign, draft: Rewriting) -> Prompt:
    paper = draft.paper
    fields = handout_fields(state, paper) if draft.owner == GM else paper_fields(paper.title, paper.text)
    fields.append(Flag("delete", _("Delete it")))
    title = _("Edit “{title}”", title=paper.title)
    return tool("rewrite", title, fields, about=f"{draft.owner}-{paper.key}", button=_("Save"))


def written(answer: Answer, turn: Turn) -> Paper:
    text = turn.keep(answer.text("text"))
    return Paper(title=answer.text("title"), text=text, picture=answer.values.get("picture", ""))


def rewritten(old: Paper, answer: Answer, turn: Turn) -> Paper:
    text = turn.keep(edited(answer, "text", turn.read(old.text)))
    return Paper(
        title=edited(answer, "title", old.title), text=text, picture=answer.values.get("picture", "")
    )


def _replace(state: Campaign, draft: Rewriting, new: Paper | None, turn: Turn) -> None:
    """If someone else has changed the note meanwhile, theirs stays and this one is kept beside it."""
    notes = state.desks[draft.owner].notes
    if draft.paper in notes:
        place = notes.index(draft.paper)
        notes[place : place + 1] = [new] if new and new not in notes else []
    elif new:
        file_away(state, draft.owner, new)
        editors = with_gm(draft.owner)
        names = listed(map(state.seat_name, reversed(editors)))
        line = _("{names} edited “{title}” at once, so both versions are kept.")
        turn.say(line.fill(names=names, title=draft.paper.title), to=editors)


def revise(state: Campaign, draft: Rewriting, new: Paper | None, to: Sequence[str], turn: Turn) -> None:
    """With nothing `new`, it is deleted. A handout that has changed is shown afresh."""
    if new != draft.paper:
        _replace(state, draft, new, turn)
    if draft.owner == GM and new != draft.paper:
        show(state, draft.paper, [], turn)
    if draft.owner == GM and new:
        show(state, new, to, turn)


class Writing(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        """The GM also has the notes on whichever player's sheet is open."""
        opened = open_sheet(state, seat)
        owners = dict.fromkeys([seat, opened if opened in state.desks else seat])
        if state.screen.bench:
            owners.pop(GM, None)  # They are on the bench.
        tools = []
        for owner in owners:
            tools.append(_handout_tool(_possible_readers(state)) if owner == GM else _note_tool(owner))
            if notes := state.desks[owner].notes:
                tools.append(_take_up_tool(owner, tuple(Choice(note.key, note.title) for note in notes)))
        if (draft := state.desks[seat].rewriting) and draft.owner in owners:
            tools.append(_rewrite_tool(state, draft))
        return tools

    @answers("write")
    def write(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        paper = written(answer, turn)
        file_away(state, answer.about, paper)
        if answer.about == GM:
            show(state, paper, readers(state, paper) + answer.some("to"), turn)

    @answers("take_up")
    def take_up(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        paper = next(note for note in state.desks[answer.about].notes if note.key == answer.text("paper"))
        state.desks[seat].rewriting = Rewriting(owner=answer.about, paper=paper)

    @answers("rewrite")
    def rewrite(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        draft = state.desks[seat].rewriting
        assert draft
        state.desks[seat].rewriting = None
        new = None if answer.flag("delete") else rewritten(draft.paper, answer, turn)
        revise(state, draft, new, answer.values.get("to", []), turn)
