"""Move, attack, aim, reload, terrain and gear."""

import pytest

from rules.core import Illegal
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
    UFO,
    WEAK,
    WEST,
    alien,
    bystander,
    corporal,
    gray,
    pistol_gray,
    rural,
    trooper,
)


def test_a_missed_move_still_moves_and_draws_fire_from_every_alien_in_range():
    scene = rural(
        trooper(FIELD, hp=9), bystander(), gray(COPSE), pistol_gray(COPSE), gray(WEST), pistol_gray()
    )
    scene.act("move", MISS, MISS, 1, MISS, 3, to=EMPTY)
    assert (scene.trooper().at, scene.wounds()) == (EMPTY, (1 + 1) + 3)


def test_aliens_found_by_a_missed_move_attack_too():
    scene = rural(trooper(FIELD), bystander(), unexplored=[EMPTY], invader="reptilian")
    scene.act("move", MISS, 4, 4, 1, MISS, 2, to=EMPTY)
    assert scene.wounds() == 3


@pytest.mark.parametrize("roll", [MISS, WEAK, CRIT])
def test_each_alien_in_a_copse_ambushes_once_whatever_the_move(roll):
    scene = rural(trooper(), bystander(), gray(COPSE), gray(COPSE))
    scene.act("move", roll, CRIT, MISS, 2, to=COPSE)
    assert scene.wounds() == 2 + 1 - 1
    assert scene.said().count("Ambush!") == 2


def test_the_ambush_comes_before_other_attacks_and_aliens_keep_their_turn():
    scene = rural(trooper(), gray(BUILDING), gray(COPSE))
    scene.act("move", MISS, CRIT, CRIT, CRIT, CRIT, to=COPSE)
    attacks = [line.partition(" misses")[0] for line in scene.heard(None) if "misses" in line]
    assert attacks == ["Ambush! Gray 2", "Caught moving! Gray 1", "Gray 1", "Gray 2"]


def test_aliens_entering_a_copse_are_not_ambushed():
    scene = rural(trooper(COPSE), alien("xenomorph", EMPTY))
    scene.act("hold")
    assert (scene.alien().at, scene.alien().hp) == (COPSE, 5)


@pytest.mark.parametrize(("move", "damage"), [(WEAK, 6 - 2 - 1), (CRIT, 6 - 1)])
def test_a_critical_move_flanks_for_the_whole_squad(move, damage):
    scene = rural(trooper(FIELD), trooper(FIELD), bystander(), alien("reptilian", BUILDING, hp=9))
    scene.act("move", move, to=BUILDING)
    scene.act("attack", CRIT)
    assert scene.alien().hp == 9 - damage


def test_flanking_ends_when_the_flanker_leaves():
    scene = rural(trooper(BUILDING), bystander(), gray(BUILDING, flanked_by=[1]))
    scene.act("move", WEAK, to=FIELD)
    assert scene.alien().flanked_by == []


def test_flanking_ends_when_the_flanker_dies():
    scene = rural(trooper(BUILDING), gray(BUILDING, flanked_by=[1]))
    scene.act("hold", MISS, 6)
    assert (scene.trooper().hp, scene.alien().flanked_by) == (0, [])


def test_flanking_ends_when_the_alien_leaves():
    scene = rural(trooper(BUILDING), gray(BUILDING, flanked_by=[1]), table_runs_aliens=True)
    scene.act("hold")
    scene.act("alien", action=COPSE)
    assert scene.alien().flanked_by == []


@pytest.mark.parametrize(
    ("at", "damage"), [(EMPTY, 4), (FIELD, 5), (COPSE, 3), (BUILDING, 2), (UFO, 2), (HILL, 4)]
)
def test_terrain_changes_damage_for_both_sides_even_at_close_range(at, damage):
    scene = rural(trooper(at, hp=9), pistol_gray(at, hp=9))
    scene.act("attack", WEAK, 4, MISS, 4)
    assert (9 - scene.alien().hp, scene.wounds()) == (damage, damage)


def test_damage_is_never_below_zero_and_a_hopeless_shot_says_so():
    scene = rural(corporal("gunslinger", BUILDING), bystander(), alien("reptilian", BUILDING))
    assert scene.forecast("attack", weapon="pistol").warning == "0 damage possible."
    scene.act("attack", WEAK, 1, weapon="pistol")
    assert scene.alien().hp == 4


@pytest.mark.parametrize(("target", "size"), [(EMPTY, 2), (HILL, 1)])
def test_a_hill_adds_a_die_against_other_quadrants(target, size):
    scene = rural(trooper(HILL), bystander(), gray(target))
    scene.act("attack", *[MISS] * (size - 1), CRIT)
    assert scene.mission.aliens == []


def test_a_miss_empties_the_weapon_and_leaves_every_other_action():
    scene = rural(trooper(), gray(FIELD))
    scene.act("attack", MISS, CRIT)
    assert (scene.alien().hp, scene.offered()) == (3, ["reload", "move", "aim", "hold"])


@pytest.mark.parametrize(
    ("dice", "wounds", "next_seat"), [([MISS, MISS, 1], 2, "p2"), ([WEAK], 0, "p2"), ([CRIT], 0, "p1")]
)
def test_a_reload_always_works_but_may_draw_fire_or_leave_time_to_act(dice, wounds, next_seat):
    scene = rural(trooper(unloaded=["rifle"]), bystander(), gray(FIELD), gray(WEST))
    scene.act("reload", *dice)
    assert (scene.trooper().unloaded, scene.wounds(), scene.to_act) == ([], wounds, next_seat)


def test_aim_adds_a_die_to_the_next_attack_on_that_alien_only_and_survives_a_move():
    scene = rural(trooper(FIELD), pistol_gray(FIELD, hp=9), pistol_gray(FIELD, hp=9))
    scene.act("aim", CRIT, CRIT, target=1)
    assert scene.prompt("p1", "aim").fields[0].legal == ["2"]
    scene.act("attack", WEAK, 1, CRIT, CRIT, target=2)
    scene.act("move", WEAK, CRIT, CRIT, to=EMPTY)
    scene.act("attack", MISS, WEAK, 1, CRIT, CRIT, target=1)
    assert (scene.alien().hp, scene.trooper().aim) == (7, None)


def test_aim_is_lost_when_its_alien_dies():
    scene = rural(trooper(), trooper(), gray())
    scene.act("aim")
    scene.act("attack", CRIT)
    assert scene.trooper().aim is None


@pytest.mark.parametrize(
    ("move", "weapon", "faces", "rolled", "maximum", "reach"),
    [
        ("gunslinger", "pistol", [2], 2, 3, 0),
        ("flush", "rifle", [2], 2, 6, 1),
        ("flush", "shotgun", [2], 4, 8, 0),
        ("law", "lmg", [2], 4, 8, 1),
        ("low_profile", "sniper_rifle", [2], 4, 8, 2),
        ("law", "rocket", [1, 2, 3], 6, 18, 1),
        ("medic", "grenade", [1, 2], 3, 12, 0),
    ],
)
def test_each_weapon_has_its_damage_maximum_and_range(move, weapon, faces, rolled, maximum, reach):
    def facing(at):
        primary = {"weapon": weapon} if weapon == "shotgun" else {}
        return rural(corporal(move, EAST, **primary), bystander(), gray(at, hp=30))

    by_distance = [EAST, SOUTH, WEST, BUILDING]
    for dice, damage in (([WEAK, *faces], rolled), ([CRIT], maximum)):
        scene = facing(by_distance[reach])
        scene.act("attack", *dice, weapon=weapon)
        assert 30 - scene.alien().hp == damage + (by_distance[reach] == SOUTH)
    too_far = facing(by_distance[reach + 1])
    assert "attack" not in too_far.offered() or weapon not in too_far.prompt("p1", "attack").fields[1].legal


def test_a_shot_out_of_range_is_refused_with_the_reason():
    scene = rural(corporal("medic"), gray(), gray(FIELD), gray(EAST))
    with pytest.raises(Illegal, match="Gray 2 is out of range of the grenade"):
        scene.act("attack", target=2, weapon="grenade")
    with pytest.raises(Illegal, match="Gray 3 is out of range"):
        scene.act("attack", target=3, weapon="rifle")


def test_a_far_weapon_loses_a_die_in_its_own_quadrant():
    scene = rural(corporal("low_profile"), bystander(), gray())
    scene.act("attack", CRIT, MISS)
    assert scene.trooper().unloaded == ["sniper_rifle"]


def test_an_area_attack_rolls_once_for_every_alien_there_and_spares_troopers():
    aliens = alien("brute", COPSE), alien("brute", COPSE, flanked_by=[2]), alien("servitor", COPSE), gray()
    scene = rural(corporal("law"), trooper(COPSE), *aliens)
    scene.act("attack", WEAK, 1, 2, 2, weapon="rocket", target=1)
    assert [(alien.id, alien.hp) for alien in scene.mission.aliens] == [(1, 3), (2, 2), (4, 3)]
    assert (scene.wounds(2), scene.trooper().scored) == (0, 1)


def test_a_single_weapon_is_empty_after_a_hit_and_can_be_reloaded():
    scene = rural(corporal("law"), gray())
    scene.act("attack", CRIT, weapon="rocket")
    assert scene.trooper().unloaded == ["rocket"]
    scene.act("reload", WEAK)
    assert gear.ROCKET in scene.trooper().loaded


@pytest.mark.parametrize(("weapon", "left", "unloaded"), [("lmg", 1, []), ("autofire", 0, ["lmg"])])
def test_autofire_gains_area_and_empties_the_lmg(weapon, left, unloaded):
    scene = rural(corporal("law"), bystander(), gray(), gray())
    scene.act("attack", WEAK, 1, weapon=weapon)
    assert (len(scene.mission.aliens), scene.trooper().unloaded) == (left, unloaded)


def test_support_has_three_grenades_and_a_miss_spends_one():
    scene = rural(corporal("medic"), gray())
    for _ in range(3):
        scene.act("attack", MISS, CRIT, weapon="grenade")
    assert scene.trooper().loaded == [gear.RIFLE]
    assert "reload" not in scene.offered()


def test_the_forecast_gives_the_pool_its_reasons_and_the_odds():
    forecast = rural(trooper(HILL, aim=1), alien("reptilian", UFO, hp=3)).forecast("attack")
    assert (forecast.pool.reasons, forecast.pool.percents) == (
        "Marksmanship 1, +1D aim, +1D high ground",
        [13, 45, 42],
    )
    assert forecast.outcomes == ("must reload", "0–3 damage", "3 damage")
    assert forecast.note == "50% to kill. Damage −2 heavy cover, −1 armour."


def test_the_forecast_warns_of_an_ambush_known_or_possible():
    assert "Ambush! 2 aliens" in rural(trooper(), gray(COPSE), gray(COPSE)).forecast("move", to=COPSE).warning
    unknown = rural(trooper(), unexplored=[COPSE]).forecast("move", to=COPSE)
    assert "ambush" in unknown.warning
    assert "75% to find aliens" in unknown.note
    assert rural(trooper()).forecast("move", to=COPSE).warning == ""
