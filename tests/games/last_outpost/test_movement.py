"""Move Units & Recreate Teams, and the reinforcements of Scenario 2."""

import pytest

from rules.core import Illegal
from rules.last_outpost.move.orders import Move
from rules.last_outpost.presentation.tokens import reach
from tests.games.last_outpost.scenes import MITE, ONE, TWO, choices, health, hurt, posts, scene, team


def two_teams(**facts):
    return scene(Move(), blue=team("core", "leader", "trooper"), green=team("gate_a", "gunner"), **facts)


def test_a_team_moves_one_link_and_only_inside_the_outpost():
    table = two_teams()
    assert choices(table, "orders", "green") == ["gate_a", "core", "gate_b", "gate_d"]
    table.answer(ONE, "orders", blue="gate_c", green="gate_b")
    assert posts(table) == {"blue": "gate_c", "green": "gate_b"}


def test_a_team_that_has_moved_neither_moves_again_nor_transfers_out():
    table = two_teams()
    table.answer(ONE, "march.blue", to="gate_b")
    assert table.asked(ONE) == ["orders", "transfer.green", "march.green"]
    assert choices(table, "orders", "blue") == ["gate_b"]


def test_a_unit_may_join_a_team_that_has_moved():
    table = two_teams()
    table.answer(ONE, "march.blue", to="gate_b")
    table.answer(ONE, "transfer.green", units=["u3"], to="blue")
    assert len(table.state.members("blue")) == 3


def test_a_transferred_unit_cannot_ride_with_its_new_team_or_transfer_again():
    table = two_teams()
    table.answer(ONE, "transfer.blue", units=["u2"], to="green")
    assert choices(table, "transfer.green", "units") == ["u3"]
    with pytest.raises(Illegal, match="A unit of Green team has already moved"):
        table.answer(ONE, "orders", green="gate_b")
    table.answer(ONE, "orders", blue="gate_c")
    assert posts(table) == {"blue": "gate_c", "green": "gate_a"}


def test_a_transfer_reaches_only_the_next_node():
    table = scene(Move(), blue=team("gate_c", "leader"), green=team("gate_a", "gunner"))
    assert choices(table, "transfer.blue", "to") == ["new.gate_c", "new.core", "new.gate_b", "new.gate_d"]


def test_an_empty_team_is_gone():
    table = two_teams()
    table.answer(ONE, "transfer.green", units=["u3"], to="blue")
    assert posts(table) == {"blue": "core"}


def test_a_unit_may_start_a_team_while_there_are_fewer_than_four():
    table = two_teams(gold=team("gate_b", "medic", "sapper"))
    table.answer(ONE, "transfer.blue", units=["u2"], to="new.gate_d")
    assert posts(table)["violet"] == "gate_d"
    assert choices(table, "transfer.gold", "to") == ["blue", "green"]


@pytest.mark.parametrize("order", [(ONE, TWO), (TWO, ONE)])
def test_commanders_give_orders_at_once_each_to_their_own_teams(order):
    table = scene(
        Move(), seats=[ONE, TWO], blue=team("core", "leader"), green=team("core", "medic", commander=TWO)
    )
    orders = {ONE: {"blue": "gate_a"}, TWO: {"green": "gate_b"}}
    for seat in order:
        assert [field.name for field in table.prompt(seat, "orders").fields] == [*orders[seat], "wait"]
        table.answer(seat, "orders", **orders[seat])
    assert posts(table) == {"blue": "gate_a", "green": "gate_b"}


def test_the_leader_returns_to_the_first_seat_and_nobody_is_left_idle():
    table = scene(
        Move(), seats=[ONE, TWO], blue=team("core", "medic"), green=team("core", "leader", commander=TWO)
    )
    assert (table.state.teams_of(ONE), table.state.teams_of(TWO)) == (["green"], ["blue"])


def test_leaving_a_node_to_the_enemy_carries_a_warning():
    field = two_teams(enemies={"gate_a": [MITE]}).prompt(ONE, "orders").fields[1]
    assert [choice.warning for choice in field.choices[:2]] == ["", "leaves Gate A to the enemy"]


def test_a_medikit_heals_only_its_carriers_team():
    blue, green = team("core", "leader"), team("core", "trooper medikit", "gunner", "breacher")
    table = scene(Move(), blue=blue, green=green, change=hurt(u1=1, u3=1, u4=1))
    assert choices(table, "orders", "heal") == ["u3", "u4"]
    with pytest.raises(Illegal, match="Green team has no MediKit left for Breacher"):
        table.answer(ONE, "orders", heal=["u3", "u4"])
    table.answer(ONE, "orders", heal=["u3"])
    assert (health(table)["Gunner"], table.state.unit("u2").kit) == (2, [])


def test_a_medic_adds_one_to_the_teams_medikits():
    table = scene(Move(), blue=team("core", "gunner medikit", "medic"), change=hurt(u1=1))
    table.answer(ONE, "orders", heal=["u1"])
    assert health(table)["Gunner"] == 3


@pytest.mark.parametrize(("scenario", "turn"), [(1, 15), (2, 14), (2, 16)])
def test_no_relief_comes_but_on_turn_15_of_scenario_2(scenario, turn):
    assert "relief" not in two_teams(turn=turn, variants={"scenario": scenario}).asked(ONE)


def test_scenario_2_brings_20_points_of_units_and_the_rest_lapse():
    table = two_teams(turn=15, variants={"scenario": 2})
    table.answer(ONE, "relief", unit="trooper", to="new.gate_d", new_kit1="smoke", new_kit2="nothing")
    recruit = table.state.units[-1]
    assert (recruit.name, table.state.node_of(recruit), recruit.kit) == ("Trooper 2", "gate_d", ["smoke"])
    assert table.asked(ONE)[0] == "orders"


def test_relief_goes_on_while_the_points_last():
    table = two_teams(turn=15, variants={"scenario": 2}, pack=lambda pack: pack["units"][1].update(cost=6))
    table.answer(ONE, "relief", unit="trooper")
    assert choices(table, "relief", "unit") == ["trooper", "medic", "sapper", "nothing"]
    table.answer(ONE, "relief", unit="nothing")
    assert (len(table.state.units), table.asked(ONE)[0]) == (4, "orders")


def test_a_reinforcement_brings_its_own_kit_and_no_team_is_lit_while_it_is_chosen():
    table = two_teams(turn=15, variants={"scenario": 2})
    assert "blue" not in reach(table.view(ONE))
    table.answer(ONE, "relief", unit="sapper")
    assert table.state.units[-1].kit == ["smoke", "smoke"]
