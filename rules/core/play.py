"""The only ways from one position to the next."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.core.base import Illegal, Seat, Viewer, upgraded
from rules.core.dice import Dice
from rules.core.frames import PackedState, State
from rules.core.game import AnyGame, Outcome, Setup
from rules.core.messages import _
from rules.core.prompts import Answer, Prompt, Reply
from rules.core.turn import PROSE_KEY, ProseKey, Turn


class Position:
    """A game at rest. It never changes, so its prompts and views are worked out once.

    Of the `prose` that it is given, it holds on to what the state refers to.
    """

    def __init__(self, game: AnyGame, state: Any, prose: Mapping[ProseKey, str] | None = None) -> None:
        self.game = game
        self.state = state
        self.saved: str = state.model_dump_json()
        self.prose = (
            {key: prose[key] for key in PROSE_KEY.findall(self.saved) if key in prose} if prose else {}
        )
        self._prompts: dict[Seat, list[Prompt]] = {}
        self._views: dict[Viewer, Any] = {}

    def prompts(self, seat: Seat) -> list[Prompt]:
        if seat not in self._prompts:
            self._prompts[seat] = self.game.prompts(self.state, seat)
        return self._prompts[seat]

    def prompt(self, seat: Seat, key: str) -> Prompt:
        for prompt in self.prompts(seat):
            if prompt.key == key:
                return prompt
        raise Illegal(_("That is not being asked of you now."))

    def view(self, viewer: Viewer) -> Any:
        if viewer not in self._views:
            self._views[viewer] = self.game.view(self.state, viewer)
        return self._views[viewer]

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def fresh_state(self) -> Any:
        """A private copy. Decoding is several times faster than a deep copy, and proves the save loads."""
        return _decode(self.game, self.saved, getattr(self.state, "pack", None))


@dataclass(frozen=True, slots=True)
class Played:
    position: Position
    turn: Turn
    answer: Answer | None = None


def begin(game: AnyGame, setup: Setup, dice: Dice) -> Played:
    turn = Turn(dice)
    state = _with_pack(game.setup(setup, turn), setup.pack)
    state.settle(turn)
    return Played(Position(game, state, turn.prose), turn)


def play(position: Position, seat: Seat, reply: Reply, dice: Dice, by_bot: bool = False) -> Played:
    """Check a reply against the open prompt and apply it. A refusal or a bug leaves `position` as it was."""
    answer = position.prompt(seat, reply.key).read(reply.form, by_bot)
    return _change(position, dice, lambda state, turn: position.game.apply(state, seat, answer, turn), answer)


def welcome(position: Position, seat: Seat, dice: Dice) -> Played:
    return _change(position, dice, lambda state, turn: position.game.welcome(state, seat, turn))


def save_version(game: AnyGame) -> int:
    return len(game.upgrades) + 1


def load(
    game: AnyGame, saved: str, version: int, pack: object = None, prose: Mapping[ProseKey, str] | None = None
) -> Position:
    if version > save_version(game):
        raise ValueError(f"This {game.title} game was saved by a newer release")  # as written
    if version < save_version(game):
        saved = json.dumps(upgraded(json.loads(saved), version, game.upgrades))
    return Position(game, _decode(game, saved, pack), prose)


def _change(
    position: Position, dice: Dice, change: Callable[[Any, Turn], None], answer: Answer | None = None
) -> Played:
    state = position.fresh_state()
    turn = Turn(dice, position.prose)
    change(state, turn)
    state.settle(turn)
    return Played(Position(position.game, state, position.prose | turn.prose), turn, answer)


def _decode(game: AnyGame, saved: str, pack: object) -> State:
    return _with_pack(game.state_type.model_validate_json(saved), pack)


def _with_pack(state: State, pack: object) -> State:
    if isinstance(state, PackedState):
        state.pack = pack
    return state
