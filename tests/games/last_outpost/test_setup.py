"""Initial Setup, and sharing the squad out."""

import pytest

from rules.core import Illegal, Malformed, demanded
from rules.last_outpost import GAME
from tests.games.last_outpost.scenes import MITE, ONE, STALKER, TWO, choices, enemies, posts
from tests.support.sitting import Sitting

NOBODY = {f"buy_{kind}": 0 for kind in ("trooper", "gunner", "breacher", "medic", "grenadier")}


def begin(players=1, **options):
    return Sitting.begin(GAME, players, dice=[1], enemy=1, **options)


def test_a_class_b_group_starts_on_node_c():
    assert enemies(begin()) == {"c": [MITE] * 5 + [STALKER]}


def test_the_easy_variant_has_no_opening_group():
    assert enemies(begin(no_opening_group=True)) == {}


@pytest.mark.parametrize(("rn", "race"), [(1, "The Brood"), (2, "The Foundry")])
def test_the_race_is_rolled_for_unless_the_host_chose_it(rn, race):
    assert Sitting.begin(GAME, dice=[rn]).state.race.name == race
    assert Sitting.begin(GAME, enemy=rn).state.race.name == race


def test_a_squad_may_cost_110_points_and_no_more():
    table = begin()
    with pytest.raises(Illegal, match="costs 111 points, and the most is 110"):
        table.answer(ONE, "build", **NOBODY | {"buy_commando": 1, "buy_marksman": 5})
    table.answer(ONE, "build", **NOBODY | {"buy_commando": 1, "buy_marksman": 4, "buy_trooper": 1})
    assert table.state.pack.cost([unit.kind for unit in table.state.units]) == 110


def test_110_points_buy_six_or_seven_units():
    pack = begin().state.pack
    costs = [unit.cost for unit in pack.units if unit.key != "leader"]
    budget = 110 - pack.unit["leader"].cost
    assert 5 * sorted(costs)[-2] <= budget < 7 * min(costs)
    assert {len(squad.units) for squad in pack.squads} == {6, 7}


def test_a_limited_unit_cannot_be_bought_twice():
    with pytest.raises(Malformed, match="Commando: give a whole number from 0 to 1"):
        begin().answer(ONE, "build", **NOBODY | {"buy_commando": 2})


def test_a_unit_carries_two_resources_and_the_leader_one_with_no_limit_for_the_squad():
    table = begin()
    table.answer(ONE, "squad")
    slots = [field.name for field in table.prompt(ONE, "deploy").fields if "kit" in field.name]
    table.answer(ONE, "deploy", seed=0, **dict.fromkeys(slots, "grenade"))
    assert [len(unit.kit) for unit in table.state.units] == [1, 2, 2, 2, 2, 2, 2]


def test_up_to_four_teams_are_placed_freely_on_the_five_outpost_nodes():
    table = begin()
    table.answer(ONE, "squad")
    assert choices(table, "deploy", "blue") == ["core", "gate_a", "gate_b", "gate_c", "gate_d"]
    assert choices(table, "deploy", "u1_team") == ["blue", "green", "gold", "violet"]
    table.answer(ONE, "deploy", seed=0, u2_team="violet", blue="gate_a", green="gate_a", violet="gate_d")
    assert posts(table) == {"blue": "gate_a", "green": "gate_a", "gold": "gate_b", "violet": "gate_d"}


@pytest.mark.parametrize("squad", range(3))
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_player_gets_a_team_and_the_first_seat_the_leader(players, squad):
    table = begin(players)
    table.answer(TWO, "squad", squad=squad)
    green = table.state.members("green")[0]
    table.answer(ONE, "deploy", **({"u1_team": "green"} if table.state.units_of(ONE)[1:] else {}))
    table.answer(
        TWO, "deploy", seed=0, **({f"{green.id}_team": "blue"} if table.state.units_of(TWO)[1:] else {})
    )
    for seat in table.state.seats[2:]:
        table.answer(seat, "deploy", seed=0)
    state = table.state
    assert all(state.teams_of(seat) for seat in state.seats)
    assert state.leader.team in state.teams_of(ONE)


def test_there_must_be_a_team_for_each_player():
    table = begin(2)
    table.answer(ONE, "squad")
    with pytest.raises(Illegal, match="each player has one"):
        table.answer(TWO, "deploy", **{f"{unit.id}_team": "blue" for unit in table.state.units_of(TWO)})


def test_the_siege_begins_only_when_each_player_has_placed_their_own_teams():
    table = begin(2)
    table.answer(ONE, "squad")
    table.answer(ONE, "deploy", blue="gate_a")
    assert (table.state.turn, table.asked(ONE), table.prompt(TWO, "deploy").button) == (
        0,
        [],
        "Begin the siege",
    )
    table.answer(TWO, "deploy", green="gate_d", seed=0)
    assert (table.state.turn, posts(table)["blue"], posts(table)["green"]) == (1, "gate_a", "gate_d")


def test_anyone_may_settle_a_shared_choice_but_only_the_first_seat_must():
    table = begin(2)
    assert table.asked(ONE) == table.asked(TWO) == ["squad", "build"]
    assert all(prompt.shared for prompt in table.position.prompts(TWO))
    assert demanded(table.position.prompts(ONE))
    assert not demanded(table.position.prompts(TWO))
