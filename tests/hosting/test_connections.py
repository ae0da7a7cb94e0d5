"""Clients that send nothing, or read nothing, shut nobody out and cost little."""

import asyncio
import socket
import sys
import tracemalloc
from contextlib import ExitStack, closing, suppress

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from app.web import connections
from tests.support.clients import PONG, Client, Party
from tests.support.disk import lengthen_the_feed
from tests.support.process import Process
from tests.support.server import wait_for

HALF_SENT = [
    b"",
    b"GET / HTTP/1.1\r\nHost: he",
    b"POST /rooms HTTP/1.1\r\nHost: here\r\nContent-Type: application/x-www-form-urlencoded\r\n"
    b"Content-Length: 99\r\n\r\ngame=",
]


def having_sent(server, data):
    bare = socket.socket()
    bare.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    bare.settimeout(30)
    bare.connect(("127.0.0.1", server.port))
    bare.sendall(data)
    return bare


def is_hung_up_on(bare):
    with suppress(ConnectionError):
        return bare.recv(1) == b""
    return True


def open_connections(server):
    return server._uvicorn.server_state.connections


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "SECONDS_FOR_A_HEAD", 0.5)
    monkeypatch.setattr(connections, "SECONDS_WITHOUT_PROGRESS", 0.5)


def test_idle_and_half_sent_connections_time_out(own_server, impatient):
    with ExitStack() as stack:
        idlers = [stack.enter_context(having_sent(own_server, data)) for data in HALF_SENT]
        assert all(map(is_hung_up_on, idlers))


def test_past_an_addresss_cap_its_idlest_connection_goes(own_server, monkeypatch, caplog):
    monkeypatch.setattr(connections, "WAITING_PER_ADDRESS", 5)
    monkeypatch.setattr(connections, "SECONDS_FOR_A_HEAD", 3600)
    with ExitStack() as stack:
        idlers = [stack.enter_context(having_sent(own_server, b"")) for _ in range(8)]
        assert all(map(is_hung_up_on, idlers[:3]))
        assert Client(own_server).http.get("/healthz").status_code == 200
    assert caplog.text.count("idle or half-sent") == 1


def test_more_idlers_than_file_handles_shut_nobody_out(tmp_path):
    command = ("sh", "-c", 'ulimit -n 200; exec "$@"', "sh", sys.executable, "-m", "app")
    with Process(tmp_path, command=command) as server, ExitStack() as stack:
        party = Party(server, players=2)
        playing = stack.enter_context(closing(party.host.socket()))
        playing.drain()
        for number in range(230):
            stack.enter_context(having_sent(server, HALF_SENT[number % len(HALF_SENT)]))
        party.newcomer().do("chat", text="I got in")
        assert "I got in" in "".join(playing.drain())
    assert ("ulimit -n" in server.log, "Traceback" in server.log) == (True, False)


def test_unread_downloads_are_not_held_in_memory_and_are_dropped(own_server, impatient):
    party = Party(own_server, players=2)
    lengthen_the_feed(party, 20_000)
    party.host.get()
    party.host.http.close()
    request = f"GET /r/{party.code}/log.txt HTTP/1.1\r\nHost: here\r\n\r\n".encode()
    tracemalloc.start()
    try:
        with having_sent(own_server, request) as reader:
            assert b"200 OK" in reader.recv(100)
            wait_for(lambda: not open_connections(own_server))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000, "the log is 20 MB"


def test_a_socket_whose_buffer_is_full_is_dropped(own_server, impatient):
    party = Party(own_server, players=2)
    live = own_server.site.rooms.live[party.code]
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{own_server.port}/r/{party.code}/ws"))
    client.send_request(client.connect())
    with having_sent(own_server, b"".join(client.data_to_send())), closing(party.host.socket()) as reader:
        wait_for(lambda: len(live.watchers) == 2)
        for one in list(open_connections(own_server)):
            one.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)

        def is_dropped_after_more_talk():
            reader.send(text="<" * 1000)
            return reader.drain() and len(live.watchers) == 1

        wait_for(is_dropped_after_more_talk)


def test_only_a_silent_socket_is_pinged_and_then_dropped(own_server):
    party = Party(own_server, players=2)
    live = own_server.site.rooms.live[party.code]
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{own_server.port}/r/{party.code}/ws"))
    client.send_request(client.connect())
    with having_sent(own_server, b"".join(client.data_to_send())) as bare:

        def opcodes_until_a_pong():
            client.send_text(b'{"do":"ping"}')
            bare.sendall(b"".join(client.data_to_send()))
            frames = []
            while not any(frame.data == PONG.encode() for frame in frames):
                client.receive_data(bare.recv(65536))
                frames += client.events_received()
            return {frame.opcode for frame in frames}

        def keepalive_is_due():
            asyncio.run_coroutine_threadsafe(run_keepalive(), ours.loop).result()

        async def run_keepalive():
            ours.stop_keepalive()
            ours.send_keepalive_ping()

        while not client.events_received():
            client.receive_data(bare.recv(1))
        [ours] = [one for one in open_connections(own_server) if isinstance(one, connections.Socket)]
        ours.ping_timeout = 0.01
        opcodes_until_a_pong()
        keepalive_is_due()
        assert opcodes_until_a_pong() == {Opcode.TEXT}
        keepalive_is_due()
        keepalive_is_due()
        wait_for(lambda: not live.watchers)
