"""What a server that anyone can reach needs: a host key, a cap on its disk, and safe cookies."""

import pytest

from tests.support.clients import Client, Party, parse, refusal
from tests.support.pictures import plain
from tests.support.server import Server

KEY = "öpen sesame"
NEW_ROOM = {"game": "alien-terror", "name": "Ada"}


def asks_for_the_key(client):
    return bool(parse(client.http.get("/games/alien-terror").text).select("[name=host_key]"))


def test_only_those_who_know_the_host_key_make_rooms_and_anyone_joins(tmp_path):
    with Server(tmp_path, host_key=KEY) as server:
        host = Client(server)
        assert asks_for_the_key(host)
        for given, cause in (({}, "takes its host key"), ({"host_key": "guess"}, "not this server")):
            response = host.http.post("/rooms", data=NEW_ROOM | given)
            assert (response.status_code, cause in refusal(response)) == (403, True)
        assert host.http.post("/games/tdf/learn").status_code == 403
        host.make_room(host_key=KEY)
        assert not asks_for_the_key(host.make_room())
        friend = Client(server, host.code).do("join", name="Bo")
        assert friend.http.post("/games/tdf/learn").status_code == 303
        friend.http.cookies.set("tableside_host", host.http.cookies["tableside_host"])
        assert friend.http.post("/rooms", data=NEW_ROOM).status_code == 403


def test_guessing_the_host_key_is_slow(tmp_path):
    with Server(tmp_path, host_key=KEY, rate_limits=True) as server:
        guesser = Client(server)
        guesses = [*["guess"] * 10, KEY]
        replies = [guesser.http.post("/rooms", data=NEW_ROOM | {"host_key": one}) for one in guesses]
        assert [reply.status_code for reply in replies] == [*[403] * 10, 429]


def test_past_the_disk_cap_there_are_no_new_rooms_or_pictures_and_games_go_on(own_server):
    party = Party(own_server, "mars", seats=["gm", "p1"])
    own_server.restart(disk_cap=1000)
    http = party.host.http
    for response in (
        http.post("/rooms", data=NEW_ROOM),
        http.post("/games/tdf/learn"),
        http.post(f"/r/{party.code}/pictures", files={"file": plain()}),
    ):
        assert (response.status_code, "disk space is used up" in refusal(response)) == (507, True)
    party.answer("p1", "ready")
    party.newcomer().do("chat", text="Hello")


@pytest.mark.parametrize(
    ("url", "secure"), [("https://games.example", True), ("http://games.example", False)]
)
def test_the_cookie_is_secure_if_the_public_address_is(tmp_path, url, secure):
    with Server(tmp_path, public_url=url) as server:
        assert ("Secure" in Client(server).http.post("/rooms", data=NEW_ROOM).headers["set-cookie"]) == secure


def test_head_works_wherever_get_does(server):
    host = Party(server, players=2).host
    room = [f"/r/{host.code}{path}" for path in ("", "/tv", "/log.txt", "/replay")]
    for path in ("/", "/healthz", "/games/tdf/pack.toml", "/static/js/room.js", "/r/AEIOU", *room):
        got, head = host.http.get(path), host.http.head(path)
        assert (head.status_code, head.content) == (got.status_code, b"")
        assert head.headers["content-type"] == got.headers["content-type"]


@pytest.mark.parametrize(("trusted", "warnings"), [("192.0.2.1", 1), ("127.0.0.1", 0)])
def test_a_proxy_that_is_not_trusted_is_named_once(tmp_path, caplog, trusted, warnings):
    with Server(tmp_path, trusted_proxies=trusted) as server:
        for _ in range(3):
            Client(server).http.get("/healthz", headers={"X-Forwarded-For": "192.0.2.9"})
    assert caplog.text.count("came from 127.0.0.1, which is not trusted") == warnings
