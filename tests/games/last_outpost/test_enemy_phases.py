"""The turn sequence, Activation, Entrance and Breach."""

import pytest

from rules.core import Illegal
from rules.last_outpost.enemy.activation import Activation
from rules.last_outpost.enemy.entrance import MOST_ENEMIES, Entrance, markers_due
from rules.last_outpost.sequence.turns import Breach, NextTurn
from rules.last_outpost.state import Variants
from tests.games.last_outpost.scenes import (
    MITE,
    ONE,
    QUIET,
    STALKER,
    choices,
    enemies,
    scene,
    team,
)

HOLD, SLIP, ADVANCE, RUSH = 1, 2, 3, 6


def tension(*markers):
    return dict(zip("abcd", markers, strict=True))


def test_the_phases_follow_the_printed_list():
    table = scene(NextTurn(), blue=team("gate_a", "leader"), enemies={"a": [MITE]}, dice=[ADVANCE])
    assert (table.state.phase, enemies(table)) == ("entrance", {"approach_a": [MITE]})
    pending = [type(frame).__name__ for frame in reversed(table.state.stack)]
    assert pending[:6] == ["PlaceTension", "EnemyCheck", "Move", "Combat", "Caches", "Breach"]


def test_a_quiet_turn_is_two_answers():
    table = scene(NextTurn(), turn=11, blue=team("core", "leader medikit"))
    table.answer(ONE, "tension", dice=QUIET)
    table.answer(ONE, "orders")
    assert (table.state.turn, table.asked(ONE)) == (13, ["tension"])


@pytest.mark.parametrize(
    ("start", "rn", "end"),
    [
        ("a", HOLD, "a"),
        ("a", SLIP, "approach_a"),
        ("a", ADVANCE, "approach_a"),
        ("a", RUSH, "gate_a"),
        ("approach_a", SLIP, "approach_d"),  # Gate B has a unit, and Gate D none
        ("approach_b", SLIP, "approach_c"),
        ("approach_a", RUSH, "core"),
        ("approach_b", RUSH, "gate_b"),  # it stops on meeting units
        ("gate_b", ADVANCE, "gate_b"),
        ("gate_a", SLIP, "core"),
        ("core", RUSH, "core"),
    ],
)
def test_a_group_obeys_its_rn(start, rn, end):
    table = scene(Activation(), blue=team("gate_b", "leader"), enemies={start: [MITE]}, dice=[rn])
    assert enemies(table) == {end: [MITE]}


def test_each_node_gets_one_rn_however_many_enemies_it_holds():
    table = scene(Activation(), enemies={"a": [MITE, MITE, STALKER], "b": [MITE]}, dice=[ADVANCE, HOLD])
    assert enemies(table) == {"approach_a": [MITE, MITE, STALKER], "b": [MITE]}


@pytest.mark.parametrize(
    ("first", "after"),
    [("approach_a", {"gate_a": [STALKER], "approach_a": [MITE]}), ("a", {"gate_a": [MITE, STALKER]})],
)
def test_the_players_choose_the_order_of_activation(first, after):
    table = scene(Activation(), enemies={"approach_a": [STALKER], "a": [MITE]}, dice=[ADVANCE, ADVANCE])
    table.answer(ONE, "activate", group=first)
    assert enemies(table) == after


def test_entrance_is_skipped_whole_on_turn_1():
    table = scene(NextTurn(), turn=0)
    assert (table.state.phase, table.state.tension) == ("move", tension(0, 0, 0, 0))


@pytest.mark.parametrize(
    ("variants", "due", "total"),
    [
        ({}, {1: 0, 2: 1, 9: 1, 10: 2, 30: 2}, 50),
        ({"scenario": 2}, {14: 2, 15: 4, 16: 2}, 52),
        ({"come_get_some": True}, {1: 0, 4: 1, 5: 2, 14: 2, 15: 3}, 71),
        ({"come_get_some": True, "scenario": 2}, {15: 5}, 73),
    ],
)
def test_the_markers_of_each_turn(variants, due, total):
    assert {turn: markers_due(turn, Variants(**variants)) for turn in due} == due
    assert sum(markers_due(turn, Variants(**variants)) for turn in range(1, 31)) == total


def test_the_fifth_marker_has_a_cap_of_three():
    table = scene(Entrance(), tension=tension(2, 2, 0, 0))
    table.answer(ONE, "tension", entrance="a", dice=QUIET)
    assert table.state.tension == tension(3, 2, 0, 0)
    with pytest.raises(Illegal, match="Entrance A may hold at most 3"):
        scene(Entrance(), tension=tension(3, 1, 0, 0)).answer(ONE, "tension", entrance="a")


def test_the_cap_is_checked_marker_by_marker_and_the_enemy_check_waits_for_the_last():
    table = scene(Entrance(), turn=10)
    table.answer(ONE, "tension", entrance="a")
    assert choices(table, "tension", "entrance") == ["b", "c", "d", "spread", "wait"]
    table.answer(ONE, "tension", entrance="d", dice=QUIET)
    assert table.state.tension == tension(1, 0, 0, 1)


def test_only_the_receiving_node_is_tested_against_the_cap():
    table = scene(Entrance(), tension=tension(4, 0, 0, 0))
    assert choices(table, "tension", "entrance") == ["b", "c", "d", "spread", "wait"]


def test_all_four_nodes_are_checked_with_their_markers_and_an_encounter_clears_that_node():
    table = scene(Entrance(), tension=tension(1, 1, 3, 0))
    table.answer(ONE, "tension", entrance="b", dice=[5, 5, 6, 6, 1, 1])  # totals 6, 7, 9, 6; two groups
    assert table.state.tension == tension(1, 0, 0, 0)
    assert enemies(table) == {"b": [MITE] * 3, "c": [MITE] * 7 + [STALKER] * 2}


def test_no_more_enemies_come_than_there_are_counters():
    table = scene(Entrance(), tension=tension(1, 1, 0, 0), enemies={"d": [MITE] * (MOST_ENEMIES - 1)})
    table.answer(ONE, "tension", entrance="c", dice=[6, 6, 1, 1, 1, 1])
    assert {node: len(group) for node, group in enemies(table).items()} == {"d": MOST_ENEMIES - 1, "a": 1}


@pytest.mark.parametrize(
    ("nodes", "markers"), [(["approach_a"], 0), (["core"], 0), (["gate_a"], 1), (["gate_a", "gate_b"], 1)]
)
def test_one_breach_marker_a_turn_for_outpost_nodes_with_enemies_and_no_unit(nodes, markers):
    table = scene(Breach(), breach=2, enemies={node: [MITE] for node in nodes}, dice=[HOLD] * len(nodes))
    assert table.state.breach == 2 + markers


@pytest.mark.parametrize(("turn", "breach", "winner"), [(12, 4, "enemy"), (30, 4, "enemy"), (30, 3, "squad")])
def test_the_fifth_marker_loses_even_on_turn_30_and_otherwise_that_turn_wins(turn, breach, winner):
    table = scene(Breach(), turn=turn, breach=breach, enemies={"gate_a": [MITE]})
    assert (table.position.outcome.winner, table.asked(ONE)) == (winner, [])
