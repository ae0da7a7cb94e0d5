"""Guests as scripts: an HTTP client with a cookie, and its socket."""

import json
import ssl
from contextlib import ExitStack

import httpx
from bs4 import BeautifulSoup
from websockets.sync.client import connect

from app.web.guests import COOKIE
from app.web.socket import PONG
from tests.support.markup import attributes, tree

# httpx would load every CA certificate for each client. A server that speaks TLS brings its own.
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
# Both httpx and uvicorn drop an idle connection after 5 s, and a request sent just then would be lost.
_KEPT_BRIEFLY = httpx.Limits(keepalive_expiry=2)


def parse(html):
    return BeautifulSoup(html, "lxml")


def refusal(response):
    return parse(response.text).select_one(".refusal").text


class Socket:
    def __init__(self, url, cookie=None, headers=(), **options):
        headers = dict(headers) | ({"Cookie": f"{COOKIE}={cookie}"} if cookie else {})
        self._open = ExitStack()
        self.raw = self._open.enter_context(
            connect(url, additional_headers=headers, proxy=None, max_size=None, **options)
        )

    def send(self, **fields):
        self.raw.send(json.dumps(fields))

    def drain(self, **ping):
        """Every message so far. The server answers a ping only after sending all that is due."""
        self.send(do="ping", **ping)
        return list(iter(lambda: self.raw.recv(30), PONG))

    def close(self):
        self._open.close()


class Client:
    def __init__(self, server, code=None):
        self.server, self.code = server, code
        tls = getattr(server, "tls", _NO_TLS)
        self.http = httpx.Client(
            base_url=server.url, verify=tls, limits=_KEPT_BRIEFLY, trust_env=False, timeout=30
        )

    @property
    def cookie(self):
        return self.http.cookies.get(COOKIE)

    def reading(self, language):
        self.http.headers["Accept-Language"] = language
        return self

    def make_room(self, game="alien-terror", name="Ada", files=None, **fields):
        response = self.http.post("/rooms", data={"game": game, "name": name, **fields}, files=files)
        assert response.status_code == 303, refusal(response)
        self.code = response.headers["location"].rpartition("/")[2]
        return self

    def get(self, path="", **params):
        return self.http.get(f"/r/{self.code}{path}", params=params or None)

    def post(self, action, /, **fields):
        return self.http.post(f"/r/{self.code}/{action}", data=fields)

    def do(self, action, /, **fields):
        response = self.post(action, **fields)
        assert response.status_code == 303, refusal(response)
        return self

    def page(self):
        return parse(self.get().text)

    def status(self):
        return attributes(tree(self.get().text), "[data-status]", "data-status")[0]

    def feed(self):
        return self.page().select_one("#feed").get_text(" ")

    def token(self, name):
        return attributes(tree(self.get().text), f'form[data-prompt="{name}"] [name=token]', "value")[0]

    def socket(self, query="", **options):
        url = f"{self.server.url.replace('http', 'ws', 1)}/r/{self.code}/ws{query}"
        language = {"Accept-Language": self.http.headers.get("Accept-Language", "")}
        return Socket(url, self.cookie, language, **options)


class Party:
    """A room with a client in each seat. The first seat is the host."""

    def __init__(self, server, game="alien-terror", seats=None, start=True, **fields):
        self.server = server
        self.host = Client(server).make_room(
            game, "Player 1", **fields, **({"seat": seats[0]} if seats else {})
        )
        self.code = self.host.code
        seats = seats or [seat for seat, chair in self.room.chairs.items() if chair.needed]
        self.clients = {seats[0]: self.host}
        for number, seat in enumerate(seats[1:], 2):
            self.clients[seat] = Client(server, self.code).do("join", name=f"Player {number}", seat=seat)
        if start:
            self.host.do("start")

    def __getitem__(self, seat):
        return self.clients[seat]

    @property
    def room(self):
        return self.server.room(self.code)

    @property
    def position(self):
        return self.room.head.position

    @property
    def state(self):
        return self.position.state

    def newcomer(self, name="Newcomer", **fields):
        return Client(self.server, self.code).do("join", name=name, **fields)

    def form(self, seat, key, /, **values):
        """The fields that answer a prompt, with its defaults for any that are not given."""
        found = {open.prompt.key: open for open in self.room.open_prompts(seat)}
        assert key in found, f"{seat} is asked {list(found)}, not {key}"
        return {"token": found[key].token, **found[key].prompt.reply(**values).form}

    def answer(self, seat, key, /, dice=(), **values):
        self.server.dice.faces = list(dice)
        self[seat].do("answer", **self.form(seat, key, **values))

    def play_on(self, rng, until=lambda room: room.outcome):
        """The bots' choices, sent by the clients."""
        while not until(room := self.room):
            seat = next(seat for seat in self.clients if room.asked_since(seat) is not None)
            position = room.head.position
            reply = room.game.bot(position.view(seat), position.prompts(seat), rng)
            token = next(open.token for open in room.open_prompts(seat) if open.prompt.key == reply.key)
            self[seat].do("answer", token=token, **reply.form)
