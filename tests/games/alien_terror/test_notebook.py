"""What the notebook concludes, and how well bots that use it play."""

from random import Random

import pytest

from rules.alien_terror import GAME
from rules.alien_terror.notebook import deduce
from rules.alien_terror.state import Fact
from rules.core.simulate import simulate
from tests.games.alien_terror.scenes import table
from tests.support.sitting import setup_for, variants
from tests.support.walk import walk


def agents(*facts):
    known = [Fact(card=card, found=found, round=round, source="technocrats") for card, found, round in facts]
    return {verdict.card: verdict.standing for verdict in deduce(table().state.public.deal, known, "agent")}


@pytest.mark.parametrize(
    ("found", "round", "standing"),
    [
        ("in hand", 2, "possible"),
        ("in hand", 3, "cleared"),
        ("discarded", 4, "cleared"),
        ("not in hand", 2, "cleared"),
        ("not in hand", 3, "likely"),
    ],
)
def test_one_fact_about_an_agent_that_is_placed_in_round_3(found, round, standing):
    assert agents(("jakrai", found, round))["jakrai"] == standing


def test_a_missing_card_that_no_discard_explains_is_the_plot():
    assert agents(("jakrai", "not in hand", 3), ("rome", "discarded", 1), ("cairo", "discarded", 2)) == {
        "balroni": "cleared",
        "hashenda": "cleared",
        "jakrai": "certain",
        "zaalgi": "cleared",
    }


@pytest.mark.parametrize(("players", "options"), variants(GAME))
def test_no_notebook_ever_clears_the_true_plot(players, options):
    for seed in range(6):
        for _, played, seats in walk(GAME, setup_for(GAME, players, **options), Random(seed), bots=0.5):
            for kind, card in played.position.state.alien.plot.items():
                for seat in seats:
                    verdict = next(v for v in played.position.view(seat).verdicts(kind) if v.card == card)
                    assert verdict.standing != "cleared"


@pytest.mark.parametrize(("players", "least"), [(4, 0.3), (3, 0.4)])
def test_the_bot_council_beats_a_random_alien_often_and_random_play_seldom_does(players, least):
    setup = setup_for(GAME, players)
    assert simulate(GAME, setup, 40, 1, ["alien"])["earth"] >= 40 * least
    assert simulate(GAME, setup, 100, 1, setup.seats)["earth"] < 5
