"""What a commander is told before a fight, and after it."""

import pytest

from rules.last_outpost import GAME
from rules.last_outpost.combat.rounds import Combat, coming_fight
from tests.games.last_outpost.scenes import MITE, ONE, TWO, hurt, scene, team


def forecast(table, **values):
    prompt = table.prompt(ONE, "round")
    return GAME.preview(table.view(ONE), prompt.read(prompt.reply(**values).form)).shows.ours


def test_the_average_follows_who_fires_and_what_is_used():
    table = scene(Combat(), blue=team("gate_a", "trooper grenade", "trooper"), enemies={"approach_a": [MITE]})
    both, one = forecast(table), forecast(table, shooters=["u1"])
    assert both == coming_fight(table.state).our_odds
    assert (one.hits, forecast(table, shooters=[]).hits) == (pytest.approx(both.hits / 2), 0)
    blast = forecast(table, shooters=[], use=["blue.grenade"])
    assert (blast.hits, blast.any_hit) == (table.state.pack.resource["grenade"].power, 1)


def test_a_player_whose_last_team_dies_is_told():
    teams = {"blue": team("core", "leader"), "green": team("gate_a", "trooper", commander=TWO)}
    table = scene(Combat(), seats=[ONE, TWO], enemies={"gate_a": [MITE]}, change=hurt(u2=1), **teams)
    table.answer(ONE, "fight", fight="melee.gate_a")
    table.answer(ONE, "round", command=False, dice=[1, 6])
    assert "Commander 2 has lost their last team." in table.heard(TWO)
    assert [bool(table.view(seat).sidelined) for seat in (ONE, TWO, None)] == [False, True, False]
