"""The command line, the wheel and the documented settings."""

import json
import re
import subprocess
import sys
from random import Random

import pytest

from app.cli import server
from app.settings import Settings
from app.web import addresses
from tests.support.clients import Client, Party
from tests.support.process import ROOT, Process, tableside
from tests.support.server import Server


def test_simulate_prints_json_and_a_seed_repeats_it():
    arguments = (
        "simulate alien-terror --games 5 --players 3 --random alien --option rogue=true --seed 1 --json"
    )
    first, second = (json.loads(tableside(*arguments.split()).output) for _ in range(2))
    assert first == second
    assert (first["games"], list(first["wins"]), sum(first["wins"].values())) == (5, ["alien", "earth"], 5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate chess", "no game called chess"),
        ("simulate alien-terror --players 9", "from 2 to 4"),
        ("simulate alien-terror --random nobody", "no seat nobody"),
        ("simulate alien-terror --option speed=2", "The keys are rogue"),
        ("simulate alien-terror --pack no-such-file", "No such file"),
        ("serve --port 99999", "The setting port is wrong"),
        ("backup --data no-such-folder", "There is no database"),
    ],
)
def test_a_wrong_command_names_its_cause(arguments, cause):
    result = tableside(*arguments.split())
    assert (result.exit_code, cause in result.output) == (2, True)


def test_lan_prints_the_address_with_a_qr_code_and_invites_use_it(tmp_path, monkeypatch, capsys):
    for module in (addresses, server):
        monkeypatch.setattr(module, "lan_addresses", lambda: ["192.0.2.7"])
    server._announce(Settings(data=tmp_path, lan=True), "0.0.0.0", 8000)
    assert re.search(r"http://192\.0\.2\.7:8000/ .*\n.*█", capsys.readouterr().out)
    with Server(tmp_path, lan=True) as running:
        host = Client(running).make_room()
        assert host.page().select_one(".invite a").text == f"http://192.0.2.7:{running.port}/r/{host.code}"


def test_the_wheel_plays_a_game_outside_the_checkout(tmp_path, monkeypatch):
    target = tmp_path / "installed"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target, ROOT], check=True
    )
    monkeypatch.setenv("PYTHONPATH", str(target))
    where = subprocess.check_output(
        [sys.executable, "-c", "import app.paths as p; print(p.STATIC)"], cwd=tmp_path
    )
    assert where.decode().strip() == str(target / "app/_data/static")
    with Process(tmp_path / "data", command=[target / "bin/tableside"], cwd=tmp_path) as installed:
        party = Party(installed, players=2)
        party.play_on(Random(0))
        assert party.host.status() == "over"
        assert party.host.http.get("/static/vendor/htmx/htmx.min.js").status_code == 200


def test_every_setting_is_documented():
    documented = set(
        re.findall(r"^\| `TABLESIDE_(\w+)`", (ROOT / "docs/settings.md").read_text(), re.MULTILINE)
    )
    assert documented == {name.upper() for name in Settings.model_fields}
