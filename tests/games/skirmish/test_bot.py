"""The bot's choices in clear positions, and its strength."""

from random import Random

import pytest

from rules.core.simulate import playout, simulate
from rules.skirmish import GAME
from rules.skirmish.bot.strong.figures import Figure, toll
from rules.skirmish.combat import attacks
from tests.games.skirmish.scenes import activate, marker, move, scene, sentry, trooper, unit, wall
from tests.support.sitting import Sitting, setup_for


def bot_acts(sitting, level="normal"):
    prompts = sitting.position.prompts("red")
    reply = GAME.bot_at(level)(sitting.view("red"), prompts, Random(0))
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
    for step in playout(GAME, setup_for(GAME, format="quick"), Random(1)):
        assert 0 < len(step.reply.why) <= 130


def test_a_hint_gives_the_reason_that_decided():
    def hint(sitting):
        return GAME.bot(sitting.view("red"), sitting.position.prompts("red"), Random(0)).why

    cache = marker("cache", 300, 300, owner="red")
    assert "cache" in hint(scene([trooper(450, 600)], [trooper(850, 50)], markers=[cache], mission="recover"))
    secrets = {"red": {"briefing": "assassination", "mark": "b1"}}
    assert "briefing" in hint(scene([trooper(450, 600)], [trooper(450, 320)], secrets=secrets))


def test_easy_shoots_the_nearest_enemy_and_not_the_one_that_matters():
    secrets = {"red": {"briefing": "assassination", "mark": "b2"}}
    sitting = scene([trooper(450, 600)], [trooper(450, 340), trooper(550, 320, hp=1)], secrets=secrets)
    assert bot_acts(sitting, "easy").values == {"target": "b1"}


def test_easy_forgets_its_mission_until_time_is_short():
    for turn, remembers in ((1, False), (4, True)):
        cache = marker("cache", 300, 600, owner="red")
        sitting = scene(
            [trooper(450, 600)], [trooper(850, 50)], markers=[cache], mission="recover", turn=turn
        )
        bot_acts(sitting, "easy")
        assert unit(sitting, "r1").touches(cache) == remembers


def test_the_strong_bots_quick_odds_are_the_rules_own():
    gunner = trooper(450, 600, effects={"shooting": 1, "pierce": 1, "anti_armour": 2, "melee": 1})
    enemies = [
        trooper(450, 320, effects={"cover": 2}),
        trooper(600, 500, vehicle=True),
        trooper(300, 500, hp=2),
    ]
    markers = [marker("emplacement", 450, 630, holder="r1"), marker("shield", 270, 500, 2, holder="b3")]
    battle = scene([gunner], enemies, [wall(400, 350, 500, 360, blocks=False)], markers).state.battle
    attacker = Figure.of(battle, battle.active)
    for enemy in battle.fighters("blue"):
        target = Figure.of(battle, enemy)
        pairs = [(attacks.blow(battle.active, enemy), attacker.blows(target))]
        for steady in (False, True):
            shot = attacker.shot(battle.ground, target, attacker.gap(target), steady)
            pairs.append((attacks.shot(battle, battle.active, enemy, "fire", steady), shot))
        for attack, quick in pairs:
            assert quick == toll(attack.pool.dice, attack.defence.dice, enemy.hp)
            assert quick.kills == pytest.approx(attack.kills)


FAR_OFF = trooper(850, 50)
HARMLESS = {"gun": None, "melee": 0}
CACHE = marker("cache", 450, 570, owner="red")


def having_moved(red, blue, **more):
    sitting = scene(red, blue, **more)
    sitting.arrange(lambda state: setattr(state.battle.so_far, "moved", True))
    return sitting


def a_vip_at_its_exit():
    vip = trooper(450, 320, origin="vip", e=20, w=1)
    sitting = having_moved(
        [trooper(450, 600)], [vip], markers=[marker("exit", 450, 350, owner="blue")], turn=5
    )
    sitting.arrange(lambda state: setattr(state.battle.sides["blue"], "mission", "escort"))
    return sitting


def an_officer_has_acted():
    sitting = scene([trooper(450, 600, stars=1), trooper(500, 600)], [FAR_OFF])
    sitting.answer("red", "end")
    return sitting


def blue_acts(red, blue, deed):
    sitting = scene([red], [blue])
    activate(sitting, "b1")
    if deed == "fire":
        sitting.answer("blue", "fire", dice=[1] * 11)
    else:
        move(sitting, (450, blue["at"][1] + 40), seat="blue")
    return sitting


ORDER_LIST = {
    "move": lambda: scene([trooper(450, 750)], [FAR_OFF], markers=[CACHE], mission="recover"),
    "task": lambda: scene([trooper(450, 600)], [FAR_OFF], markers=[CACHE], mission="recover"),
    "fire": lambda: scene([trooper(450, 600)], [trooper(450, 320, hp=1)]),
    "charge": lambda: scene([trooper(450, 600, melee=6)], [trooper(450, 450, e=12)]),
    "strike": lambda: scene([trooper(450, 600, melee=6)], [trooper(450, 567)]),
    "suppress": a_vip_at_its_exit,
    "command": an_officer_has_acted,
    "first_aid": lambda: scene([trooper(50, 850, hp=1)], [FAR_OFF]),
    "heal": lambda: having_moved([trooper(50, 850, effects={"heal": 3}), trooper(90, 850, hp=1)], [FAR_OFF]),
    "repair": lambda: having_moved(
        [trooper(50, 850, effects={"repair": 4}), trooper(99, 850, hp=1, vehicle=True)], [FAR_OFF]
    ),
    "dig_in": lambda: having_moved([trooper(450, 600, **HARMLESS)], [trooper(450, 320)]),
    "distract": lambda: having_moved(
        [trooper(50, 850, **HARMLESS), trooper(800, 300, cost=5)], [sentry(850, 50)]
    ),
    "rally": lambda: having_moved([trooper(450, 600, melee=9)], [trooper(450, 400, e=20, dug_in=True, a=1)]),
    "shoo": lambda: having_moved([trooper(50, 850), trooper(450, 600)], [FAR_OFF], drone=(450, 650)),
    "end": lambda: having_moved([trooper(50, 850)], [FAR_OFF]),
    "r1.return_fire": lambda: blue_acts(sentry(450, 600), trooper(450, 320), "fire"),
    "r1.snapshot": lambda: blue_acts(sentry(450, 600), trooper(450, 280), "move"),
    "r1.intercept": lambda: blue_acts(sentry(450, 600, gun=None, melee=8), trooper(450, 400), "move"),
}


@pytest.mark.parametrize("order", ORDER_LIST)
def test_strong_finds_a_use_for_every_order(order):
    answer = bot_acts(ORDER_LIST[order](), "strong")
    expected = "tend" if order in ("heal", "repair") else order
    assert expected in (answer.name, *answer.values.values())


def test_strong_breaks_away_from_a_melee_to_do_its_mission():
    runner, cache = trooper(450, 700, a=5, melee=0), marker("cache", 450, 850, owner="red")
    sitting = scene([runner], [trooper(450, 667, a=1, hp=20, full_hp=20)], markers=[cache], mission="recover")
    assert bot_acts(sitting, "strong").name == "move"


def test_strong_beats_easy():
    levels = {"red": "strong", "blue": "easy"}
    wins = simulate(GAME, setup_for(GAME, format="quick"), 3, seed=1, levels=levels)
    assert wins["red"] > wins["blue"]
