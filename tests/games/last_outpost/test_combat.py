"""Combat Resolution, resources and caches. Dice fall in this order: Command, units, enemies, armour."""

import pytest

from rules.core import Illegal, Malformed
from rules.last_outpost.combat.rounds import Combat, coming_fight
from rules.last_outpost.resources.caches import Caches
from tests.games.last_outpost.scenes import (
    DRONE,
    FOUNDRY,
    MITE,
    ONE,
    RAVAGER,
    STALKER,
    choices,
    enemies,
    health,
    scene,
    team,
    toothless_mites,
)

OVER = ["tension"]  # what is asked once the scene's own phases are done


def at_the_gate(*units, against, **facts):
    return scene(Combat(), blue=team("gate_a", *units), enemies={"approach_a": against}, **facts)


def melee(*units, against, **facts):
    return scene(Combat(), blue=team("gate_a", *units), enemies={"gate_a": against}, **facts)


@pytest.mark.parametrize(("rn", "hits"), [(1, 0), (2, 1), (5, 2), (6, 3)])
def test_hits_are_ap_divided_by_skill_rounded_down_and_fire_lasts_one_round(rn, hits):
    table = at_the_gate("gunner", against=[MITE] * 4, dice=[rn])
    assert (enemies(table), table.asked(ONE)) == ({"approach_a": [MITE] * (4 - hits)}, OVER)


def test_enemies_two_links_away_are_out_of_range():
    assert scene(Combat(), blue=team("core", "gunner"), enemies={"approach_a": [MITE]}).asked(ONE) == OVER


def test_both_sides_strike_at_once():
    table = at_the_gate("gunner", against=[DRONE], race=FOUNDRY, dice=[2, 4])
    assert (enemies(table), health(table)) == ({}, {"Gunner": 3})


def test_melee_is_fought_to_the_end():
    table = melee("trooper", against=[STALKER], dice=[1, 1, 3, 3, 3, 1])
    assert (enemies(table), health(table), table.asked(ONE)) == ({}, {"Trooper": 2}, OVER)


def test_the_game_is_lost_when_every_unit_is_dead():
    table = melee("marksman", against=[STALKER], dice=[6])
    assert table.position.outcome.winner == "enemy"


def test_a_melee_in_which_neither_side_can_do_harm_ends():
    table = melee("marksman", against=[MITE], pack=toothless_mites)
    assert (enemies(table), table.asked(ONE)) == ({"gate_a": [MITE]}, OVER)


def test_units_in_melee_cannot_fire_out_even_after_winning_it():
    both = {"gate_a": [MITE], "approach_a": [MITE]}
    table = scene(Combat(), blue=team("gate_a", "trooper", "marksman"), enemies=both, dice=[3, 1])
    assert table.events[0].detail.startswith("Melee at Gate A, round 1")
    assert (enemies(table), table.asked(ONE)) == ({"approach_a": [MITE]}, OVER)


def test_enemies_in_melee_cannot_fire_out_even_after_winning_it():
    teams = {"blue": team("gate_a", "marksman"), "green": team("core", "gunner")}
    table = scene(Combat(), **teams, enemies={"gate_a": [DRONE, DRONE]}, race=FOUNDRY)
    table.answer(ONE, "fight", fight="fire.gate_a")
    table.answer(ONE, "round", dice=[1, 4, 4])
    assert (health(table), table.asked(ONE)) == ({"Gunner": 4}, OVER)


def test_the_players_choose_the_order_of_nodes_and_each_unit_acts_once():
    table = scene(
        Combat(), blue=team("core", "gunner", "trooper"), enemies={"gate_a": [MITE], "gate_b": [MITE]}
    )
    assert choices(table, "fight", "fight") == ["fire.gate_a", "fire.gate_b"]
    table.answer(ONE, "fight", fight="fire.gate_b")
    table.answer(ONE, "round", shooters=["u1"], dice=[2])
    assert (enemies(table), choices(table, "round", "shooters")) == ({"gate_a": [MITE]}, ["u2"])


def test_enemies_fire_at_units_that_hold_their_fire():
    table = at_the_gate("gunner stim", against=[DRONE], race=FOUNDRY)
    table.answer(ONE, "round", shooters=[], dice=[6])
    assert (health(table), table.state.unit("u1").acted) == ({"Gunner": 3}, False)


def test_command_points_buy_the_cheapest_hits_and_the_rest_keep():
    table = at_the_gate(
        "leader", "trooper", against=[MITE] * 4, dice=[6, 1, 2]
    )  # 3 points; the Leader is 3 AP short, the Trooper 1
    assert [(strike.command, strike.hits) for strike in table.state.volley.ours] == [(0, 0), (1, 1)]
    assert table.state.command == 2


@pytest.mark.parametrize(("post", "reached"), [("gate_a", True), ("core", True), ("gate_c", False)])
def test_command_reaches_the_leaders_node_and_the_next(post, reached):
    table = at_the_gate("gunner stim", against=[MITE], green=team(post, "leader"))
    assert ("command" in [field.name for field in table.prompt(ONE, "round").fields]) == reached


@pytest.mark.parametrize(("rn", "left"), [(1, 4), (2, 3)])
def test_armour_stops_a_hit_on_its_value_or_less(rn, left):
    table = at_the_gate("gunner", against=[RAVAGER], dice=[2, rn])
    assert table.state.enemies["approach_a"][0].health == left


def test_walls_give_every_unit_one_armour():
    table = at_the_gate(
        "gunner", against=[DRONE, DRONE], race=FOUNDRY, variants={"walls": True}, dice=[1, 4, 4, 1, 2]
    )
    assert health(table) == {"Gunner": 3}


def test_the_players_assign_the_hits_on_both_sides():
    table = melee("breacher", "marksman", against=[MITE, MITE, STALKER], dice=[4, 4, 4, 3])
    offered = {field.name: field.default for field in table.prompt(ONE, "wounds").fields}
    assert offered == {"type1": 2, "type2": 0, "u1": 3, "u2": 0, "always": None}
    with pytest.raises(Illegal, match="Assign exactly 3 hits to the squad, not 2"):
        table.answer(ONE, "wounds", u1=2)
    with pytest.raises(Illegal, match="Assign exactly 2 hits to the enemy, not 3"):
        table.answer(ONE, "wounds", type2=1)
    with pytest.raises(Malformed, match="Marksman: give a whole number from 0 to 2"):
        table.answer(ONE, "wounds", u1=0, u2=3)
    table.answer(ONE, "wounds", type1=0, type2=2, u1=1, u2=2, dice=[4, 1, 1])
    assert (health(table), enemies(table)) == ({"Breacher": 3}, {})


def test_fights_that_do_not_bear_on_each_other_and_offer_no_choice_roll_themselves():
    teams = {"blue": team("gate_a", "gunner"), "green": team("gate_c", "trooper")}
    table = scene(Combat(), **teams, enemies={"approach_a": [MITE], "approach_c": [MITE]}, dice=[2, 3])
    assert (enemies(table), table.asked(ONE)) == ({}, OVER)


def test_the_players_are_asked_while_command_points_could_go_to_either_fight():
    teams = {"blue": team("gate_a", "gunner"), "green": team("gate_c", "trooper")}
    both = {"approach_a": [MITE], "approach_c": [MITE]}
    table = scene(Combat(), **teams, gold=team("core", "leader medikit"), enemies=both)
    table.answer(ONE, "fight", fight="fire.approach_c")
    table.answer(ONE, "round", command=False, dice=[3, 2, 1])
    assert (enemies(table), table.asked(ONE)) == ({}, OVER)


def test_hits_fall_as_suggested_from_always_accept_until_someone_asks_again():
    table = melee("breacher smoke", against=[MITE] * 3 + [STALKER])
    table.answer(ONE, "round", dice=[2, 1, 1, 1, 1])
    table.answer(ONE, "wounds", always=True)
    table.answer(ONE, "round", dice=[2, 1, 1, 1])
    table.answer(ONE, "round", assign=True, dice=[2, 1, 1])
    assert table.asked(ONE) == ["wounds"]


def test_a_grenade_adds_hits_and_is_used_up():
    table = at_the_gate("bulwark grenade grenade", against=[MITE] * 3)
    table.answer(ONE, "round", use=["blue.grenade"])
    assert (enemies(table), table.state.unit("u1").kit) == ({"approach_a": [MITE]}, ["grenade"])


def test_a_stim_affects_only_its_carriers_team():
    table = at_the_gate("trooper stim", "gunner", against=[MITE] * 9, green=team("gate_a", "marksman"))
    table.answer(ONE, "round", use=["blue.stim"], dice=[1, 1, 1])
    assert [strike.hits for strike in table.state.volley.ours] == [1, 1, 0]


def test_smoke_covers_only_its_carriers_team():
    table = at_the_gate("trooper smoke", against=[DRONE] * 2, race=FOUNDRY, green=team("gate_a", "gunner"))
    table.answer(ONE, "round", use=["blue.smoke"], dice=[1, 1, 4, 4])
    table.answer(ONE, "wounds", u1=1, u2=1, dice=[1])
    assert health(table) == {"Trooper": 3, "Gunner": 3}


def test_a_melee_pauses_between_rounds_while_there_is_something_to_spend():
    table = melee("trooper medikit", against=[STALKER], dice=[1, 6])
    table.answer(ONE, "round", heal=["u1"], dice=[6, 3])
    assert (health(table), enemies(table)) == ({"Trooper": 1}, {})


def test_the_odds_are_those_of_the_dice():
    fight = coming_fight(at_the_gate("gunner stim", "trooper", against=[DRONE], race=FOUNDRY).state)
    assert (fight.our_odds.hits, fight.our_odds.any_hit) == pytest.approx((14 / 6, 1 - 2 / 36))
    assert (fight.their_odds.hits, fight.their_odds.any_hit) == pytest.approx((0.5, 0.5))


def test_a_cache_refills_two_resources_and_one_for_the_leader():
    table = scene(Caches(), blue=team("core", "leader", "trooper", "gunner"), green=team("gate_a", "medic"))
    table.answer(ONE, "resupply", u3_kit1="smoke", u3_kit2="smoke")
    kits = [unit.kit for unit in table.state.units]
    assert kits == [["medikit"], ["grenade", "medikit"], ["smoke", "smoke"], []]


def test_a_unit_that_fought_or_commanded_cannot_resupply():
    table = scene(
        Combat(), Caches(), blue=team("core", "leader", "gunner", "medic"), enemies={"gate_a": [MITE]}
    )
    table.answer(ONE, "round", shooters=["u2"], dice=[1, 2])
    assert [field.name for field in table.prompt(ONE, "resupply").fields] == ["u3_kit1", "u3_kit2"]


def test_without_the_medikit_cache_carried_kits_stay_and_no_more_are_had():
    table = scene(Caches(), blue=team("core", "medic medikit"), variants={"no_medikit_cache": True})
    assert "medikit" not in choices(table, "resupply", "u1_kit2")
    table.answer(ONE, "resupply")
    assert table.state.unit("u1").kit == ["medikit", "grenade"]
