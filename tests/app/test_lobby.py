"""Making, finding and joining rooms."""

from random import Random

import pytest

from app.model.inputs import digest
from tests.support.clients import Client, Party, parse, refusal
from tests.support.server import wait_for

ODD_NAMES = ["Zoë 👽", "<b>x</b>", "{{7*7}}", "O'Neil", "مريم"]


def test_one_person_can_play_alone_against_bots(server):
    ada = Client(server).make_room(seat="peacekeepers", players=2)
    assert ada.status() == "lobby"
    ada.do("start")
    wait_for(lambda: ada.page().select('[data-prompt="evacuate"]'))
    assert ada.status() == "playing"


def test_a_code_works_in_any_case_and_with_stray_spaces(server):
    code = Client(server).make_room().code
    typed = f" {code[:2].lower()} {code[2:]} "
    http = Client(server).http
    assert http.get("/join", params={"code": typed}).headers["location"] == f"/r/{code}"
    assert http.get(f"/r/{code.lower()}").status_code == 200
    missing = http.get("/join", params={"code": "AEIOU"})
    assert (missing.status_code, "no room with that code" in refusal(missing)) == (404, True)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "chess"}, "choose one of"),
        ({"name": "  "}, "Your name: type something"),
        ({"name": "x" * 33}, "the most is 32"),
        ({"players": "9"}, "from 2 to 4"),
        ({"players": "2", "seat": "technocrats"}, "choose one of alien, peacekeepers"),
        ({"rogue": "true"}, "three-player"),
        ({"open_talk": "perhaps"}, "true or false"),
    ],
)
def test_a_wrong_set_up_is_refused_with_its_cause(server, fields, cause):
    response = Client(server).http.post("/rooms", data={"game": "alien-terror", "name": "Ada", **fields})
    assert response.status_code == 422
    assert cause in refusal(response)


def test_a_refused_set_up_keeps_what_was_typed(server):
    response = Client(server).http.post(
        "/rooms", data={"game": "alien-terror", "name": "Ada", "rogue": "true"}
    )
    page = parse(response.text)
    assert page.select_one("[name=name]")["value"] == "Ada"
    assert page.select_one("[name=rogue]").has_attr("checked")


def test_seats_can_be_picked_and_swapped_until_the_host_starts(server):
    ada = Client(server).make_room()
    bo = Client(server, ada.code).do("join", name="Bo").do("sit", seat="peacekeepers").do("sit", seat="alien")
    assert [member.seat for member in server.room(ada.code).roster.members] == ["peacekeepers", "alien"]
    assert bo.post("start").status_code == 403
    ada.do("start")
    assert server.room(ada.code).roster.bots == ("infiltrators", "technocrats")
    assert bo.post("sit", seat="technocrats").status_code == 409
    assert ada.post("start").status_code == 409


def test_a_latecomer_and_a_shared_link_get_no_seat_and_no_hand(server):
    party = Party(server, players=2)
    for client in (party.newcomer(), Client(server, party.code)):
        assert not client.page().select("[data-prompt], .hand")
        assert client.post("answer", **party.form("alien", "place", card="rome")).status_code == 403
    assert party.host.page().select("[data-prompt]")


def test_the_cookie_is_http_only_long_lived_and_stored_only_as_a_hash(own_server):
    client = Client(own_server)
    header = client.http.post("/rooms", data={"game": "alien-terror", "name": "Ada"}).headers["set-cookie"]
    assert {"HttpOnly", "Max-Age=34560000", "SameSite=lax"} <= set(header.split("; "))
    on_disk = b"".join(path.read_bytes() for path in own_server.settings.data.iterdir())
    assert digest(client.cookie).encode() in on_disk
    assert client.cookie.encode() not in on_disk


def test_two_guests_named_sam_are_told_apart_and_a_rename_moves_no_hand(server):
    sam = Client(server).make_room(name="Sam", players=2)
    other = Client(server, sam.code).do("join", name="sam")
    sam.do("start")
    hands = [client.page().select_one(".hand").text for client in (sam, other)]
    assert [name.text for name in sam.page().select("#seats bdi")] == ["Sam", "sam (2)"]
    sam.do("rename", name="Pat")
    other.do("rename", name="Sam")
    assert [client.page().select_one(".hand").text for client in (sam, other)] == hands


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_or_message_is_shown_as_typed(server, name):
    ada = Client(server).make_room()
    Client(server, ada.code).do("join", name=name).do("chat", text=name)
    assert ada.page().select_one(".line.chat").text == f"{name} {name}"


def test_your_rooms_says_where_it_is_your_turn(server):
    party = Party(server, players=2)
    rooms = {
        seat: parse(party[seat].http.get("/").text).select_one(".your-rooms").text for seat in party.clients
    }
    assert all(party.code in text for text in rooms.values())
    assert ["Your turn" in text for text in rooms.values()] == [True, False]


def test_a_rematch_rotates_the_seats_keeps_a_tally_and_starts_a_clean_feed(server):
    party = Party(server, players=2)
    assert party.host.post("rematch").status_code == 409
    party.play_on(Random(1))
    winner = party.room.outcome.winner
    assert party.host.status() == "over"
    party["peacekeepers"].do("rematch")
    members = party.room.roster.members
    assert [(m.seat, m.wins) for m in members] == [
        ("peacekeepers", winner == "alien"),
        ("alien", winner == "earth"),
    ]
    assert party.host.status() == "playing"
    assert "Your Target" not in party["peacekeepers"].feed()
