"""First Watch, the short house scenario."""

import pytest

from rules.last_outpost import GAME
from rules.last_outpost.enemy.entrance import markers_due
from rules.last_outpost.sequence.turns import Breach
from rules.last_outpost.state import FIRST_WATCH, Variants
from tests.games.last_outpost.scenes import MITE, ONE, drill_pack, scene
from tests.support.sitting import Sitting


def test_the_first_turn_has_a_fight():
    table = Sitting.begin(GAME, dice=[1], enemy=1, scenario=FIRST_WATCH)
    for prompt in ("squad", "deploy", "orders"):
        table.answer(ONE, prompt)
    assert (table.state.turn, table.prompt(ONE, "round").title) == (1, "Fire at Approach C")


def test_on_any_map_the_opening_group_is_in_range():
    def a_road_to_the_core(pack):
        next(node for node in pack["map"]["nodes"] if node["key"] == "c")["links"] = ["core"]

    assert drill_pack(a_road_to_the_core).map.foot_of_the_wall("c") == "c"


def test_there_are_three_markers_from_turn_2_and_four_from_turn_6():
    assert [markers_due(turn, Variants(scenario=FIRST_WATCH)) for turn in (1, 2, 5, 6, 10)] == [0, 3, 3, 4, 4]


@pytest.mark.parametrize(("turn", "breach", "winner"), [(4, 2, "enemy"), (10, 1, "squad")])
def test_the_third_breach_loses_and_the_tenth_turn_wins(turn, breach, winner):
    variants = {"scenario": FIRST_WATCH}
    table = scene(Breach(), turn=turn, breach=breach, enemies={"gate_a": [MITE]}, variants=variants)
    assert table.position.outcome.winner == winner
