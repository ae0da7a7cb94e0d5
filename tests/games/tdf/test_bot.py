"""The bot's judgement and manners, and that every mission ends."""

import os
from random import Random

import pytest

from rules.core import Dice, demanded
from rules.core.simulate import bot_move, random_move, simulate
from rules.tdf import GAME
from tests.games.tdf.scenes import (
    BUILDING,
    COPSE,
    EMPTY,
    FIELD,
    HILL,
    UFO,
    alien,
    at_base,
    corporal,
    gray,
    rural,
    trooper,
    veterans,
)
from tests.support.sitting import setup_for

MISSIONS = int(os.environ.get("TDF_MISSIONS", "96"))
LONGEST_MISSION = 3000


def choice(scene, seat="p1"):
    reply = GAME.bot(scene.view(seat), scene.position.prompts(seat), Random(0))
    return reply.key, *(value for values in reply.form.values() for value in values)


def test_the_bot_shoots_what_it_is_likeliest_to_kill():
    assert choice(rural(trooper(BUILDING), gray(COPSE), gray(FIELD))) == ("attack", "2", "rifle")


def test_the_bot_uses_an_area_weapon_on_a_crowd():
    assert choice(rural(corporal("medic"), gray(), gray(), gray()))[2] == "grenade"


def test_the_bot_aims_while_the_aliens_close_in():
    assert choice(rural(trooper(BUILDING), alien("xenomorph", UFO))) == ("aim", "1")


def test_the_bot_leaves_open_ground_for_cover():
    scene = rural(trooper(FIELD), trooper(EMPTY), gray(HILL))
    assert choice(scene) == ("move", UFO)


def test_the_bot_reloads_before_it_explores():
    assert choice(rural(trooper(unloaded=["rifle"]))) == ("reload", "rifle")


def test_the_bot_calls_a_hopeless_fight_off_only_with_something_to_take_home():
    def outnumbered(**details):
        return rural(trooper(hp=1, **details), *(alien("brute", FIELD) for _ in range(3)), pods=2)

    assert choice(outnumbered(scored=1)) == ("evac",)
    assert choice(outnumbered()) != ("evac",)
    assert choice(rural(trooper(scored=1), gray(), pods=0)) != ("evac",)


def test_one_vote_stops_three_bots_and_they_do_not_ask_again_until_someone_dies():
    scene = rural(
        *(trooper(hp=1, scored=1) for _ in range(4)), *(alien("brute", FIELD) for _ in range(6)), pods=4
    )
    scene.answer("p1", *choice(scene))
    for seat in ("p2", "p3"):
        scene.answer(seat, "vote", vote=choice(scene, seat)[1])
    scene.answer("p4", "vote", vote="stay")
    assert scene.mission.ending is None
    assert choice(scene) != ("evac",)


def test_bots_wait_at_base_for_everyone_even_a_player_who_sat_out():
    scene = at_base(3)
    scene.arrange(lambda state: setattr(state.roster[0], "flying", False))
    for seat in ("p2", "p3"):
        scene.position = bot_move(scene.position, seat, Random(0), Dice(Random(0))).played.position
    assert (scene.state.latest, scene.view(None).awaited) == (None, ["p1"])


def test_four_rookies_win_at_least_twice_as_often_as_random_play():
    setup = setup_for(GAME, 4, enemy="gray")
    by_bots, at_random = (simulate(GAME, setup, 50, 1, seats)["tdf"] for seats in ((), setup.seats))
    assert by_bots >= 2 * max(at_random, 1)


@pytest.mark.parametrize("rank", range(8))
def test_every_mission_ends(rank):
    """Over 1 to 6 troopers, by bots, at random, and with bot comrades. TDF_MISSIONS=1000 is the full run."""
    for number in range(MISSIONS // 8):
        rng = Random(f"{rank}/{number}")
        options = {"diagonals": rng.random() < 0.2, "table_runs_aliens": rng.random() < 0.2}
        scene, style = (
            veterans(number % 6 + 1, rank, rng, **options),
            rng.choice(["bots", "random", "comrades"]),
        )
        if style == "comrades":
            scene.arrange(lambda state: [setattr(one, "bot", True) for one in state.roster[1:]])
        position, move = scene.position, random_move if style == "random" else bot_move
        for _ in range(LONGEST_MISSION):
            seat = position.view(None).awaited[0]
            assert demanded(position.prompts(seat))
            position = move(position, seat, rng, Dice(rng)).played.position
            if position.outcome:
                break
        assert position.outcome, f"mission {number} does not end"
        assert {one.rank for one in position.state.mission.squad} <= {0, rank}
