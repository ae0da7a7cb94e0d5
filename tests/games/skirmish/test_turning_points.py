"""Looking back on a battle."""

from itertools import pairwise
from random import Random

from rules.core import Past
from rules.core.luck import totals
from rules.core.simulate import playout
from rules.skirmish import GAME
from tests.games.skirmish.scenes import STEADY_SHOT, E, dice, scene, trooper
from tests.support.sitting import setup_for


def points_of_a_shot(hits, saves, **target):
    sitting = scene([trooper(450, 600)], [trooper(450, 400, **target), trooper(850, 50)])
    before = sitting.position
    sitting.answer("red", "fire", dice=dice(hits, STEADY_SHOT) + dice(saves, target.get("e", E)))
    step = Past(1, "red", before.view, sitting.position.view, sitting.events)
    return {point.title: point.text for point in GAME.reviewer.turning_points([step])}


def test_the_long_shot_that_landed_gives_its_chance():
    # Nine or more of eleven dice must fall right: 67 in 2,048.
    assert points_of_a_shot(6, 0)["The long shot that landed"] == (
        "Turn 1: R1 Trooper eliminated B1 Trooper, with a chance of only 3%."
    )
    assert "The long shot that landed" not in points_of_a_shot(4, 2)


def test_a_likely_kill_that_failed_is_the_one_that_got_away():
    assert "96%" in points_of_a_shot(0, 0, hp=1, e=1)["The one that got away"]


def test_a_battle_has_three_turning_points_and_its_tallies_count_every_die():
    played = [step.played for step in playout(GAME, setup_for(GAME, format="first"), Random(2))]
    steps = [
        Past(number, None, before.position.view, after.position.view, after.turn.events)
        for number, (before, after) in enumerate(pairwise(played))
    ]
    assert len(GAME.reviewer.greatest(steps)) == 3
    events = [event for step in steps for event in step.events]
    faces = [die.face for event in events for die in event.dice]
    tallies = totals(odds for event in events for odds in event.odds).values()
    assert sum(tally.got for tally in tallies) == sum(face >= 4 for face in faces)
    assert sum(tally.expected for tally in tallies) == len(faces) / 2
