"""Tools, which are the prompts that may be left for ever, and the fields that several prompts share."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias, cast

from rules.core import Answer, Choice, Field, OneOf, Prompt, Seat, SomeOf, Standing, Text, _, cache_by_wording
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
from rules.mars.state import GM, Campaign

Choices: TypeAlias = tuple[Choice, ...]

NONE = "none"
ABILITY_CHOICES = tuple(Choice(ability, title) for ability, title in ABILITIES.items())
ABILITY = OneOf("ability", _("Ability"), ABILITY_CHOICES, look="chips", default="analysis")
DIFFICULTY = OneOf(
    "difficulty",
    _("Difficulty, from easy to extreme"),
    tuple(Choice(str(dice), signed(dice)) for dice in range(2, -5, -1)),
    look="chips",
    default="0",
)
LEVELS = tuple(
    Choice(str(level), str(level), warning=_("rare") if level > USUAL_ABILITY else "")
    for level in range(HIGHEST_ABILITY + 1)
)

reused = cache_by_wording(256)
"""For what builds a tool from plain values. Most are as they were a move ago, and so need no new form."""


class GmTools(Standing[Campaign]):
    def tools(self, state: Campaign) -> list[Prompt]:
        raise NotImplementedError

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        return self.tools(state) if seat == GM else []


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
    """Without a group, the page puts it beside what it changes."""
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


def people(state: Campaign, characters: Mapping[str, Character]) -> Choices:
    hidden = state.screen.hidden
    return tuple([_person(key, one.name, key in hidden) for key, one in characters.items()])


@reused
def _person(key: str, name: str, hidden: bool) -> Choice:
    return Choice(key, name, _("hidden") if hidden else "")


def some_people(
    label: str, choices: Choices, ticked: Collection[str] | None = None, name: str = "who"
) -> SomeOf:
    """At least one of these. All are ticked at first, unless `ticked` says which."""
    default = [one.value for one in choices if ticked is None or one.value in ticked]
    return SomeOf(name, label, choices, look="chips", least=1, default=default)


def edited(answer: Answer, field: str, old: str) -> str:
    """What was typed over `old`. A text of the standard pack that comes back unchanged stays a message."""
    return old if answer.text(field) == old else answer.text(field)


def ability_of(answer: Answer, field: str = "ability") -> Ability:
    return cast(Ability, answer.text(field))
