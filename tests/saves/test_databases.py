"""A database, a backup or an exported room from any release opens, with its players in their seats."""

import json
import lzma
from pathlib import Path
from random import Random

import pytest

from app.paths import MIGRATIONS
from app.web.guests import COOKIE
from tests.support.clients import Client
from tests.support.process import tableside
from tests.support.server import Server

FROZEN = sorted(Path(__file__).parent.glob("schema-*"))


def test_every_schema_is_frozen():
    revisions = [path.name.partition("_")[0] for path in sorted(MIGRATIONS.glob("versions/*.py"))]
    assert [folder.name for folder in FROZEN] == [f"schema-{revision}" for revision in revisions]


def thawed(file, folder):
    target = folder / file.stem
    target.write_bytes(lzma.decompress(file.read_bytes()))
    return target


def as_the_database(frozen, data):
    thawed(frozen / "tableside.db.xz", data)


def as_a_backup(frozen, data):
    backup = thawed(frozen / "tableside.db.xz", data).rename(data / "backup.db")
    assert tableside("restore", backup, "--data", data).exit_code == 0


def as_exports(frozen, data):
    for export in frozen.glob("*.json.xz"):
        assert tableside("import", thawed(export, data), "--data", data).exit_code == 0


@pytest.mark.parametrize("load", [as_the_database, as_a_backup, as_exports])
@pytest.mark.parametrize("frozen", FROZEN, ids=lambda folder: folder.name)
def test_frozen_rooms_open_whole_and_play_on(frozen, load, tmp_path):
    load(frozen, tmp_path)
    players = json.loads((frozen / "players.json").read_text())
    assert (
        f"{len(players)} of {len(players)} rooms open"
        in tableside("check", "--history", "--data", tmp_path).output
    )
    with Server(tmp_path) as server:
        for player in players:
            client, room = Client(server, player["code"]), server.room(player["code"])
            client.http.cookies[COOKIE] = player["cookie"]
            assert client.get("/log.txt").text == player["log"]
            assert client.reading("de").get().status_code == 200
            position, seat = room.head.position, player["seat"]
            reply = (
                room.game.bot(position.view(seat), position.prompts(seat), Random(0))
                if room.asked_since(seat)
                else position.prompt(seat, "roll").reply()
            )
            client.do("answer", token=room.head.marks.tokens[seat][reply.key].value, **reply.form)


def test_lines_of_the_first_release_stay_english_for_every_reader(tmp_path):
    as_the_database(FROZEN[0], tmp_path)
    with Server(tmp_path) as server:
        for player in json.loads((FROZEN[0] / "players.json").read_text()):
            client = Client(server, player["code"]).reading("de")
            client.http.cookies[COOKIE] = player["cookie"]
            assert client.get("/log.txt").text.splitlines()[-5:] == player["log"].splitlines()[-5:]
