"""The seven direct orders."""

import pytest

from rules.core import Illegal
from rules.skirmish.battlefield.geometry import length
from rules.skirmish.combat.pools import chance_to_double, chance_to_lead
from tests.games.skirmish.scenes import (
    BLOW,
    COVER,
    SHOT,
    STEADY_SHOT,
    A,
    E,
    W,
    asked,
    dice,
    marker,
    move,
    preview,
    scene,
    sentry,
    trooper,
    unit,
    wall,
)

FAR = trooper(850, 50)


def duel(blue=None, **more):
    return scene([trooper(450, 600)], [blue or trooper(450, 400)], **more)


def test_a_move_is_at_most_20_cm():
    sitting = duel(FAR)
    with pytest.raises(Illegal, match=r"20\.1 cm, and a move is at most 20"):
        move(sitting, (450, 399))
    move(sitting, (450, 400))
    assert unit(sitting, "r1").at == (450, 400)
    assert "move" not in asked(sitting, "red")


def test_a_path_goes_round_scenery_and_is_measured_that_way():
    sitting = duel(FAR, scenery=[wall(400, 520, 500, 560)])
    assert 150 < length(preview(sitting, "red", "move", goal="exact", path=[(490, 495)]).route) <= 200
    for place, reason in (((450, 420), "a move is at most"), ((450, 570), "overlap blocking scenery")):
        with pytest.raises(Illegal, match=reason):
            move(sitting, place)


def test_waypoints_are_followed_and_count_toward_the_move():
    with pytest.raises(Illegal, match="That path is 25 cm"):
        move(duel(FAR), (600, 600), (600, 500))


def test_a_base_passes_allies_but_ends_on_nobody_and_touches_no_enemy():
    sitting = scene([trooper(450, 600), trooper(450, 550)], [trooper(550, 600)])
    for place, reason in (((450, 530), "overlap R2"), ((517, 600), "Only a charge")):
        with pytest.raises(Illegal, match=reason):
            move(sitting, place)
    assert len(preview(sitting, "red", "move", goal="exact", path=[(600, 600)]).route) > 2
    assert len(preview(sitting, "red", "move", goal="exact", path=[(450, 400)]).route) == 2


def test_a_move_can_be_chosen_from_the_list():
    def goes(goal):
        sitting = duel(
            FAR, scenery=[wall(500, 500, 560, 540, blocks=False)], markers=[marker("ecm", 350, 600)]
        )
        sitting.answer("red", "move", goal=goal)
        return sitting.state.battle, unit(sitting, "r1")

    battle, mover = goes("marker.t1")
    assert battle.marker("t1").holder == "r1"
    battle, mover = goes("cover.0")
    assert battle.ground.shelters(mover.at, mover.radius, FAR["at"])
    assert goes("zone")[1].at == (450, 400)


def test_a_charge_finds_contact_and_strikes_a_free_blow_against_a():
    sitting = duel()
    sitting.answer("red", "charge", target="b1", dice=dice(3, BLOW) + dice(1, A))
    assert unit(sitting, "r1").touches(unit(sitting, "b1"))
    assert unit(sitting, "b1").hp == 5 - 2
    sitting.answer("red", "strike", target="b1", dice=dice(3, BLOW) + dice(0, A))
    assert unit(sitting, "b1").fate == "fallen"


def test_a_charge_reaches_20_cm():
    assert "charge" in asked(duel(trooper(450, 368)), "red")
    assert "charge" not in asked(duel(trooper(450, 360)), "red")


@pytest.mark.parametrize(("own", "theirs", "ends_at"), [(2, 2, (450, 750)), (1, 2, (450, 600))])
def test_disengaging_takes_a_check(own, theirs, ends_at):
    sitting = duel(trooper(450, 567))
    assert not {"fire", "suppress", "charge"} & set(asked(sitting, "red"))
    move(sitting, (450, 750), dice=dice(own, A) + dice(theirs, A))
    assert unit(sitting, "r1").at == ends_at
    assert "move" not in asked(sitting, "red")


@pytest.mark.parametrize(("hits", "saves", "hp"), [(4, 1, 2), (2, 2, 5), (1, 3, 5), (7, 0, 0)])
def test_fire_costs_the_target_the_difference_in_successes(hits, saves, hp):
    sitting = duel()
    sitting.answer("red", "fire", dice=dice(hits, STEADY_SHOT) + dice(saves, E))
    assert unit(sitting, "b1").hp == hp


def test_burst_is_lost_by_moving_except_for_suppression():
    sitting = duel()
    move(sitting, (450, 590))
    assert preview(sitting, "red", "fire").attack.pool.dice == SHOT
    assert preview(sitting, "red", "suppress").attack.pool.dice == STEADY_SHOT


def test_a_target_must_be_in_range_in_sight_and_out_of_hand_to_hand():
    blue = [trooper(450, 268), trooper(783, 600), trooper(250, 600), trooper(450, 750)]
    sitting = scene([trooper(450, 600), trooper(450, 783)], blue, [wall(300, 550, 340, 650)])
    for target, reason in (("b2", "Out of range: 30.1 cm"), ("b3", "Out of sight"), ("b4", "hand-to-hand")):
        with pytest.raises(Illegal, match=reason):
            sitting.answer("red", "fire", target=target)
    assert sitting.prompt("red", "fire").fields[0].legal == ["b1"]


@pytest.mark.parametrize(
    ("piece", "extra"),
    [
        (wall(400, 425, 500, 440, blocks=False), COVER),
        (wall(400, 560, 500, 575, blocks=False), 0),
        (wall(400, 360, 500, 375, blocks=False), 0),
        (wall(458, 425, 520, 460), COVER),
    ],
)
def test_cover_counts_when_it_is_close_in_front_of_the_target(piece, extra):
    assert preview(duel(scenery=[piece]), "red", "fire").attack.defence.dice == E + extra


@pytest.mark.parametrize(
    ("hits", "saves", "reaction", "y"),
    [
        (3, 2, "lost", 400),
        (4, 2, "lost", 200),
        (1, 0, "lost", 200),
        (2, 2, "ready", 400),
        (0, 0, "ready", 400),
    ],
)
def test_suppression_strips_reactions_and_twice_as_many_drives_back(hits, saves, reaction, y):
    sitting = duel(sentry(450, 400))
    sitting.answer("red", "suppress", dice=dice(hits, STEADY_SHOT) + dice(saves, W))
    target = unit(sitting, "b1")
    assert (target.reaction, target.at, target.hp) == (reaction, (450, y), 5)


def test_a_retreat_stops_at_a_wall():
    sitting = duel(scenery=[wall(400, 280, 500, 324)])
    sitting.answer("red", "suppress", dice=dice(1, STEADY_SHOT) + dice(0, W))
    assert unit(sitting, "b1").at == (450, 340)


def test_the_odds_are_exact():
    assert (chance_to_lead(1, 1, 1), chance_to_lead(1, 2, 1), chance_to_lead(2, 2, 0)) == (
        1 / 4,
        1 / 2,
        1 / 4,
    )
    assert chance_to_double(2, 1) == 3 / 8 + 1 / 8


@pytest.mark.parametrize(("hp", "healed"), [(1, 3), (4, 5)])
def test_first_aid_regains_two_hp_and_is_the_only_action_of_the_turn(hp, healed):
    sitting = scene([sentry(450, 600, hp=hp, stars=1), trooper(400, 600)], [FAR])
    sitting.answer("red", "first_aid")
    assert (unit(sitting, "r1").hp, unit(sitting, "r1").reaction, asked(sitting, "red")) == (
        healed,
        "lost",
        [],
    )


def test_first_aid_is_for_infantry_that_has_done_nothing_yet():
    moved = scene([trooper(450, 600, hp=1)], [FAR])
    move(moved, (450, 590))
    others = [
        scene([trooper(450, 600, hp=1, **one)], [FAR]) for one in ({"vehicle": True}, {"reaction": "used"})
    ]
    assert not any("first_aid" in asked(sitting, "red") for sitting in (moved, *others))


def test_a_medic_tends_nearby_infantry_and_a_mechanic_a_vehicle():
    patients = [trooper(400, 600, hp=1), trooper(520, 600, hp=1, vehicle=True), trooper(450, 300, hp=1)]
    for effect, patient in (("heal", "r2"), ("repair", "r3")):
        sitting = scene([trooper(450, 600, effects={effect: 3}), *patients], [FAR])
        assert sitting.prompt("red", "tend").fields[0].legal == [patient]
        sitting.answer("red", "tend")
        assert unit(sitting, patient).hp == 4


def test_perks_change_the_pools():
    shooter = trooper(450, 600, effects={"shooting": 1, "anti_armour": 3, "pierce": 1, "melee": 2})
    sitting = scene([shooter], [trooper(450, 400, vehicle=True, dug_in=True, effects={"cover": 2})])
    shot = preview(sitting, "red", "fire").attack
    assert (shot.pool.dice, shot.defence.dice) == (STEADY_SHOT + 1 + 3, E + COVER + 2 - 1)
    assert preview(sitting, "red", "charge").attack.pool.dice == BLOW + 2 + 3


def improvise(trick, successes):
    sitting = duel(sentry(450, 400), drone=(500, 600))
    sitting.answer("red", "improvise", deed="Kick up dust", trick=trick, difficulty="1")
    assert "Kick up dust" in sitting.prompt("blue", "judge").help
    sitting.answer("blue", "judge", difficulty="2", dice=dice(successes, A))
    battle = sitting.state.battle
    return {
        "dig_in": battle.units["r1"].dug_in,
        "rally": battle.units["r1"].reaction == "ready",
        "distract": battle.units["b1"].reaction == "lost",
        "shoo": battle.sides["red"].drone[0] > 500,
    }


@pytest.mark.parametrize("trick", ["dig_in", "distract", "rally", "shoo"])
def test_a_universal_action_is_rolled_at_the_difficulty_that_the_opponent_accepts(trick):
    assert [name for name, happened in improvise(trick, 2).items() if happened] == [trick]
    assert not any(improvise(trick, 1).values())
