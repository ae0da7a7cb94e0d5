"""A full disk, a locked or damaged database, a damaged room: each works, or names its true cause."""

import os
import socket
import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import version

import pytest

from app.storage import database, scratch, space
from app.web import routes
from tests.support.clients import Party, refusal
from tests.support.disk import bytes_in, lengthen_the_feed, sql
from tests.support.process import ROOT, tableside
from tests.support.server import Server, wait_for

# Root may write in any folder, unless it gives that right up.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@pytest.fixture
def data(tmp_path):
    """A stopped server's folder, with one room."""
    with Server(tmp_path / "data") as server:
        lengthen_the_feed(Party(server, players=2), 200)
    return tmp_path / "data"


def with_an_old_room(server, data):
    old = Party(server, players=2)
    lengthen_the_feed(old, 20_000)
    sql(data, "UPDATE room SET changed_at = 0 WHERE code = ?", old.code)
    sql(data, "PRAGMA wal_checkpoint(TRUNCATE)")
    return old


def prune(data):
    return tableside("prune", "--days", 30, "--unfinished", "--yes", "--data", data)


def test_pruning_needs_little_space_gives_it_back_and_leaves_play_alone(own_server, tmp_path):
    old, playing = with_an_old_room(own_server, tmp_path), Party(own_server, players=2)
    sizes = [bytes_in(tmp_path)]
    with ThreadPoolExecutor() as beside:
        pruning = beside.submit(prune, tmp_path)
        while not pruning.done():
            playing.host.do("chat", text="Still here")
            sizes.append(bytes_in(tmp_path))
    assert f"Deleted 1 rooms. {old.code}" in pruning.result().output
    assert max(sizes) < sizes[0] * 1.5
    assert (tmp_path / "tableside.db").stat().st_size < sizes[0] / 5
    assert (old.host.get().status_code, playing.host.status()) == (404, "playing")


def test_pruning_takes_smaller_batches_on_a_disk_that_is_nearly_full(own_server, tmp_path, monkeypatch):
    old, delete_rows = Party(own_server, players=2), space._delete_rows
    lengthen_the_feed(old, 100)
    sql(tmp_path, "UPDATE room SET changed_at = 0")

    def with_room_for_few(engine, table, code, most):
        if most > 10:
            full = sqlite3.OperationalError("database or disk is full")
            full.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise full
        return delete_rows(engine, table, code, most)

    monkeypatch.setattr(space, "_delete_rows", with_room_for_few)
    assert prune(tmp_path).exit_code == 0
    assert sql(tmp_path, "SELECT * FROM entry") == []


def test_a_backup_in_a_read_only_folder_restores(data, tmp_path):
    folder = tmp_path / "stick"
    tableside("backup", folder / "copy.db", "--data", data)
    with closing(sqlite3.connect(folder / "copy.db")) as copy:
        copy.execute("PRAGMA journal_mode=WAL")  # as the first release left its backups
    folder.chmod(0o555)
    assert subprocess.call([*AS_A_USER, "touch", folder / "probe"], stderr=subprocess.DEVNULL)
    command = [sys.executable, "-m", "app", "restore", folder / "copy.db", "--data", tmp_path / "new"]
    subprocess.run([*AS_A_USER, *command], cwd=ROOT, check=True, capture_output=True)
    assert sql(tmp_path / "new", "SELECT code FROM room") == sql(data, "SELECT code FROM room")


def test_a_restore_needs_no_temporary_folder_and_shows_its_progress(data, tmp_path, monkeypatch):
    assert "Copying" in tableside("backup", tmp_path / "copy.db", "--data", data).stderr
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
    result = tableside("restore", tmp_path / "copy.db", "--data", data)
    assert (result.exit_code, "Restoring" in result.stderr) == (0, True)
    assert "Opening rooms" in tableside("check", "--data", data).stderr


def test_a_command_that_is_killed_leaves_no_copy(tmp_path):
    script = (
        "import pathlib, sys; from app.storage.scratch import scratch_file\n"
        "with scratch_file(pathlib.Path(sys.argv[1])): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], cwd=ROOT, **pipes) as command:
        command.stdout.readline()
        assert list(tmp_path.glob(scratch.PATTERN))
        command.kill()
    wait_for(lambda: not list(tmp_path.iterdir()))


def test_a_damaged_database_is_not_backed_up_as_if_it_were_sound(data, tmp_path):
    with (data / "tableside.db").open("r+b") as file:
        file.seek(-40_000, os.SEEK_END)
        file.write(bytes(8192))
    result = tableside("backup", tmp_path / "safe/copy.db", "--data", data)
    assert (result.exit_code, "is damaged" in result.output) == (2, True)
    assert list((tmp_path / "safe").iterdir()) == []


def test_a_database_cut_to_nothing_is_not_served_as_new_and_can_be_restored(data, tmp_path):
    tableside("backup", tmp_path / "copy.db", "--data", data)
    (data / "tableside.db").write_bytes(b"")
    for command in (["serve", "--port", 0], ["backup"], ["check"]):
        assert "cut to zero bytes" in tableside(*command, "--data", data).output
    assert tableside("restore", tmp_path / "copy.db", "--data", data).exit_code == 0
    assert "1 of 1 rooms open" in tableside("check", "--data", data).output


def test_a_locked_database_is_called_locked(data, monkeypatch):
    monkeypatch.setattr(database, "_PRAGMAS", (*database._PRAGMAS, "busy_timeout=100"))
    with Server(data) as server, closing(sqlite3.connect(data / "tableside.db")) as other:
        party = Party(server, players=2)
        sql(data, "UPDATE room SET changed_at = 0")
        other.execute("BEGIN IMMEDIATE")
        assert "locked its database" in refusal(party.host.post("chat", text="Hello"))
        assert "locked by another program" in prune(data).output
        other.rollback()
        party.host.do("chat", text="Hello")


@pytest.mark.parametrize("damage", ["substr(body, 1, length(body) - 5)", "CAST(body || x'ff' AS TEXT)"])
def test_a_damaged_line_spoils_only_itself_and_is_never_logged(own_server, tmp_path, caplog, damage):
    party = Party(own_server, "mars", seats=["gm", "p1", "p2"])
    party.host.do("chat", text="The door is trapped", channel="whisper-p1").do("chat", text="Welcome")
    sql(tmp_path, f"UPDATE entry SET body = {damage} WHERE body LIKE '%trapped%'")
    own_server.restart()
    for text in (party["p1"].feed(), party["p1"].get("/log.txt").text):
        assert ("line is damaged" in text, "Welcome" in text) == (True, True)
    assert "damaged" not in party["p2"].feed()
    assert (party.code in caplog.text, "trapped" in caplog.text) == (True, False)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ('UPDATE step SET state = \'{"hand": "rome"}\'', "room is damaged"),
        ("UPDATE room SET game = 'chess'", "game is not on this server"),
    ],
)
def test_a_room_that_will_not_open_says_why_and_its_host_can_delete_it(
    own_server, tmp_path, caplog, damage, cause
):
    party = Party(own_server, players=2)
    sql(tmp_path, damage)
    own_server.restart()
    assert party.code in party.host.http.get("/").text
    assert cause in refusal(party.host.get())
    assert party.host.page().select_one("form[action$='/delete']")
    assert party["peacekeepers"].post("delete").status_code != 303
    party.host.do("delete")
    assert (sql(tmp_path, "SELECT * FROM step"), "rome" in caplog.text) == ([], False)


def test_a_bug_gives_a_page_and_logs_its_place_but_not_its_message(server, monkeypatch, caplog):
    party, secret = Party(server, players=2), "a secret hand"

    def fail(*_arguments):
        raise KeyError(secret)

    monkeypatch.setattr(routes.stored, "numbered", fail)
    response = party.host.get("/feed")
    assert (response.status_code, "went wrong" in refusal(response)) == (500, True)
    assert ("in fail" in caplog.text, secret in caplog.text + response.text) == (True, False)


@pytest.mark.parametrize("path", ["/rooms", "/r/{code}/pictures", "/r/{code}/chat"])
def test_an_abandoned_upload_logs_nothing(own_server, caplog, path):
    gm = Party(own_server, "mars", seats=["gm"]).host
    head = (
        f"POST {path.format(code=gm.code)} HTTP/1.1\r\nHost: here\r\n"
        f"Cookie: tableside_guest={gm.cookie}\r\n"
        "Content-Type: multipart/form-data; boundary=b\r\n"
        "Content-Length: 9000\r\nExpect: 100-continue\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", own_server.port)) as upload:
        upload.sendall(head.encode())
        assert b"100 Continue" in upload.recv(100)
        upload.sendall(b"--b\r\n")
    own_server.restart()
    assert caplog.text == ""


def test_scheduled_backups_keep_their_count_and_status_tells_of_the_last(data):
    assert "Last backup: none yet" in tableside("status", "--data", data).output
    tableside("backup", "--data", data)
    seen = set()

    def has_made_three():
        seen.update((data / "backups").glob("scheduled-*.db"))
        return len(seen) > 2

    with Server(data, keep_backups="2x1s"):
        wait_for(has_made_three)
        wait_for(lambda: not min(seen).exists())
    assert len(list((data / "backups").glob("tableside-*.db"))) == 1, "one made by hand is never removed"
    rooms, disk, backup = tableside("status", "--data", data).output.splitlines()
    assert (rooms, "of backups" in disk, "scheduled-" in backup) == ("Rooms: 1 (1 in play)", True, True)
    assert tableside("restore", max(seen), "--data", data).exit_code == 0


def test_the_version_is_the_packages():
    assert tableside("--version").output == f"Tableside {version('tableside')}\n"
