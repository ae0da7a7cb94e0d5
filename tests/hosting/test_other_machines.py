"""Odd folders, a Python that has gone, and Windows's habits, which are only simulated."""

import io
import mimetypes
import sys

import pytest

from app.cli import server
from app.settings import Settings
from scripts import bootstrap
from tests.support.clients import Client, Party
from tests.support.process import tableside
from tests.support.server import Server


@pytest.mark.parametrize("name", ["my%20games", "what?", "a#b é"])
def test_the_data_folder_is_the_one_that_was_named(tmp_path, name):
    data = tmp_path / name
    with Server(data) as running:
        Party(running, players=2)
    assert tableside("backup", data / "copy.db", "--data", data).exit_code == 0
    assert tableside("restore", data / "copy.db", "--data", data).exit_code == 0
    assert "1 of 1 rooms open" in tableside("check", "--data", data).output
    assert list(tmp_path.iterdir()) == [data]


@pytest.mark.parametrize(("name", "misread"), [("my%20games", "my games/tableside.db"), ("what?", "what")])
def test_rooms_that_the_first_release_put_beside_such_a_folder_are_still_found(tmp_path, name, misread):
    with Server(tmp_path / "plain") as running:
        Party(running, players=2)
    (tmp_path / misread).parent.mkdir(exist_ok=True)
    (tmp_path / "plain/tableside.db").rename(tmp_path / misread)
    assert "1 of 1 rooms open" in tableside("check", "--data", tmp_path / name).output


def test_scripts_are_served_as_scripts_whatever_the_registry_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with Server(tmp_path) as running:
        assert "javascript" in Client(running).http.get("/static/js/room.js").headers["content-type"]


def test_the_qr_code_prints_on_a_cp1252_console(tmp_path, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", console)
    monkeypatch.setattr(server, "lan_addresses", lambda: ["192.0.2.7"])
    server._announce(Settings(data=tmp_path, lan=True), "0.0.0.0", 8000)
    assert console.buffer.getvalue().count(b"\n") > 25


def test_a_venv_whose_python_has_gone_is_made_anew(tmp_path, monkeypatch):
    python, lock, made = tmp_path / "python", bootstrap.ROOT / "scripts/requirements.txt", []
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "PYTHON", python)
    monkeypatch.setattr(bootstrap.subprocess, "check_call", lambda _pip: None)
    monkeypatch.setattr(bootstrap.venv, "create", lambda _folder, **options: made.append(options["clear"]))
    python.write_text("#!/bin/sh\n")
    python.chmod(0o755)
    bootstrap.install(lock)
    assert made == []
    python.unlink()
    python.symlink_to(tmp_path / "gone")
    bootstrap.install(lock)
    assert made == [True]
