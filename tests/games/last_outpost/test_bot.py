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
    assert reply(table) == {"blue": ["core"], "heal": ["u2"]}


def test_it_keeps_a_grenade_for_a_group_that_needs_it():
    def used(mites):
        return reply(
            scene(Combat(), blue=team("gate_a", "gunner grenade"), enemies={"approach_a": [MITE] * mites})
        )

    assert (used(1)["use"], used(5)["use"]) == ([], ["blue.grenade"])


def test_it_wins_easy_games_that_random_play_loses():
    setup = setup_for(GAME, walls=True, no_opening_group=True)
    assert simulate(GAME, setup, 10, seed=1)["squad"] >= 6
    assert simulate(GAME, setup, 10, seed=1, at_random=[ONE])["squad"] == 0
