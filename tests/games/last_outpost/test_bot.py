"""The bot's judgement. The balance figures need too many games for a test; the docs give their commands."""

from random import Random

from rules.core.simulate import simulate
from rules.last_outpost import GAME
from rules.last_outpost.combat.rounds import Combat
from rules.last_outpost.move.orders import Move
from tests.games.last_outpost.scenes import MITE, ONE, TWO, hurt, scene, team
from tests.support.sitting import setup_for


def reply(table, seat=ONE):
    return GAME.bot(table.view(seat), table.position.prompts(seat), Random(0)).form


def test_it_mans_the_gate_that_the_enemy_nears_whichever_seat_it_has():
    green = team("core", "gunner stim smoke", commander=TWO)
    table = scene(
        Move(), seats=[ONE, TWO], blue=team("core", "leader"), green=green, enemies={"approach_d": [MITE] * 6}
    )
    assert reply(table, TWO) == {"green": ["gate_d"]}


def test_it_fights_rather_than_take_the_last_breach_marker():
    table = scene(Move(), breach=4, blue=team("gate_b", "trooper"), enemies={"gate_a": [MITE] * 5})
    assert reply(table) == {"blue": ["gate_a"]}


def test_it_goes_back_to_the_caches_and_heals_the_worst_hurt_when_all_is_quiet():
    table = scene(Move(), blue=team("gate_b", "trooper medikit", "gunner"), change=hurt(u1=2, u2=1))
    assert reply(table) == {"blue": ["core"], "heal": ["u2"], "wait": []}


def test_it_keeps_a_grenade_for_a_group_that_needs_it():
    def used(mites):
        return reply(
            scene(Combat(), blue=team("gate_a", "gunner grenade"), enemies={"approach_a": [MITE] * mites})
        )

    assert (used(1)["use"], used(5)["use"]) == ([], ["blue.grenade"])


def test_it_splits_a_team_to_shoot_at_two_groups():
    both = {"approach_a": [MITE] * 2, "approach_b": [MITE] * 2}
    table = scene(Move(), blue=team("gate_a", *["gunner stim smoke"] * 3), enemies=both)
    assert reply(table) == {"units": ["u1"], "to": ["new.gate_b"]}


def test_it_sends_a_dying_unit_to_a_team_with_a_medikit():
    teams = {"blue": team("core", "gunner", "trooper"), "green": team("core", "medic medikit")}
    assert reply(scene(Move(), **teams, change=hurt(u1=1))) == {"units": ["u1"], "to": ["green"]}


def test_it_holds_the_fire_that_it_can_spare_for_the_next_fight():
    both = {"gate_a": [MITE], "gate_b": [MITE] * 4}
    table = scene(Combat(), blue=team("core", *["gunner"] * 3), enemies=both)
    table.answer(ONE, "fight", fight="fire.gate_a")
    assert reply(table)["shooters"] == ["u2", "u3"]


def test_it_wins_easy_games_that_random_play_loses():
    setup = setup_for(GAME, walls=True, no_opening_group=True)
    assert simulate(GAME, setup, 10, seed=1)["squad"] >= 6
    assert simulate(GAME, setup, 10, seed=1, at_random=[ONE])["squad"] == 0
