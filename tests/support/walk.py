"""Seeded random play that also tries optional prompts and late arrivals."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count
from random import Random

from app.model.draft import Draft
from app.model.feed import Line
from app.model.room import Room
from app.model.roster import Member, Roster
from rules.core import Dice, Refusal, demanded
from rules.core.play import begin, load, play, save_version, welcome
from rules.core.simulate import MOST_STEPS, bot_move, random_move
from tests.support.sitting import setup_for

ENDLESS_GAME_STEPS = 300
STEPS_INTO_THE_NEXT_MISSION = 30


def walk(game, setup, rng, bots=0.0):
    """Yields who moved, the `Played`, and the seats then in the game. `bots` is their share of the moves."""
    dice, seats = Dice(rng), list(setup.seats)
    empty = [chair.key for chair in game.chairs(setup.players) if chair.key not in seats]
    mover, played = None, begin(game, setup, dice)
    last = None if game.sides else ENDLESS_GAME_STEPS
    for step in count():
        yield mover, played, seats
        position = played.position
        if position.outcome and last is None:
            last = step if position.outcome.final else step + STEPS_INTO_THE_NEXT_MISSION
        if step == last:
            return
        assert step < MOST_STEPS, "the game does not end"
        if game.admits_latecomers and empty and rng.random() < (0.01 if game.sides else 0.1):
            seats = [*seats, empty.pop(0)]
            mover, played = None, welcome(position, seats[-1], dice)
        else:
            mover, played = _any_move(position, seats, rng, dice, bots)


def rooms_of_a_game(game, players=None, stored=False):
    """A room after each step of a walk, and the seats then in play. Each seat's guest is named after it.

    With `stored`, the state and the events are as they come back from the database.
    """
    return _rooms(game, players or game.default_players, stored)


@lru_cache(maxsize=8)
def _rooms(game, players, stored):
    """Rooms never change, so many tests can read the same game."""
    return list(_play_rooms(game, players, stored))


def _play_rooms(game, players, stored):
    setup = setup_for(game, players)
    room = Room(code="BCDFG", game=game, players=setup.players, options=setup.options, pack=setup.pack)
    members = [
        Member(number=n, guest=seat, name="<b>x</b>", seat=seat) for n, seat in enumerate(room.chairs, 1)
    ]
    room.roster = Roster(members=members)
    for _, played, seats in walk(game, setup, Random(3), bots=0.5):
        if stored:
            played.turn.events = [Line.load(Line.of(event).save()) for event in played.turn.events]
            saved, prose = played.position.saved, played.position.prose
            played = replace(played, position=load(game, saved, save_version(game), setup.pack, prose))
        draft = Draft(room)
        draft.record(played)
        room = draft.room
        yield room, seats


def _any_move(position, seats, rng, dice, bots):
    asked = [seat for seat in seats if demanded(position.prompts(seat))]
    optional = [(seat, prompt) for seat in seats for prompt in position.prompts(seat) if prompt.optional]
    assert asked or (optional and not position.game.sides), f"nobody is prompted in {position.saved}"
    tries = 200 if not asked else 1 if optional and rng.random() < 0.2 else 0
    for _ in range(tries):
        seat, prompt = rng.choice(optional)
        with suppress(Refusal):
            return seat, play(position, seat, prompt.sample(rng), dice)
    assert asked, f"no legal answer was found in {position.saved}"
    move = (bot_move if rng.random() < bots else random_move)(position, rng.choice(asked), rng, dice)
    return move.seat, move.played
