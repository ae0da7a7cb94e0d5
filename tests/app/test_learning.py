"""Lessons, hints, bots' levels and what a newcomer is shown first."""

import json

import pytest

from app.actions import learning
from app.model.course import Course
from rules.games import GAMES
from tests.games.alien_terror.scenes import dealt
from tests.support.clients import Client, Party, parse, refusal
from tests.support.lessons import Learner
from tests.support.process import tableside
from tests.support.server import wait_for

GAME = GAMES["alien-terror"]


def coach(client):
    return client.page().select_one("#coach")


def test_a_wrong_answer_is_explained_and_after_a_second_the_coach_makes_the_move(server):
    learner = Learner(server, GAME)
    start = learner.room().head.position.saved
    learner.do("answer", token=learner.token("lie_low"))
    assert (learner.progress(), learner.room().head.position.saved) == ("1/12", start)
    assert GAME.lesson.entries[1].correction in coach(learner).text
    learner.do("answer", token=learner.token("lie_low"))
    assert learner.progress() == "2/12"
    assert "I made that move for you." in coach(learner).text
    assert "The spy sees Zaalgi" in learner.feed()


def test_an_illegal_answer_in_a_lesson_is_refused_as_in_a_game_and_is_no_miss(server):
    learner = Learner(server, GAME).answer_rightly()
    assert "not one of the choices" in refusal(
        learner.post("answer", token=learner.token("discard"), card="x")
    )
    assert learner.room().course == Course(2)


def test_a_lesson_is_the_learners_alone_and_is_not_among_their_rooms(server):
    learner = Learner(server, GAME)
    assert Client(server, learner.code).post("join", name="Bo").status_code == 403
    for action in ("away", "takeback", "hint", "rematch", "lock"):
        assert "not part of a lesson" in refusal(learner.post(action))
    assert parse(learner.http.get("/").text).select(".your-rooms") == []
    assert Client(server).http.post("/games/chess/learn").status_code == 404


def test_a_lesson_goes_on_after_a_restart_and_after_it_has_been_rewritten(own_server, monkeypatch):
    learner = Learner(own_server, GAME).answer_rightly()
    own_server.restart()
    assert learner.progress() == "2/12"
    entries, rehearsed = GAME.lesson.entries, learning.rehearsal(GAME)
    monkeypatch.setitem(vars(GAME.lesson), "entries", [*entries[:2], entries[1], *entries[3:]])
    assert [one.prompt.name for one in learner.open_prompts()] == ["go_on"]
    monkeypatch.setattr(learning, "rehearsal", lambda game: [rehearsed[0]] * len(entries))
    assert learner.answer_rightly().room().task == entries[1]


def test_a_hint_is_private_advice_that_the_table_hears_of_once(server):
    party = dealt(server)
    assert "Hints are off" in refusal(party.host.post("hint"))
    assert party["technocrats"].post("hints", hints="true").status_code == 403
    party.host.do("hints", hints="true").do("hint").do("hint")
    assert "not waiting for you" in refusal(party["technocrats"].post("hint"))
    points = json.loads(coach(party.host)["data-points"])
    assert coach(party.host).p.text.startswith("Discard ")
    heard = party["technocrats"].feed()
    assert (heard.count("Player 1 asks for a hint"), "Discard " in heard) == (1, False)
    party.host.do("answer", token=points["token"], **points["values"])
    assert coach(party.host).text == ""


def test_a_co_op_game_always_has_hints_and_does_not_announce_them(server):
    party = Party(server, "last-outpost", players=2)
    party.host.do("hint")
    assert coach(party.host).p.text
    assert "hint" not in party["commander2"].feed().lower()


def test_levels_are_the_hosts_to_set_and_stay_with_their_bots_through_a_rematch(server):
    host = Client(server).make_room(players=3, level="easy")
    guest = Client(server, host.code).do("join", name="Bo", seat="watch")
    assert guest.post("level", seat="peacekeepers", level="strong").status_code == 403
    assert "not one of the choices" in refusal(host.post("level", seat="peacekeepers", level="godlike"))
    host.do("level", seat="peacekeepers", level="strong").do("start").do("away")
    wait_for(lambda: server.room(host.code).finished, seconds=90)
    host.do("back").do("rematch")
    assert [seat.text for seat in host.page().select("#seats .who")] == [
        "Strong bot",
        "Ada (you)",
        "Easy bot",
    ]


def test_a_game_without_levels_refuses_one(server):
    response = Client(server).http.post("/rooms", data={"game": "tdf", "name": "Ada", "level": "strong"})
    assert "has only its normal bot" in refusal(response)


@pytest.mark.parametrize(
    ("level", "complaint"),
    [
        ("alien=great", "The levels are easy, normal, strong"),
        ("gm=easy", "no seat gm"),
        ("easy", "SEAT=LEVEL"),
    ],
)
def test_simulate_names_what_is_wrong_with_a_level(level, complaint):
    result = tableside("simulate", "alien-terror", "--level", level)
    assert (result.exit_code > 0, complaint in result.output) == (True, True)


def test_simulate_plays_each_seat_at_its_level():
    def wins(*levels):
        flags = [word for level in levels for word in ("--level", level)]
        result = tableside("simulate", "alien-terror", "--games", 12, "--seed", 1, "--json", *flags)
        return json.loads(result.output)["wins"]["alien"]

    assert wins("all=normal") == wins() < wins("alien=normal", "all=easy")


def test_a_guest_reads_their_role_first_and_the_host_the_invitation(server):
    party = Party(server, start=False, seats=["alien"])
    stranger = Client(server, party.code)

    def headings(client):
        return [heading.text for heading in client.page().select("#board h2")]

    assert headings(party.host)[:3] == ["Invite your friends", "The story", "Your role: Alien"]
    assert headings(stranger)[:2] == ["The story", "A role: Infiltrators"]
    guest = stranger.do("join", name="Bo", seat="technocrats")
    assert headings(guest) == ["The story", "Your role: Technocrats", "Seats", "Invite your friends"]
    assert "must stop the Alien's Attack" in parse(guest.get("/rules").text).select_one("#goal").text


def test_the_gentle_first_game_is_offered_first_until_the_guest_has_played(server):
    guest = Client(server)

    def is_gentle(**query):
        return bool(parse(guest.http.get("/games/alien-terror", params=query).text).select(".first-game"))

    assert (is_gentle(), is_gentle(first="no")) == (True, False)
    guest.make_room(start="now", seat="peacekeepers")
    assert (is_gentle(), is_gentle(first="yes")) == (False, True)
    assert server.room(guest.code).roster.members[0].seat == "peacekeepers"
