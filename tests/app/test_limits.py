"""Past a limit comes a clear refusal, and odd input never breaks a room."""

import json
from contextlib import ExitStack, closing
from random import Random
from socket import SO_SNDBUF, SOL_SOCKET

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from app.actions.registry import _ACTIONS
from app.web import limits
from rules.core import Refusal
from rules.core.choices import read_pack
from rules.games import GAMES
from tests.support.clients import Client, Party, refusal
from tests.support.server import Server, wait_for

fuzz = settings(
    max_examples=120, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
texts = st.text(st.characters(), max_size=20) | st.sampled_from(
    ["", "rome ", "-1", "1e999", "\0", "9" * 5000]
)
anything = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | texts,
    lambda inner: st.lists(inner) | st.dictionaries(texts, inner),
    max_leaves=6,
)
names = st.sampled_from(["card", "seat", "member", "motion", "aye", "seconds", "channel", "headers"])


@pytest.fixture
def limited(tmp_path):
    with Server(tmp_path, rate_limits=True) as server:
        for allowance in vars(server.site.limits).values():
            if isinstance(allowance, limits.Allowance):
                allowance.every *= 1000  # so that a slow machine earns nothing back
        yield server


@pytest.fixture(scope="module")
def party(shared_server):
    return Party(shared_server, players=2)


def test_new_rooms_are_limited(limited):
    client = Client(limited)
    for _ in range(limited.site.limits.new_rooms.burst):
        client.make_room()
    response = client.http.post("/rooms", data={"game": "alien-terror", "name": "Ada"})
    assert (response.status_code, "Too many new rooms" in refusal(response)) == (429, True)


def test_guessing_codes_is_stopped_but_members_still_get_in(limited):
    party, guesser = Party(limited, players=2), Client(limited, "AEIOU")
    statuses = [guesser.get().status_code for _ in range(limited.site.limits.wrong_codes.burst + 1)]
    assert statuses[-2:] == [404, 429]
    assert Client(limited, party.code).get().status_code == 429
    assert party.host.get().status_code == 200


@pytest.mark.parametrize(("fields", "allowance"), [({"text": "spam"}, "chat"), ({"token": "x"}, "actions")])
def test_a_flood_from_one_guest_is_refused_and_nobody_else_notices(limited, fields, allowance):
    party = Party(limited, players=2)
    with closing(party["peacekeepers"].socket()) as socket:
        for _ in range(getattr(limited.site.limits, allowance).burst + 1):
            socket.send(**fields)
        assert "Too many" in "".join(socket.drain())
    party.host.do("chat", text="Still here")
    party.answer("alien", "place", card="rome")


def test_sockets_are_limited(limited, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 2)
    watcher = Party(limited, players=2).newcomer()
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(closing(watcher.socket())).drain()
        with pytest.raises(ConnectionClosed, match="Too many open pages"):
            stack.enter_context(closing(watcher.socket())).raw.recv(30)


@pytest.mark.parametrize("limit", ["SOCKETS_PER_ADDRESS", "SOCKETS_PER_ROOM"])
def test_a_seat_gets_in_past_the_limit_and_its_own_oldest_tab_makes_way(limited, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    party = Party(limited, players=2)
    watcher = party.newcomer()
    with ExitStack() as stack:

        def tab_of(client):
            tab = stack.enter_context(closing(client.socket(max_queue=None)))
            assert tab.drain()
            return tab

        crowd = [tab_of(watcher) for _ in range(2)]
        oldest, *newer = [tab_of(party.host) for _ in range(limits.TABS_FOR_A_SEAT + 1)]
        with pytest.raises(ConnectionClosed, match="newer tabs"):
            oldest.drain()
        party.host.do("chat", text="Still here")
        assert all("Still here" in "".join(tab.drain()) for tab in (*crowd, *newer))


def test_eight_friends_behind_one_address_meet_no_limit(limited):
    parties = [Party(limited), Party(limited)]
    with ExitStack() as stack:
        for client in [client for party in parties for client in party.clients.values()]:
            assert Client(limited, "AEIOU").get().status_code == 404
            for _ in range(3):
                stack.enter_context(closing(client.socket(max_queue=None))).drain()
                client.do("chat", text="Hello")
        for party in parties:
            party.play_on(Random(0))
            assert party.room.finished


def test_too_much_is_refused_with_the_limit(party):
    assert "the most is 1000" in refusal(party.host.post("chat", text="x" * 1001))
    assert party.host.post("chat", text="x" * 600_000).status_code == 413
    with closing(party.host.socket()) as socket:
        for message, reason in [
            ("[" * 100_000, "JSON object"),
            (json.dumps({"text": "x" * 140_000}), "128 KB"),
        ]:
            socket.raw.send(message)
            assert reason in socket.drain()[-1]


def test_a_client_that_stops_reading_builds_no_queue(own_server):
    party = Party(own_server, players=2)
    with (
        closing(party["peacekeepers"].socket(max_queue=1, close_timeout=0, compression=None)) as deaf,
        closing(party.host.socket(max_queue=None)) as talker,
    ):
        protocols = own_server._uvicorn.server_state.connections
        wait_for(lambda: len(own_server.site.rooms.live[party.code].watchers) == 2)
        for protocol in list(protocols):
            if protocol.transport.get_extra_info("peername") == deaf.raw.local_address:
                transport = protocol.transport
        transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, 4096)
        for _ in range(400):
            talker.send(text="<" * 1000)  # 4 KB once escaped
        talker.drain()
        assert 0 < transport.get_write_buffer_size() < 400_000
        assert 'id="line-400"' in "".join(deaf.drain())


@fuzz
@given(
    fields=st.dictionaries(names, anything),
    action=st.sampled_from(
        sorted(
            set(_ACTIONS) - {"join", "away", "back", "lock", "delete", "timer", "remove", "host", "stand-in"}
        )
    ),
    raw=st.none() | st.binary() | st.text(),
)
def test_no_socket_message_breaks_or_changes_a_room(party, fields, action, raw):
    before = party.room.revision
    with closing(party.host.socket()) as socket:
        token = party.room.open_prompts("alien")[0].token
        socket.raw.send(
            raw
            if raw is not None
            else json.dumps({**fields, "card": [fields.get("card"), 1], "do": action, "token": token})
        )
        assert 'class="refusal"' in socket.drain()[-1]
    assert party.room.revision == before


@fuzz
@given(
    body=st.binary(max_size=80),
    kind=st.sampled_from(
        [
            "application/x-www-form-urlencoded",
            "multipart/form-data; boundary=x",
            "multipart/form-data",
            "application/json",
            "",
        ]
    ),
    path=st.sampled_from(["answer", "chat", "preview", "vote", "timer", "claim"]),
)
def test_no_request_body_breaks_or_changes_a_room(party, body, kind, path):
    before, token = party.room.revision, party.room.open_prompts("alien")[0].token
    content = f"token={token}&card=".encode() + body
    response = party.host.http.post(
        f"/r/{party.code}/{path}", content=content, headers={"content-type": kind}
    )
    assert 400 <= response.status_code < 500
    assert party.room.revision == before


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.pack_type], ids=lambda game: game.key
)
@fuzz
@given(data=st.data())
def test_a_mangled_pack_loads_or_is_refused_with_a_sentence(game, data):
    lines = game.default_pack.splitlines()
    place = data.draw(
        st.sampled_from([n for n, line in enumerate(lines) if line and not line.startswith("#")])
    )
    value = data.draw(
        st.sampled_from(["0", "-1", "1e99", "nan", '""', "[]", "{}", "[[]]", "true", "9" * 5000]) | texts
    )
    lines[place] = data.draw(st.sampled_from(["", value, f"{lines[place].partition('=')[0]}= {value}"]))
    try:
        verdict = read_pack(game, "\n".join(lines))
    except Refusal as error:
        verdict = str(error)
    assert isinstance(verdict, game.pack_type) or verdict.endswith(".")
