"""The two-worlds secrecy test.

Two rooms are played that differ only in what some viewers may not know. Those viewers' views and prompts,
and all that reaches them by any exit, must be the same byte for byte, once room codes and random tokens are
numbered in order of appearance. The people at the table read in different languages.
"""

import difflib
import hashlib
import html
import re
import threading
from contextlib import closing
from itertools import cycle
from unittest.mock import patch

from app.alerts.due import alerts_for
from app.model.inputs import digest
from tests.support.clients import Client, Party
from tests.support.markup import attributes, tree
from tests.support.server import wait_for

WATCHER = "watcher"
TV = "tv"
# For the spies, while the rest read English. French brings English, with names marked for a translator.
LANGUAGES = ("de", "fr", "es", "en")
# A picture's id begins with its size.
_TOKEN = re.compile(r"(?:\b|(?<=\b[0-9a-f]{8}))[0-9a-f]{24}\b")
_PICTURE = re.compile(r'/r/\w+/pictures/[^"\s:]+')


class World(Party):
    """A party that writes down all that the `spies` receive. They are seats, WATCHER or TV."""

    def __init__(self, server, game, spies, downloads=(), dice=(), **fields):
        server.dice.load(dice, then_seed=0)
        super().__init__(server, game, start=False, **fields)
        self.downloads = downloads
        # A TV is opened by a player, whose cookie must make no difference.
        extras = {WATCHER: self.newcomer("Watcher", seat="watch"), TV: self.host}
        self.spies = {spy: {**self.clients, **extras}[spy] for spy in spies}
        for spy, language in zip([spy for spy in spies if spy != TV], cycle(LANGUAGES)):
            self.spies[spy].reading(language)
        self.received = {spy: [] for spy in spies}
        self.sockets = {}
        self._known = {}
        self._alerted = set()
        for spy in spies:
            for tab in ("notes", "table"):
                self.sockets[spy, tab] = self._connect(spy)
                self._listen()
        self.act(self.host, "start")

    def _connect(self, spy):
        return self.spies[spy].socket("?tv&lang=es" if spy == TV else "")

    def _listen(self):
        for (spy, tab), socket in self.sockets.items():
            self.received[spy] += socket.drain(tab=tab)
        self._note_views()
        self._note_alerts()

    def _note_alerts(self):
        """Each new one that a spy's own devices would get, or that the room's webhook would show them."""
        for alert in alerts_for(self.server.site.rooms.live[self.code].room):
            for spy, client in self.spies.items() if alert.wait not in self._alerted else ():
                if alert.public or (spy != TV and alert.guest == digest(client.cookie)):
                    self.received[spy].append(f"alert: {alert.title.saved()}: {alert.text.saved()}")
            self._alerted.add(alert.wait)

    def _note_views(self):
        """A bot gets these, so a secret in them is out even if no template draws it."""
        room = self.server.site.rooms.live[self.code].room
        head = room.head
        for spy, client in self.spies.items() if head else ():
            seat = None if spy == TV else room.seat_of(digest(client.cookie))
            known = head.position.view(seat), head.position.prompts(seat) if seat else []
            if known != self._known.get(spy):
                self._known[spy] = known
                self.received[spy].append(repr(known).replace(", ", ",\n"))

    def answer(self, seat, key, /, dice=(), **values):
        super().answer(seat, key, dice=dice, **values)
        self._listen()

    def act(self, client, action, /, **fields):
        """Any action of the room that should succeed, such as chat."""
        client.do(action, **fields)
        self._listen()

    def stand_in(self, seat):
        """A bot answers for the seat. It is held back until the spies have heard that its player left."""
        game, heard, seq = self.room.game, threading.Event(), self.room.head.seq
        bot = game.bot
        with patch.object(game, "bot", lambda *arguments: heard.wait(30) and bot(*arguments)):
            self.act(self[seat], "away")
            heard.set()
            wait_for(lambda: self.server.site.rooms.live[self.code].room.head.seq > seq)
        self._listen()

    def refused(self, spy, action, /, **fields):
        """Something that a spy tries and must be refused, in the same words in both worlds."""
        response = self.spies[spy].post(action, **fields)
        assert response.status_code >= 400
        self.note(spy, response)

    def note(self, spy, response):
        self.received[spy].append(f"{response.status_code}\n{response.text}")

    def look(self):
        """Every exit that a spy can ask for. It is called at the end; call it at other telling moments."""
        for spy, client in self.spies.items():
            with closing(self._connect(spy)) as reconnected:
                self.received[spy] += reconnected.drain()
            if spy == TV:
                self.note(spy, client.get("/tv", lang="es"))
            else:
                self._browse(spy, client)
            self._fetch_pictures(spy, client)
        self._listen()

    def _fetch_pictures(self, spy, client):
        """Every one that the spy was ever given the address of, and then by each way round the fog."""
        addresses = dict.fromkeys(
            html.unescape(one) for one in _PICTURE.findall("\n".join(self.received[spy]))
        )
        # A TV has a player's cookie only so as to show that its page ignores it.
        for bare in dict.fromkeys(one.partition("?")[0] for one in addresses) if spy != TV else ():
            addresses |= dict.fromkeys(
                [bare, f"{bare}?size=small", f"{bare}?fog=none", f"{bare}?fog=x&size=small"]
            )
        for address in addresses:
            response = client.http.get(address)
            content = hashlib.sha256(response.content).hexdigest() if response.is_success else ""
            self.received[spy].append(f"{address}: {response.status_code} {content}")

    def _browse(self, spy, client):
        for path in (
            "",
            "/feed",
            "/rules",
            "/glossary",
            "/review",
            "/summary",
            "/next",
            "/log.txt?game=1",
            "/replay?line=1",
            "/log.txt",
            *(f"/download/{name}" for name in self.downloads),
        ):
            self.note(spy, client.get(path))
        # The first replay page gives the number of steps, and the last few show where the worlds part.
        self.note(spy, first := client.get("/replay"))
        steps = int(attributes(tree(first.text), "[name=step]", "max")[0])
        for step in range(max(2, steps - 1), steps + 2):
            self.note(spy, client.get("/replay", step=step))
        for seat in self.clients:
            self.note(spy, client.get("/replay", **{"as": seat}))
        self.note(spy, client.http.get("/"))
        self.note(spy, Client(self.server, self.code).get())
        self.refused(spy, "answer", token="0" * 24)

    def transcript(self, spy):
        text = "\n--- next ---\n".join(self.received[spy]).replace(self.code, "CODE")
        text = re.sub(r'<svg viewBox="[^"]*" class="qr">.*?</svg>', "QR", text)
        numbers = {}
        return _TOKEN.sub(lambda token: f"token{numbers.setdefault(token[0], len(numbers))}", text)


def assert_worlds_alike(server, game, script, spies, **fields):
    """`script(world, other)` is played twice, with `other` false and then true."""
    worlds = []
    for other in (False, True):
        world = World(server, game, spies, **fields)
        try:
            script(world, other)
            world.look()
        finally:
            for socket in world.sockets.values():
                socket.close()
        worlds.append(world)
    rooms = [world.room for world in worlds]
    one, two = (
        (room.head.position.saved, room.head.seq, room.feeds, [one.guesses for one in room.roster.members])
        for room in rooms
    )
    assert one != two, "the two worlds do not differ, so the test proves nothing"
    for spy in spies:
        first, second = (world.transcript(spy).splitlines() for world in worlds)
        if first != second:
            differences = list(difflib.unified_diff(first, second, lineterm="", n=1))[:30]
            raise AssertionError(f"a secret reached {spy}:\n" + "\n".join(differences))
