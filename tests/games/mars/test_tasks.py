"""Solving tasks."""

from itertools import product

import pytest

from rules.core import Illegal
from rules.mars.solving.pool import Pool
from tests.games.mars.scenes import person, table

AUDHILD = person("Audhild", ("Geology", "analysis"), body=3, analysis=4)


def test_audhild_grabs_the_edge_of_the_pit_with_one_success():
    mars = table(AUDHILD)
    mars.do("p1", "roll", skill="body", dice=[2, 4, 5])
    assert (mars.roll.successes, mars.roll.verdict) == (1, "1 success")


def test_audhild_rerolls_for_geology_and_her_first_1_is_no_complication():
    mars = table(AUDHILD)
    mars.do("p1", "roll", skill="analysis-0", difficulty="-2", dice=[1, 2])
    assert "failure" in mars.form("p1", "reroll").help
    mars.do("p1", "reroll", dice=[3, 6])
    assert mars.roll.verdict == "2 successes"
    assert mars.roll.working == "Analysis 4, difficulty −2 = 2d"
    assert mars.state.screen.complications == {}


def test_a_player_chooses_which_dice_to_reroll_and_never_a_success():
    mars = table(AUDHILD)
    mars.do("p1", "roll", skill="analysis-0", dice=[5, 1, 3, 4])
    with pytest.raises(Illegal, match="A success stays"):
        mars.do("p1", "reroll", again=["0"])
    mars.do("p1", "reroll", again=["2"], dice=[1])
    assert mars.roll.throw.faces == [5, 1, 1, 4]
    assert mars.demanded("p1") == []


def test_each_1_is_a_complication_for_the_gm_to_spend_even_on_a_success():
    mars = table(AUDHILD)
    mars.do("p1", "roll", skill="body", dice=[1, 1, 6])
    assert mars.roll.verdict == "2 successes, 2 complications"
    mars.do("gm", "complicate", trouble="her toolkit is gone")
    assert mars.heard("p1")[-1] == "A complication catches up with Audhild: her toolkit is gone."
    assert mars.view("gm").screen.complications == {"p1": 1}


@pytest.mark.parametrize(
    ("dice", "verdict"), [([6, 6], "2 successes"), ([6, 5], "1 success"), ([5, 1], "failure, 1 complication")]
)
def test_a_pool_of_zero_or_less_keeps_the_worse_of_two(dice, verdict):
    mars = table(AUDHILD)
    mars.do("p1", "roll", skill="body", difficulty="-4", dice=dice)
    assert mars.roll.verdict == verdict


def test_at_zero_dice_only_the_kept_die_is_rerolled():
    mars = table(AUDHILD)
    mars.do("p1", "roll", skill="analysis-0", difficulty="-4", dice=[1, 1])
    mars.do("p1", "reroll", dice=[6])
    assert mars.roll.verdict == "2 successes"


@pytest.mark.parametrize(
    ("chain", "first", "size"),
    [
        ("quality", [5, 6, 2], "= 5d"),
        ("help", [5, 6, 2], "= 4d"),
        ("help", [2, 2, 2], "= 2d"),
        ("hindrance", [5, 2, 2], "= 1d"),
        ("speed", [5, 2, 2], "at most 1 for Speed = 1d"),
        ("speed", [6, 6, 6], "Tech 2 = 2d"),
        ("speed", [2, 2, 2], "the worse of two"),
    ],
)
def test_a_task_chain_carries_from_one_character_to_another(chain, first, size):
    mars = table(AUDHILD, person("Teo"))
    mars.do("p1", "roll", skill="body", dice=first)
    assert size in mars.preview("p2", "roll", skill="tech", after=mars.roll.id, chain=chain)


def test_modifiers_come_before_the_caps():
    mars = table(person("Kieran", body=4, wounds=[5, 6], stress=["1-2", "3-4", "5"], strain=1))
    mars.do("p1", "roll", skill="body", difficulty="1", dice=[2, 2, 2, 2])
    assert mars.roll.working == "Body 4, difficulty +1, stress +1, at most 4 for injuries = 4d"


def test_the_odds_shown_are_exact():
    assert [Pool("", size).chance() for size in range(5)] == [11, 33, 56, 70, 80]
    assert [Pool("", size).chance(size) for size in range(1, 5)] == [56, 80, 91, 96]
    wins = sum(min(one, two) > 4 or again > 4 for one, two, again in product(range(1, 7), repeat=3))
    assert Pool("", 0).chance(1) == round(100 * wins / 216)


def test_one_players_reroll_blocks_nobody_else():
    mars = table(AUDHILD, person("Teo"))
    mars.do("p1", "roll", skill="analysis-0", dice=[2, 2, 2, 2])
    mars.do("p2", "roll", skill="body", dice=[5, 2])
    mars.do("p1", "reroll", again=[])
    assert [roll.name for roll in mars.state.public.rolls] == ["Audhild", "Teo"]


def test_the_gm_calls_for_a_chained_roll_from_several_players():
    mars = table(AUDHILD, person("Teo"), npcs=[person("Hacker")])
    mars.do("gm", "gm_roll", who="n1", ability="tech", secret=False, dice=[5, 2])
    mars.do("gm", "call", ability="analysis", difficulty="1", after=mars.roll.id, chain="hindrance")
    assert mars.view(None).awaited == ["p1", "p2"]
    mars.do("p2", "called", dice=[5, 5])
    mars.do("p1", "called", skill="analysis-0", dice=[5, 5, 5, 5])
    assert mars.roll.working == "Analysis 4, difficulty +1, Hindrance −1 = 4d"


def test_the_gm_can_answer_or_cancel_a_pending_step():
    mars = table(AUDHILD)
    for ability in ("body", "tech"):
        mars.do("gm", "call", ability=ability)
    mars.do("gm", "called", dice=[5, 2, 2])
    assert "The GM answers for Audhild." in mars.heard(None)
    mars.do("gm", "cancel")
    assert mars.heard(None)[-1] == "The GM cancels the Tech roll for Audhild."
    assert mars.demanded("p1") == []


def test_calls_cannot_pile_up_without_end():
    mars = table(AUDHILD)
    for _ in range(12):
        mars.do("gm", "call")
    with pytest.raises(Illegal, match="Audhild has 12 steps pending"):
        mars.do("gm", "call")


def test_a_passive_task_rolls_nothing_and_tells_only_those_who_reach_the_level():
    mars = table(AUDHILD, person("Teo"))
    before = mars.heard("p2")
    mars.do("gm", "passive", ability="analysis", level="3", clue="A rover is following you.")
    assert mars.heard("p1")[-1] == "Audhild notices: A rover is following you."
    assert mars.heard("p2") == before


def test_the_gm_can_turn_a_failure_into_a_success_at_a_cost():
    mars = table(AUDHILD)
    mars.do("p1", "roll", skill="tech", dice=[2, 3])
    mars.do("gm", "cost", cost="the drill is ruined")
    assert mars.heard(None)[-1] == "Audhild succeeds at Tech, at a cost: the drill is ruined."
    assert "cost" not in mars.offered("gm")


def test_an_earlier_failure_and_a_secret_one_can_succeed_at_a_cost_too():
    mars = table(AUDHILD, person("Bo"))
    mars.do("p1", "roll", skill="tech", dice=[2, 3])
    mars.do("p2", "roll", skill="tech", dice=[5, 5])
    mars.do("gm", "cost")
    assert [roll.at_a_cost for roll in mars.state.public.rolls] == [False, True]
    mars.do("p2", "roll", skill="tech", secret=True, dice=[2, 2])
    heard = mars.heard("p1")
    mars.do("gm", "cost")
    assert (mars.view("p2").secret_rolls[0].verdict, mars.heard("p1")) == ("success at a cost", heard)
