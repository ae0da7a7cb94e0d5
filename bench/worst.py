"""The slowest requests that we know of. Each case sets a room up, and returns the burst that is timed."""

import io
import re
import time
import tomllib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, TypeAlias

import httpx
import tomli_w
from PIL import Image
from sqlalchemy import insert, select, update

from app import languages
from app.model.room import Room
from app.storage.rows import ENTRY, ROOM
from bench.table import Server
from rules.games import GAMES

Burst: TypeAlias = Callable[[], object]

AT_ONCE = 15
CASES: dict[str, Callable[[Server], Burst]] = {}
_REFUSAL = re.compile(r'class="refusal"[^>]*>([^<]*)')
_TOWER = [[-4, -2], [-2, -4], [2, -4], [4, -2], [4, 2], [2, 4], [-2, 4], [-4, 2]]


def case(prepare: Callable[[Server], Burst]) -> Callable[[Server], Burst]:
    CASES[prepare.__name__.replace("_", "-")] = prepare
    return prepare


def at_once(request: Callable[[], httpx.Response], *statuses: int, times: int = AT_ONCE) -> Burst:
    def burst() -> None:
        with ThreadPoolExecutor(times) as senders:
            for response in senders.map(lambda _number: request(), range(times)):
                assert response.status_code in statuses, (
                    _REFUSAL.findall(response.text) or response.status_code
                )

    return burst


class Party:
    def __init__(self, server: Server, game: str, seats: list[str], pack: str = "", **options: Any) -> None:
        self.server = server
        self.guests = {seat: _guest(server) for seat in seats}
        self.host = self.guests[seats[0]]
        fields = {"game": game, "name": "Ada", "seat": seats[0], **options}
        made = self.host.post("/rooms", data=fields, files={"pack": pack.encode()} if pack else None)
        self.path = made.headers["location"]
        self.code = self.path.rpartition("/")[2]
        for seat in seats[1:]:
            self.guests[seat].post(f"{self.path}/join", data={"name": seat, "seat": seat})
        self.host.post(f"{self.path}/start")

    @property
    def room(self) -> Room:
        room: Room = self.server.store.load(self.code)
        return room

    def asked(self, seat: str) -> dict[str, Any]:
        return {one.prompt.name: one for one in self.room.open_prompts(seat)}

    def form(self, seat: str, name: str, /, **values: Any) -> dict[str, Any]:
        asked = self.asked(seat)[name]
        return {"token": asked.token, **asked.prompt.reply(**values).form}

    def answer(self, seat: str, name: str, /, **values: Any) -> None:
        response = self.guests[seat].post(f"{self.path}/answer", data=self.form(seat, name, **values))
        assert response.status_code == 303, _REFUSAL.findall(response.text)

    def play_on(self, until: Callable[[], object]) -> None:
        rng = Random(1)
        while not until():
            room = self.room
            assert room.head
            seat = next(seat for seat in self.guests if room.asked_since(seat))
            reply = room.game.bot(room.head.position.view(seat), room.head.position.prompts(seat), rng)
            token = next(one.token for one in room.open_prompts(seat) if one.prompt.key == reply.key)
            self.guests[seat].post(f"{self.path}/answer", data={"token": token, **reply.form})

    def lengthen_the_feed(self, lines: int) -> None:
        self.host.post(f"{self.path}/chat", data={"text": "A long story. " * 71})
        last = select(ENTRY).where(ENTRY.c.room == self.code).order_by(ENTRY.c.number.desc()).limit(1)
        with self.server.store.engine.begin() as connection:
            row = connection.execute(last).mappings().one()
            copies = [{**row, "number": row["number"] + n} for n in range(1, lines)]
            connection.execute(insert(ENTRY), copies)
            connection.execute(
                update(ROOM).where(ROOM.c.code == self.code).values(revision=ROOM.c.revision + 1)
            )


def _guest(server: Server) -> httpx.Client:
    return httpx.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False, timeout=120)


def _maze_pack() -> str:
    """The most walls that a table may have, with lanes too narrow for a vehicle."""
    pack = tomllib.loads(GAMES["skirmish"].default_pack or "")
    pack["pieces"]["tower"] = {"name": "tower", "blocks": True, "outline": _TOWER}
    towers = [{"piece": "tower", "x": x, "y": y} for x in range(10, 81, 14) for y in range(17, 74, 14)]
    pack["layouts"]["maze"] = {"name": "Maze", "table": 90, "pieces": towers}
    return tomli_w.dumps(pack)


def _in_the_maze(server: Server, **options: Any) -> Party:
    party = Party(server, "skirmish", ["red", "blue"], _maze_pack(), **options)
    party.play_on(until=lambda: "layout" in party.asked("red"))
    party.answer("red", "layout", layout="maze")
    party.play_on(until=lambda: "activate" in party.asked("red"))
    return party


def _a_vehicles_far_path(server: Server) -> tuple[Party, dict[str, Any]]:
    party = _in_the_maze(server)
    head = party.room.head
    assert head
    ours = [unit for unit in head.position.state.battle.units.values() if unit.seat == "red"]
    party.answer("red", "activate", unit=max(ours, key=lambda unit: unit.radius).id)
    party.play_on(until=lambda: "move" in party.asked("red"))
    return party, party.form("red", "move") | {"path": "79,10; 38,87; " * 3 + "79,10; 38,87"}


@case
def first_readers(server: Server) -> Burst:
    """It comes first, while the server has drawn next to nothing."""
    guest = _guest(server)
    paths = [f"/games/{game}/rules?lang={code}" for code in languages.names() for game in GAMES]
    return at_once(lambda: guest.get(paths.pop()), 200, times=len(paths))


@case
def paths_in_a_maze(server: Server) -> Burst:
    party, form = _a_vehicles_far_path(server)
    return at_once(lambda: party.host.post(f"{party.path}/answer", data=form), 422)


@case
def previews_in_a_maze(server: Server) -> Burst:
    party, form = _a_vehicles_far_path(server)
    return at_once(lambda: party.host.post(f"{party.path}/preview?fragment", data=form), 200)


@case
def strong_bots_in_a_maze(server: Server) -> Burst:
    party = _in_the_maze(server, level="strong")

    def burst() -> None:
        party.host.post(f"{party.path}/hint")
        for guest in party.guests.values():
            guest.post(f"{party.path}/away")
        time.sleep(8)
        party.host.post(f"{party.path}/delete")

    return burst


@case
def new_rooms_with_packs(server: Server) -> Burst:
    guest, files = _guest(server), {"pack": _maze_pack().encode()}
    fields = {"game": "skirmish", "name": "Ada"}
    return at_once(lambda: guest.post("/rooms", data=fields, files=files), 303)


def _talkative(server: Server) -> Party:
    party = Party(server, "alien-terror", ["alien", "peacekeepers"], players=2)
    party.answer("alien", "place", card="rome")
    party.lengthen_the_feed(20_000)
    return party


@case
def replays_of_a_long_feed(server: Server) -> Burst:
    party = _talkative(server)
    return at_once(lambda: party.host.get(f"{party.path}/replay?step=2"), 200)


@case
def logs_of_a_long_feed(server: Server) -> Burst:
    party = _talkative(server)
    return at_once(lambda: party.host.get(f"{party.path}/log.txt"), 200, times=4)


@case
def takebacks_in_a_long_feed(server: Server) -> Burst:
    party = Party(server, "mars", ["gm", "p1"])
    party.answer("p1", "ready")
    party.lengthen_the_feed(20_000)
    return at_once(lambda: party.guests["p1"].post(f"{party.path}/takeback"), 303, times=1)


@case
def deleting_a_long_feed(server: Server) -> Burst:
    party = _talkative(server)
    return at_once(lambda: party.host.post(f"{party.path}/delete"), 303, times=1)


@case
def reviews(server: Server) -> Burst:
    party = Party(server, "skirmish", ["red", "blue"])
    party.play_on(until=lambda: party.room.finished)
    return at_once(lambda: party.host.get(f"{party.path}/review"), 200, times=5)


@case
def rules_pages(server: Server) -> Burst:
    party = Party(server, "skirmish", ["red", "blue"], _maze_pack())
    paths = iter([f"{party.path}/rules", *(f"/games/{key}/rules" for key in GAMES)] * 3)
    return at_once(lambda: party.host.get(next(paths)), 200)


@case
def tangled_markdown(server: Server) -> Burst:
    party = Party(server, "mars", ["gm", "p1"])
    texts = [unit * (3000 // len(unit)) for unit in ("[", "*a ", "[a](", "> ", "|a\n|-\n", "![[", "`a``")]

    def burst() -> None:
        for text in texts:
            party.answer("gm", "scene", title="Knots", text=text.strip())
            party.guests["p1"].get(party.path)

    return burst


def _preparing(server: Server) -> Party:
    party = Party(server, "mars", ["gm"])
    party.answer("gm", "prepare")
    return party


@case
def largest_adventure(server: Server) -> Burst:
    party = _preparing(server)
    lines = [[[n % 2, n % 3] for n in range(80)]] * 18
    scene = {"text": "*a " * 999, "guide": "b " * 2999, "map": {"width": 120, "height": 80, "lines": lines}}
    scenes = [{"title": f"Scene {number}", **scene} for number in range(60)]
    files = {"file": tomli_w.dumps({"adventure": "Long", "scenes": scenes}, indent=0).encode()}
    form = {"token": party.asked("gm")["load_adventure"].token}

    def burst() -> None:
        at_once(lambda: party.host.post(f"{party.path}/bundle", data=form, files=files), 303, times=1)()
        at_once(lambda: party.host.get(f"{party.path}/download/adventure.zip"), 200, times=2)()

    return burst


@case
def largest_pictures(server: Server) -> Burst:
    party, file = _preparing(server), io.BytesIO()
    Image.radial_gradient("L").resize((8000, 6000)).convert("RGB").save(file, "PNG", compress_level=1)
    files = {"file": file.getvalue()}
    return at_once(lambda: party.host.post(f"{party.path}/pictures", files=files), 303, times=3)


def _bodies(server: Server, path: str, kind: str, body: bytes) -> Burst:
    party, headers = _preparing(server), {"content-type": kind}
    return at_once(lambda: party.host.post(party.path + path, content=body, headers=headers), 422, times=8)


@case
def forms_of_escapes(server: Server) -> Burst:
    return _bodies(server, "/chat", "application/x-www-form-urlencoded", b"text=" + b"%41" * 170_000)


@case
def forms_of_separators(server: Server) -> Burst:
    return _bodies(server, "/chat", "application/x-www-form-urlencoded", b"&" * 510_000)


@case
def uploads_of_false_borders(server: Server) -> Burst:
    head = b'--border\r\nContent-Disposition: form-data; name="file"; filename="a.png"\r\n\r\n'
    body = head + b"\r\n--borderx" * 300_000 + b"\r\n--border--\r\n"
    return _bodies(server, "/pictures", "multipart/form-data; boundary=border", body)
