"""Solving tasks: a player's roll, task chains, the GM's calls and rolls, complications and passive tasks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from rules.core import Answer, Choice, Field, Flag, OneOf, Prompt, Seat, Text, Turn
from rules.core.words import counted
from rules.mars.characters.character import ABILITIES, Ability, Character
from rules.mars.solving.attempts import EVERY_DIE, Attempt
from rules.mars.solving.pool import Chain, Link, Pool, ability_pool
from rules.mars.state import GM, Campaign, Roll, with_gm
from rules.mars.table import controls, steps
from rules.mars.table.controls import ABILITY, DIFFICULTY, NONE, ability_of, pick, remark, some_people, tool
from rules.mars.table.words import listed, sentence

CHAIN = OneOf(
    "chain",
    "Its successes",
    [
        Choice("quality", "Quality", "add a die each"),
        Choice("help", "Help", "add a die each, after the first"),
        Choice("hindrance", "Hindrance", "take a die away each"),
        Choice("speed", "Speed", "are the most dice allowed"),
    ],
    look="menu",
    default="quality",
)
PURPOSE = remark("purpose", "What for", "read the seismograph")


@dataclass(frozen=True, slots=True)
class Task:
    """A roll as a form describes it."""

    label: str
    pool: Pool
    rerolls: int


def skill_field(character: Character, abilities: Sequence[Ability] = tuple(ABILITIES)) -> OneOf:
    """An Ability, or one of its Specialties: `analysis`, or `analysis-0` for the first on the sheet."""
    choices = [Choice(ability, f"{ability.title()} {character.abilities[ability]}") for ability in abilities]
    choices += [
        Choice(f"{specialty.ability}-{place}", specialty.name, specialty.ability.title())
        for place, specialty in enumerate(character.specialties)
        if specialty.ability in abilities
    ]
    return pick("skill", "Ability, or a Specialty for a reroll", choices, "chips")


def skill_task(
    character: Character, skill: str, difficulty: int, purpose: str = "", link: Link | None = None
) -> Task:
    ability, _, place = skill.partition("-")
    label = f"{ability.title()} ({character.specialties[int(place)].name})" if place else ability.title()
    pool = ability_pool(character, cast(Ability, ability), ("difficulty", difficulty), link=link)
    return Task(_labelled(label, purpose), pool, EVERY_DIE if place else 0)


def read_task(character: Character, rolls: Sequence[Roll], answer: Answer) -> Task:
    """The task on a player's `roll` form, or on the GM's."""
    difficulty, purpose, link = answer.number("difficulty"), answer.text("purpose"), _link(rolls, answer)
    if answer.name == "roll":
        return skill_task(character, answer.text("skill"), difficulty, purpose, link)
    task = skill_task(character, answer.text("ability"), difficulty, purpose, link)
    return Task(task.label, task.pool, EVERY_DIE if answer.flag("specialty") else 0)


def _labelled(label: str, purpose: str) -> str:
    return f"{label} · {purpose}" if purpose else label


def known_rolls(state: Campaign, seat: Seat) -> list[Roll]:
    return state.public.rolls + state.desks[seat].rolls


def _chain_fields(state: Campaign, seat: Seat) -> list[Field]:
    earlier = [
        Choice(roll.id, f"{roll.name}, {roll.label}", roll.verdict) for roll in known_rolls(state, seat)
    ]
    return [pick("after", "Chained to", [Choice(NONE, "No earlier roll"), *earlier]), CHAIN]


def _link(rolls: Sequence[Roll], answer: Answer) -> Link | None:
    first = next((roll for roll in rolls if roll.id == answer.text("after")), None)
    return Link(chain=cast(Chain, answer.text("chain")), successes=first.successes) if first else None


class Call(steps.Step, saved_as="mars.Call"):
    """The GM has asked for this roll, and has set everything but the Specialty."""

    ability: Ability
    difficulty: int = 0
    purpose: str = ""
    link: Link | None = None

    def subject(self, state: Campaign) -> str:
        return f"the {self.ability.title()} roll"

    def ask(self, state: Campaign) -> list[Prompt]:
        character = state.character(self.seat)
        pool = skill_task(character, self.ability, self.difficulty, link=self.link).pool
        field = skill_field(character, [self.ability])
        help = pool.forecast()
        if len(field.choices) > 1:
            help += f" {pool.chance(EVERY_DIE)}% if a Specialty fits."
        title = _labelled(f"Roll {self.ability.title()}{' in secret' if self.secret else ''}", self.purpose)
        return [Prompt("called", title, [field], help=help, button="Roll")]

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        task = skill_task(
            state.character(self.seat), answer.text("skill"), self.difficulty, self.purpose, self.link
        )
        attempt = Attempt(who=self.seat, label=task.label, to=with_gm(self.seat) if self.secret else None)
        attempt.make(state, task.pool, turn, task.rerolls)


def call_for(state: Campaign, seats: Sequence[Seat], call: Call, turn: Turn) -> None:
    what = _labelled(call.ability.title(), call.purpose)
    for seat in seats:
        steps.check_room(state, seat)
        steps.ask_later(state, call.model_copy(update={"seat": seat}))
        if call.secret:
            turn.say(sentence(f"The GM asks {state.name(seat)} to roll {what}"), to=with_gm(seat))
    if not call.secret:
        turn.say(sentence(f"The GM asks {listed(map(state.name, seats))} to roll {what}"))


def passive_task(
    state: Campaign, seats: Sequence[Seat], ability: Ability, level: int, clue: str, turn: Turn
) -> None:
    """No dice, and not a word to anyone who misses it: even asking for a roll would put them on alert."""
    levels = {seat: state.character(seat).abilities[ability] for seat in seats}
    noticing = [seat for seat in seats if levels[seat] >= level]
    each = ", ".join(f"{state.name(seat)} {levels[seat]}" for seat in seats)
    turn.say(
        f"Passive {ability.title()} {level} ({each}): {listed(map(state.name, noticing))} would notice.",
        to=[GM],
    )
    for seat in noticing if clue else ():
        turn.say(f"{state.name(seat)} notices: {clue}", to=with_gm(seat), tone="story", reveals=True)


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    if seat == GM:
        yield from _gm_prompts(state)
    elif seat in state.public.crew and not state.desks[seat].steps:
        secret = Flag("secret", "Only the GM and I see it")
        fields = [
            skill_field(state.character(seat)),
            DIFFICULTY,
            PURPOSE,
            *_chain_fields(state, seat),
            secret,
        ]
        yield tool("roll", "Roll", fields, "Roll", previews=True)


def _gm_prompts(state: Campaign) -> Iterator[Prompt]:
    crew = state.public.crew
    task = [ABILITY, DIFFICULTY, PURPOSE, *_chain_fields(state, GM)]
    if crew:
        secret = Flag("secret", "In secret", help="Each player sees only their own roll.")
        fields = [some_people(state, "Who rolls", crew, crew), *task, secret]
        yield tool("call", "Call for a roll", fields, "Dice", button="Ask them")
    if state.cast:
        who = pick(
            "who", "Who rolls", controls.people(state, state.screen.on_stage | state.screen.hidden | crew)
        )
        secret = Flag("secret", "In secret", default=True, help="A hidden NPC always rolls in secret.")
        fields = [who, *task, Flag("specialty", "A Specialty applies"), secret]
        yield tool("gm_roll", "Roll for someone", fields, "Dice", button="Roll", previews=True)
    if crew:
        level = OneOf("level", "Noticed at level", controls.LEVELS, look="chips", default="3")
        clue = Text(
            "clue", "What they notice", longest=500, lines=2, required=False, help="Blank tells nobody."
        )
        fields = [some_people(state, "Who might notice", crew, crew), ABILITY, level, clue]
        yield tool(
            "passive", "Passive check", fields, "Dice", help="No dice. Those who miss it see nothing at all."
        )
    if banked := [seat for seat in crew if state.screen.complications.get(seat)]:
        choices = [Choice(s, state.name(s), f"{state.screen.complications[s]} banked") for s in banked]
        trouble = Text(
            "trouble", "What goes wrong", longest=500, required=False, help="Blank spends it unseen."
        )
        yield tool(
            "complicate", "Spend a complication", [pick("who", "Whose", choices, "chips"), trouble], "Dice"
        )


def _roll(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    who = answer.text("who") if seat == GM else seat
    task = read_task(state.character(who), known_rolls(state, seat), answer)
    attempt = Attempt(
        who=who, label=task.label, to=with_gm(seat) if answer.flag("secret") else state.onlookers(who)
    )
    attempt.make(state, task.pool, turn, task.rerolls, by_gm=seat == GM)


def _call(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    call = Call(
        seat=seat,
        secret=answer.flag("secret"),
        ability=ability_of(answer),
        difficulty=answer.number("difficulty"),
        purpose=answer.text("purpose"),
        link=_link(known_rolls(state, seat), answer),
    )
    call_for(state, answer.some("who"), call, turn)


def _passive(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    passive_task(
        state, answer.some("who"), ability_of(answer), answer.number("level"), answer.text("clue"), turn
    )


def _complicate(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    who, bank = answer.text("who"), state.screen.complications
    bank[who] -= 1
    if trouble := answer.text("trouble"):
        turn.say(f"A complication catches up with {state.name(who)}: {sentence(trouble)}", tone="story")
    turn.say(f"{state.name(who)} has {counted(bank[who], 'complication')} left in the bank.", to=[GM])


COMMANDS: steps.Commands = {
    "roll": _roll,
    "gm_roll": _roll,
    "call": _call,
    "passive": _passive,
    "complicate": _complicate,
}
