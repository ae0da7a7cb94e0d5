"""The websocket: regions out, the same fields as the forms in."""

import asyncio
import json
import time
from contextlib import suppress
from functools import lru_cache, partial

from fastapi import WebSocket, WebSocketDisconnect
from starlette.routing import Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from app.actions.registry import action_named, is_quick
from app.actions.seating import check_door
from app.model.errors import DATABASE_DOWN, Locked, NotFound, TooFast, TooLarge
from app.model.inputs import first
from app.runtime.live import LiveRoom, Watcher
from app.screen.screen import Screen
from app.storage.failures import DATABASE_ERRORS
from app.web import shortcut
from app.web.addresses import site_address
from app.web.forms import read_message
from app.web.guests import Guest
from app.web.site import pages_for, site_of
from rules.core import Form, Number, Refusal, _

LARGEST_MESSAGE = 128 * 1024
LARGEST_FRAME = 512 * 1024
SHUT_OUT = 4403  # the page does not reconnect
LOCKED_OUT = 4423  # the page keeps trying, since the room may be unlocked
TRY_AGAIN = 1013
SECONDS_TO_RELOAD = 3
LONGEST_REASON = 123  # bytes, by the protocol
LONGEST_TAB = 20
PONG = '{"pong":true}'
PING_NUMBER = Number("number", _("The ping's number"), 0, 999_999_999)


class RoomSockets:
    """Middleware and not a route: every layer above a socket costs memory, and time for each message."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._route = app, WebSocketRoute("/r/{code}/ws", _room_socket)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        match, found = self._route.matches(scope)
        if match is not Match.FULL:
            return await self._app(scope, receive, send)
        scope.update(found)
        return await _room_socket(WebSocket(scope, receive, send))


async def _room_socket(socket: WebSocket) -> None:
    site, code = site_of(socket), socket.path_params["code"]
    with suppress(WebSocketDisconnect):
        # Accepted even to be refused, since htmx would retry a failed handshake for ever.
        await socket.accept()
        try:
            if not await _is_up_to_date(socket):
                return
            live = await site.find_room(socket, code)
            connection = Connection(socket, live)
            with site.limits.socket(socket, live, connection.watcher.guest):
                await connection.serve()
        except Refusal as refusal:
            await _shut_out(socket, refusal)
        except DATABASE_ERRORS:
            await _close(socket, TRY_AGAIN, DATABASE_DOWN)


async def _is_up_to_date(socket: WebSocket) -> bool:
    """A page from another release is sent a script that reloads it, and no markup that its own might misread.

    Those of the first release name none. Nor do scripts, so after a moment such a socket is served as usual.
    """
    pages = pages_for(socket)
    release = socket.query_params.get("release")
    is_a_browser = (
        socket.headers.get("user-agent", "").lower().startswith("mozilla/") and "origin" in socket.headers
    )
    if release == pages.release or not (release or is_a_browser):
        return True
    await socket.send_text(pages.render("room/upgraded.html", {}))
    await asyncio.sleep(SECONDS_TO_RELOAD)
    if release:
        await socket.close(TRY_AGAIN)
    return not release


async def _shut_out(socket: WebSocket, refusal: Refusal) -> None:
    await _close(socket, LOCKED_OUT if isinstance(refusal, Locked) else SHUT_OUT, refusal.reason)


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    words = pages_for(socket).language.words(reason)
    await socket.close(code, words.encode()[:LONGEST_REASON].decode(errors="ignore"))


def _tab(ping: Form) -> str:
    return first(ping, "tab")[:LONGEST_TAB]


@lru_cache(maxsize=16)
def _read_ping(message: bytes) -> tuple[str | None, Form]:
    """Remembered, since every page's heartbeat is one of a few. Any other message has no tab."""
    form = read_message(message)
    return _tab(form) if first(form, "do") == "ping" else None, form


def _pong(ping: Form) -> str:
    """A numbered ping is a page asking for a receipt, and for the time by which to count down."""
    if "number" not in ping:
        return PONG
    return json.dumps({"pong": True, "number": PING_NUMBER.read(ping["number"]), "now": time.time()})


class Connection:
    def __init__(self, socket: WebSocket, live: LiveRoom) -> None:
        self._socket, self._live, self._site = socket, live, site_of(socket)
        self._guest, tv = Guest.of(socket).id, "tv" in socket.query_params
        # A TV left on does not mean that its owner is at the table.
        self.watcher = Watcher("" if tv else self._guest)
        address = site_address(socket, self._site.settings)
        self._screen_for = partial(Screen, pages_for(socket), guest=self._guest, site=address, tv=tv)
        self._screen = self._screen_for(live.room)
        self._tab = ""
        # One slot for each kind of reply, so a client that never reads costs a bounded amount.
        self._replies: dict[str, str] = {}
        self._is_handling = False
        self._is_sending = False

    async def serve(self) -> None:
        check_door(self._live.room, self._guest)
        self.watcher.woken.set()
        self._site.rooms.arrive(self._live, self.watcher)
        sending = asyncio.create_task(self._keep_sending())
        try:
            with shortcut.offering(self._socket.scope, self._pong_at_once):
                await self._keep_receiving()
        finally:
            sending.cancel()
            self._site.rooms.leave(self._live, self.watcher)

    async def _keep_receiving(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            self._is_handling = True
            await self._handle(message.get("text") or message.get("bytes") or "")
            self._is_handling = False
            await asyncio.sleep(0)  # A flood of buffered messages must not starve other rooms.

    def _pong_at_once(self, message: bytes) -> str:
        """For a ping that has nothing to wait for."""
        live, limits = self._live, self._site.limits
        if self._is_handling or self._is_sending or self.watcher.woken.is_set() or b'"ping"' not in message:
            return ""
        try:
            tab, form = _read_ping(message)
            if tab != self._tab or live.gone or not self._screen.is_current(live.room, live.present):
                return ""
            limits.spend(limits.requests, self._socket)
            return _pong(form)
        except Refusal:
            return ""

    async def _handle(self, message: str | bytes) -> None:
        limits = self._site.limits
        try:
            limits.spend(limits.requests, self._socket)
            if len(message) > LARGEST_MESSAGE:
                raise TooLarge(
                    _(
                        "That is over the size limit of {largest_message} KB for a message.",
                        largest_message=LARGEST_MESSAGE // 1024,
                    )
                )
            form = read_message(message)
            name = first(form, "do") or ("chat" if "text" in form and "token" not in form else "answer")
            if name == "ping":
                self._tab = _tab(form)
                self._reply("pong", _pong(form))
                return
            limits.count_action(self._guest, name)
            await self._site.rooms.change(
                self._live, action_named(name), self._guest, form, is_quick(name, self._live.room)
            )
            if name == "chat":
                self._reply("said", '{"said":true}')
        except Refusal as refusal:
            self._reply("notice", self._screen.notice(refusal.reason))
        except DATABASE_ERRORS:
            self._reply("notice", self._screen.notice(DATABASE_DOWN))

    def _reply(self, kind: str, message: str) -> None:
        self._replies[kind] = message
        self.watcher.woken.set()

    async def _keep_sending(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                while await self.watcher.woken.wait():
                    self.watcher.woken.clear()
                    self._is_sending = True
                    await self._send_what_is_due()
                    self._is_sending = False
            except Refusal as refusal:
                await _shut_out(self._socket, refusal)

    def _check_door(self) -> None:
        try:
            check_door(self._live.room, self._guest)
        except Locked:
            # A lock keeps newcomers out, and a TV that is already on is none.
            if not self._screen.address.tv:
                raise

    async def _send_what_is_due(self) -> None:
        live, replies, self._replies = self._live, self._replies, {}
        if live.gone:
            raise NotFound(_("This room has been deleted."))
        if self.watcher.displaced:
            raise TooFast(_("You have opened this room in newer tabs. Reload to play in this one."))
        self._check_door()
        if self._screen.edition != live.room.roster.edition:
            self._screen = self._screen_for(live.room)
        self._screen.tab = self._tab
        changes = ""
        if not self._screen.is_current(live.room, live.present):
            changes = await live.draw(partial(self._screen.changes, live.room, live.present))
            # All who were woken draw, and then all send. Taking turns with the kernel would cool the caches.
            await asyncio.sleep(0)
        # Replies come last: a pong promises that everything before it has been sent.
        for message in filter(None, (changes, *replies.values())):
            await self._socket.send_text(message)
