"""Who is asked what, and which method takes the answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rules.core.base import Seat
from rules.core.frames import Frame, S, State
from rules.core.prompts import Answer, Prompt
from rules.core.turn import Turn

Method = TypeVar("Method", bound=Callable[..., Any])


class _Handler(NamedTuple):
    method: str
    finishes: bool = True


def answers(*names: str, finishes: bool = True) -> Callable[[Method], Method]:
    """Marks the method `(state, seat, answer, turn)` that applies answers to the prompts of these names.

    In an `EachSeat`, the seat is asked again after an answer that does not `finish`.
    """
    return _marker("_answers", names, finishes)


def previews(*names: str) -> Callable[[Method], Method]:
    """Marks the method `(view, answer)` that comments on these prompts while they are being filled in."""
    return _marker("_previews", names, finishes=False)


def _marker(role: str, names: Sequence[str], finishes: bool) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        setattr(method, role, dict.fromkeys(names, _Handler(method.__name__, finishes)))
        return method

    return mark


@cache
def _handlers(asker: Any, role: str) -> dict[str, _Handler]:
    members = [member for base in reversed(asker.__mro__) for member in vars(base).values()]
    marked = [vars(member).get(role, {}) for member in members if hasattr(member, "__code__")]
    return {name: handler for handlers in marked for name, handler in handlers.items()}


class Asker(Generic[S]):
    """What opens prompts, and hands each answer to the method that is marked for it."""

    def prompts(self, state: S, seat: Seat) -> list[Prompt]:
        raise NotImplementedError

    def _marked(self, role: str) -> dict[str, _Handler]:
        kind: Any = type(self)
        return _handlers(kind, role)

    def takes(self, state: S, answer: Answer) -> bool:
        return answer.name in self._marked("_answers")

    def answer(self, state: S, seat: Seat, answer: Answer, turn: Turn) -> None:
        getattr(self, self._marked("_answers")[answer.name].method)(state, seat, answer, turn)

    def can_preview(self, answer: Answer) -> bool:
        return answer.name in self._marked("_previews")

    def preview(self, view: Any, answer: Answer) -> object:
        """It gets the asker's view and not the state, so it cannot tell them more than they know."""
        return getattr(self, self._marked("_previews")[answer.name].method)(view, answer)


class Standing(Asker[S]):
    """Prompts that stand outside the stack, such as a GM's tools. `Game.standing` lists them."""

    def comes_first(self, state: S) -> bool:
        """Whether these prompts go above those of the decision."""
        return False


class Decision(Frame[S], Asker[S], Generic[S]):
    """A frame that asks. Most are a `OneSeat`, an `EachSeat` or an `AnySeat`.

    It is off the stack by the time it is answered: `state.push(self)` asks again. Override `waits` to skip
    it, on public facts only; `run` is then called instead.
    """

    doing: ClassVar[str] = ""
    """The status line, where it is always the same."""

    def waits(self, state: S) -> bool:
        return True

    def deciders(self, state: S) -> Sequence[Seat]:
        """The seats that are being asked."""
        return []

    def ask(self, state: S, seat: Seat) -> list[Prompt]:
        """The prompts of one of the deciders."""
        raise NotImplementedError

    def prompts(self, state: S, seat: Seat) -> list[Prompt]:
        return self.ask(state, seat) if seat in self.deciders(state) else []

    def status(self, state: S) -> str:
        """What everyone is told while it waits."""
        return self.doing

    def awaited(self, state: S) -> list[Seat]:
        """Whom everyone is told that it waits for. Override this where the deciders are a secret."""
        return list(self.deciders(state))


class OneSeat(Decision[S], Generic[S]):
    """One seat answers."""

    def decider(self, state: S) -> Seat:
        raise NotImplementedError

    def deciders(self, state: S) -> Sequence[Seat]:
        return [self.decider(state)]


class EachSeat(Decision[S], Generic[S]):
    """Several seats answer at once. Each answer is applied as it arrives, and `run` follows the last."""

    done: list[Seat] = []

    def seats(self, state: S) -> Sequence[Seat]:
        raise NotImplementedError

    def deciders(self, state: S) -> Sequence[Seat]:
        return [seat for seat in self.seats(state) if seat not in self.done]

    def waits(self, state: S) -> bool:
        return bool(self.deciders(state))

    def answer(self, state: S, seat: Seat, answer: Answer, turn: Turn) -> None:
        if self._marked("_answers")[answer.name].finishes:
            self.done.append(seat)
        state.push(self)
        super().answer(state, seat, answer, turn)


class AnySeat(Decision[S], Generic[S]):
    """Several seats are asked, and the first answer settles it. Those who are not `awaited` may leave it."""

    def prompts(self, state: S, seat: Seat) -> list[Prompt]:
        optional = seat not in self.awaited(state)
        return [replace(prompt, shared=True, optional=optional) for prompt in super().prompts(state, seat)]


def pending(state: State) -> Decision[Any] | None:
    """The decision that the game has come to rest at."""
    return state.top if isinstance(state.top, Decision) else None
