"""Engineering rules."""

import pytest

from rules.core import Illegal
from rules.mars.engineering.building import splits
from tests.games.mars.scenes import person, table

ELECTRONICS = "Electronics and Electricity"
MARINA = person("Marina", expertise={"Aeronautics": 5, "Optics": 2})
LAURA = person("Laura", expertise={"Communications": 5, ELECTRONICS: 2})


def only_device(mars):
    (device,) = mars.state.public.devices.values()
    return device


def test_three_successes_split_four_ways():
    assert splits(3) == [(3, 0), (2, 1), (1, 2), (0, 3)]
    mars = table(MARINA)
    mars.do("p1", "build", device="Drone", dice=[5, 6, 2, 2, 2])
    mars.do("p1", "split", power="1")
    assert mars.heard(None)[-1] == "Marina finishes Drone."
    assert mars.details(None)[-1] == "Reliability 2: it lasts a day. Power 1: a professional’s own make."


def test_marina_rolls_five_dice_and_rerolls_up_to_two():
    mars = table(MARINA)
    mars.do("p1", "build", field="Aeronautics", second="Optics", dice=[2, 2, 3, 4, 5])
    assert mars.form("p1", "reroll").fields[0].most == 2


@pytest.mark.parametrize(("has", "working"), [("2", "Complexity −1 = 4d"), ("1", "Complexity −2 = 3d")])
def test_working_alone_on_a_small_teams_job_costs_dice(has, working):
    assert working in table(LAURA).preview("p1", "build", needs="3", has=has)


def test_laura_falls_one_success_short_of_the_receiver_that_she_wanted():
    mars = table(LAURA)
    circumstances = {"needs": "3", "has": "2", "takes": "2", "time": "3", "parts": "3"}
    mars.do("p1", "build", field="Communications", second=ELECTRONICS, **circumstances, dice=[2, 4, 5])
    mars.do("p1", "reroll", dice=[1, 5])
    assert mars.roll.working == "Communications 5, Complexity −1, Speed +1, Repurposing −2 = 3d"
    assert mars.roll.verdict == "2 successes, 1 complication"
    assert [choice.label for choice in mars.form("p1", "split").fields[0].choices] == [
        "Reliability 2, Power 0",
        "Reliability 1, Power 1",
        "Reliability 0, Power 2",
    ]


@pytest.mark.parametrize(("helper", "dice", "rerolls"), [(1, 5, 2), (3, 5, 3), (7, 7, 5)])
def test_the_highest_level_rolls_and_only_the_next_rerolls(helper, dice, rerolls):
    mars = table(MARINA, person("Teo", expertise={"aeronautics": helper}))
    field = mars.form("p1", "build").fields[1].default
    mars.do("p1", "build", field=field, second="Optics", helpers=["p2"], dice=[2] * dice)
    assert mars.form("p1", "reroll").fields[0].most == rerolls


@pytest.mark.parametrize(("dice", "qualities"), [([1] * 5, (0, 0)), ([6] * 5, (4, 4))])
def test_no_successes_still_make_a_device_and_more_than_eight_are_lost(dice, qualities):
    mars = table(MARINA)
    mars.do("p1", "build", dice=dice)
    assert (only_device(mars).reliability, only_device(mars).power) == qualities


@pytest.mark.parametrize(("dice", "devices"), [([1] * 5, 0), ([1, 1, 1, 1, 2], 1)])
def test_with_the_optional_rule_all_ones_are_useless(dice, devices):
    mars = table(MARINA, all_ones=True)
    mars.do("p1", "build", dice=dice)
    assert len(mars.state.public.devices) == devices


def broken_drone():
    mars = table(MARINA)
    mars.do("p1", "build", device="Drone", dice=[6] * 5)
    mars.do("gm", "device", fate="broken")
    return mars


def test_a_simple_repair_needs_a_success_with_tech():
    mars = broken_drone()
    mars.do("p1", "repair", dice=[2, 3])
    assert only_device(mars).broken
    mars.do("p1", "repair", dice=[2, 5])
    assert (only_device(mars).broken, only_device(mars).power) == (False, 4)


def test_a_complex_repair_builds_the_device_again():
    mars = broken_drone()
    mars.do("p1", "build", rebuilds=next(iter(mars.state.public.devices)), dice=[5, 2, 2, 2, 2])
    mars.do("p1", "split", power="1")
    device = only_device(mars)
    assert (device.name, device.broken, device.reliability, device.power) == ("Drone", False, 0, 1)


def test_a_scrapped_device_leaves_the_list():
    mars = broken_drone()
    mars.do("p1", "device", fate="scrapped")
    assert mars.state.public.devices == {}


def test_a_repair_that_succeeds_at_a_cost_mends_the_device():
    mars = broken_drone()
    mars.do("p1", "repair", dice=[2, 3])
    mars.do("gm", "cost")
    assert not only_device(mars).broken


def test_nobody_builds_helps_or_repairs_while_incapacitated():
    mars = table(MARINA, person("Laura", incapacitation=4))
    assert mars.form("p1", "build").fields[3].choices == ()
    assert not {"build", "repair"} & set(mars.offered("p2"))


def test_a_device_that_works_once_is_used_up_and_not_broken():
    mars = table(MARINA)
    mars.do("p1", "build", device="Flare", dice=[2] * 5)
    mars.do("p1", "use", purpose="call the rover")
    assert mars.heard(None)[-1] == "Marina uses Flare: call the rover. Now it is used up."
    assert not {"use", "repair"} & set(mars.offered("p1"))
    with pytest.raises(Illegal, match="only building it again"):
        mars.do("p1", "device", fate="broken")
    mars.do("p1", "build", rebuilds=next(iter(mars.state.public.devices)), dice=[6] * 5)
    mars.do("p1", "use")
    assert not only_device(mars).used_up


def test_helpers_are_named_in_the_roll_even_if_they_add_nothing():
    mars = table(MARINA, person("Teo"), LAURA)
    mars.do("p1", "build", device="Kite", helpers=["p2", "p3"], dice=[6] * 5)
    assert mars.roll.label == "building Kite, helped by Teo and Laura"


def test_an_npc_builds_with_dice_that_only_the_gm_sees():
    mars = table(person("Ada"), npcs=[LAURA])
    mars.do("gm", "gm_build", who="n1", field="Communications", dice=[5, 2, 2, 2, 2])
    mars.do("gm", "split", power="1")
    assert (only_device(mars).maker, mars.roll.throw) == ("Laura", None)
    assert not [detail for detail in mars.details("p1") if "Communications 5" in detail]


def test_an_npc_helps_a_player_who_keeps_the_reroll():
    mars = table(MARINA, npcs=[person("Noor", expertise={"Aeronautics": 3})])
    mars.do("gm", "gm_build", who="p1", field="Aeronautics", helpers=["n1"], dice=[2] * 5)
    assert mars.form("p1", "reroll").fields[0].most == 3
