"""The two-worlds test for each of the game's secrets."""

from dataclasses import replace

import pytest

from rules.alien_terror import GAME
from rules.alien_terror.briefing import Briefing
from tests.games.alien_terror.scenes import PLAYS, advance, deal_dice
from tests.support.worlds import TV, WATCHER, assert_worlds_alike

PUBLIC = [WATCHER, TV]
COUNCIL = ["infiltrators", "technocrats", "peacekeepers"]


def alike(server, script, spies, players=4, **options):
    assert_worlds_alike(
        server, GAME.key, script, [*spies, *PUBLIC], dice=deal_dice(players), players=players, **options
    )


def a_different_discard(world, other):
    world.answer("alien", "discard", card="cairo" if other else "balroni")
    world.look()
    world.answer("infiltrators", "lie_low")
    world.refused("infiltrators", "answer", **{**world.form("infiltrators", "discard"), "card": "cairo"})


def test_the_aliens_hand_and_discards(server):
    alike(server, a_different_discard, COUNCIL)


def test_a_spy_learns_nothing_of_the_rest_of_the_hand(server):
    def script(world, other):
        world.answer("alien", "discard", card="cairo" if other else "balroni")
        world.answer("infiltrators", "spy", dice=[world.state.alien.hand.index("jakrai") + 1])

    alike(server, script, COUNCIL)


def test_placed_cards_until_the_aftermath(server):
    def script(world, other):
        plays = ["balroni", "upo-swarm", "zaalgi", "london", "assassination", "hashenda", "rome"]
        advance(world, 7, alien=plays if other else PLAYS[4])
        world.answer("alien", "place", card="tokyo" if other else "cairo")
        advance(world, 7, "hold")

    alike(server, script, COUNCIL)


def test_whether_the_rogue_was_placed(server):
    def script(world, other):
        plays = [
            "balroni",
            "zaalgi",
            "london",
            "rogue-alien" if other else "jakrai",
            "hashenda",
            "tokyo",
            "rome",
        ]
        advance(world, 7, "third_zone", alien=plays)

    alike(server, script, ["infiltrators", "peacekeepers"], players=3, rogue=True)


def test_the_card_under_the_decoy(server):
    def script(world, other):
        advance(world, 2)
        world.answer("alien", "discard", card="tokyo" if other else "london")
        advance(world, 3)
        world.answer("alien", "cover", slot=2)

    alike(server, script, ["peacekeepers"], players=2)


def test_the_spied_card(server):
    def script(world, other):
        advance(world, 1, "spy")
        world.answer("infiltrators", "spy", dice=[9 if other else 1])
        advance(world, 3, "ready")

    alike(server, script, ["technocrats", "peacekeepers"])


def test_the_recalled_agent(server):
    def script(world, other):
        advance(world, 2, "recall")
        world.answer(
            "infiltrators", "recall", back="mole-balroni", card="mole-zaalgi" if other else "mole-jakrai"
        )

    alike(server, script, ["alien", "technocrats", "peacekeepers"])


def test_the_technocrats_question_and_whether_it_hit(server):
    def script(world, other):
        advance(world, 1, "ask")
        world.answer("technocrats", "ask", card="balroni" if other else "rome")
        world.look()
        world.answer("alien", "show", card="zaalgi" if other else "rome")

    alike(server, script, ["infiltrators", "peacekeepers"])


def test_shared_intelligence(server):
    def script(world, other):
        advance(world, 1, "share")
        world.answer("technocrats", "share", facts=["technocrats-1-rome"] if other else [])
        world.look()
        world.answer("peacekeepers", "respond")
        world.answer("infiltrators", "respond")

    alike(server, script, ["alien", "infiltrators"])


def test_the_face_of_a_viewed_discard(server):
    def script(world, other):
        advance(world, 1, "look", alien=["cairo" if other else "balroni", "rome"])
        world.answer("peacekeepers", "look", slot=1)

    alike(server, script, ["infiltrators", "technocrats"])


@pytest.mark.parametrize("seat", ["infiltrators", "technocrats"])
def test_council_hands_even_after_the_last_discard(server, seat):
    def script(world, other):
        advance(world, 7, "discard", seat)
        world.answer(seat, "discard", card=world.state.private[seat].hand[other])

    alike(server, script, [spy for spy in ["alien", *COUNCIL] if spy != seat])


def test_a_briefing_sends_the_alien_nothing_at_all(server):
    def script(world, other):
        advance(world, 3, "ready")
        if other:
            world.answer("technocrats", "tell", fact="everything")
            world.act(world["peacekeepers"], "chat", text="I think it is Jakrai", channel="council")
        for seat in reversed(COUNCIL) if other else COUNCIL:
            world.look()
            world.answer(seat, "ready")
        world.refused("alien", "chat", text="Hello?", channel="council")

    alike(server, script, ["alien"])


def test_what_was_taken_back(server):
    def script(world, other):
        advance(world, 1, "discard", "infiltrators")
        world.answer("infiltrators", "discard", card="mole-jakrai" if other else "mole-zaalgi")
        world.refused("technocrats", "takeback")
        world.act(world["infiltrators"], "takeback")

    alike(server, script, ["alien", "technocrats", "peacekeepers"])


def test_what_a_stand_in_plays(server, monkeypatch):
    def script(world, other):
        card = "cairo" if other else "balroni"
        monkeypatch.setattr(GAME, "bot", lambda view, prompts, rng: prompts[0].reply(card=card))
        world.stand_in("alien")

    alike(server, script, COUNCIL)


def test_a_planted_leak_of_a_card_is_caught(server, monkeypatch):
    honest = GAME.view
    monkeypatch.setattr(
        GAME,
        "view",
        lambda state, viewer: replace(honest(state, viewer), known_discards=state.alien.discards),
    )
    with pytest.raises(AssertionError, match="a secret reached infiltrators"):
        alike(server, a_different_discard, COUNCIL)


def test_a_planted_leak_that_no_template_draws_is_caught(server, monkeypatch):
    honest = GAME.view

    def view(state, viewer):
        known = honest(state, viewer)
        return replace(known, hand_sizes=known.hand_sizes | dict.fromkeys(state.alien.discards.values(), 0))

    monkeypatch.setattr(GAME, "view", view)
    with pytest.raises(AssertionError, match="a secret reached infiltrators"):
        alike(server, a_different_discard, COUNCIL)


def test_a_planted_leak_of_mere_timing_is_caught(server, monkeypatch):
    monkeypatch.setattr(Briefing, "awaited", lambda self, state: [s for s in COUNCIL if s not in self.done])
    with pytest.raises(AssertionError, match="a secret reached alien"):
        test_a_briefing_sends_the_alien_nothing_at_all(server)


def test_pencil_marks_and_a_hints_advice(server):
    def script(world, other):
        world.answer("alien", "discard", card="cairo" if other else "balroni")
        world.act(world["infiltrators"], "hint")
        world.answer("infiltrators", "lie_low")
        world.answer("technocrats", "pencil", mark="out.jakrai" if other else "suspect.rome")
        world.act(world["infiltrators"], "hint")

    alike(server, script, ["infiltrators", "peacekeepers"], notebook="facts", hints="true")


def test_standing_answers_tell_neither_a_hit_from_a_miss_nor_who_was_sent_a_note(server):
    def script(world, other):
        world.answer("alien", "standing", standing="answer")
        world.answer("alien", "discard", card="balroni")
        world.answer("infiltrators", "lie_low")
        world.answer("infiltrators", "discard")
        world.answer("technocrats", "ask", card="balroni" if other else "upo-swarm", dice=[1])

    alike(server, script, ["peacekeepers"], auto_notes="true")
