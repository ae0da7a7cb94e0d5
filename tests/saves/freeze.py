"""Freeze what users store: `python -m tests.saves.freeze GAME`, `room` for the roster, or `database`.

A released file is never rewritten. A change of format gets an upgrade, and a new file beside the old.
"""

import json
import lzma
import sys
import tempfile
from pathlib import Path
from random import Random

from app.cli.saved_rooms import export_room
from app.storage import backups, schema
from rules.core.play import save_version
from rules.games import GAMES
from tests.saves.schemas import formats_of, room_formats
from tests.support.server import Server
from tests.support.showcase import showcase
from tests.support.sitting import setup_for, variants
from tests.support.walk import walk

HERE = Path(__file__).parent


def freeze_game(game):
    """One state for each kind of pending frame and of prompt that play reaches."""
    target = HERE / f"{game.key}.v{save_version(game)}.jsonl"
    if target.exists():
        return
    saves, kinds_saved = [], set()
    for seed, (players, options) in enumerate(variants(game) * 2):
        for _, played, seats in walk(game, setup_for(game, players, **options), Random(seed), bots=0.6):
            position = played.position
            kinds = {frame.saved_name() for frame in position.state.stack} | {position.outcome is None}
            kinds |= {prompt.name for seat in seats for prompt in position.prompts(seat)}
            if not kinds <= kinds_saved:
                kinds_saved |= kinds
                saves.append({"seats": seats, "state": json.loads(position.saved)})
    header = {"game": game.key, "version": save_version(game), "pack": game.default_pack or None}
    with target.open("x") as file:
        file.writelines(json.dumps(line, separators=(",", ":")) + "\n" for line in (header, *saves))


def freeze_database():
    """A room of each game: as a backup, as exports, and as one of its players knows it."""
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server:
        engine, players = server.site.rooms.store.engine, []
        with engine.connect() as connection:
            folder = HERE / f"schema-{schema.schema_of(connection)}"
        folder.mkdir()
        for game in GAMES:
            party, seat = showcase(server, game)
            client = party[seat].do("chat", text="Zoë 👽")
            log = client.get("/log.txt").text
            players.append({"code": party.code, "seat": seat, "cookie": client.cookie, "log": log})
            (folder / f"{game}.json.xz").write_bytes(lzma.compress(export_room(engine, party.code).encode()))
        backups.back_up(engine, backup := Path(data) / "backup.db")
        (folder / "tableside.db.xz").write_bytes(lzma.compress(backup.read_bytes()))
        (folder / "players.json").write_text(json.dumps(players, indent=1) + "\n")


def freeze_schemas(formats):
    for name, shape in formats.items():
        if not (file := HERE / "schemas" / f"{name}.json").exists():
            file.write_text(json.dumps(shape, indent=1, sort_keys=True, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    if sys.argv[1] == "database":
        freeze_database()
    elif sys.argv[1] == "room":
        freeze_schemas(room_formats())
    else:
        freeze_schemas(formats_of(GAMES[sys.argv[1]]))
        freeze_game(GAMES[sys.argv[1]])
