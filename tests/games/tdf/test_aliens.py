"""The aliens' turn, both defences and each special."""

import pytest

from tests.games.tdf.scenes import (
    BUILDING,
    CRIT,
    EAST,
    EMPTY,
    FIELD,
    HILL,
    MISS,
    UFO,
    WEAK,
    alien,
    bystander,
    gray,
    pistol_gray,
    rural,
    trooper,
)


@pytest.mark.parametrize(("dice", "wounds"), [([MISS, 4], 5 + 1), ([WEAK, 4], 5 // 2 + 1), ([CRIT], 0)])
def test_a_graze_is_halved_and_rounded_down_before_terrain(dice, wounds):
    scene = rural(trooper(FIELD, hp=9), gray())
    scene.act("hold", *dice)
    assert scene.wounds() == wounds


def test_a_line_gives_the_result_with_the_dice_and_the_arithmetic_under_it():
    scene = rural(trooper(FIELD), gray())
    line = next(event for event in scene.act("hold", WEAK, 4).events if event.dice)
    assert (line.text, [die.face for die in line.dice]) == ("Gray 1 grazes T1.", [4, 4])
    assert line.detail == "Plasma rifle: 3 damage (rolled 4+1, halved to 2, +1 vulnerable)."


def test_an_alien_on_a_hill_takes_a_die_from_the_defence():
    scene = rural(trooper(), gray(HILL))
    scene.act("hold", CRIT, MISS, 1)
    assert scene.wounds() == 2


@pytest.mark.parametrize(
    ("second", "tie_break", "victim"),
    [({"at": FIELD}, [], 2), ({"rank": 1}, [], 2), ({}, [1], 1), ({}, [2], 2)],
)
def test_an_alien_attacks_the_nearest_then_the_highest_rank_then_anyone(second, tie_break, victim):
    scene = rural(trooper(), trooper(**second), gray(FIELD))
    scene.act("hold")
    scene.act("hold", *tie_break, MISS, 1)
    assert [one.id for one in scene.mission.squad if one.hp < 4] == [victim]


def test_an_alien_out_of_range_advances_by_way_of_cover():
    scene = rural(trooper(HILL), gray(FIELD))
    scene.act("hold")
    assert scene.alien().at == UFO


@pytest.mark.parametrize(("roll", "marked"), [(MISS, True), (WEAK, True), (CRIT, False)])
def test_a_gray_that_cannot_shoot_marks_unless_resisted_outright(roll, marked):
    scene = rural(trooper(stats={"marksmanship": 3, "physique": 3, "willpower": 1}), pistol_gray(FIELD))
    scene.act("hold", roll)
    assert (scene.trooper().marked, scene.alien().at) == (marked, FIELD)


def test_a_mark_does_not_stack_and_is_spent_on_the_next_defence():
    scene = rural(trooper(marked=True), pistol_gray(FIELD))
    scene.act("hold")
    assert scene.alien().at == EMPTY
    scene.act("hold", CRIT, MISS, 1)
    assert (scene.wounds(), scene.trooper().marked) == (1, False)


@pytest.mark.parametrize(("at", "wounds"), [(FIELD, 5), (EMPTY, 6)])
def test_a_brute_shoots_at_range_and_charges_in_its_own_quadrant(at, wounds):
    scene = rural(trooper(hp=9), alien("brute", at))
    scene.act("hold", MISS, 2, 3)
    assert (scene.wounds(), scene.alien().at) == (wounds, at)


def test_a_xenomorphs_kill_rises_as_a_servitor_that_waits_a_turn_and_must_be_killed():
    scene = rural(trooper(), trooper(FIELD), alien("xenomorph"), pods=0)
    scene.act("hold")
    scene.act("hold", MISS, 1, 2)
    scene.act("fresh_meat", send="no")
    assert (scene.alien(2).kind, scene.alien(2).hp, scene.alien(2).at) == ("servitor", 3, EMPTY)
    scene.act("attack", CRIT, target=1)
    assert (scene.mission.ending, scene.alien(2).at) == (None, FIELD)
    scene.act("attack", CRIT)
    assert (scene.mission.ending, scene.trooper(2).scored) == ("won", 2)


def test_a_servitor_makes_no_more_servitors():
    scene = rural(trooper(), alien("servitor"))
    scene.act("hold", MISS, 4)
    assert (scene.trooper().hp, len(scene.mission.aliens)) == (0, 1)


@pytest.mark.parametrize(
    ("at", "dice", "wounds"),
    [(FIELD, [MISS, 2, 3], 5), (FIELD, [WEAK, 5], 5), (FIELD, [CRIT], 0), (BUILDING, [MISS, 2, 3], 3)],
)
def test_a_psionic_bolt_tests_willpower_and_minds_cover_but_not_open_ground(at, dice, wounds):
    nimble = trooper(at, hp=9, stats={"marksmanship": 1, "physique": 3, "willpower": 1})
    scene = rural(nimble, alien("seraph", EMPTY))
    scene.act("hold", *dice)
    assert scene.wounds() == wounds


def test_a_bolt_in_the_seraphs_own_quadrant_gives_the_defence_a_die():
    scene = rural(trooper(FIELD), bystander(), alien("seraph"))
    scene.act("move", MISS, MISS, CRIT, to=EMPTY)
    assert scene.wounds() == 0


def test_panic_loses_one_turn_and_a_free_turn_must_follow():
    scene = rural(trooper(), alien("seraph"))
    scene.act("hold", WEAK, CRIT, CRIT)
    assert "loses the turn" in scene.said()
    assert (scene.said().count("Mind control"), scene.said().count("Psionic bolt")) == (1, 1)
    assert (scene.mission.round, "evac" in scene.asked("p1")) == (3, True)


def test_a_controlled_trooper_shoots_a_comrade_and_is_nobodys_target():
    scene = rural(trooper(), trooper(FIELD, hp=9), alien("seraph"))
    scene.act("hold")
    scene.act("hold", MISS, 2, MISS, 3)
    assert (scene.wounds(2), scene.trooper().controlled_turns, scene.to_act) == (3 + 1, 1, "p2")
    assert scene.prompt("p2", "attack").fields[0].legal == ["1"]
    scene.act("hold", WEAK, 1, CRIT)
    assert (scene.wounds(1), scene.wounds(2), scene.trooper().controlled_turns) == (0, 5, 0)


def test_a_controlled_trooper_otherwise_reloads_or_advances():
    scene = rural(trooper(controlled_turns=2, unloaded=["rifle"]), bystander())
    assert scene.trooper().unloaded == []
    scene.act("hold")
    assert scene.trooper().at == FIELD


def test_control_ends_when_that_seraph_dies():
    scene = rural(trooper(FIELD), trooper(controller=1, controlled_turns=3), alien("seraph"))
    scene.act("attack", CRIT)
    assert (scene.trooper(2).controlled_turns, scene.to_act) == (0, "p2")


def test_seraphim_cannot_keep_a_lone_trooper_from_ever_acting():
    scene = rural(trooper(), alien("seraph"), alien("seraph"))
    scene.act("hold", MISS, 3, *[CRIT] * 4)
    assert (scene.mission.round, scene.said().count("Mind control"), scene.to_act) == (5, 1, "p1")
    assert "has no target, and waits" in scene.said()


def test_a_player_may_roll_their_own_defence_and_sees_the_odds_first():
    scene = rural(trooper(marked=True), gray())
    scene.answer("p1", "habits", own_defence=True)
    scene.act("hold")
    assert scene.forecast("defend").pool.percents == [75, 22, 3]
    scene.act("defend", WEAK, CRIT, 3)
    assert (scene.wounds(), scene.mission.round) == (2, 2)


def test_the_table_may_choose_among_an_aliens_legal_actions():
    scene = rural(trooper(), trooper(EAST), gray(FIELD), table_runs_aliens=True)
    scene.act("hold")
    scene.act("hold")
    action = scene.prompt("p2", "alien").fields[0]
    assert (action.legal, action.default) == (
        ["plasma_rifle-1", "mark-1", EMPTY, BUILDING, UFO],
        "plasma_rifle-1",
    )
    scene.answer("p2", "alien", action=UFO)
    assert (scene.alien().at, scene.mission.round) == (UFO, 2)


def test_quiet_seats_leave_the_aliens_to_the_others():
    scene = rural(trooper(), trooper(EAST), gray(FIELD), table_runs_aliens=True)
    scene.answer("p1", "habits", quiet=True)
    scene.act("hold")
    scene.act("hold")
    assert scene.view(None).awaited == ["p2"]
