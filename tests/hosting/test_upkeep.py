"""Backups, upgrades, export and the other commands that look after rooms."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from app.paths import MIGRATIONS
from app.storage import schema
from app.storage.rows import ROOM
from tests.support.clients import Client, Party
from tests.support.disk import sql
from tests.support.process import tableside
from tests.support.server import Server, wait_for


def test_the_migrations_build_the_schema_that_the_code_describes(server):
    with server.site.rooms.store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), ROOM.metadata) == []


def test_a_backup_taken_while_serving_restores_that_moment(own_server, tmp_path):
    party, file = Party(own_server, players=2), tmp_path / "copy.db"
    page = party.host.get().text
    assert tableside("backup", file, "--data", tmp_path).exit_code == 0
    assert "already exists" in tableside("backup", file, "--data", tmp_path).output
    party.play_on(Random(0))
    assert tableside("restore", file, "--data", tmp_path).exit_code == 0
    assert party.host.get().text == page
    party.answer("alien", "place", card="rome")
    (replaced,) = (tmp_path / "backups").glob("before-restore-*.db")
    assert tableside("restore", replaced, "--data", tmp_path).exit_code == 0
    assert party.host.status() == "over"


def test_a_restore_refuses_a_bad_backup_and_replaces_a_damaged_database(tmp_path):
    with Server(tmp_path) as server:
        Party(server, players=2)
    tableside("backup", tmp_path / "good.db", "--data", tmp_path)
    (tmp_path / "bad.db").write_text("not a database" * 100)
    assert "Nothing was changed" in tableside("restore", tmp_path / "bad.db", "--data", tmp_path).output
    shutil.copy(tmp_path / "bad.db", tmp_path / "tableside.db")
    assert tableside("check", "--data", tmp_path).exit_code == 2
    assert tableside("restore", tmp_path / "good.db", "--data", tmp_path).exit_code == 0
    assert "1 of 1 rooms open" in tableside("check", "--data", tmp_path).output


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Adds a migration with the given body, as a later release would."""

    def release(body):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        last = sql(tmp_path, "SELECT version_num FROM alembic_version")[0][0]
        script = f"from alembic import op\nrevision = 'next'\ndown_revision = {last!r}\n"
        script += f"def upgrade():\n    {body}\n"
        (folder / "versions" / "next.py").write_text(script)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return release


def test_an_older_database_is_backed_up_migrated_and_whole(own_server, tmp_path, next_release):
    party = Party(own_server, players=2)
    page = party.host.get().text
    next_release("op.execute('ALTER TABLE room ADD COLUMN extra TEXT')")
    own_server.restart()
    assert party.host.get().text == page
    assert sql(tmp_path, "SELECT extra FROM room") == [(None,)]
    (backup,) = (tmp_path / "backups").glob("before-upgrade-*.db")
    with closing(sqlite3.connect(backup)) as old:
        assert old.execute("SELECT code FROM room").fetchall() == [(party.code,)]
        assert old.execute("SELECT version_num FROM alembic_version").fetchall() != [("next",)]


def test_a_migration_that_fails_changes_nothing(own_server, tmp_path, next_release):
    next_release("op.execute('DROP TABLE prose'); op.execute('not sql')")
    assert tableside("check", "--data", tmp_path).exit_code == 2
    assert sql(tmp_path, "SELECT count(*) FROM prose") == [(0,)]


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    Server(tmp_path).start().stop()
    sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / "tableside.db").read_bytes()
    result = tableside("serve", "--data", tmp_path, "--port", 0)
    assert (result.exit_code, "newer release" in result.output) == (2, True)
    assert (tmp_path / "tableside.db").read_bytes() == before


def test_an_exported_room_carries_on_elsewhere_with_the_same_guests(server, own_server, tmp_path):
    party, file = Party(server, players=2), tmp_path / "room.json"
    party.host.do("chat", text="Zoë 👽")
    assert tableside("export", party.code.lower(), file, "--data", server.settings.data).exit_code == 0
    file.write_text(file.read_text(), encoding="utf-16", newline="\r\n")
    assert tableside("import", file, "--data", tmp_path).exit_code == 0
    assert "already here" in tableside("import", file, "--data", tmp_path).output
    moved = Client(own_server, party.code)
    moved.http.cookies = party.host.http.cookies
    assert moved.feed() == party.host.feed()
    moved.do("answer", **party.form("alien", "place", card="rome"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda room: room.update(version=99), "newer release"),
        (lambda room: room.pop("tables"), "tables: Field required"),
        (lambda room: room["tables"]["step"][0].update(state="{}"), "does not open"),
        (lambda room: room["tables"]["step"][0].update(room="OTHER"), "exactly one room"),
        (lambda room: room["tables"]["entry"].append(room["tables"]["entry"][0]), "repeats a row"),
    ],
)
def test_a_wrong_export_is_refused_with_its_cause(server, tmp_path, spoil, cause):
    room = json.loads(
        tableside("export", Party(server, players=2).code, "--data", server.settings.data).output
    )
    spoil(room)
    (tmp_path / "room.json").write_text(json.dumps(room))
    assert cause in tableside("import", tmp_path / "room.json", "--data", tmp_path).output
    assert sql(tmp_path, "SELECT * FROM room") == []


def test_check_names_the_room_that_does_not_open(own_server, tmp_path):
    _, broken = Party(own_server, players=2), Party(own_server, players=2)
    sql(tmp_path, "UPDATE step SET state = '{}' WHERE room = ?", broken.code)
    result = tableside("check", "--data", tmp_path)
    assert (result.exit_code, result.output.splitlines()[-1]) == (1, "1 of 2 rooms open.")
    assert result.stdout.startswith(broken.code)


def test_only_lobbies_go_by_themselves_and_pruning_is_the_operators_choice(own_server, tmp_path):
    lobby, playing, finished = (Party(own_server, players=2, start=start) for start in (False, True, True))
    finished.play_on(Random(0))
    sql(tmp_path, "UPDATE room SET changed_at = ?", time.time() - 400 * 86400)
    fresh_lobby = Party(own_server, start=False)
    own_server.restart()
    wait_for(lambda: lobby.room is None)
    assert finished.code in tableside("prune", "--days", 365, "--data", tmp_path).output
    assert finished.host.status() == "over"
    tableside("prune", "--days", 365, "--yes", "--data", tmp_path)
    assert {code for (code,) in sql(tmp_path, "SELECT code FROM room")} == {playing.code, fresh_lobby.code}
    assert sql(tmp_path, "SELECT DISTINCT room FROM step") == [(playing.code,)]
