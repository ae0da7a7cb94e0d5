"""The three levels of bot. Their strength is measured in docs/games/alien-terror.md."""

from random import Random

import pytest

from rules.alien_terror import GAME
from rules.alien_terror.bot.histories import chances
from rules.alien_terror.state import DISCARDED, IN_HAND, NOT_IN_HAND, Fact
from rules.core.simulate import playout, simulate
from tests.games.alien_terror.scenes import advance, table
from tests.support.sitting import setup_for

DEAL = table().state.public.deal


def reply(sitting, seat, level, seed=0):
    return GAME.bot_at(level)(sitting.view(seat), sitting.position.prompts(seat), Random(seed))


def test_counting_histories_rules_out_what_the_notebook_does_and_weighs_the_rest():
    facts = [Fact("balroni", DISCARDED, 1, "peacekeepers"), Fact("zaalgi", IN_HAND, 4, "infiltrators")]
    assert chances(DEAL, facts, "agent") == {"balroni": 0, "hashenda": 0.5, "jakrai": 0.5, "zaalgi": 0}
    missing = chances(DEAL, [*facts, Fact("jakrai", NOT_IN_HAND, 4, "technocrats")], "agent")
    assert 0.75 < missing["jakrai"] < 1


def test_the_easy_alien_throws_its_cities_away_and_the_strong_one_keeps_them():
    targets = DEAL.cards("target")
    assert reply(table(), "alien", "easy").form["card"][0] in targets
    assert reply(table(), "alien", "strong").form["card"][0] not in targets


def test_the_easy_spy_keeps_the_agent_that_it_has_just_seen_cleared():
    sitting = advance(table(), 5, "spy")
    sitting.arrange(
        lambda state: setattr(state.private["infiltrators"], "hand", ["mole-zaalgi", "mole-jakrai"])
    )
    sitting.answer("infiltrators", "spy", dice=[sitting.state.alien.hand.index("zaalgi") + 1])
    discards = {level: reply(sitting, "infiltrators", level).form["card"] for level in ("easy", "strong")}
    assert discards == {"easy": ["mole-jakrai"], "strong": ["mole-zaalgi"]}


def test_the_easy_alien_wins_far_less_often_than_the_normal_one():
    easy, normal = (
        simulate(GAME, setup_for(GAME), 40, 1, levels={"alien": level}) for level in ("easy", "normal")
    )
    assert easy["alien"] + 4 <= normal["alien"]


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize(
    ("players", "options"), [(2, {}), (3, {"rogue": True}), (4, {"open_talk": True, "spy_by_category": True})]
)
def test_each_level_finishes_a_game_against_any_opponent(level, players, options):
    setup = setup_for(GAME, players, **options)
    for at_random in ((), ["alien"], setup.seats[1:]):
        *_moves, last = playout(GAME, setup, Random(players), at_random, dict.fromkeys(setup.seats, level))
        assert last.played.position.outcome
