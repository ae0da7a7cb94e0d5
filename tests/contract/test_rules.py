"""What holds for every listed game, in every variant."""

import re
from random import Random

import pytest

from rules.core import Dice, OneOf, Refusal, Reply, demanded
from rules.core.play import load, play, save_version
from rules.core.simulate import playout
from rules.games import GAMES
from tests.support.sitting import setup_for, variants
from tests.support.walk import walk

RESERVED_FIELDS = {"token", "do", "headers", "preview"}
NONSENSE = ([], [""], ["no such thing"], ["-1"], ["9" * 5000], ["1", "1"], [b"\xff"], ["\ud800"], ["1e9,nan"])

every_variant = pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        pytest.param(game, players, options, id=f"{game.key}-{players}-{'-'.join(map(str, options.items()))}")
        for game in GAMES.values()
        for players, options in variants(game)
    ],
)


@every_variant
def test_random_play_always_prompts_someone_ends_and_survives_its_save(game, players, options):
    setup = setup_for(game, players, **options)
    for _, played, seats in walk(game, setup, Random(players), bots=0.3):
        position = played.position
        reloaded = load(game, position.saved, save_version(game), setup.pack)
        assert reloaded.state == position.state
        for seat in seats:
            assert reloaded.prompts(seat) == position.prompts(seat)
            _check_prompts(position.prompts(seat))
        assert reloaded.view(seats[0]) == position.view(seats[0])
        assert position.view(None).viewer is None
        assert position.state.model_dump_json() == position.saved, "a view or a prompt changed the state"
    assert not game.sides or position.outcome is None or position.outcome.winner in game.sides


def _check_prompts(prompts):
    assert len({prompt.key for prompt in prompts}) == len(prompts), "two open prompts share a key"
    for prompt in prompts:
        assert re.fullmatch(r"[\w.-]+", prompt.key, re.ASCII)
        assert not RESERVED_FIELDS & {field.name for field in prompt.fields}
        for field in prompt.fields:
            if isinstance(field, OneOf):
                assert field.legal, f"{prompt.key} offers nothing legal for {field.name}"
                assert field.default is None or str(field.default) in field.legal


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_bad_answers_are_refused_with_a_sentence_and_change_nothing(game):
    rng, tried, refusals = Random(1), set(), []
    for _, played, seats in walk(game, setup_for(game), rng, bots=0.5):
        position = played.position
        for seat, prompt in [(s, p) for s in seats for p in position.prompts(s) if p.name not in tried]:
            tried.add(prompt.name)
            good = prompt.sample(rng).form
            forms = [{**good, field.name: raw} for field in prompt.fields for raw in NONSENSE]
            for reply in [Reply("no-such-prompt", good), *(Reply(prompt.key, form) for form in forms)]:
                try:
                    play(position, seat, reply, Dice(rng))
                except Refusal as refusal:
                    refusals.append(str(refusal))
            assert position.state.model_dump_json() == position.saved
    assert len(refusals) > len(tried)
    assert [refusal for refusal in refusals if not refusal.endswith((".", "!", "?"))] == []


@pytest.mark.parametrize("game", [g for g in GAMES.values() if g.sides], ids=lambda game: game.key)
def test_bots_alone_finish_and_a_seed_repeats_the_game(game):
    first, second = ([m.played.position for m in playout(game, setup_for(game), Random(7))] for _ in range(2))
    assert first[-1].outcome.winner in game.sides
    assert [position.saved for position in first] == [position.saved for position in second]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_stand_in_has_a_legal_answer_wherever_random_play_leads(game):
    rng, answered = Random(2), 0
    for _, played, seats in walk(game, setup_for(game), rng):
        position = played.position
        for seat in [seat for seat in seats if demanded(position.prompts(seat))][:2]:
            play(position, seat, game.bot(position.view(seat), position.prompts(seat), rng), Dice(rng))
            assert position.state.model_dump_json() == position.saved, "the bot changed its view"
            answered += 1
    assert answered
