"""Getting a character: a ready one, a sheet from a file, or the first step of making one."""

from typing import cast

from rules.core import (
    Answer,
    Choice,
    OneOf,
    Prompt,
    Seat,
    Standing,
    Text,
    Turn,
    Upload,
    _,
    answers,
    joined,
    read_file,
    sentences,
)
from rules.mars.characters.character import ABILITIES, LONGEST_NAME, SUITS, Character, Disorder, Suit
from rules.mars.characters.creation import ChooseAbilities, Draft, arrive
from rules.mars.characters.sheets import Sheet
from rules.mars.state import GM, Campaign, Paper
from rules.mars.story import papers
from rules.mars.table import steps
from rules.mars.table.controls import pick, remark, reused
from rules.mars.table.words import at_level, sentence

_LOAD = Prompt(
    "load",
    _("From a file"),
    [Upload("file", _("Sheet file"))],
    help=_("A sheet that was saved from this or any other room."),
    button=_("Load"),
)


def needs_a_character(state: Campaign, seat: Seat) -> bool:
    if seat == GM or seat in state.public.crew:
        return False
    return not any(isinstance(step, Draft) and step.player == seat for step in steps.pending(state))


def _strengths(sheet: Sheet) -> str:
    best = sorted(ABILITIES, key=lambda ability: -getattr(sheet.abilities, ability))[:2]
    levels = joined(
        ", ", [at_level(ABILITIES[ability], getattr(sheet.abilities, ability)) for ability in best]
    )
    return sentences(sentence(sheet.concept) if sheet.concept else "", sentence(levels))


def _ready_prompt(state: Campaign) -> Prompt:
    taken = {character.name for character in state.public.crew.values()}
    ready = [
        Choice(
            str(place),
            sheet.name,
            _strengths(sheet),
            art=f"suit-{sheet.suit}",
            why_not=_("{name} is already in the crew.", name=sheet.name) if sheet.name in taken else "",
        )
        for place, sheet in enumerate(state.pack.ready)
    ]
    field = pick("who", _("Pick a character"), ready, "list")
    return Prompt("ready", _("Ready-made"), [field], button=_("Join the crew"))


@reused
def _create_prompt(spare_suit: Suit) -> Prompt:
    suits = [Choice(suit, title, art=f"suit-{suit}") for suit, title in SUITS.items()]
    fields = [
        Text("name", _("Your character’s name"), longest=LONGEST_NAME, placeholder=_("Sana Brekke")),
        remark("concept", _("Who they are, in a line"), _("Drill foreman who trusts no computer")),
        OneOf("suit", _("Suit"), suits, look="cards", default=spare_suit),
    ]
    help = _("Step 1 of 4. You can change anything later.")
    return Prompt("create", _("Your own"), fields, help=help, button=_("Next"))


def _take_sheet(state: Campaign, seat: Seat, sheet: Sheet, turn: Turn) -> None:
    desk = state.desks[seat]
    desk.trauma = sheet.tracks.trauma
    desk.disorders = [Disorder(name=one.name, severity=one.severity) for one in sheet.disorders]
    for note in sheet.notes:
        papers.file_away(state, seat, Paper(title=note.title, text=turn.keep(note.text)))
    arrive(state, seat, sheet.character(), turn)


class Joining(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if not needs_a_character(state, seat):
            return []
        worn = {character.suit for character in state.public.crew.values()}
        spare_suit = next(suit for suit in SUITS if suit not in worn)
        return [_ready_prompt(state), _create_prompt(spare_suit), _LOAD]

    @answers("ready")
    def take_a_ready_one(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        _take_sheet(state, seat, state.pack.ready[answer.number("who")], turn)

    @answers("load")
    def load(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        _take_sheet(state, seat, read_file(answer.text("file"), Sheet), turn)

    @answers("create")
    def create(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        suit = cast(Suit, answer.text("suit"))
        character = Character(name=answer.text("name"), concept=answer.text("concept"), suit=suit)
        steps.ask_next(state, ChooseAbilities(seat=seat, player=seat, character=character))
