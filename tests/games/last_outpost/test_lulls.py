"""Quiet turns pass in one tap, and nobody loses a choice by it."""

import pytest

from rules.core import demanded
from rules.last_outpost.move.orders import Move
from rules.last_outpost.sequence.turns import Breach, NextTurn
from tests.games.last_outpost.scenes import MITE, ONE, QUIET, TWO, choices, hurt, scene, team

CONTACT = [6, 1, 1, 1, 1]  # at A, and the RN for its group


def alone(*units, **facts):
    return scene(NextTurn(), blue=team("core", *units or ["leader medikit"]), **facts)


def pair(*frames):
    blue = team("gate_a", "leader", "gunner")
    return scene(*frames, seats=[ONE, TWO], blue=blue, green=team("gate_b", "medic", commander=TWO))


def waiting_for(table):
    return {seat: prompt.name for seat in (ONE, TWO) for prompt in demanded(table.position.prompts(seat))}


def test_one_tap_passes_every_turn_up_to_the_first_contact():
    table = alone()
    table.answer(ONE, "tension", entrance="wait", dice=QUIET * 3 + CONTACT)
    assert (table.state.turn, table.asked(ONE)[0]) == (6, "orders")
    assert table.state.tension == {"a": 0, "b": 1, "c": 1, "d": 1}


def test_it_is_not_offered_with_an_enemy_on_the_map():
    table = alone(enemies={"a": [MITE]}, dice=[1])
    assert "wait" not in choices(table, "tension", "entrance")
    table.answer(ONE, "tension", dice=QUIET)
    assert [field.name for field in table.prompt(ONE, "orders").fields] == ["blue"]


@pytest.mark.parametrize(
    ("unit", "facts", "asked"),
    [
        ("leader", {}, "resupply"),
        ("leader medikit", {"change": hurt(u1=1)}, "orders"),
        ("leader medikit", {"turn": 14, "variants": {"scenario": 2}}, "relief"),
    ],
)
def test_it_stops_for_anything_that_needs_a_decision(unit, facts, asked):
    table = alone(unit, **facts)
    table.answer(ONE, "tension", entrance="wait", dice=QUIET)
    assert (table.asked(ONE)[0], table.state.standing_by) == (asked, [])


def test_a_commander_who_does_not_stand_by_keeps_the_tension_and_their_orders():
    table = pair(NextTurn())
    table.answer(ONE, "tension", entrance="wait")
    assert waiting_for(table) == {TWO: "tension"}
    table.answer(TWO, "tension", entrance="b", dice=QUIET)
    assert waiting_for(table) == {TWO: "orders"}
    table.answer(TWO, "orders", green="gate_c", wait=True, dice=QUIET + CONTACT)
    assert (table.state.turn, table.state.teams["green"].node) == (5, "gate_c")
    assert waiting_for(table) == {ONE: "orders", TWO: "orders"}


def test_a_commander_may_think_again():
    table = pair(NextTurn())
    table.answer(ONE, "tension", entrance="wait")
    table.answer(ONE, "resume")
    assert waiting_for(table) == {ONE: "tension"}


def test_a_commander_who_is_given_a_unit_is_asked_again():
    table = pair(Move(), Breach())
    table.answer(TWO, "orders", wait=True)
    table.answer(ONE, "transfer.blue", units=["u2"], to="green")
    assert table.state.standing_by == []
