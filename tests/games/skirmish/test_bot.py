"""The bot's choices in clear positions, and its strength."""

from random import Random

from rules.core.simulate import playout, simulate
from rules.skirmish import GAME
from tests.games.skirmish.scenes import marker, scene, trooper, unit, wall
from tests.support.sitting import Sitting, setup_for


def bot_acts(sitting):
    prompts = sitting.position.prompts("red")
    reply = GAME.bot(sitting.view("red"), prompts, Random(0))
    answer = sitting.prompt("red", reply.key).read(reply.form)
    sitting.answer("red", reply.key, seed=0, **answer.values)
    return answer


def test_it_walks_to_its_mission_and_does_it():
    cache = marker("cache", 300, 600, owner="red")
    sitting = scene([trooper(450, 600)], [trooper(850, 50)], markers=[cache], mission="recover")
    assert [bot_acts(sitting).name for _ in range(2)] == ["move", "task"]


def test_it_shoots_the_target_of_its_own_briefing():
    for mark in ("b1", "b2"):
        secrets = {"red": {"briefing": "assassination", "mark": mark}}
        sitting = scene([trooper(450, 600)], [trooper(350, 320), trooper(550, 320)], secrets=secrets)
        assert bot_acts(sitting).values == {"target": mark}


def test_it_takes_cover_from_a_stronger_enemy():
    enemy = trooper(450, 320, a=7)
    sitting = scene([trooper(450, 600)], [enemy], [wall(500, 520, 600, 540, blocks=False)])
    while sitting.state.stack:
        bot_acts(sitting)
    mover = unit(sitting, "r1")
    assert sitting.state.battle.ground.shelters(mover.at, mover.radius, enemy["at"])


def test_a_stand_in_completes_a_squad_that_was_barely_begun():
    sitting = Sitting.begin(GAME)
    sitting.answer("red", "build", faction="hunger")
    assert [bot_acts(sitting).name for _ in range(2)] == ["build", "lock"]
    assert sitting.view("red").roster.points == 25


def test_it_beats_random_play():
    assert simulate(GAME, setup_for(GAME, format="quick"), 20, seed=1, at_random=["blue"])["red"] >= 16


def test_every_hint_is_one_short_sentence():
    for move in playout(GAME, setup_for(GAME, format="quick"), Random(1)):
        assert 0 < len(move.reply.why) <= 130


def test_a_hint_gives_the_reason_that_decided():
    def hint(sitting):
        return GAME.bot(sitting.view("red"), sitting.position.prompts("red"), Random(0)).why

    cache = marker("cache", 300, 300, owner="red")
    assert "cache" in hint(scene([trooper(450, 600)], [trooper(850, 50)], markers=[cache], mission="recover"))
    secrets = {"red": {"briefing": "assassination", "mark": "b1"}}
    assert "briefing" in hint(scene([trooper(450, 600)], [trooper(450, 320)], secrets=secrets))
