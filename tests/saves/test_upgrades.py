"""Upgrades run: of a state, a roster and a pack, in rooms as the first release stored them."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.model.roster import Roster
from app.web.guests import COOKIE
from rules.core import Malformed, read_file, write_file
from rules.core.choices import read_pack
from rules.core.play import load, save_version
from rules.games import GAMES
from tests.support.clients import Client
from tests.support.server import Server

HERE = Path(__file__).parent
FIRST_RELEASE = HERE / "schema-0001"
OUTPOST = GAMES["last-outpost"]


@pytest.fixture
def old_server(tmp_path):
    (tmp_path / "tableside.db").write_bytes(lzma.decompress((FIRST_RELEASE / "tableside.db.xz").read_bytes()))
    with Server(tmp_path) as server:
        yield server


def player_of(server, game):
    players = json.loads((FIRST_RELEASE / "players.json").read_text())
    player = next(one for one in players if server.room(one["code"]).game is game)
    client = Client(server, player["code"])
    client.http.cookies[COOKIE] = player["cookie"]
    return client


def stored_roster(server, code):
    with closing(sqlite3.connect(server.settings.database_file)) as database:
        return json.loads(database.execute("SELECT roster FROM room WHERE code = ?", [code]).fetchone()[0])


def test_a_briefing_saved_by_the_first_release_remembers_who_was_ready():
    saves = map(json.loads, (HERE / "alien-terror.v1.jsonl").read_text().splitlines()[1:])
    tops = [(save["state"], save["state"]["stack"][-1:]) for save in saves]
    state = next(state for state, top in tops if top and top[0]["frame"] == "alien_terror.Briefing")
    state["stack"][-1]["ready"] = ["peacekeepers"]
    game = GAMES["alien-terror"]
    position = load(game, json.dumps(state), version=1)
    asked = [
        seat for seat in position.state.private if "ready" in [one.name for one in position.prompts(seat)]
    ]
    assert ("infiltrators" in asked, "peacekeepers" in asked) == (True, False)
    with pytest.raises(ValueError, match="ready"):
        load(game, json.dumps(state), save_version(game))


def test_an_old_roster_is_upgraded_as_it_is_read_and_stored_with_its_version(old_server):
    client = player_of(old_server, OUTPOST)
    before = stored_roster(old_server, client.code)
    client.do("away")
    after = stored_roster(old_server, client.code)
    assert after.keys() == {"version", *Roster.model_fields} > before.keys()
    assert [member["name"] for member in after["members"]] == [member["name"] for member in before["members"]]


@pytest.fixture
def second_pack_version(monkeypatch):
    monkeypatch.setattr(OUTPOST.pack_type, "upgrades", [lambda pack: pack | {"name": f"{pack['name']} II"}])
    read_pack.cache_clear()
    yield
    read_pack.cache_clear()


def test_a_stored_pack_is_upgraded_once(old_server, second_pack_version):
    room = old_server.room(player_of(old_server, OUTPOST).code)
    assert room.pack.name.endswith(" II")
    assert read_file(write_file(room.pack), OUTPOST.pack_type) == room.pack


@pytest.mark.parametrize(
    ("version", "cause"), [("2", "newer release"), ("0", "whole number"), ('"one"', "whole")]
)
def test_a_pack_of_an_unknown_version_is_refused_with_the_cause(version, cause):
    with pytest.raises(Malformed, match=cause):
        read_pack(OUTPOST, f"version = {version}\n{OUTPOST.default_pack}")
