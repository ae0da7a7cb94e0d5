"""Promotions, the squad between missions, the records and the conversation."""

import json

import pytest

from rules.core import Dice
from rules.core.play import load, play, welcome
from rules.tdf import GAME
from rules.tdf.campaign.records import FALLEN_SHOWN
from rules.tdf.troopers import gear
from rules.tdf.troopers.careers import rank_title
from tests.games.tdf.scenes import (
    CRIT,
    HILL,
    MISS,
    UFO,
    WEAK,
    at_base,
    corporal,
    gray,
    launch,
    rural,
    trooper,
)
from tests.support.dice import ScriptedDice


def victory(*squad):
    scene = rural(*squad, gray(), pods=0)
    scene.answer("p1", "attack", dice=[CRIT, CRIT][: scene.forecast("attack").pool.size or 2])
    return scene


def arrive(scene, seat):
    scene.position = welcome(scene.position, seat, ScriptedDice()).position


def test_a_win_promotes_every_survivor_once_and_a_rookie_replaces_the_dead():
    scene = victory(trooper(), trooper(), trooper(hp=0, killed_by="a Gray"))
    assert [(t.promotion_due, t.kills, t.missions) for t in scene.state.roster] == [
        (True, 1, 1), (True, 0, 1), (False, 0, 0),
    ]  # fmt: skip
    assert scene.state.records.memorial == [
        "Rookie T3: 0 kills in 1 mission. Killed by a Gray in Europe, mission 1."
    ]


def test_a_reinforcement_can_be_promoted():
    scene = rural(trooper(), trooper(hp=0), gray(), pods=0)
    scene.answer("p2", "reinforce", name="Late")
    scene.act("attack", CRIT)
    assert scene.prompt("p2", "squaddie.3").title == "Late makes Squaddie"


def test_a_squaddie_gains_a_first_name_an_hp_and_stats_from_the_higher_of_two_dice():
    scene = victory(trooper())
    scene.act("squaddie.1", 3, 3, 1, 5, 6, 2, first_name="Uta")
    squaddie = scene.state.roster[0]
    assert (squaddie.title, squaddie.max_hp, list(squaddie.stats.values())) == (
        "Squaddie Uta T1",
        5,
        [1, 2, 3],
    )
    assert scene.offered() == ["ready"]


@pytest.mark.parametrize(
    ("move", "wish", "role", "weapons"),
    [
        ("cqb", "shotgun", "assault", ["shotgun"]),
        ("cqb", "rifle", "assault", ["rifle"]),
        ("suppression", "shotgun", "heavy", ["lmg", "autofire"]),
        ("headshot", "rifle", "sniper", ["sniper_rifle"]),
        ("medic", "shotgun", "support", ["rifle", "grenade"]),
    ],
)
def test_a_corporal_gains_an_hp_a_class_its_weapon_and_one_move(move, wish, role, weapons):
    scene = victory(trooper(rank=1, hp=5))
    scene.act("corporal.1", move=move, weapon=wish)
    one = scene.state.roster[0]
    assert (one.max_hp, one.role, one.moves, [weapon.key for weapon in one.weapons]) == (
        6,
        role,
        [move],
        weapons,
    )


@pytest.mark.parametrize(
    ("gain", "after"),
    [("physique", (2, 6, ["medic"])), ("hp", (1, 7, ["medic"])), ("rally", (1, 6, ["medic", "rally"]))],
)
def test_each_later_rank_gives_a_stat_an_hp_or_a_move(gain, after):
    scene = victory(corporal("medic"))
    scene.act("advance.1", gain=gain)
    one = scene.state.roster[0]
    assert (one.title, (one.stats["physique"], one.max_hp, one.moves)) == ("Sergeant T1", after)


def test_only_untaken_moves_of_ones_own_class_are_offered():
    def moves_offered(*taken):
        return victory(corporal("medic", moves=list(taken))).prompt("p1", "advance.1").fields[0].legal[4:]

    assert moves_offered("medic") == ["smoke", "rally"]
    assert moves_offered("medic", "smoke", "rally") == []


def test_ranks_go_on_past_captain():
    assert [rank_title(rank) for rank in (5, 6, 8, 9, 20)] == [
        "Captain", "Major", "General", "2-star General", "13-star General",
    ]  # fmt: skip


def test_the_next_mission_starts_healed_rearmed_and_with_fresh_meat_again():
    scene = victory(corporal("medic", hp=1, max_hp=6, grenades=0, marked=True))
    scene.act("advance.1")
    mission = launch(scene).mission
    assert (mission.number, mission.reinforced, scene.position.outcome) == (2, [], None)
    assert (scene.trooper().hp, scene.trooper().grenades, scene.trooper().marked) == (6, 3, False)


def test_a_player_may_run_several_troopers_and_add_bot_comrades_up_to_six():
    scene = at_base(1)
    for player in ("me", "me", "bot", "bot", "bot"):
        scene.answer("p1", "recruit", player=player)
    assert "recruit" not in scene.asked("p1")
    assert len({one.name for one in scene.state.roster}) == 6
    assert (launch(scene).mission.pods, sum(one.bot for one in scene.mission.squad)) == (7, 3)


def test_a_friend_who_sits_out_adds_no_pod_and_no_rank_and_can_rejoin():
    scene = at_base(3)
    scene.arrange(lambda state: setattr(state.roster[2], "rank", 7))
    scene.answer("p3", "sit_out")
    assert (launch(scene, 4, 6, 1).mission.pods, scene.mission.invader) == (3, "gray")
    scene.answer("p1", "place_rest", seed=0)
    scene.answer("p1", "evac")
    scene.answer("p2", "vote")
    assert scene.view(None).awaited == ["p1", "p2"]
    scene.answer("p3", "lineup")
    assert launch(scene).mission.pods == 4


def second_muster_without_bravo():
    scene = at_base(2)
    scene.answer("p2", "sit_out")
    launch(scene).answer("p1", "place_rest", seed=0)
    scene.answer("p1", "evac")
    return scene


def as_a_bot(scene, seat, key):
    scene.position = play(scene.position, seat, scene.prompt(seat, key).reply(), Dice(), by_bot=True).position


def test_sitting_out_lasts_until_they_rejoin():
    scene = second_muster_without_bravo()
    scene.answer("p1", "ready", seed=0)
    assert (scene.mission.number, scene.mission.seats) == (2, ["p1"])
    assert "sitting out" in scene.view("p2").sidelined


def test_bots_fly_no_mission_that_no_person_asked_for():
    scene = second_muster_without_bravo()
    as_a_bot(scene, "p1", "ready")
    assert (scene.mission.number, scene.prompt("p2", "ready").button) == (1, "Fly it without me")


def test_leaving_a_seat_behind_starts_on_someone_who_has_not_boarded():
    scene = at_base(3)
    scene.answer("p3", "ready")
    assert scene.prompt("p1", "leave_behind").reply().form["seat"] == ["p2"]
    scene.answer("p2", "ready")
    assert scene.prompt("p1", "leave_behind").reply().form["seat"] == []


def test_leaving_the_story_to_others_is_remembered_and_a_stand_in_does_not_tick_it():
    scene = at_base(2)
    scene.answer("p1", "ready", quiet=True, first=True)
    as_a_bot(scene, "p2", "ready")
    assert scene.state.storytellers == []
    scene.answer("p1", "place_rest", seed=0)
    scene.answer("p1", "evac")
    scene.answer("p2", "vote")
    assert [scene.prompt(seat, "ready").reply().form["quiet"] for seat in ("p1", "p2")] == [["true"], []]


def test_a_latecomer_is_told_that_they_fly_next_time():
    scene = launch(at_base(1))
    position = welcome(scene.position, "p2", Dice()).position
    assert [bool(position.view(seat).sidelined) for seat in ("p1", "p2", None)] == [False, True, False]


def test_an_absent_friend_can_be_left_behind_with_their_promotion_waiting():
    scene = victory(trooper(), trooper())
    scene.answer("p1", "squaddie.1", seed=0)
    scene.answer("p1", "leave_behind", seat="p2")
    assert launch(scene).mission.seats == ["p1"]
    assert scene.state.roster[1].promotion_due


def test_the_last_troopers_cannot_sit_out():
    scene = at_base()
    scene.answer("p1", "sit_out")
    assert "sit_out" not in scene.asked("p2")
    assert "leave_behind" not in scene.asked("p1")


def test_a_latecomer_waits_for_the_next_mission():
    scene = rural(trooper())
    arrive(scene, "p2")
    assert (len(scene.mission.squad), scene.mission.pods) == (1, 1)
    scene.answer("p1", "evac")
    assert launch(scene).mission.seats == ["p1", "p2"]


def test_a_latecomer_takes_the_place_of_a_bot_comrade_in_a_full_squad():
    scene = at_base(1)
    for player in ("bot", "me", "me", "me", "me"):
        scene.answer("p1", "recruit", player=player)
    arrive(scene, "p2")
    assert [one.bot for one in scene.state.roster if not one.flying] == [True]


def test_only_its_owner_renames_a_trooper():
    scene = at_base()
    assert scene.prompt("p2", "rename").fields[0].legal == ["2"]
    scene.answer("p2", "rename", name="O'Neil")
    assert scene.state.roster[1].title == "Rookie O'Neil"


def test_the_state_stops_growing_while_the_campaign_file_keeps_every_name():
    scene, sizes = at_base(1, enemy="brute"), []
    for _ in range(3 * FALLEN_SHOWN):
        launch(scene).answer("p1", "place_rest", seed=0)
        scene.arrange(lambda state: state.mission.spawn("brute", gear.HEAVY_PLASMA, state.mission.lz))
        scene.act("hold", MISS, 6, 6)
        scene.act("fresh_meat", send="no")
        sizes.append(len(scene.position.saved))
    assert max(sizes[2 * FALLEN_SHOWN :]) < max(sizes[: 2 * FALLEN_SHOWN]) + 50
    file = GAME.download(scene.view(None), "campaign", scene.events, {}).text
    assert file.count("Killed by a Brute") == file.count("wiped out") == 3 * FALLEN_SHOWN


def test_the_mission_report_tells_this_mission_only():
    scene = rural(trooper(), gray())
    scene.act("attack", CRIT)
    scene.answer("p1", "evac")
    report = GAME.download(scene.view(None), "report", scene.events, {}).text
    assert report.startswith("Mission 1: Europe, rural, against Grays: evacuated in round 2, 1 kill, 0 dead.")
    assert "Rookie T1 (Alpha): 1 kill, alive, promoted." in report
    scene.answer("p1", "squaddie.1", seed=0)
    later = GAME.download(launch(scene).view(None), "report", scene.events, {})
    assert (later.filename, "Gray 1" in later.text) == ("tdf-mission-2.txt", False)


def test_the_next_player_may_set_the_scene_and_the_one_after_describe_the_aliens():
    scene = rural(trooper(), trooper(), trooper(), unexplored=[HILL], invader="brute")
    scene.act("move", WEAK, 4, 4, 1, to=HILL)
    cues = scene.prompt("p2", "narrate.scene-C1"), scene.prompt("p3", "narrate.aliens-C1")
    assert all(cue.optional and cue.fields[0].default for cue in cues)
    scene.answer("p3", "narrate.aliens-C1", line="It is eating the flag.")
    assert scene.heard(None)[-1] == "Charlie, on C1: It is eating the flag."
    assert (list(scene.mission.cues), scene.to_act) == (["scene"], "p2")


def test_cues_pass_over_quiet_seats_and_fade_with_pings():
    scene = rural(trooper(), trooper(), unexplored=[HILL])
    scene.answer("p2", "habits", quiet=True)
    scene.act("move", WEAK, 1, 1, to=HILL)
    scene.answer("p2", "ping", square=UFO, call="danger")
    scene.act("hold")
    assert (scene.mission.cues["scene"].seat, scene.mission.pings["p2"].at) == ("p1", UFO)
    scene.act("hold")
    scene.act("hold")
    assert (scene.mission.cues, scene.mission.pings) == ({}, {})


def test_a_mission_that_the_first_release_saved_opens_without_its_playback():
    scene = rural(trooper(), trooper())
    first_release = json.loads(scene.position.saved)
    first_release["latest"] |= {"beats": [{"number": 1, "text": "T1 holds."}], "aliens_turn": False}
    assert load(GAME, json.dumps(first_release), 1).state == scene.state


def test_a_vote_that_the_first_release_saved_asks_only_those_who_have_yet_to_vote():
    scene = rural(trooper(), trooper(), trooper(), trooper())
    scene.answer("p1", "evac")
    scene.answer("p3", "vote", vote="stay")
    first_release = json.loads(scene.position.saved)
    del first_release["stack"][-1]["done"]
    assert load(GAME, json.dumps(first_release), 1).view(None).awaited == ["p2", "p4"]
