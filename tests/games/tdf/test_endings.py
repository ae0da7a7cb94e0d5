"""Death, Fresh meat, evac, and the ways in which they could leave a mission stuck."""

import pytest

from tests.games.tdf.scenes import (
    COPSE,
    CRIT,
    EAST,
    MISS,
    SOUTH,
    WEAK,
    bystander,
    corporal,
    gray,
    rural,
    trooper,
)


def test_death_in_a_move_drops_the_other_attacks_and_the_rookie_waits_for_the_seats_next_turn():
    scene = rural(corporal("run_and_gun", hp=1), bystander(), gray(COPSE), gray(COPSE))
    scene.act("move", WEAK, MISS, 6, to=COPSE)
    scene.act("fresh_meat", name="Newbie")
    rookie = scene.mission.squad[1]
    assert (rookie.title, rookie.hp, rookie.at, scene.to_act) == ("Rookie Newbie", 4, SOUTH, "p2")
    scene.answer("p2", "hold", seed=1)
    assert scene.view(None).status == "Newbie (Alpha) to act."


def test_death_in_a_reload_drops_the_other_attacks():
    scene = rural(trooper(unloaded=["rifle"]), bystander(), gray(), gray())
    scene.act("reload", MISS, MISS, 6)
    scene.act("fresh_meat", send="no")
    assert (scene.to_act, scene.offered()[-1]) == ("p2", "hold")


def test_the_last_kill_ends_the_mission_in_the_middle_of_a_double_attack():
    scene = rural(corporal("bulletstorm"), bystander(), gray(), pods=0)
    scene.act("attack", CRIT)
    outcome = scene.position.outcome
    assert (outcome.winner, outcome.final, scene.offered()) == ("tdf", False, ["advance"])


def test_nobody_standing_is_not_a_loss_until_the_last_reinforcement_is_dead():
    scene = rural(trooper(SOUTH), gray(SOUTH))
    scene.act("hold", MISS, 6)
    assert scene.position.outcome is None
    scene.act("fresh_meat")
    scene.act("hold", MISS, 6)
    assert (scene.mission.ending, scene.position.outcome.winner) == ("wiped_out", "aliens")


def test_everyone_with_a_reinforcement_is_asked_before_the_mission_is_lost():
    scene = rural(trooper(), trooper(hp=0), gray())
    scene.act("hold", MISS, 6)
    scene.answer("p1", "fresh_meat", send="no")
    assert (scene.mission.ending, scene.to_act) == (None, "p2")
    scene.answer("p2", "fresh_meat", send="no")
    assert scene.mission.ending == "wiped_out"


def test_fresh_meat_may_be_taken_late_but_once_for_a_player_with_several_troopers():
    scene = rural(trooper(), trooper(hp=0, seat="p2"), trooper(hp=0, seat="p2"))
    scene.answer("p2", "reinforce")
    assert (len(scene.mission.standing), scene.to_act) == (2, "p1")
    assert "reinforce" not in scene.asked("p2")


def test_a_bot_comrade_fights_and_is_replaced_by_itself():
    scene = rural(trooper(EAST), trooper(seat="p1", bot=True, hp=1), gray())
    scene.answer("p1", "hold", dice=[MISS, MISS, 6])
    assert "T2's rifle misses" in scene.said()
    assert [(one.bot, one.hp) for one in scene.mission.squad] == [(False, 4), (True, 0), (True, 4)]
    assert scene.mission.reinforced == ["bot1"]


def test_a_kill_followed_by_evac_earns_a_promotion():
    scene = rural(trooper(), trooper(), gray())
    scene.act("attack", CRIT)
    assert "promotion: T1." in scene.prompt("p2", "evac").help
    scene.answer("p2", "evac")
    scene.answer("p1", "vote", vote="evac")
    assert (scene.mission.ending, scene.position.outcome.winner) == ("evacuated", "aliens")
    assert [one.promotion_due for one in scene.state.roster] == [True, False]


@pytest.mark.parametrize(
    ("votes", "ending"),
    [
        (["evac", "evac"], "evacuated"),
        (["stay", "stay"], None),
        (["either", "either", "stay"], None),
        (["either", "either", "either"], "evacuated"),
    ],
)
def test_evac_needs_more_for_than_against_and_closes_once_it_is_decided(votes, ending):
    scene = rural(*(trooper() for _ in range(4)))
    scene.answer("p1", "evac")
    for vote in votes:
        scene.act("vote", vote=vote)
    assert scene.mission.ending == ending
    assert scene.offered() == (["ready"] if ending else ["move", "hold"])


def test_each_living_trooper_has_a_vote():
    scene = rural(trooper(), trooper(seat="p1"), trooper(seat="p2"), trooper(seat="p3", hp=0))
    assert "evac" not in scene.asked("p3")
    scene.answer("p1", "evac")
    assert scene.mission.ending == "evacuated"
