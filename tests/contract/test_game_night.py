"""What the shared room code offers, tried in every game."""

from contextlib import closing
from random import Random

import pytest

from app.actions import motions
from app.model.draft import Draft, Visit
from app.model.room import Room
from app.model.roster import Member, Roster
from rules.core import Dice
from rules.games import GAMES
from tests.support.clients import Client, Party, parse
from tests.support.markup import attributes, tree
from tests.support.server import wait_for
from tests.support.showcase import showcase
from tests.support.sitting import setup_for
from tests.support.walk import walk

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def waiting_for_someone(server, game):
    """A party of two, the seat that the game waits for, and the other."""
    party = Party(server, game.key, players=2, seats=[chair.key for chair in game.chairs(2)][:2])
    asked = next(seat for seat in party.clients if party.room.asked_since(seat))
    return party, asked, next(seat for seat in party.clients if seat != asked)


def moves_on(party):
    wait_for(lambda: party.room.head.seq > 1)


@every_game
def test_the_table_can_put_a_stand_in_in_an_absent_players_seat(server, game):
    party, absent, other = waiting_for_someone(server, game)
    party[other].do("stand-in", seat=absent)
    moves_on(party)
    assert f"a bot stand in for {party.room.roster.in_seat(absent).name}" in party[other].feed()
    party[absent].do("back")
    assert not party.room.roster.played_by_bot(absent)


@every_game
def test_the_turn_timer_hands_a_prompt_to_the_stand_in(server, game):
    party, slow, other = waiting_for_someone(server, game)
    party.host.do("timer", seconds=1)
    moves_on(party)
    party.host.do("timer", seconds=0)
    assert "Time ran out, so a bot answers" in party[other].feed()
    assert not party.room.roster.in_seat(slow).away


@every_game
def test_a_seat_moves_to_another_device_with_its_open_prompts(server, game):
    party, seat, _ = waiting_for_someone(server, game)
    prompts, phone = party[seat].page().select("[data-prompt]"), Client(server, party.code)
    phone.http.post(parse(party[seat].post("device").text).select_one("#device-link")["href"])
    assert phone.page().select("[data-prompt]") == prompts != []
    assert party[seat].page().select("[data-prompt]") == []


@every_game
def test_the_tv_is_a_watchers_board_and_a_replay_ends_at_the_present(server, game):
    party, seat = showcase(server, game.key)
    with closing(party[seat].socket("?tv")) as tv:
        shown = parse("".join(tv.drain()))
    assert shown.select("#board svg")
    assert not shown.select("[data-prompt]")

    last = parse(party[seat].get("/replay").text).select_one("[name=step]")["max"]
    steps = [parse(party[seat].get("/replay", step=n).text) for n in range(1, int(last) + 1)]
    told = [line.text for step in steps for line in step.select(".line")]
    feed = [line.text for line in party[seat].page().select(".line")]
    assert told[-len(feed) :] == feed


@every_game
def test_every_free_takeback_that_is_offered_restores_the_position(game):
    setup, taken_back = setup_for(game), 0
    room = Room(code="", game=game, players=setup.players, options=setup.options, pack=setup.pack)
    room.roster = Roster(
        members=[Member(number=n, guest=seat, name=seat, seat=seat) for n, seat in enumerate(room.chairs, 1)]
    )
    for seat, played, _ in walk(game, setup, Random(1), bots=0.5):
        before, draft = room.head, Draft(room)
        draft.record(played, seat, before and before.marks.tokens)
        room = draft.room
        if (undo := room.head.marks.undo.get(seat)) and undo.seq == room.head.seq and not undo.rolled:
            draft = Draft(room)
            motions.takeback(draft, Visit(seat, {}, Dice(), (), lambda *_, to=before: to.position))
            assert draft.head.position.saved == before.position.saved
            assert not played.turn.showed
            taken_back += 1
    assert taken_back


@every_game
def test_no_id_on_a_whole_page_is_used_twice(server, game):
    party, seat = showcase(server, game.key)
    ids = attributes(tree(party[seat].get().text), "[id]", "id")
    assert [id for id in set(ids) if ids.count(id) > 1] == []
