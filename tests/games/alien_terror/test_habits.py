"""The notebook's three levels, pencil marks and standing answers."""

from random import Random

import pytest

from rules.alien_terror import GAME
from rules.core import Illegal, OneOf
from rules.core.simulate import playout
from tests.games.alien_terror.scenes import advance, dealt, table
from tests.support.clients import Client
from tests.support.markup import attributes, tree
from tests.support.sitting import setup_for


def standings(sitting, seat, kind):
    return {verdict.card: verdict.standing for verdict in sitting.view(seat).notebook.verdicts(kind)}


@pytest.mark.parametrize(
    ("help", "seen_in_hand", "missing"),
    [("facts", "possible", "possible"), ("cross_offs", "cleared", "possible"), ("full", "cleared", "likely")],
)
def test_each_level_works_out_more(help, seen_in_hand, missing):
    sitting = advance(table(), 5, "ask")
    sitting.answer("technocrats", "ask", card="malevolent-ai")
    sitting.answer("alien", "show", card="assassination")
    sitting.answer("technocrats", "notebook", help=help)
    found = standings(sitting, "technocrats", "attack")
    assert (found["assassination"], found["malevolent-ai"]) == (seen_in_hand, missing)


def test_with_facts_only_a_hand_shows_the_breach_and_pencil_marks_and_nothing_else():
    sitting = advance(table(notebook="facts"), 4, "spy")
    sitting.answer("infiltrators", "spy", dice=[sitting.state.alien.hand.index("zaalgi") + 1])
    sitting.answer("infiltrators", "pencil", mark="suspect.jakrai")
    sitting.answer("infiltrators", "pencil", mark="out.zaalgi")
    sitting.answer("infiltrators", "pencil", mark="out.zaalgi")
    hints = {
        one.value: one.hint for one in sitting.prompt("infiltrators", "discard").field("card", OneOf).choices
    }
    assert [hints[f"mole-{agent}"] for agent in ("zaalgi", "jakrai", "nonadonu")] == [
        "possible",
        "suspect",
        "cannot be the plot",
    ]


def test_the_host_can_cap_the_notebook():
    sitting = table(notebook_cap="cross_offs")
    assert sitting.view("infiltrators").notebook.help == "cross_offs"
    with pytest.raises(Illegal, match="The host allows no more"):
        sitting.answer("infiltrators", "notebook", help="full")


def test_the_page_starts_a_table_at_facts_only_and_the_route_as_it_was_released(server):
    form = Client(server).http.get("/games/alien-terror", params={"first": "no"}).text
    checked = attributes(tree(form), "[name=notebook][checked], [name=auto_notes][checked]", "value")
    assert checked == ["true", "facts"]
    assert {own.help for own in dealt(server).state.private.values()} == {"full"}


def test_a_pencil_mark_neither_ends_a_takeback_nor_goes_back_with_it(server):
    party = advance(dealt(server), 1, "discard", "infiltrators")
    hand = party.state.private["infiltrators"].hand
    party.answer("infiltrators", "discard")
    party.answer("infiltrators", "notebook", help="facts")
    party.answer("infiltrators", "pencil", mark="out.cairo")
    party["infiltrators"].do("takeback")
    own = party.state.private["infiltrators"]
    assert (own.hand, own.pencil) == (hand, {"cairo": "out"})


def test_with_notes_that_pass_by_themselves_nobody_taps_for_them_and_the_news_still_arrives():
    moves = list(playout(GAME, setup_for(GAME, auto_notes=True), Random(1)))
    assert {move.reply.key for move in moves}.isdisjoint({"share", "respond"})
    told = [event.text for move in moves for event in move.played.turn.events if " tells " in event.text]
    assert any(text.startswith("Technocrats tells") for text in told)


@pytest.mark.parametrize(("asked", "shown"), [("assassination", "assassination"), ("malevolent-ai", "cairo")])
def test_the_aliens_standing_answer_covers_a_hit_and_a_miss_alike(asked, shown):
    sitting = advance(table(), 5, "ask")
    sitting.answer("alien", "standing", standing="answer")
    sitting.answer("technocrats", "ask", card=asked, dice=[] if asked == shown else [1])
    assert (sitting.asked("alien"), sitting.view("technocrats").facts[-1].card) == ([], shown)
