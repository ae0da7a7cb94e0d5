"""Every guide explains all that its game shows and asks, and every bot can say why."""

from random import Random

import pytest

from app.screen.pages import Pages
from app.screen.screen import Screen
from app.storage.history import ended_game
from rules.core import Message, demanded
from rules.core.choices import read_pack
from rules.games import GAMES
from tests.support.clients import Client, Party, parse
from tests.support.markup import attributes, tree
from tests.support.pseudo import PSEUDO, english_in
from tests.support.sitting import setup_for
from tests.support.walk import rooms_of_a_game

PAGES = Pages("")
STEPS_BETWEEN_PAGES = 20
LONGEST_MEANING = 220
LONGEST_REASON = 64
LONGEST_HINT = 130

with_a_guide = pytest.mark.parametrize("game", [g for g in GAMES.values() if g.guide], ids=lambda g: g.key)


def english(texts, game):
    return english_in(map(PSEUDO.words, texts), game, game.proper_names)


@with_a_guide
def test_the_glossary_is_brief_and_points_into_the_rules(server, game):
    terms, reasons = game.guide.terms(read_pack(game)), game.guide.reasons.values()
    assert len({term.key for term in terms}) == len(terms)
    assert [term.key for term in terms if not 0 < len(term.meaning) <= LONGEST_MEANING] == []
    assert [reason.text for reason in reasons if len(reason.text) > LONGEST_REASON] == []
    rules = tree(Client(server).http.get(f"/games/{game.key}/rules").text)
    parts = {id.removeprefix("rule-") for id in attributes(rules, "[id^=rule-]", "id")}
    assert {term.rule for term in terms if term.rule} | {reason.rule for reason in reasons} <= parts
    texts = [text for term in terms for text in (term.name, term.meaning, term.spellings)]
    assert english([*texts, *(reason.text for reason in reasons)], game) == []


@with_a_guide
def test_all_that_can_be_tapped_has_a_meaning_and_each_question_a_reason(game):
    tapped, unexplained = set(), set()
    for step, (room, seats) in enumerate(rooms_of_a_game(game)):
        for seat in seats:
            asked = {prompt.name for prompt in demanded(room.head.position.prompts(seat))}
            unexplained |= {
                name for name in asked if not {name, f"{seat}/{name}"} & game.guide.reasons.keys()
            }
        if step % STEPS_BETWEEN_PAGES == 0:
            page = tree("".join(Screen(PAGES, room, seats[step % len(seats)], "").page(room, ()).values()))
            tapped.update(
                key for keys in attributes(page, "[data-term]", "data-term") for key in keys.split()
            )
    assert unexplained == set()
    assert len(tapped) >= 5
    assert tapped - {term.key for term in game.guide.terms(read_pack(game))} == set()


@with_a_guide
def test_every_seat_has_three_illustrated_cards_at_every_size_of_table(game):
    for players in game.player_counts:
        for chair in game.chairs(players):
            for card in game.guide.role(chair.key, setup_for(game, players)):
                assert isinstance(card.text, Message)
                assert "<svg" in PAGES.painter(game).art(card.art)


@with_a_guide
def test_a_bot_says_why_in_a_sentence(game):
    rng, advice = Random(1), set()
    for room, seats in rooms_of_a_game(game):
        position = room.head.position
        for seat in [seat for seat in seats if demanded(position.prompts(seat))][:1]:
            reply = game.bot(position.view(seat), position.prompts(seat), rng)
            assert reply.why.endswith((".", "!")), f"{reply.key} comes with no reason"
            advice.add(reply.why)
    assert [why for why in advice if len(why) > LONGEST_HINT] == []
    assert english(advice, game) == []


@pytest.mark.parametrize("game", [g for g in GAMES.values() if g.reviewer], ids=lambda g: g.key)
def test_a_finished_game_has_three_turning_points_that_lead_into_its_replay(server, game):
    first_game = game.guide.first_game.options if game.guide and game.guide.first_game else {}
    fields = {one.name: one.write(first_game[one.name]) for one in game.options if one.name in first_game}
    party = Party(server, game.key, players=2, **fields)
    assert party.host.get("/review").status_code == 404
    party.play_on(Random(4))
    watcher = party.newcomer(seat="watch")
    assert watcher.page().select_one('#prompts [href$="/review"]')
    review = parse(watcher.get("/review").text)
    links = [link["href"] for link in review.select(".role-cards a")]
    assert len(set(links)) == 3
    assert [watcher.http.get(link).status_code for link in links] == [200] * 3
    assert bool(review.select(".luck li")) == bool(game.reviewer.tallies)
    steps = ended_game(server.site.rooms.store.engine, party.room)
    points = list(game.reviewer.turning_points(steps))
    texts = [text for point in points for text in (point.title, point.text)]
    assert english([*texts, *game.reviewer.tallies.values()], game) == []
