"""Playing a lesson exactly as it is written."""

from functools import cache

from rules.core.choices import read_options, read_pack
from rules.core.game import AnyGame, Setup
from rules.core.lessons import Chapter, LoadedDice, Scripted, Task
from rules.core.play import Played, Position, begin, play
from rules.core.turn import Turn


def lesson_setup(game: AnyGame) -> Setup:
    lesson = game.lesson
    assert lesson
    form = {one.name: one.write(lesson.options.get(one.name, one.default)) for one in game.options}
    options = read_options(game, lesson.players, form)
    return Setup(lesson.players, lesson.seats, options, read_pack(game, lesson.pack or None))


def perform(position: Position, move: Scripted) -> Played:
    reply = move.reply(position.prompt(move.seat, move.key))
    return play(position, move.seat, reply, LoadedDice(move.dice))


def opening(game: AnyGame, chapter: Chapter) -> Played:
    """Nothing is told of how the position came about, except what `arrange` says."""
    played = begin(game, lesson_setup(game), LoadedDice(chapter.dice))
    turn = Turn(LoadedDice(()))
    turn.prose |= played.turn.prose
    for move in chapter.prelude:
        played = perform(played.position, move)
        turn.prose |= played.turn.prose
    turn.say(chapter.title, tone="heading")
    state = played.position.fresh_state()
    chapter.arrange(state, turn)
    state.settle(turn)
    return Played(Position(game, state, turn.prose), turn)


@cache
def rehearsal(game: AnyGame) -> list[Played]:
    """What each entry of the lesson leads to."""
    assert game.lesson
    steps: list[Played] = []
    for entry in game.lesson.entries:
        if isinstance(entry, Chapter):
            steps.append(opening(game, entry))
        else:
            steps.append(perform(steps[-1].position, entry.move if isinstance(entry, Task) else entry))
    return steps
