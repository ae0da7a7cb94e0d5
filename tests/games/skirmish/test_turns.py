"""The Activation Deck, officers, Drones, Tactical Objectives and the end of a turn."""

import pytest

from rules.skirmish.combat.attacks import cover
from rules.skirmish.turns.activation_deck import DrawCard, deck
from tests.games.skirmish.scenes import (
    PACK,
    STEADY_SHOT,
    E,
    activate,
    asked,
    change,
    dice,
    marker,
    move,
    preview,
    scene,
    trooper,
    unit,
)

FAR = trooper(850, 50)
MISS = dice(0, STEADY_SHOT + E)
HOUSE = PACK.house


def test_the_deck_has_a_card_for_each_combatant_yet_to_act_and_three_patrols():
    sitting = scene(
        [trooper(450, 600), trooper(400, 600)], [FAR, trooper(800, 50), trooper(0, 0, fate="fallen")]
    )
    assert deck(sitting.state.battle) == ["red", "blue", "blue", "patrol", "patrol", "patrol"]


def test_the_turn_ends_on_the_third_patrol_and_the_deck_is_whole_again():
    red, blue = [trooper(450, 600), trooper(400, 600)], [FAR, trooper(800, 50)]
    two, three = (scene(red, blue, then=[DrawCard()]) for _ in range(2))
    two.answer("red", "end", dice=[4, 4, 2])
    three.answer("red", "end", dice=[4, 4, 4, 1])
    assert (two.state.battle.turn, two.state.battle.patrols, asked(two, "blue")) == (1, 2, ["activate"])
    assert (three.state.battle.turn, len(deck(three.state.battle))) == (2, 4 + 3)
    assert {one.reaction for one in three.state.battle.units.values()} == {"ready"}


def last_activation(red, blue, **more):
    return scene(red, [{**one, "activated": True} for one in blue], then=[DrawCard()], **more)


def test_the_turn_ends_when_everyone_has_activated_and_the_game_after_five():
    fourth, fifth = (last_activation([trooper(450, 600)], [FAR], turn=turn) for turn in (4, 5))
    fourth.answer("red", "end", dice=[1])
    fifth.answer("red", "end")
    assert (fourth.state.battle.turn, fourth.position.outcome) == (5, None)
    assert fifth.position.outcome.winner == "draw"


@pytest.mark.parametrize(("first", "fate"), [("Red's Regeneration", "fighting"), ("Blue's Blight", "fallen")])
def test_the_last_active_player_orders_the_end_of_turn_effects(first, fate):
    red = [trooper(450, 600, hp=1, effects={"regenerate": 1}), trooper(50, 850, activated=True)]
    sitting = last_activation(red, [trooper(450, 540, effects={"blight": 5})])
    sitting.answer("red", "end")
    choices = sitting.prompt("red", "effects").fields[0].choices
    sitting.answer("red", "effects", effect=next(c.value for c in choices if c.label == first), seed=0)
    assert unit(sitting, "r1").fate == fate


def commands_given(stars, markers=()):
    allies = [trooper(x, 650) for x in (350, 400, 450, 500)]
    sitting = scene([trooper(450, 600, stars=stars), *allies, trooper(50, 850)], [FAR], markers=markers)
    sitting.answer("red", "end")
    assert "r6" not in sitting.prompt("red", "command").fields[0].legal
    while asked(sitting, "red"):
        sitting.answer("red", "command")
        sitting.answer("red", "end")
    return sum(one.activated for one in sitting.state.battle.roster("red")) - 1


def test_an_officer_activates_a_nearby_ally_for_each_star():
    assert (commands_given(1), commands_given(3)) == (1, 3)


def test_a_comms_relay_adds_a_star():
    assert commands_given(1, [marker("relay", 450, 570, holder="r1")]) == 2


def test_a_patrol_moves_the_drone_toward_the_nearest_combatant_that_fired():
    blue = [trooper(450, 400), trooper(100, 500)]
    sitting = scene([trooper(450, 600)], blue, drone=(50, 600), then=[DrawCard()])
    sitting.answer("red", "fire", target="b1", dice=MISS)
    sitting.answer("red", "end", dice=[3, 1])
    assert sitting.state.battle.sides["red"].drone == (50 + 10 * HOUSE.drone_move, 600)


def test_attacking_near_a_drone_draws_its_fire():
    sitting = scene([trooper(450, 600)], [trooper(450, 400)], drone=(500, 600))
    assert preview(sitting, "red", "fire").warnings == ("A Drone will fire on you.",)
    sitting.answer("red", "fire", dice=MISS + dice(3, HOUSE.drone_dice) + dice(1, E))
    assert unit(sitting, "r1").hp == 3


@pytest.mark.parametrize(
    ("ally", "markers"),
    [
        (trooper(100, 600), [marker("ecm", 100, 570, holder="r2")]),
        (trooper(400, 600, effects={"jamming": 15}), []),
    ],
)
def test_counter_measures_or_a_hacker_ignore_pacification(ally, markers):
    sitting = scene([trooper(450, 600), ally], [trooper(450, 400)], markers=markers, drone=(500, 600))
    sitting.answer("red", "fire", dice=MISS)
    assert unit(sitting, "r1").hp == 5


def test_only_infantry_in_contact_controls_an_objective_and_only_one_at_a_time():
    red = [trooper(450, 600, vehicle=True), trooper(350, 500)]
    sitting = scene(red, [trooper(550, 500)], markers=[marker("shield", 450, 500)])
    holders = []
    for id, place in (("r1", (450, 541)), ("r2", (420, 500)), ("b1", (480, 495)), ("r2", (300, 500))):
        activate(sitting, id)
        move(sitting, place, seat=unit(sitting, id).seat)
        holders.append(sitting.state.battle.marker("t1").holder)
    assert holders == [None, "r2", "r2", "b1"]


def test_a_munitions_dump_adds_one_die_to_one_shot_each_turn():
    dump = marker("munitions", 100, 570, holder="r2")
    sitting = scene([trooper(450, 600), trooper(100, 600)], [trooper(300, 450)], markers=[dump])
    sitting.answer("red", "fire", dice=[1, *MISS])
    activate(sitting, "r2")
    assert [field.name for field in sitting.prompt("red", "fire").fields] == ["target"]


def test_a_satellite_link_pays_reinforcement_points_once():
    sitting = last_activation(
        [trooper(450, 600)], [FAR], markers=[marker("satellite", 450, 570, holder="r1")]
    )
    sitting.answer("red", "end", dice=dice(2, 3))
    assert "marshal" not in sitting.prompt("red", "reinforce").fields[0].legal
    sitting.answer("red", "reinforce", profile="cadet")
    sitting.answer("red", "reinforce", profile="cadet", dice=[1])
    battle = sitting.state.battle
    assert [battle.sides["red"].zone_holds(battle.units[id].at) for id in ("r2", "r3")] == [True, True]
    sitting.answer("red", "activate", unit="r1")
    sitting.answer("red", "end", dice=[4, 4, 4, 1])
    assert (sitting.state.battle.turn, asked(sitting, "red")) == (3, ["activate"])


def test_a_shield_gives_2_cover_to_allied_junior_infantry_within_10_cm():
    red = [trooper(450, 530), trooper(581, 500, rank=2), trooper(318, 500), trooper(400, 450, rank=3)]
    red.append(trooper(500, 450, vehicle=True))
    battle = scene(red, [trooper(450, 400)], markers=[marker("shield", 450, 500, holder="r1")]).state.battle
    enemy = battle.units["b1"]
    assert [cover(battle, enemy, one) for one in battle.roster("red")] == [2, 2, 0, 0, 0]
    assert cover(battle, battle.units["r1"], enemy) == 0


def test_a_weapons_emplacement_is_r30_b6_p8_for_its_holder():
    emplacement = marker("emplacement", 450, 630, holder="r1")
    sitting = scene([trooper(450, 600, gun=None)], [trooper(450, 268)], markers=[emplacement])
    assert preview(sitting, "red", "fire").attack.pool.text == "A 3 + P 8 + B 6"
    change(sitting, "b1", at=(450, 267))
    assert "fire" not in asked(sitting, "red")
