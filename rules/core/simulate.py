"""Whole games without a server."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from random import Random

from rules.core.base import Refusal, Seat
from rules.core.dice import Dice
from rules.core.game import AnyGame, Level, Setup
from rules.core.play import Played, Position, begin, play
from rules.core.prompts import Reply, demanded

MOST_STEPS = 20_000
MOST_RANDOM_TRIES = 500
ALL_NORMAL: Mapping[Seat, Level] = {}


class Stuck(RuntimeError):
    """A game that cannot go on. This is always a bug in the game."""


@dataclass(frozen=True, slots=True)
class Move:
    seat: Seat
    reply: Reply
    played: Played


def needed_seats(game: AnyGame, players: int) -> list[Seat]:
    return [chair.key for chair in game.chairs(players) if chair.needed]


def random_move(position: Position, seat: Seat, rng: Random, dice: Dice) -> Move:
    for _ in range(MOST_RANDOM_TRIES):
        reply = position.game.random_reply(position.view(seat), position.prompts(seat), rng)
        try:
            return Move(seat, reply, play(position, seat, reply, dice))
        except Refusal:
            continue
    raise Stuck(f"No legal answer for {seat} in {position.saved}")


def bot_move(position: Position, seat: Seat, rng: Random, dice: Dice, level: Level = "normal") -> Move:
    reply = position.game.bot_at(level)(position.view(seat), position.prompts(seat), rng)
    return Move(seat, reply, play(position, seat, reply, dice, by_bot=True))


def playout(
    game: AnyGame,
    setup: Setup,
    rng: Random,
    at_random: Collection[Seat] = (),
    levels: Mapping[Seat, Level] = ALL_NORMAL,
) -> Iterator[Move]:
    """Every move up to the first outcome. Bots play, except that seats `at_random` pick any legal answer."""
    dice = Dice(rng)
    position = begin(game, setup, dice).position
    for _ in range(MOST_STEPS):
        if position.outcome:
            return
        asked = [seat for seat in setup.seats if demanded(position.prompts(seat))]
        if not asked:
            raise Stuck(f"Nobody is prompted in {position.saved}")
        seat = rng.choice(asked)
        if seat in at_random:
            move = random_move(position, seat, rng, dice)
        else:
            move = bot_move(position, seat, rng, dice, levels.get(seat, "normal"))
        position = move.played.position
        yield move
    raise Stuck(f"No end after {MOST_STEPS} steps")


def simulate(
    game: AnyGame,
    setup: Setup,
    games: int,
    seed: int,
    at_random: Collection[Seat] = (),
    levels: Mapping[Seat, Level] = ALL_NORMAL,
) -> dict[str, int]:
    """Wins for each side. Game n is the same for a given seed however many are played."""
    wins = dict.fromkeys(game.sides, 0)
    for number in range(games):
        outcome = None
        for move in playout(game, setup, Random(f"{seed}/{number}"), at_random, levels):
            outcome = move.played.position.outcome
        assert outcome
        wins[outcome.winner] += 1
    return wins
