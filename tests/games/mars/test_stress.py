"""Mental Stress and Trauma."""

from itertools import product

import pytest

from rules.mars.characters.character import Disorder
from tests.games.mars.scenes import person, table

LOW, FULL = ["1-2", "3-4"], ["1-2", "3-4", "5", "6"]


def shock(mars, *dice, who=("p1",)):
    mars.do("gm", "stress", who=who, impact=str(len(dice) // len(who)), dice=dice)


def test_david_checks_two_boxes_and_arthur_loses_control():
    mars = table(person("David"), person("Arthur"))
    mars.do("gm", "stress", stimulus="sabotage", impact="2", dice=[1, 5, 3, 4])
    assert (mars["p1"].stress, mars["p1"].strain) == (["1-2", "5"], 0)
    assert mars["p2"].stress == []
    assert mars.heard(None)[-1] == "Arthur suffers a Loss of Control for 1 minute."
    assert mars.demanded("gm") == [], "David faced the cause himself, so it cannot spread to him"


@pytest.mark.parametrize(("stimulus", "dice"), [("corpse", [5]), ("faulty", [5, 6]), ("threat", [1, 5, 6])])
def test_a_preset_gives_the_number_of_dice(stimulus, dice):
    mars = table(person("David"))
    mars.do("gm", "stress", stimulus=stimulus, dice=dice)
    assert len(mars["p1"].stress) == len(dice)


def test_two_dice_on_an_empty_track_cause_a_loss_of_control_10_times_in_36():
    start, losses = table(person("David")), 0
    for dice in product(range(1, 7), repeat=2):
        mars = type(start)(start.position)
        shock(mars, *dice)
        losses += "Loss of Control" in mars.heard(None)[-1]
    assert losses == 10


def test_each_duplicate_is_a_minute_and_is_cleared_after_the_thresholds_are_tested():
    mars = table(person("David", stress=LOW))
    shock(mars, 5, 6, 1, 2)
    assert "David suffers a Loss of Control for 2 minutes." in mars.heard(None)
    assert (mars["p1"].stress, mars["p1"].strain, mars.state.desks["p1"].trauma) == (["3-4", "5", "6"], 2, 1)


def test_a_threshold_counts_even_if_the_same_roll_then_clears_a_box():
    mars = table(person("David", stress=LOW))
    shock(mars, 5, 1)
    assert (mars["p1"].stress, mars["p1"].strain, mars.state.desks["p1"].trauma) == (["3-4", "5"], 1, 0)


def test_both_low_boxes_are_only_unease_and_a_third_brings_adrenaline_in_any_order():
    assert person("David", stress=LOW).mood == "uneasy"
    mars = table(person("David", stress=["1-2", "6"]))
    shock(mars, 3)
    assert "stress +1 = 3d" in mars.preview("p1", "roll", skill="body")
    assert "stress −1 = 1d" in mars.preview("p1", "roll", skill="combat")
    assert "stress −1" in mars.preview("p1", "build")


def test_a_track_that_becomes_full_gives_one_trauma_point_and_the_modifier_outlasts_the_boxes():
    mars = table(person("David", stress=LOW))
    shock(mars, 5, 6)
    assert (mars["p1"].strain, mars.state.desks["p1"].trauma) == (2, 1)
    shock(mars, 1)
    assert (mars["p1"].stress, mars["p1"].strain, mars.state.desks["p1"].trauma) == (FULL[1:], 2, 1)


def test_stress_passes_to_witnesses_once_each():
    mars = table(person("David"), person("Arthur", stress=["5"]), person("Teo", stress=["6"]))
    shock(mars, 3, 4)
    assert mars.form("gm", "contagion").fields[0].legal == ["p2", "p3"]
    mars.do("gm", "contagion", who=["p2"], dice=[5])
    assert mars.form("gm", "contagion").fields[0].legal == ["p3"]
    mars.do("gm", "contagion", dice=[6])
    assert mars.demanded("gm") == []


def test_a_friendly_npc_passes_stress_on_too():
    mars = table(person("David"), npcs=[person("Noor")])
    shock(mars, 5, 5, who=["n1"])
    mars.do("gm", "contagion", dice=[2])
    assert mars["p1"].stress == ["1-2"]


@pytest.mark.parametrize(
    ("dice", "left", "strain"),
    [([2, 2, 2, 1], FULL, 2), ([5, 2, 2, 2], FULL[:3], 1), ([6, 2, 2, 2], LOW, 0), ([6, 6, 6, 6], [], 0)],
)
def test_calming_down_rolls_four_dice_and_clears_the_highest_boxes(dice, left, strain):
    mars = table(person("David", stress=FULL, strain=2))
    mars.do("p1", "rest", dice=dice)
    assert (mars["p1"].stress, mars["p1"].strain) == (left, strain)


def haunted(points, *disorders):
    mars = table(person("David"), person("Arthur"))

    def haunt(state):
        state.desks["p1"].trauma, state.desks["p1"].disorders = points, list(disorders)

    mars.arrange(haunt)
    return mars


def test_a_6_cancels_a_failure_for_severity_but_every_failure_removes_a_point():
    mars = haunted(5)
    mars.do("gm", "end_evening", dice=[1, 2, 4, 5, 6])
    mars.do("gm", "disorder", name="Avoids windows")
    assert mars.view("p1").confidences["p1"].disorders == [Disorder(name="Avoids windows", severity=2)]
    assert mars.state.desks["p1"].trauma == 2


def test_sixes_can_cancel_the_disorder_altogether():
    mars = haunted(3)
    mars.do("gm", "end_evening", dice=[3, 6, 6])
    assert (mars.demanded("gm"), mars.state.desks["p1"].trauma) == ([], 2)


@pytest.mark.parametrize(("old", "dice", "new"), [(3, [1], 4), (1, [1, 1, 1], 4), (6, [1], 6)])
def test_a_worsened_disorder_is_the_greater_severity_plus_one(old, dice, new):
    mars = haunted(len(dice), Disorder(name="Counts doors", severity=old))
    mars.do("gm", "end_evening", dice=dice)
    mars.do("gm", "disorder", which="0")
    assert mars.state.desks["p1"].disorders == [Disorder(name="Counts doors", severity=new)]


def test_an_evening_cannot_be_ended_twice():
    mars = haunted(1)
    mars.do("gm", "end_evening", dice=[5])
    assert "end_evening" not in mars.offered("gm")
    mars.do("gm", "begin_evening")
    assert mars.view(None).status.startswith("Evening 2")
