"""Getting a character: a ready one, a sheet from a file, or guided creation."""

from collections.abc import Iterator
from typing import ClassVar, cast

from rules.core import (
    Answer,
    Choice,
    Field,
    Illegal,
    Number,
    OneOf,
    Prompt,
    Seat,
    Text,
    Turn,
    Upload,
    read_file,
)
from rules.core.words import counted
from rules.mars.characters import character as rules
from rules.mars.characters.character import ABILITIES, FIELDS, Ability, Character, Disorder, Specialty, Suit
from rules.mars.characters.sheets import Sheet
from rules.mars.state import GM, SEATS, Campaign, Paper
from rules.mars.story import papers
from rules.mars.table import steps
from rules.mars.table.controls import ABILITY_CHOICES, LEVELS, NONE, ability_of, pick, remark
from rules.mars.table.words import listed, sentence

HOUSE_BUDGET = 14
EXPERTISE_FOR_A_POINT = 10
ADVISED_MAIN_FIELD = 6
SUGGESTED_SPECIALTIES: dict[Ability, str] = {
    "scholarship": "Martian geography",
    "analysis": "Geology",
    "interaction": "Negotiation",
    "tech": "Rovers",
    "body": "Climbing",
    "combat": "Brawling",
}


def arrive(state: Campaign, seat: Seat, character: Character, turn: Turn) -> None:
    crew = state.public.crew | {seat: character}
    state.public.crew = {key: crew[key] for key in SEATS if key in crew}
    turn.say(
        sentence(f"{character.name} joins the crew{': ' + character.concept if character.concept else ''}")
    )


def needs_a_character(state: Campaign, seat: Seat) -> bool:
    making = any(isinstance(step, Draft) and step.player == seat for step in steps.pending(state))
    return seat != GM and seat not in state.public.crew and not making


def _strengths(sheet: Sheet) -> str:
    best = sorted(sheet.abilities, key=lambda pair: -pair[1])[:2]
    levels = ", ".join(f"{ability.title()} {level}" for ability, level in best)
    return f"{sentence(sheet.concept)} {levels}." if sheet.concept else f"{levels}."


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    if not needs_a_character(state, seat):
        return
    taken = {character.name for character in state.public.crew.values()}
    ready = [
        Choice(
            str(place),
            sheet.name,
            _strengths(sheet),
            art=f"suit-{sheet.suit}",
            why_not=f"{sheet.name} is already in the crew." if sheet.name in taken else "",
        )
        for place, sheet in enumerate(state.pack.ready)
    ]
    yield Prompt(
        "ready", "Ready-made", [pick("who", "Pick a character", ready, "list")], button="Join the crew"
    )
    suits = [Choice(suit, suit.title(), art=f"suit-{suit}") for suit in rules.SUITS]
    worn = {character.suit for character in state.public.crew.values()}
    fields = [
        Text("name", "Your character’s name", longest=rules.LONGEST_NAME, placeholder="Sana Brekke"),
        remark("concept", "Who they are, in a line", "Drill foreman who trusts no computer"),
        OneOf(
            "suit",
            "Suit",
            suits,
            look="cards",
            default=next(suit for suit in rules.SUITS if suit not in worn),
        ),
    ]
    yield Prompt(
        "create", "Your own", fields, help="Step 1 of 4. You can change anything later.", button="Next"
    )
    help = "A sheet that was saved from this or any other room."
    yield Prompt("load", "From a file", [Upload("file", "Sheet file")], help=help, button="Load")


class Draft(steps.Step):
    """A step of guided creation. The character joins the crew only at the end, so no edit can cross it."""

    gm_may_answer: ClassVar[bool] = False
    player: Seat
    character: Character

    def subject(self, state: Campaign) -> str:
        return "a new character’s details"

    def stands(self, state: Campaign) -> bool:
        return True

    def question(self) -> Prompt:
        raise NotImplementedError

    def fill_in(self, state: Campaign, answer: Answer, turn: Turn) -> None:
        raise NotImplementedError

    def ask(self, state: Campaign) -> list[Prompt]:
        return [self.question(), Prompt("abandon", "Start over", button="Discard this character")]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name != "abandon":
            self.fill_in(state, answer, turn)

    def go_on_to(self, state: Campaign, kind: type["Draft"]) -> None:
        steps.ask_next(state, kind(seat=self.player, player=self.player, character=self.character))


class ChooseAbilities(Draft, saved_as="mars.ChooseAbilities"):
    def question(self) -> Prompt:
        fields = [
            OneOf(ability, f"{ability.title()}: {use.lower()}", LEVELS, look="chips", default="2")
            for ability, use in ABILITIES.items()
        ]
        help = "Step 2 of 4. A level is the number of dice you roll. An ordinary person has 2."
        return Prompt("abilities", "Abilities", fields, help=help, button="Next", previews=True)

    def fill_in(self, state: Campaign, answer: Answer, turn: Turn) -> None:
        self.character.abilities = {ability: answer.number(ability) for ability in ABILITIES}
        self.go_on_to(state, ChooseSpecialties)


def abilities_advice(answer: Answer) -> str:
    total = sum(answer.number(ability) for ability in ABILITIES)
    advice = (
        f"{counted(total, 'point')} in all. The quickstart sets no budget; our house rule is {HOUSE_BUDGET}."
    )
    if high := [ability.title() for ability in ABILITIES if answer.number(ability) > rules.USUAL_ABILITY]:
        advice += f" Ask the GM about {listed(high)}: levels usually stop at {rules.USUAL_ABILITY}."
    return advice


class ChooseSpecialties(Draft, saved_as="mars.ChooseSpecialties"):
    def question(self) -> Prompt:
        best = sorted(ABILITIES, key=lambda ability: -self.character.abilities[ability])
        fields: list[Field] = []
        for n, ability in enumerate(best[: rules.STARTING_SPECIALTIES], 1):
            suggestion = SUGGESTED_SPECIALTIES[ability]
            fields.append(Text(f"name{n}", f"Specialty {n}", longest=rules.LONGEST_NAME, default=suggestion))
            fields.append(OneOf(f"ability{n}", f"Ability {n}", ABILITY_CHOICES, look="menu", default=ability))
        help = "Step 3 of 4. When a task falls within one, you may reroll failed dice. Name them as you like."
        return Prompt("specialties", "Specialties", fields, help=help, button="Next")

    def fill_in(self, state: Campaign, answer: Answer, turn: Turn) -> None:
        self.character.specialties = [
            Specialty(name=answer.text(f"name{n}"), ability=ability_of(answer, f"ability{n}"))
            for n in range(1, rules.STARTING_SPECIALTIES + 1)
        ]
        self.go_on_to(state, ChooseExpertise)


class ChooseExpertise(Draft, saved_as="mars.ChooseExpertise"):
    def question(self) -> Prompt:
        levels = self.character.abilities
        spare = [Choice(NONE, "None")]
        spare += [Choice(ability, f"{ability.title()} {n} → {n - 1}") for ability, n in levels.items() if n]
        fields: list[Field] = [
            pick("first", "Give up a point", spare),
            pick("second", "Another, if the GM agrees", spare),
        ]
        fields += [
            Number(f"field{n}", name, 0, rules.HIGHEST_EXPERTISE, default=0) for n, name in enumerate(FIELDS)
        ]
        fields.append(Text("custom", "A field of your own", longest=rules.LONGEST_NAME, required=False))
        fields.append(Number("custom_level", "Its level", 0, rules.HIGHEST_EXPERTISE, default=0))
        help = f"Step 4 of 4, optional. Each Ability point you give up buys {EXPERTISE_FOR_A_POINT} here. "
        help += "A field’s level is the dice you roll to build a device."
        return Prompt(
            "expertise", "Fields of Expertise", fields, help=help, button="Join the crew", previews=True
        )

    def fill_in(self, state: Campaign, answer: Answer, turn: Turn) -> None:
        given_up, levels = _read_expertise(answer)
        bought = self.character.model_copy(deep=True)
        for ability in given_up:
            if not bought.abilities[ability]:
                raise Illegal(f"{ability.title()} has only one point to give up.")
            bought.abilities[ability] -= 1
        for field, level in levels.items():
            bought.set_expertise(field, level)
        if len(given_up) < 2:
            arrive(state, self.player, bought, turn)
        else:
            steps.ask_later(
                state, Consent(seat=GM, player=self.player, character=self.character, bought=bought)
            )
            turn.say(f"{bought.name} asks the GM to allow two Ability points for Expertise.")


def _read_expertise(answer: Answer) -> tuple[list[Ability], dict[str, int]]:
    given_up = [ability_of(answer, name) for name in ("first", "second") if answer.text(name) != NONE]
    levels = {name: level for n, name in enumerate(FIELDS) if (level := answer.number(f"field{n}"))}
    if level := answer.number("custom_level"):
        name = answer.text("custom")
        if not name or rules.spelling(name) in map(rules.spelling, FIELDS):
            raise Illegal("Give your own field a name that is not among the ten.")
        levels[name] = level
    spent, budget = sum(levels.values()), EXPERTISE_FOR_A_POINT * len(given_up)
    if spent != budget:
        fix = (
            "Place the rest."
            if spent < budget
            else "Take some back."
            if budget
            else "Give up an Ability point."
        )
        raise Illegal(f"You have placed {counted(spent, 'point')} of {budget}. {fix}")
    return given_up, levels


def expertise_advice(answer: Answer) -> str:
    _, levels = _read_expertise(answer)
    if not levels:
        return "No Expertise. You can still improvise a device, on the worse of two dice."
    thin = max(levels.values()) < ADVISED_MAIN_FIELD
    return (
        "Every point is placed." + f" The quickstart advises {ADVISED_MAIN_FIELD} in your main field." * thin
    )


class Consent(Draft, saved_as="mars.Consent"):
    """Two Ability points for twenty of Expertise is for exceptional cases."""

    bought: Character

    def ask(self, state: Campaign) -> list[Prompt]:
        fields = listed(f"{field} {level}" for field, level in self.bought.expertise.items())
        verdict = pick(
            "verdict", "Two Ability points", [Choice("allow", "Allow"), Choice("refuse", "Refuse")], "chips"
        )
        return [
            Prompt(
                "consent", f"{self.bought.name} wants 20 points of Expertise", [verdict], help=f"{fields}."
            )
        ]

    def fill_in(self, state: Campaign, answer: Answer, turn: Turn) -> None:
        if answer.text("verdict") == "allow":
            arrive(state, self.player, self.bought, turn)
        else:
            turn.say(f"The GM allows {self.character.name} only one Ability point for Expertise.")
            self.go_on_to(state, ChooseExpertise)


def _take_sheet(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    sheet = (
        state.pack.ready[answer.number("who")]
        if answer.name == "ready"
        else read_file(answer.text("file"), Sheet)
    )
    desk = state.desks[seat]
    desk.trauma = sheet.tracks.trauma
    desk.disorders = [Disorder(name=one.name, severity=one.severity) for one in sheet.disorders]
    for note in sheet.notes:
        papers.file_away(state, seat, Paper(title=note.title, text=turn.keep(note.text)))
    arrive(state, seat, sheet.character(), turn)


def _create(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    character = Character(
        name=answer.text("name"), concept=answer.text("concept"), suit=cast(Suit, answer.text("suit"))
    )
    steps.ask_next(state, ChooseAbilities(seat=seat, player=seat, character=character))


COMMANDS: steps.Commands = {"ready": _take_sheet, "load": _take_sheet, "create": _create}
