"""Beats and names on the server: what is stored, who is sent it, and how long bots wait."""

import time

import pytest

from app.model.feed import Line
from app.runtime.bots import Bots
from rules.alien_terror import alien
from rules.core import Dice, Turn, _, beats, listed, player
from rules.core.beats import MOST_BEHIND_MS, seconds_to_play
from tests.games.alien_terror.scenes import advance, dealt
from tests.games.alien_terror.test_secrecy import COUNCIL, a_different_discard, alike
from tests.support.clients import Client, parse, refusal


def test_a_line_keeps_its_beats_its_detail_and_the_names_of_the_time():
    turn = Turn(Dice())
    both = listed([player("red", _("Red")), player("blue", _("Blue"))])
    moment = beats.moment("victory", _("{player} wins", player=player("red", _("Red"))))
    turn.say(_("{players} fight.", players=both), detail="2 + 3", beat=[beats.hurts("a", 5, left=0), moment])
    line = Line.of(turn.events[0], {"red": "{Ada}"}.get)
    assert Line.load(line.save()) == line
    assert (line.as_text(), line.beats[1].words) == ("{Ada} and Blue fight. 2 + 3", "{Ada} wins")


def test_a_private_line_can_only_be_announced():
    with pytest.raises(AssertionError, match="confides"):
        Turn(Dice()).say("Psst", to=["red"], beat=beats.rolls())


def test_the_feed_and_the_status_name_people_and_tell_bots_apart(server):
    host = Client(server).make_room(players=2, seat="peacekeepers", start="true")
    assert server.room(host.code).player_name("alien") == "Alien bot"
    party = dealt(server, 2)
    party.host.do("rename", name="<b>Ada</b>")
    assert "<b>Ada</b> is placing a card" in party["peacekeepers"].page().select_one("#status").text
    party.answer("alien", "place", card="rome")
    assert "<b>Ada</b> places the Target" in party["peacekeepers"].feed()


def test_beats_of_a_kind_play_together_and_nothing_takes_longer_than_a_page_may_lag():
    volley = [beats.shoots("a", "x"), beats.shoots("b", "x"), beats.rolls()]
    assert seconds_to_play([[], volley, [], []]) == pytest.approx(0.7 + 0.35 + 0.85)
    assert seconds_to_play([[], []]) == 0
    assert seconds_to_play([volley] * 20) == MOST_BEHIND_MS / 1000


def test_a_bot_waits_until_those_who_are_there_have_seen_the_last_move(server):
    party = dealt(server, 2)
    party.answer("alien", "place", card="rome")
    live, bots = server.site.rooms.live[party.code], Bots(server.site.rooms, delay=0.9)
    assert live.seen_at - live.used_at >= 2
    live.seen_at = time.monotonic() + 1000
    assert bots._pause(live) == 0.9
    live.present = frozenset({"someone"})
    assert bots._pause(live) > 900
    assert Bots(server.site.rooms, delay=0)._pause(live) == 0


def test_a_hidden_step_does_not_change_how_long_bots_wait(server):
    party = advance(dealt(server), 1, "show")
    live = server.site.rooms.live[party.code]
    before = live.seen_at
    party.answer("alien", "show")
    assert party.room.feed("technocrats").latest[-1].beats
    assert live.seen_at == before


def test_a_leak_planted_in_a_beat_is_caught(server, monkeypatch):
    honest = alien.laid_by_the_alien
    monkeypatch.setattr(
        alien, "laid_by_the_alien", lambda state, round: honest(state, round, state.alien.discards[round])
    )
    with pytest.raises(AssertionError, match="a secret reached infiltrators"):
        alike(server, a_different_discard, COUNCIL)


def test_earlier_lines_come_a_page_at_a_time_and_only_as_their_reader_heard_them(server):
    party = dealt(server, 2)
    party.answer("alien", "place", card="rome")
    for number in range(70):
        party.host.do("chat", text=f"Line {number}")
    for seat, knows in (("alien", True), ("peacekeepers", False)):
        link = party[seat].page().select_one("#to-earlier")["href"]
        lines = parse(party[seat].http.get(link).text).select("#lines > li")
        assert [line["id"] for line in lines] == [f"line-{n}" for n in range(1, int(link.rpartition("=")[2]))]
        assert any("Your Target is Rome" in line.text for line in lines) == knows
    for bad in ("0", "9999", "x"):
        response = party.host.get("/feed", before=bad)
        assert (response.status_code, refusal(response)[:5]) == (422, "Line:")
