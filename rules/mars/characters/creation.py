"""Guided creation: Abilities, then Specialties, then Fields of Expertise."""

from typing import ClassVar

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
    View,
    _,
    answers,
    listed,
    plural,
    previews,
    sentences,
)
from rules.mars.characters import character as rules
from rules.mars.characters.character import (
    ABILITIES,
    ABILITY_USES,
    FIELDS,
    Ability,
    Character,
    Specialty,
    field_title,
)
from rules.mars.state import GM, SEATS, Campaign
from rules.mars.table import steps, telling
from rules.mars.table.controls import ABILITY_CHOICES, LEVELS, NONE, ability_of, edited, pick
from rules.mars.table.words import at_level, sentence

HOUSE_BUDGET = 14
EXPERTISE_FOR_A_POINT = 10
ADVISED_MAIN_FIELD = 6
SUGGESTED_SPECIALTIES: dict[Ability, str] = {
    "scholarship": _("Martian geography"),
    "analysis": _("Geology"),
    "interaction": _("Negotiation"),
    "tech": _("Rovers"),
    "body": _("Climbing"),
    "combat": _("Brawling"),
}
_ABANDON = Prompt("abandon", _("Start over"), button=_("Discard this character"))


def arrive(state: Campaign, seat: Seat, character: Character, turn: Turn) -> None:
    crew = state.public.crew | {seat: character}
    state.public.crew = {key: crew[key] for key in SEATS if key in crew}
    if character.concept:
        line = _("{name} joins the crew: {concept}", name=character.name, concept=sentence(character.concept))
    else:
        line = _("{name} joins the crew.", name=character.name)
    turn.say(line, beat=telling.enters(state, seat))


class Draft(steps.Step):
    """A step of guided creation. The character joins the crew only at the end, so no edit can cross it."""

    doing = _("a new character’s details")
    gm_may_answer: ClassVar[bool] = False
    player: Seat
    character: Character

    def stands(self, state: Campaign) -> bool:
        return True

    @answers("abandon")
    def abandon(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        """The step has left the desk, and the character goes with it."""

    def go_on_to(self, state: Campaign, kind: type["Draft"]) -> None:
        steps.ask_next(state, kind(seat=self.player, player=self.player, character=self.character))


class ChooseAbilities(Draft, saved_as="mars.ChooseAbilities"):
    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        labels = {
            ability: _("{ability}: {use}", ability=title, use=ABILITY_USES[ability])
            for ability, title in ABILITIES.items()
        }
        fields = [
            OneOf(ability, label, LEVELS, look="chips", default="2") for ability, label in labels.items()
        ]
        help = _("Step 2 of 4. A level is the number of dice you roll. An ordinary person has 2.")
        return [
            Prompt("abilities", _("Abilities"), fields, help=help, button=_("Next"), previews=True),
            _ABANDON,
        ]

    @answers("abilities")
    def choose(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.character.abilities = {ability: answer.number(ability) for ability in ABILITIES}
        self.go_on_to(state, ChooseSpecialties)

    @previews("abilities")
    def advise(self, view: View, answer: Answer) -> str:
        total = sum(answer.number(ability) for ability in ABILITIES)
        advice = sentences(
            plural("{count} point in all.", "{count} points in all.", total),
            _("The quickstart sets no budget; our house rule is {budget}.", budget=HOUSE_BUDGET),
        )
        if high := [title for key, title in ABILITIES.items() if answer.number(key) > rules.USUAL_ABILITY]:
            warning = _("Ask the GM about {abilities}: levels usually stop at {usual}.")
            return sentences(advice, warning.fill(abilities=listed(high), usual=rules.USUAL_ABILITY))
        return advice


class ChooseSpecialties(Draft, saved_as="mars.ChooseSpecialties"):
    def _best_abilities(self) -> list[Ability]:
        ranked = sorted(ABILITIES, key=lambda ability: -self.character.abilities[ability])
        return ranked[: rules.STARTING_SPECIALTIES]

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        fields: list[Field] = []
        for n, ability in enumerate(self._best_abilities(), 1):
            suggestion = SUGGESTED_SPECIALTIES[ability]
            fields += [
                Text(
                    f"name{n}",
                    _("Specialty {number}", number=n),
                    longest=rules.LONGEST_NAME,
                    default=suggestion,
                ),
                OneOf(
                    f"ability{n}",
                    _("Ability {number}", number=n),
                    ABILITY_CHOICES,
                    look="menu",
                    default=ability,
                ),
            ]
        help = _(
            "Step 3 of 4. When a task falls within one, you may reroll failed dice. Name them as you like."
        )
        return [Prompt("specialties", _("Specialties"), fields, help=help, button=_("Next")), _ABANDON]

    @answers("specialties")
    def choose(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        self.character.specialties = [
            Specialty(
                name=edited(answer, f"name{n}", SUGGESTED_SPECIALTIES[ability]),
                ability=ability_of(answer, f"ability{n}"),
            )
            for n, ability in enumerate(self._best_abilities(), 1)
        ]
        self.go_on_to(state, ChooseExpertise)


class ChooseExpertise(Draft, saved_as="mars.ChooseExpertise"):
    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        spare = [Choice(NONE, _("None"))]
        spare += [
            Choice(
                ability, _("{ability} {old} → {new}", ability=ABILITIES[ability], old=level, new=level - 1)
            )
            for ability, level in self.character.abilities.items()
            if level
        ]
        highest = rules.HIGHEST_EXPERTISE
        fields = [
            pick("first", _("Give up a point"), spare),
            pick("second", _("Another, if the GM agrees"), spare),
            *(Number(f"field{n}", title, 0, highest, default=0) for n, title in enumerate(FIELDS.values())),
            Text("custom", _("A field of your own"), longest=rules.LONGEST_NAME, required=False),
            Number("custom_level", _("Its level"), 0, highest, default=0),
        ]
        help = sentences(
            _("Step 4 of 4, optional."),
            _("Each Ability point you give up buys {points} here.", points=EXPERTISE_FOR_A_POINT),
            _("A field’s level is the dice you roll to build a device."),
        )
        title = _("Fields of Expertise")
        return [
            Prompt("expertise", title, fields, help=help, button=_("Join the crew"), previews=True),
            _ABANDON,
        ]

    @answers("expertise")
    def choose(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        given_up = _given_up(answer)
        levels = _read_expertise(answer)
        bought = self.character.model_copy(deep=True)
        for ability in given_up:
            if not bought.abilities[ability]:
                raise Illegal(_("{ability} has only one point to give up.", ability=ABILITIES[ability]))
            bought.abilities[ability] -= 1
        for field, level in levels.items():
            bought.set_expertise(field, level)
        if len(given_up) < 2:
            arrive(state, self.player, bought, turn)
        else:
            steps.ask_later(
                state, Consent(seat=GM, player=self.player, character=self.character, bought=bought)
            )
            turn.say(_("{name} asks the GM to allow two Ability points for Expertise.", name=bought.name))

    @previews("expertise")
    def advise(self, view: View, answer: Answer) -> str:
        levels = _read_expertise(answer)
        if not levels:
            return _("No Expertise. You can still improvise a device, on the worse of two dice.")
        thin = max(levels.values()) < ADVISED_MAIN_FIELD
        advice = _("The quickstart advises {level} in your main field.", level=ADVISED_MAIN_FIELD)
        return sentences(_("Every point is placed."), advice if thin else "")


def _given_up(answer: Answer) -> list[Ability]:
    return [ability_of(answer, name) for name in ("first", "second") if answer.text(name) != NONE]


def _read_expertise(answer: Answer) -> dict[str, int]:
    levels = {name: level for n, name in enumerate(FIELDS) if (level := answer.number(f"field{n}"))}
    if level := answer.number("custom_level"):
        name = answer.text("custom")
        if not name or rules.spelling(name) in map(rules.spelling, FIELDS):
            raise Illegal(_("Give your own field a name that is not among the ten."))
        levels[name] = level
    spent = sum(levels.values())
    budget = EXPERTISE_FOR_A_POINT * len(_given_up(answer))
    if spent != budget:
        placed = plural(
            "You have placed {count} point of {budget}.",
            "You have placed {count} points of {budget}.",
            spent,
            budget=budget,
        )
        raise Illegal(sentences(placed, _how_to_balance(spent, budget)))
    return levels


def _how_to_balance(spent: int, budget: int) -> str:
    if spent < budget:
        return _("Place the rest.")
    return _("Take some back.") if budget else _("Give up an Ability point.")


class Consent(Draft, saved_as="mars.Consent"):
    """Two Ability points for twenty of Expertise is for exceptional cases."""

    bought: Character

    def ask(self, state: Campaign, seat: Seat) -> list[Prompt]:
        levels = listed(at_level(field_title(field), level) for field, level in self.bought.expertise.items())
        verdicts = [Choice("allow", _("Allow")), Choice("refuse", _("Refuse"))]
        field = pick("verdict", _("Two Ability points"), verdicts, "chips")
        title = _("{name} wants 20 points of Expertise", name=self.bought.name)
        return [Prompt("consent", title, [field], help=sentence(levels))]

    @answers("consent")
    def decide(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.text("verdict") == "allow":
            arrive(state, self.player, self.bought, turn)
        else:
            turn.say(
                _(
                    "{gm} allows {name} only one Ability point for Expertise.",
                    gm=telling.THE_GM,
                    name=self.character.name,
                )
            )
            self.go_on_to(state, ChooseExpertise)
