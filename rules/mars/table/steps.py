"""Questions that wait for an answer. They queue on each seat's desk, and the GM can answer or cancel any."""

from dataclasses import replace
from typing import ClassVar

from rules.core import Answer, Choice, Illegal, OneOf, OneSeat, Prompt, Seat, Standing, Turn, _, answers
from rules.mars.state import GM, Campaign, with_gm
from rules.mars.table import telling
from rules.mars.table.controls import GmTools, tool

LONGEST_QUEUE = 12
_PENDING = _("Pending")


class Step(OneSeat[Campaign]):
    """It asks with the most sensible alternative first, and every default acceptable.

    Several wait at once, so its status is only what is being waited for, such as "a reroll".
    `key` is the `about` of its prompts, so a late answer can never land on the step that follows it.
    """

    gm_may_answer: ClassVar[bool] = True
    seat: Seat
    key: str = ""
    secret: bool = False
    in_fight: bool = False

    def decider(self, state: Campaign) -> Seat:
        return self.seat

    def awaited(self, state: Campaign) -> list[Seat]:
        return [] if self.secret else [self.seat]

    def question(self, state: Campaign) -> str:
        """The status line of the seat that is asked."""
        return self.ask(state, self.seat)[0].title

    def stands(self, state: Campaign) -> bool:
        """False once something else has made the question moot."""
        return self.seat == GM or self.seat in state.public.crew

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        if seat == self.seat:
            return [replace(prompt, about=self.key) for prompt in self.ask(state, seat)]
        if seat == GM and self.gm_may_answer:
            return [self._for_the_gm(state, prompt) for prompt in self.ask(state, self.seat)]
        return []

    def _for_the_gm(self, state: Campaign, prompt: Prompt) -> Prompt:
        title = _("For {name}: {question}", name=state.seat_name(self.seat), question=prompt.title)
        return replace(prompt, about=self.key, title=title, optional=True, group=_PENDING)


def ask_next(state: Campaign, step: Step) -> None:
    state.desks[step.seat].steps.insert(0, _numbered(state, step))


def ask_later(state: Campaign, step: Step) -> None:
    state.desks[step.seat].steps.append(_numbered(state, step))


def _numbered(state: Campaign, step: Step) -> Step:
    return step.model_copy(update={"key": state.desks[step.seat].new_key(f"{step.seat}-")})


def check_room(state: Campaign, seat: Seat) -> None:
    if len(state.desks[seat].steps) >= LONGEST_QUEUE:
        full = _("{name} has {steps} steps pending. Answer or cancel some first.")
        raise Illegal(full.fill(name=state.seat_name(seat), steps=LONGEST_QUEUE))


def queue(state: Campaign, seat: Seat) -> list[Step]:
    return [step for step in state.desks[seat].steps if isinstance(step, Step)]


def pending(state: Campaign) -> list[Step]:
    desks = state.desks
    return [step for seat in (GM, *state.players) for step in desks[seat].steps if isinstance(step, Step)]


def take(state: Campaign, key: str) -> Step:
    step = next(step for step in pending(state) if step.key == key)
    state.desks[step.seat].steps.remove(step)
    return step


def drop_moot(state: Campaign) -> None:
    for step in pending(state):
        if not step.stands(state):
            take(state, step.key)


class Desks(Standing[Campaign]):
    """The first step on a seat's own desk and, for the GM, on each player's."""

    def prompts(self, state: Campaign, seat: Seat) -> list[Prompt]:
        owners = (GM, *state.players) if seat == GM else (seat,)
        firsts = [step for owner in owners for step in queue(state, owner)[:1]]
        return [prompt for step in firsts for prompt in step.prompts(state, seat)]

    def takes(self, state: Campaign, answer: Answer) -> bool:
        return any(step.key == answer.about for step in pending(state))

    def answer(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        step = take(state, answer.about)
        if seat != step.seat:
            line = _("{gm} answers for {name}.", gm=telling.THE_GM, name=state.seat_name(step.seat))
            turn.say(line, to=[seat, step.seat] if step.secret else None)
        step.answer(state, seat, answer, turn)


class Cancelling(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        if not (steps := pending(state)):
            return []
        choices = [
            Choice(step.key, _("{name}: {step}", name=state.seat_name(step.seat), step=step.status(state)))
            for step in steps
        ]
        field = OneOf("step", _("Step"), choices, default=steps[0].key)
        help = _("It is dropped without a result. In a fight, play moves on.")
        return [tool("cancel", _("Cancel a step"), [field], _PENDING, help=help, button=_("Cancel it"))]

    @answers("cancel")
    def cancel(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        step = take(state, answer.text("step"))
        whose = telling.THE_GM_MID_SENTENCE if step.seat == GM else state.seat_name(step.seat)
        line = _("{gm} cancels {step} for {name}.", gm=telling.THE_GM, step=step.status(state), name=whose)
        turn.say(line, to=with_gm(step.seat) if step.secret else None)
