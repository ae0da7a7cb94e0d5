"""What a release saved opens, whole, and can be played on."""

import json
import tomllib
from pathlib import Path
from random import Random

import pytest

from rules.core import Dice, demanded, read_file, write_file
from rules.core.choices import read_pack
from rules.core.play import load, save_version
from rules.core.simulate import bot_move
from rules.games import GAMES
from rules.mars.characters.sheets import Sheet
from rules.skirmish.content import Squad

HERE = Path(__file__).parent


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_save_version_is_frozen(game):
    frozen = {path.name for path in HERE.glob(f"{game.key}.v*.jsonl")}
    assert frozen == {f"{game.key}.v{version}.jsonl" for version in range(1, save_version(game) + 1)}


@pytest.mark.parametrize("path", sorted(HERE.glob("*.jsonl")), ids=lambda path: path.name)
def test_a_frozen_save_opens_whole_and_plays_on(path):
    header, *saves = map(json.loads, path.read_text().splitlines())
    game, rng = GAMES[header["game"]], Random(0)
    assert saves
    for save in saves:
        position = load(game, json.dumps(save["state"]), header["version"], read_pack(game, header["pack"]))
        if header["version"] == save_version(game):
            assert json.loads(position.saved) == save["state"], "the format changed without an upgrade"
        for seat in save["seats"]:
            assert position.view(seat).viewer == seat
            if demanded(position.prompts(seat)):
                bot_move(position, seat, rng, Dice(rng))


@pytest.mark.parametrize(("name", "model"), [("sheet.v1.toml", Sheet), ("squad.v1.toml", Squad)])
def test_a_file_that_a_player_saved_loads_whole(name, model):
    text = (HERE / "files" / name).read_text()
    assert tomllib.loads(write_file(read_file(text, model))) == tomllib.loads(text)
