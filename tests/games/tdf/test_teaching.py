"""What a newcomer is told: the rules page's tables, the glossary, hints and the review of a mission."""

from itertools import product
from random import Random

import pytest

from rules.core import Dice, Past
from rules.core.luck import totals
from rules.core.simulate import bot_move
from rules.tdf import GAME
from rules.tdf.combat import luck
from rules.tdf.presentation.tables import TABLES
from rules.tdf.troopers import gear
from tests.games.tdf.scenes import (
    BUILDING,
    COPSE,
    CRIT,
    EMPTY,
    FIELD,
    HILL,
    MISS,
    WEAK,
    at_base,
    bystander,
    corporal,
    gray,
    rural,
    trooper,
    veterans,
)
from tests.support.pseudo import PSEUDO, english_in


def hint(scene):
    return GAME.bot(scene.view("p1"), scene.position.prompts("p1"), Random(0)).why


def past(scene, *moves):
    steps = []
    for number, (name, dice, values) in enumerate(moves):
        before = scene.position
        scene.act(name, *dice, **values)
        steps.append(Past(number, "p1", before.view, scene.position.view, scene.events))
    return steps


def review(steps):
    return {point.title: point.text for point in GAME.reviewer.greatest(steps)}


def odds_of(scene):
    return totals(odds for event in scene.events for odds in event.odds)


def test_the_tables_read_as_the_rulebook_does():
    assert ("2–3", "Europe", "1–2: urban\n3–4: rural\n5–6: forest") in TABLES["locations"].rows
    assert ("10", "Antarctica", "arctic") in TABLES["locations"].rows
    assert ("Urban", "Building × 5\nCopse × 1\nClearing × 1") in TABLES["terrains"].rows
    assert TABLES["invaders"].rows[0] == ("Rookie", "1–4: Grays\n5: Reptilians\n6: Brutes")
    assert TABLES["invaders"].rows[-1] == ("Colonel", "1–6: Seraphim")
    assert TABLES["stats"].rows == [("1–3", 1, "25%"), ("4–5", 2, "44%"), ("6", 3, "31%")]


def test_the_goal_counts_what_is_left():
    assert GAME.goal(rural(trooper(), gray(), gray(), pods=0).view("p1")) == (
        "Kill the 2 aliens in sight. The squad wins together."
    )


def test_a_hint_gives_the_bots_true_reason():
    assert hint(rural(trooper(BUILDING), gray(FIELD))).endswith("your best shot, at 44% to kill.")
    assert hint(rural(trooper(FIELD), trooper(EMPTY), gray(HILL))).endswith("must get closer.")


def test_a_grenades_kills_vary_together():
    scene = rural(corporal("medic"), bystander(), gray(), gray())
    scene.act("attack", CRIT, weapon="grenade")
    each = 1 / 6 + 1 / 3 * 35 / 36
    assert odds_of(scene)[luck.KILLS][1:] == pytest.approx((2, 2 * each, 4 * each * (1 - each)), abs=0.001)


def test_the_chance_of_dying_is_the_share_of_rolls_that_kill():
    deaths = 0
    for defence, damage in product(range(1, 6), range(1, 7)):
        scene = rural(trooper(FIELD), gray())
        scene.act("hold", defence, damage)
        deaths += odds_of(scene)[luck.DEATHS].got
    assert odds_of(scene)[luck.DEATHS].expected == pytest.approx(deaths / 36, abs=0.001)
    assert luck.death_chance(gear.BOLT, 1, (), hp=6) == pytest.approx(1 / 2 * 26 / 36 + 1 / 3 * 1 / 6)


def test_the_review_finds_the_pod_the_death_and_the_long_shot():
    scene = rural(trooper(), trooper(), unexplored=[COPSE])
    steps = past(
        scene,
        ("move", [WEAK, WEAK, WEAK, 1, 2, MISS, 6], {"to": COPSE}),
        ("fresh_meat", [], {"send": "no"}),
        ("attack", [CRIT], {}),
    )
    assert {point.title: point.text for point in GAME.reviewer.turning_points(steps)}.items() >= {
        "The pod that was woken": "Round 1: Contact! T1 runs into a Gray. "
        "What was found in the copse at A1 went on to kill 1 trooper.",
        "A rookie falls": "Round 1: Ambush! Gray 1 cuts T1 down. "
        "In the copse at A1, the chance of dying was 25%.",
        "The long shot that landed": "Round 1: T2 kills Gray 1. The chance of a kill was 33%.",
    }.items()


def test_a_mission_without_a_shot_still_has_three_turning_points():
    steps = past(
        at_base(1, enemy="gray"),
        ("ready", [1, 1, 3], {}),
        ("place_rest", [1] * 8, {}),
        ("evac", [], {}),
    )
    assert list(review(steps)) == ["The briefing", "The landing", "The squad pulls out"]


@pytest.mark.parametrize(("rank", "enemy"), [(4, "xenomorph"), (6, "seraph")])
def test_veterans_get_short_hints_and_a_review_in_messages(rank, enemy):
    rng, steps, hints = Random(2), [], set()
    position = veterans(5, rank, rng, enemy=enemy, table_runs_aliens=True).position
    while not position.outcome:
        seat = position.view(None).awaited[0]
        hints.add(GAME.bot(position.view(seat), position.prompts(seat), Random(0)).why)
        played = bot_move(position, seat, rng, Dice(rng)).played
        steps.append(Past(len(steps), seat, position.view, played.position.view, played.turn.events))
        position = played.position
    assert all(0 < len(why) <= 130 for why in hints)
    assert len(GAME.reviewer.greatest(steps)) == 3
    texts = [*hints, *(point.text for point in GAME.reviewer.turning_points(steps))]
    assert english_in(map(PSEUDO.words, texts), GAME, GAME.proper_names) == []
