"""Dice pools, rolling up a mission, the grid and finding pods."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.core import Malformed
from rules.tdf.combat.pools import Result, odds, roll_pool
from rules.tdf.enemies.bestiary import invader_for
from rules.tdf.mission_creation.terrain import SQUARES, TERRAINS, location_for
from tests.games.tdf.scenes import (
    CRIT,
    HILL,
    RURAL,
    SOUTH,
    WEAK,
    WEST,
    at_base,
    bystander,
    gray,
    launch,
    rural,
    trooper,
)
from tests.support.dice import ScriptedDice


@pytest.mark.parametrize(
    ("size", "table"),
    [
        (-1, (75, 22, 3)),
        (0, (75, 22, 3)),
        (1, (50, 33, 17)),
        (2, (25, 44, 31)),
        (3, (12.5, 45, 42)),
        (4, (6, 42, 52)),
    ],
)
def test_the_odds_shown_are_those_of_every_possible_roll_and_of_the_table(size, table):
    throws = list(product(range(1, 7), repeat=size if size > 0 else 2))
    results = Counter(roll_pool(size, ScriptedDice(faces)).result for faces in throws)
    assert odds(size) == tuple(Fraction(results[result], len(throws)) for result in Result)
    assert [float(chance) * 100 for chance in odds(size)] == pytest.approx(table, abs=0.5)


def test_an_empty_pool_reads_the_lower_of_two_dice():
    result, dice = roll_pool(0, ScriptedDice([6, 2]))
    assert result is Result.MISS
    assert [die.mark for die in dice] == ["dropped", "bad"]


def test_the_location_is_the_sum_of_two_dice():
    assert [location_for(total).title for total in range(2, 13)] == [
        *["Europe"] * 2, *["Africa"] * 2, *["Asia"] * 2, "North America", "South America",
        "Antarctica", *["Oceania"] * 2,
    ]  # fmt: skip


def test_each_terrain_has_its_features_with_repeats_added_up():
    woods, wastes = {"ufo": 1, "copse": 4, "clearing": 1, "hill": 1}, {"ufo": 1, "clearing": 4, "hill": 1}
    assert {terrain: Counter(features) for terrain, features in TERRAINS.items()} == {
        "urban": {"building": 5, "copse": 1, "clearing": 1},
        "rural": Counter(RURAL.values()),
        "forest": woods,
        "jungle": woods,
        "desert": wastes,
        "arctic": wastes,
    }


def test_a_mission_is_rolled_in_view_of_all_with_a_pod_for_each_trooper_and_one_more():
    scene = launch(at_base(3), 2, 3, 4, 5)
    mission = scene.mission
    assert (mission.location, mission.terrain, mission.invader, mission.pods) == (
        "Africa",
        "desert",
        "reptilian",
        4,
    )
    assert [[die.face for die in event.dice] for event in scene.events if event.dice] == [[2, 3], [4], [5]]


def test_antarctica_is_arctic_with_no_terrain_roll():
    assert launch(at_base(), 4, 6, 1).mission.terrain == "arctic"


def test_the_enemy_is_a_d6_plus_the_highest_rank():
    assert [invader_for(total) for total in (1, 4, 5, 6, 7, 8, 13)] == [
        "gray", "gray", "reptilian", "brute", "xenomorph", "seraph", "seraph",
    ]  # fmt: skip
    scene = at_base()
    scene.arrange(lambda state: setattr(state.roster[1], "rank", 2))
    assert launch(scene, 4, 6, 5).mission.invader == "xenomorph"


def test_the_table_may_choose_its_enemy():
    assert launch(at_base(enemy="seraph"), 4, 6).mission.invader == "seraph"


def test_a_volunteer_goes_first_or_else_anyone():
    keen, shy = at_base(3), at_base(3)
    for seat in ("p1", "p2"):
        keen.answer(seat, "ready", first=seat == "p2")
        shy.answer(seat, "ready")
    keen.answer("p3", "ready", dice=[4, 6, 1])
    shy.answer("p3", "ready", dice=[4, 6, 1, 3])
    assert (keen.mission.seats, shy.mission.seats) == (["p2", "p3", "p1"], ["p3", "p1", "p2"])


def test_the_rulebooks_rural_site_is_placed_in_turn_and_three_then_six_lands_bottom_middle():
    scene, placers = launch(at_base(), 1, 1, 3, 1), []
    for square, feature in RURAL.items():
        placers.append(scene.to_act)
        scene.act("place", *([3, 6] if square == SOUTH else []), square=square, feature=feature)
    assert placers == ["p1", "p2"] * 3
    assert scene.mission.features == RURAL
    assert scene.mission.explored == [scene.mission.lz] == [scene.trooper().at] == [SOUTH]
    assert (scene.mission.aliens, scene.mission.ending, scene.offered()) == ([], None, ["move", "hold"])


def test_a_quadrant_takes_one_feature_and_the_rest_can_be_placed_at_once():
    scene = launch(at_base(), 1, 1, 3, 1)
    scene.act("place", square="B2", feature="hill")
    with pytest.raises(Malformed):
        scene.act("place", square="B2", feature="ufo")
    scene.answer("p2", "place_rest", seed=1)
    assert Counter(scene.mission.features.values()) == Counter(RURAL.values())
    assert (scene.mission.features["B2"], scene.mission.round) == ("hill", 1)


@pytest.mark.parametrize(("diagonals", "steps"), [(False, ["B1", "A2"]), (True, ["B1", "A2", "B2"])])
def test_corners_touch_only_as_an_option(diagonals, steps):
    assert rural(trooper("A1"), diagonals=diagonals).prompt("p1", "move").fields[0].legal == steps


@pytest.mark.parametrize(
    ("pods", "dice", "found", "left"),
    [(3, [3, 3], 0, 3), (3, [4, 1, 2], 2, 2), (3, [6, 1, 3, 1], 4, 1), (1, [6, 1, 3], 3, 0)],
)
def test_a_new_quadrant_is_checked_by_the_higher_die_up_to_the_pods_left(pods, dice, found, left):
    scene = rural(trooper(), bystander(), pods=pods, unexplored=[HILL], invader="brute")
    scene.act("move", WEAK, *dice, to=HILL)
    assert (len(scene.mission.aliens_in(HILL)), scene.mission.pods) == (found, left)


def test_only_the_first_entry_is_checked():
    scene = rural(trooper(), trooper(), unexplored=[HILL])
    scene.act("move", WEAK, 3, 3, to=HILL)
    scene.act("move", WEAK, to=HILL)
    assert scene.mission.pods == 1


def test_there_is_no_check_once_the_pods_have_run_out():
    scene = rural(trooper(), bystander(), gray(WEST), pods=0, unexplored=[HILL])
    scene.act("move", WEAK, to=HILL)
    assert len(scene.mission.aliens) == 1


def test_each_gray_has_a_pistol_or_a_rifle():
    scene = rural(trooper(), bystander(), unexplored=[HILL])
    scene.act("move", WEAK, 4, 4, 2, 1, 2, to=HILL)
    assert [alien.weapon for alien in scene.mission.aliens] == ["plasma_pistol", "plasma_rifle"]


def test_the_last_quadrant_holds_every_pod_that_is_left():
    scene = rural(trooper(SOUTH), bystander(), pods=3, invader="brute")
    scene.act("move", WEAK, 1, 2, 1, to=WEST)
    assert sorted(scene.mission.explored) == sorted(SQUARES)
    assert (len(scene.mission.aliens), scene.mission.pods) == (4, 0)


@pytest.mark.parametrize(("pods", "ending"), [(1, None), (0, "won")])
def test_a_clear_board_wins_only_when_no_pod_is_hidden(pods, ending):
    scene = rural(trooper(), gray(), pods=pods)
    scene.act("attack", CRIT)
    assert scene.mission.ending == ending
