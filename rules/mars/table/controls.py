"""Fields that several prompts share."""

from collections.abc import Collection, Mapping, Sequence
from typing import cast

from rules.core import Answer, Choice, Field, OneOf, Prompt, SomeOf, Text
from rules.core.fields import Look
from rules.core.words import signed
from rules.mars.characters.character import (
    ABILITIES,
    HIGHEST_ABILITY,
    LONGEST_LINE,
    USUAL_ABILITY,
    Ability,
    Character,
)
from rules.mars.state import Campaign

NONE = "none"
ABILITY_CHOICES = [Choice(ability, ability.title()) for ability in ABILITIES]
ABILITY = OneOf("ability", "Ability", ABILITY_CHOICES, look="chips", default="analysis")
DIFFICULTY = OneOf(
    "difficulty",
    "Difficulty, from easy to extreme",
    [Choice(str(dice), signed(dice)) for dice in range(2, -5, -1)],
    look="chips",
    default="0",
)
LEVELS = [
    Choice(str(level), str(level), warning="rare" if level > USUAL_ABILITY else "")
    for level in range(HIGHEST_ABILITY + 1)
]


def tool(
    name: str,
    title: str,
    fields: Sequence[Field] = (),
    group: str = "",
    *,
    help: str = "",
    button: str = "",
    about: str = "",
    previews: bool = False,
    aside: bool = False,
) -> Prompt:
    """A prompt that may be left for ever. Without a group, the templates put it beside what it changes."""
    return Prompt(
        name,
        title,
        fields,
        help=help,
        button=button or title,
        about=about,
        optional=True,
        group=group,
        on_board=not group,
        previews=previews,
        aside=aside,
    )


def pick(name: str, label: str, choices: Sequence[Choice], look: Look = "menu", help: str = "") -> OneOf:
    """One of these, the first legal one by default."""
    default = next(choice.value for choice in choices if not choice.why_not)
    return OneOf(name, label, choices, look=look, default=default, help=help)


def remark(name: str, label: str, placeholder: str = "") -> Text:
    return Text(name, label, longest=LONGEST_LINE, required=False, placeholder=placeholder)


def people(state: Campaign, characters: Mapping[str, Character]) -> list[Choice]:
    return [
        Choice(key, character.name, "hidden" if key in state.screen.hidden else "")
        for key, character in characters.items()
    ]


def some_people(
    state: Campaign,
    label: str,
    characters: Mapping[str, Character],
    ticked: Collection[str],
    name: str = "who",
) -> SomeOf:
    default = [key for key in characters if key in ticked]
    return SomeOf(name, label, people(state, characters), look="chips", least=1, default=default)


def ability_of(answer: Answer, field: str = "ability") -> Ability:
    return cast(Ability, answer.text(field))
