"""Every lesson plays as it is written, and comes to its end whatever the learner answers."""

from itertools import pairwise
from random import Random

import pytest

from app.screen.pages import Pages
from app.screen.screen import Screen
from rules.core import Chapter, Message, Task
from rules.core.lessons import LoadedDice
from rules.core.play import play
from rules.core.rehearsal import rehearsal
from rules.games import GAMES
from tests.support.lessons import Learner
from tests.support.pseudo import PSEUDO, english_in, text_of

LONGEST_SAYING = 170
MOST_MOVES_IN_A_ROW = 8

with_a_lesson = pytest.mark.parametrize("game", [g for g in GAMES.values() if g.lesson], ids=lambda g: g.key)


def tasks_of(game):
    return [entry for entry in game.lesson.entries if isinstance(entry, Task)]


def typed_in(game):
    """What the script types into a form is a player's own words from then on."""
    entries = [entry for entry in game.lesson.entries if not isinstance(entry, Chapter)]
    moves = [entry.move if isinstance(entry, Task) else entry for entry in entries]
    return [str(value) for move in moves for value in move.values.values() if isinstance(value, Message)]


@with_a_lesson
def test_a_lesson_is_short_and_never_keeps_the_learner_waiting_for_long(game):
    tasks = tasks_of(game)
    assert 6 <= len(tasks) <= 12
    sayings = [text for task in tasks for text in (task.say, task.correction)]
    sayings += [chapter.closing for chapter in game.lesson.chapters]
    assert [text for text in sayings if not 0 < len(text) <= LONGEST_SAYING] == []
    kinds = "".join("." if isinstance(entry, Task | Chapter) else "m" for entry in game.lesson.entries)
    assert "m" * (MOST_MOVES_IN_A_ROW + 1) not in kinds


@with_a_lesson
def test_each_move_uses_its_dice_and_each_task_is_the_learners_and_accepts_its_own_answer(game):
    lesson = game.lesson
    for place, (before, _after) in enumerate(pairwise(rehearsal(game)), 1):
        if isinstance(entry := lesson.entries[place], Chapter):
            continue
        move = entry.move if isinstance(entry, Task) else entry
        prompt, dice = before.position.prompt(move.seat, move.key), LoadedDice(move.dice)
        played = play(before.position, move.seat, move.reply(prompt), dice)
        assert dice.unused == [], f"{move} leaves dice over"
        assert (move.seat == lesson.chapter_of(place).seat) == isinstance(entry, Task)
        assert not isinstance(entry, Task) or entry.is_done_by(prompt, played.answer)


@with_a_lesson
def test_right_answers_count_up_to_a_win_and_then_offer_a_real_game(server, game):
    learner, counted, texts = Learner(server, game), [], set()
    pages = Pages("", PSEUDO)
    while (progress := learner.progress()) != "done":
        room = learner.room()
        counted.append(progress)
        texts.update(
            text_of("".join(Screen(pages, room, room.roster.members[0].guest, "").page(room, ()).values()))
        )
        learner.answer_rightly()
    total = len(tasks_of(game))
    assert list(dict.fromkeys(counted)) == [f"{number}/{total}" for number in range(1, total + 1)]
    assert english_in(texts, game, [*game.proper_names, "Learner", *typed_in(game)]) == []
    room = learner.room()
    assert room.head.position.saved == rehearsal(game)[-1].position.saved
    if room.outcome:
        assert room.outcome.winner == room.chairs[room.roster.members[0].seat].side

    form = learner.page().select_one("#ways-on")
    fields = {one["name"]: one["value"] for one in form.select("[name]")}
    real = learner.make_room(**fields)
    assert (real.status(), real.page().select("[data-lesson]")) == ("playing", [])


@with_a_lesson
@pytest.mark.parametrize("seed", range(2))
def test_any_legal_answers_lead_to_the_end(server, game, seed):
    learner, rng, accepted = Learner(server, game), Random(seed), 0
    while learner.room().next_in_lesson:
        assert accepted < 2 * len(tasks_of(game)) + len(game.lesson.chapters)
        prompts = learner.open_prompts()
        taught = [one for one in prompts if (task := learner.room().task) and one.prompt.key == task.move.key]
        # One seed tries every form, and the other the right form with any values.
        prompt, token = rng.choice(taught if seed and taught and rng.random() < 0.9 else prompts)
        reply = prompt.sample(rng) if rng.random() < 0.8 else prompt.reply()
        status = learner.post("answer", token=token, **reply.form).status_code
        assert status in (303, 422)
        accepted += status == 303
    assert learner.progress() == "done"
