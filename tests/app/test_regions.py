"""Only what has changed is drawn and sent, and a crowd waits for the players."""

import asyncio
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2.runtime import Macro
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory

from app.runtime.live import LiveRoom, Watcher
from app.screen.pages import Pages
from app.screen.screen import Screen
from app.screen.updates import out_of_band, updates
from rules.core import Region
from rules.games import GAMES
from tests.games.alien_terror.scenes import advance, dealt
from tests.support.markup import markup, tree
from tests.support.updates import apply_updates

PAINTER = Pages("").painter(GAMES["alien-terror"])
members = st.dictionaries(st.sampled_from("abcde"), st.sampled_from(["one", "two"]))


def dock_of(texts):
    inner = tuple(Region(id, "/room/dock.sidelined", text) for id, text in texts.items())
    return Region("prompts", "/room/dock.dock", inner=inner, is_list=True)


@given(members, members)
@settings(derandomize=True, max_examples=150, deadline=None)
def test_updates_turn_any_list_into_any_other(old, new):
    page = tree(PAINTER.html(dock_of(old)))
    apply_updates(page, "".join(out_of_band(one, PAINTER) for one in updates(dock_of(old), dock_of(new))))
    assert markup(page) == markup(tree(PAINTER.html(dock_of(new))))


def test_members_that_stay_as_they_were_are_not_sent():
    found = updates(
        dock_of({"a": "one", "b": "one", "c": "one"}), dock_of({"a": "one", "c": "two", "d": "one"})
    )
    assert [(one.swap, one.target) for one in found] == [
        ("delete", "b"),
        ("afterend", "c"),
        ("outerMorph", "c"),
    ]


def test_a_move_is_drawn_once_for_all_the_watchers(server, monkeypatch):
    party, pages = dealt(server), Pages("")
    first, second = (Screen(pages, party.room, guest, "") for guest in ("a stranger", "another"))
    for screen in (first, second):
        screen.changes(party.room, ())
    room = advance(party, 2).room
    sent = first.changes(room, ())
    monkeypatch.delattr(Macro, "_invoke")
    assert second.changes(room, ()) == sent != ""


def test_a_long_message_is_deflated_with_no_context_kept(server):
    with closing(dealt(server).host.socket()) as socket:
        agreed = socket.raw.response.headers["Sec-WebSocket-Extensions"]
        assert 'id="board"' in "".join(socket.drain())
    assert "permessage-deflate; server_no_context_takeover; client_no_context_takeover" in agreed


@pytest.mark.parametrize("window_bits", [8, 9, 15])
def test_a_client_may_ask_for_any_window(server, window_bits):
    offer = ClientPerMessageDeflateFactory(server_max_window_bits=window_bits)
    with closing(dealt(server).host.socket(extensions=[offer])) as socket:
        assert 'id="board"' in "".join(socket.drain())


def test_players_are_woken_at_once_and_a_crowd_one_at_a_time(server):
    room = dealt(server).room
    players = [Watcher(member.guest) for member in room.roster.members]
    crowd = [Watcher("") for _ in range(3)]

    async def woken_at_each_turn():
        LiveRoom(room, watchers={*players, *crowd}).wake()
        counts = []
        for _ in range(4):
            counts.append(sum(watcher.woken.is_set() for watcher in players + crowd))
            await asyncio.sleep(0)
        return counts

    assert asyncio.run(woken_at_each_turn()) == [4, 5, 6, 7]
