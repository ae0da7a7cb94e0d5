"""Solving tasks: a player's own roll, and the GM's roll for anyone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, cast

from rules.core import Answer, Choice, Flag, OneOf, Prompt, Seat, Standing, Turn, _, answers, previews
from rules.mars.characters.character import ABILITIES, Ability, Character
from rules.mars.solving.attempts import EVERY_DIE, Attempt
from rules.mars.solving.chains import chain_fields, known_rolls, read_link
from rules.mars.solving.pool import Link, Pool, ability_pool
from rules.mars.state import GM, Campaign, Roll, with_gm
from rules.mars.table.controls import ABILITY, DIFFICULTY, GmTools, people, pick, remark, reused, tool
from rules.mars.table.words import at_level, with_purpose

if TYPE_CHECKING:
    from rules.mars.view import MarsView

DICE = _("Dice")
PURPOSE = remark("purpose", _("What for"), _("read the seismograph"))
_PLAYERS_SECRET = Flag("secret", _("Only the GM and I see it"))
_GMS_SECRET = Flag("secret", _("In secret"), default=True, help=_("A hidden NPC always rolls in secret."))
_TAP_AN_ABILITY = _("Tap an Ability.")
_SPECIALTY = Flag("specialty", _("A Specialty applies"))


@dataclass(frozen=True, slots=True)
class Task:
    """A roll as a form describes it."""

    label: str
    pool: Pool
    rerolls: int

    def forecast(self, harried: bool) -> str:
        return self.pool.forecast(0 if harried else self.rerolls)


def skill_field(character: Character, abilities: Sequence[Ability] = tuple(ABILITIES)) -> OneOf:
    """An Ability, or one of its Specialties: `analysis`, or `analysis-0` for the first on the sheet."""
    levels = tuple([(ability, character.abilities[ability]) for ability in abilities])
    return _skill_field(levels, character.specialty_names)


@reused
def _skill_field(
    levels: tuple[tuple[Ability, int], ...], specialties: tuple[tuple[Ability, str], ...]
) -> OneOf:
    choices = [Choice(ability, at_level(ABILITIES[ability], level)) for ability, level in levels]
    choices += [
        Choice(f"{ability}-{place}", name, ABILITIES[ability])
        for place, (ability, name) in enumerate(specialties)
        if ability in dict(levels)
    ]
    return pick("skill", _("Ability, or a Specialty for a reroll"), tuple(choices), "chips")


def _on_the_board(skill: OneOf) -> OneOf:
    return replace(skill, on_board=_TAP_AN_ABILITY)


def skill_task(
    character: Character, skill: str, difficulty: int, purpose: str = "", link: Link | None = None
) -> Task:
    key, _dash, place = skill.partition("-")
    ability = cast(Ability, key)
    label = ABILITIES[ability]
    if place:
        label = _("{ability} ({specialty})", ability=label, specialty=character.specialties[int(place)].name)
    pool = ability_pool(character, ability, (_("difficulty"), difficulty), link=link)
    return Task(with_purpose(label, purpose), pool, EVERY_DIE if place else 0)


def _read_task(character: Character, skill: str, rolls: Sequence[Roll], answer: Answer) -> Task:
    link = read_link(rolls, answer)
    return skill_task(character, skill, answer.number("difficulty"), answer.text("purpose"), link)


class Rolling(Standing[Campaign]):
    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if seat not in state.public.crew or state.desks[seat].steps:
            return []
        skill = _on_the_board(skill_field(state.character(seat)))
        fields = [skill, DIFFICULTY, PURPOSE, *chain_fields(state, seat), _PLAYERS_SECRET]
        return [tool("roll", _("Roll"), fields, _("Roll"), previews=True)]

    @answers("roll")
    def roll(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        task = _read_task(state.character(seat), answer.text("skill"), known_rolls(state, seat), answer)
        attempt = Attempt(who=seat, label=task.label, to=with_gm(seat) if answer.flag("secret") else None)
        attempt.make(state, task.pool, turn, task.rerolls)

    @previews("roll")
    def forecast(self, view: "MarsView", answer: Answer) -> str:
        assert view.viewer
        task = _read_task(view.sheets[view.viewer], answer.text("skill"), view.known_rolls, answer)
        return task.forecast(view.public.harried(view.viewer))


class RollingForSomeone(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        if not (rollers := state.screen.npcs | state.public.crew):
            return []
        who = pick("who", _("Who rolls"), people(state, rollers))
        fields = [who, ABILITY, DIFFICULTY, PURPOSE, *chain_fields(state, GM), _SPECIALTY, _GMS_SECRET]
        return [tool("gm_roll", _("Roll for someone"), fields, DICE, button=_("Roll"), previews=True)]

    def _task(self, character: Character, rolls: Sequence[Roll], answer: Answer) -> Task:
        task = _read_task(character, answer.text("ability"), rolls, answer)
        return replace(task, rerolls=EVERY_DIE if answer.flag("specialty") else 0)

    @answers("gm_roll")
    def roll(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        who = answer.text("who")
        task = self._task(state.character(who), known_rolls(state, GM), answer)
        attempt = Attempt(
            who=who, label=task.label, to=[GM] if answer.flag("secret") else state.onlookers(who)
        )
        attempt.make(state, task.pool, turn, task.rerolls, by_gm=True)

    @previews("gm_roll")
    def forecast(self, view: "MarsView", answer: Answer) -> str:
        who = answer.text("who")
        return self._task(view.sheets[who], view.known_rolls, answer).forecast(view.public.harried(who))
