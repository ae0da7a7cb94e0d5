"""The twelve class moves."""

import pytest

from rules.tdf.troopers import gear
from tests.games.tdf.scenes import (
    BUILDING,
    COPSE,
    CRIT,
    EAST,
    EMPTY,
    FIELD,
    HILL,
    MISS,
    SOUTH,
    WEAK,
    alien,
    bystander,
    corporal,
    gray,
    rural,
    trooper,
)


def test_run_and_gun_moves_then_attacks():
    scene = rural(corporal("run_and_gun"), bystander(), gray(SOUTH), gray(SOUTH))
    scene.act("move", WEAK, to=FIELD)
    assert scene.offered() == ["attack", "hold"]
    scene.act("attack", CRIT)
    assert (len(scene.mission.aliens), scene.to_act) == (1, "p2")


def test_run_and_gun_attacks_then_moves():
    scene = rural(corporal("run_and_gun"), bystander(), gray(), gray())
    scene.act("attack", CRIT)
    assert scene.offered() == ["move", "hold"]
    scene.act("move", WEAK, to=FIELD)
    assert (scene.trooper().at, scene.to_act) == (FIELD, "p2")


@pytest.mark.parametrize(("target", "size"), [(EMPTY, 2), (FIELD, 1)])
def test_cqb_adds_a_die_in_the_same_quadrant(target, size):
    scene = rural(corporal("cqb"), bystander(), gray(target))
    scene.act("attack", *[MISS] * (size - 1), CRIT)
    assert scene.mission.aliens == []


def test_flush_em_out_ignores_cover_but_not_armour():
    scene = rural(corporal("flush", FIELD), bystander(), alien("brute", BUILDING))
    scene.act("attack", CRIT)
    assert scene.alien().hp == 6 - (6 - 1)


def test_law_brings_a_rocket_launcher_beside_the_lmg():
    assert corporal("law").weapons == [gear.LMG, gear.AUTOFIRE, gear.ROCKET]
    assert gear.ROCKET not in corporal("suppression").weapons


def test_bulletstorm_attacks_again_at_one_die_less_and_may_change_target():
    scene = rural(corporal("bulletstorm"), bystander(), gray(hp=20), gray(), gray())
    scene.act("attack", CRIT, weapon="lmg", target=1)
    scene.act("attack", CRIT, WEAK, 1, weapon="lmg", target=2)
    assert ([alien.id for alien in scene.mission.aliens], scene.to_act) == ([1, 3], "p2")


@pytest.mark.parametrize(("weapon", "roll"), [("lmg", MISS), ("autofire", CRIT)])
def test_bulletstorm_needs_a_loaded_weapon_for_its_second_attack(weapon, roll):
    alone = rural(corporal("bulletstorm"), bystander(), gray(hp=20))
    with_law = rural(corporal("bulletstorm", moves=["bulletstorm", "law"]), bystander(), gray(hp=20))
    for scene in (alone, with_law):
        scene.act("attack", roll, weapon=weapon)
    assert alone.to_act == "p2"
    assert with_law.prompt("p1", "attack").fields[1].legal == ["rocket"]


def test_suppression_helps_everyone_against_that_quadrant_hit_or_miss_until_the_heavys_next_turn():
    scene = rural(corporal("suppression", EAST), trooper(FIELD, rank=3), gray(SOUTH), gray(EMPTY))
    scene.act("attack", MISS, weapon="lmg", target=1)
    scene.act("hold", MISS, CRIT, CRIT)
    assert scene.wounds(2) == 0
    scene.act("hold")
    scene.act("hold", CRIT, CRIT)
    assert scene.trooper().suppressing == []


@pytest.mark.parametrize(
    ("weapon", "dice", "damage"), [("sniper_rifle", [WEAK, WEAK], 8), ("pistol", [WEAK], 3)]
)
def test_headshot_makes_any_hit_maximum(weapon, dice, damage):
    scene = rural(corporal("headshot", moves=["headshot", "gunslinger"]), bystander(), gray(hp=20))
    scene.act("attack", *dice, weapon=weapon)
    assert scene.alien().hp == 20 - damage


@pytest.mark.parametrize(("kind", "size"), [("reptilian", 2), ("xenomorph", 1)])
def test_low_profile_adds_a_die_against_fire_but_not_melee(kind, size):
    scene = rural(corporal("low_profile"), alien(kind))
    scene.act("hold", *[MISS] * (size - 1), CRIT)
    assert scene.wounds() == 0


def test_gunslinger_fires_the_pistol_twice_with_no_penalty():
    scene = rural(corporal("gunslinger"), bystander(), gray(hp=20))
    scene.act("attack", CRIT, weapon="pistol")
    assert scene.prompt("p1", "attack").fields[1].legal == ["pistol"]
    scene.act("attack", CRIT)
    assert (scene.alien().hp, scene.to_act) == (14, "p2")


@pytest.mark.parametrize(("weapon", "dice"), [("pistol", [MISS]), ("sniper_rifle", [CRIT, CRIT])])
def test_gunslinger_has_no_second_shot_after_a_miss_or_another_weapon(weapon, dice):
    scene = rural(corporal("gunslinger"), bystander(), gray(hp=20))
    scene.act("attack", *dice, weapon=weapon)
    assert scene.to_act == "p2"


def test_smoke_is_free_once_a_turn_adjacent_and_lasts_until_the_next_turn():
    scene = rural(corporal("smoke", FIELD), gray(HILL), gray(COPSE), table_runs_aliens=True)
    assert FIELD not in scene.prompt("p1", "smoke").fields[0].legal
    scene.act("smoke", square=EMPTY)
    assert "smoke" not in scene.offered()
    scene.act("move", WEAK, to=EMPTY)
    scene.act("alien", CRIT, action="plasma_rifle-1")
    scene.act("alien", MISS, CRIT, action="plasma_rifle-1")
    assert (scene.wounds(), scene.trooper().smoke, "smoke" in scene.offered()) == (0, "", True)


def test_smoke_does_not_stack_or_stop_claws():
    squad = corporal("smoke", FIELD), corporal("smoke", HILL), trooper()
    scene = rural(*squad, gray(), alien("xenomorph"))
    for _ in range(2):
        scene.act("smoke", square=EMPTY)
        scene.act("hold")
    scene.act("hold", MISS, CRIT, CRIT)
    assert scene.wounds(3) == 0


def test_medic_spends_the_action_to_heal_anyone_living_in_the_quadrant():
    scene = rural(corporal("medic", hp=2, max_hp=6), trooper(hp=1), trooper(FIELD, hp=1), trooper(hp=0))
    assert scene.prompt("p1", "heal").fields[0].legal == ["1", "2"]
    scene.act("heal", patient=2)
    assert (scene.trooper(2).hp, scene.to_act) == (4, "p2")


def test_rally_is_free_once_a_round_for_another_troopers_next_roll():
    scene = rural(corporal("rally"), trooper(EAST), trooper(EAST))
    assert scene.prompt("p1", "rally").fields[0].legal == ["2", "3"]
    scene.act("rally", comrade=2)
    assert scene.offered() == ["move", "hold"]
    scene.act("hold")
    scene.act("move", MISS, WEAK, to=SOUTH)
    scene.act("hold")
    assert (scene.trooper(2).rallied, "rally" in scene.offered()) == (False, True)


def test_rally_also_helps_a_defence():
    scene = rural(trooper(rallied=True), gray())
    scene.act("hold", MISS, CRIT)
    assert (scene.wounds(), scene.trooper().rallied) == (0, False)
