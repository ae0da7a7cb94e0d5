"""Questions that wait for an answer. They queue on each seat's desk, and the GM can answer or cancel any."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import ClassVar, TypeAlias

from rules.core import Answer, Choice, Decision, Illegal, OneOf, Prompt, Seat, Turn
from rules.mars.state import GM, Campaign, with_gm
from rules.mars.table.controls import tool

Commands: TypeAlias = Mapping[str, Callable[[Campaign, Seat, Answer, Turn], None]]

LONGEST_QUEUE = 12


class Step(Decision[Campaign]):
    """`key` is the `about` of its prompts, so a late answer can never land on the step that follows it."""

    gm_may_answer: ClassVar[bool] = True
    seat: Seat
    key: str = ""
    secret: bool = False
    in_fight: bool = False

    def ask(self, state: Campaign) -> list[Prompt]:
        """The alternatives, with the most sensible first and every default acceptable."""
        raise NotImplementedError

    def subject(self, state: Campaign) -> str:
        """What is being waited for, such as "a reroll"."""
        raise NotImplementedError

    def stands(self, state: Campaign) -> bool:
        """False once something else has made the question moot."""
        return self.seat == GM or self.seat in state.public.crew

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        asked = [replace(prompt, about=self.key) for prompt in self.ask(state)]
        if seat == self.seat:
            return asked
        name = state.seat_name(self.seat)
        return [
            replace(one, title=f"For {name}: {one.title}", optional=True, group="Pending") for one in asked
        ]


def ask_next(state: Campaign, step: Step) -> None:
    state.desks[step.seat].steps.insert(0, _numbered(state, step))


def ask_later(state: Campaign, step: Step) -> None:
    state.desks[step.seat].steps.append(_numbered(state, step))


def _numbered(state: Campaign, step: Step) -> Step:
    return step.model_copy(update={"key": state.desks[step.seat].new_key(f"{step.seat}-")})


def check_room(state: Campaign, seat: Seat) -> None:
    if len(state.desks[seat].steps) >= LONGEST_QUEUE:
        raise Illegal(
            f"{state.seat_name(seat)} has {LONGEST_QUEUE} steps pending. Answer or cancel some first."
        )


def queue(state: Campaign, seat: Seat) -> list[Step]:
    return [step for step in state.desks[seat].steps if isinstance(step, Step)]


def pending(state: Campaign) -> list[Step]:
    return [step for seat in (GM, *state.players) for step in queue(state, seat)]


def take(state: Campaign, key: str) -> Step | None:
    step = next((step for step in pending(state) if step.key == key), None)
    if step:
        state.desks[step.seat].steps.remove(step)
    return step


def drop_moot(state: Campaign) -> None:
    for step in pending(state):
        if not step.stands(state):
            take(state, step.key)


def prompts(state: Campaign, seat: Seat) -> Iterator[Prompt]:
    for step in queue(state, seat)[:1]:
        yield from step.prompts(state, seat)
    if seat != GM or not (steps := pending(state)):
        return
    for player in state.players:
        for step in queue(state, player)[:1]:
            if step.gm_may_answer:
                yield from step.prompts(state, GM)
    choices = [Choice(step.key, f"{state.seat_name(step.seat)}: {step.subject(state)}") for step in steps]
    field = OneOf("step", "Step", choices, default=steps[0].key)
    help = "It is dropped without a result. In a fight, play moves on."
    yield tool("cancel", "Cancel a step", [field], "Pending", help=help, button="Cancel it")


def _cancel(state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
    step = take(state, answer.text("step"))
    assert step
    whose = "the GM" if step.seat == GM else state.seat_name(step.seat)
    turn.say(
        f"The GM cancels {step.subject(state)} for {whose}.", to=with_gm(step.seat) if step.secret else None
    )


COMMANDS: Commands = {"cancel": _cancel}
