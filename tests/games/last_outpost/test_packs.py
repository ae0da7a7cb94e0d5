"""Content packs, as people save them, get them wrong, and push them to their bounds."""

import re
import tomllib
from random import Random

import pytest
import tomli_w
from typer.testing import CliRunner

from app.cli import cli
from rules.core import Malformed, read_file
from rules.core.simulate import playout
from rules.last_outpost import GAME
from rules.last_outpost.combat.rounds import LONGEST_MELEE, Combat
from rules.last_outpost.pack import Pack
from tests.games.last_outpost.scenes import MITE, ONE, scene, team, toothless_mites
from tests.support.clients import Client, refusal
from tests.support.sitting import setup_for

TEXT = GAME.default_pack
WORDS = r'"(core|gate_.|approach_.|[a-d]|outpost|hold|rush|medikit|munitions|heal|leader|nothing|star)"'

SAVED_AS = {
    "BOM and CRLF": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-be"),
    "capital keys": re.sub(r"\b\w+(?= = )|(?m:^\[.*\]$)", lambda key: key[0].upper(), TEXT),
    "capital words": re.sub(WORDS, lambda word: word[0].upper().replace("_", " "), TEXT),
    "no-break spaces": TEXT.replace(" = ", "\N{NO-BREAK SPACE}= "),
    "stray spaces": re.sub(r'"([^"\n]*)"', r'" \1 "', TEXT).replace("\n", " \t\n  "),
}


def edited(old, new, text=TEXT):
    assert old in text
    return text.replace(old, new, 1)


@pytest.mark.parametrize("data", SAVED_AS.values(), ids=SAVED_AS)
def test_a_pack_loads_the_same_however_it_was_saved(data):
    assert data != TEXT
    assert read_file(data, Pack) == read_file(TEXT, Pack)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("cost = 14", "cots = 14", "At units[2].cots: unknown key (did you mean cost?)"),
        ("fire = 3", "fire = 0", "At units[2].fire: input should be greater than or equal to 1, not 0"),
        ('"Mite", melee = 3', '"Mite", melee = 0', "At races[1].types[1].melee: input should be greater"),
        ("wounds = 3", "wounds = true", "At units[1].wounds: input should be a valid integer"),
        ("armour = 4", "armour = 6", "At units[6].armour: input should be less than or equal to 5"),
        (
            '["core", "gate_b"]',
            '["core", "gate_x"]',
            "At map: the node gate_a links to gate_x, and there is no",
        ),
        ('["core", "gate_b"]', '["gate_a"]', "the node gate_a links to itself"),
        ('links = ["approach_d"]', "links = []", "no links lead from the node d to core"),
        ('key = "gate_b"', 'key = "Gate A"', "two nodes are called gate_a"),
        ('kind = "outpost"', 'kind = "approach"', "there must be 5 outpost nodes, not 4"),
        ('key = "d"', 'key = "e"', "four entrance nodes, with the keys a, b, c and d"),
        ('core = "core"', 'core = "a"', "the core, a, is not an outpost node"),
        ("x = 7, y = 7", "x = 17, y = 17", "the nodes approach_a and a must be 10 or more apart"),
        ("x = 7, y = 7", 'x = 7, y = 7, caches = ["medikit"]', "the node a has a cache"),
        ('key = "leader"', 'key = "boss"', "one of the units must have the key leader"),
        ('key = "sapper"', 'key = "medic"', "two units are called medic"),
        ('key = "smoke"', 'key = "nothing"', "no unit or resource may have the key nothing"),
        ("cost = 14", "cost = 14\ncommand = 2", "the unit trooper has command"),
        ('kit = ["medikit"]', 'kit = ["medikit", "stim"]', "the kit of leader may hold only one"),
        ('kit = ["medikit"]', 'kit = ["tea"]', "the kit of leader holds tea, and there is no such resource"),
        ("cost = 16", "cost = 60", "the squad The Garrison costs 152 points, and the most is 110"),
        ('["leader", "trooper"', '["trooper"', "the squad The Garrison must have exactly one leader"),
        ('["leader", "trooper"', '["leader", "tank"', "has a tank, and there is no such unit"),
        ('node = "core"', 'node = "a"', "starts on a, which is not an outpost node"),
        ("[[3, 0, 0]", "[[0, 0, 0]", "At races[1]: row 1 of class_a brings no enemy"),
        ("[[3, 0, 0]", "[[3000, 0, 0]", "At races[1].class_a[1][1]: input should be less than or equal to 9"),
        ('["hold", "slip"', '["slip"', "At races[1].activation: List should have at least 6 items"),
        ('"A", "B", "C"]', '"A", "Z"]', "At enemy_check[8]: input should be 'nothing', 'a', 'b' or 'c'"),
        ('"Outpost Alpha"', '"Outpost Alpha', "not valid TOML: Illegal character '\\n' (at line 10"),
        ("# The Last", "#" * 140_000, "over the size limit of 128 KB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_pack_is_refused_with_the_place_and_the_cause(old, new, complaint):
    with pytest.raises(Malformed, match=re.escape(complaint)):
        read_file(edited(old, new), Pack)


def _harmless(pack):
    for fighter in [*pack["units"], *(kind for race in pack["races"] for kind in race["types"])]:
        fighter.pop("fire", None)
        fighter.pop("melee", None)


def _endless_horde(pack):
    _harmless(pack)
    pack["enemy_check"] = ["c"]
    for race in pack["races"]:
        race.update(class_c=[[9, 9, 9]] * 6, activation=["rush"] * 6)
        for kind in race["types"]:
            kind.update(wounds=9, armour=5)
    for unit in pack["units"]:
        unit.update(melee=6, wounds=9, armour=5)


def _free_units(pack):
    for unit in pack["units"]:
        unit["cost"] = 1


def _a_leader_alone(pack):
    pack.update(units=pack["units"][:1], races=pack["races"][:1], resources=pack["resources"][:1])
    pack["squads"] = [{"name": "Alone", "teams": [{"node": "core", "units": ["leader"]}]}]
    pack["map"]["nodes"][0]["caches"] = ["munitions"]


def _nobody_advances(pack):
    for race in pack["races"]:
        race["activation"] = ["slip"] * 6


def _entrances_at_the_core(pack):
    pack["map"]["nodes"][0]["links"] = ["a", "b", "c", "d", "approach_a"]


@pytest.mark.parametrize("at_random", [False, True], ids=["bots", "random"])
@pytest.mark.parametrize(
    "change",
    [_harmless, _endless_horde, _free_units, _a_leader_alone, _nobody_advances, _entrances_at_the_core],
)
def test_no_pack_strands_a_game_or_swells_its_save(change, at_random):
    pack = tomllib.loads(TEXT)
    change(pack)
    setup = setup_for(GAME, 4, pack=tomli_w.dumps(pack), scenario=2, enemy=2, walls=True)
    positions = [move.played.position for move in playout(GAME, setup, Random(1), setup.seats * at_random)]
    assert positions[-1].outcome
    assert max(len(position.saved) for position in positions) < 10_000


def test_a_melee_that_would_go_on_for_hours_ends_in_a_stand_off():
    misses = [1] * LONGEST_MELEE
    gunner = team("core", "gunner")
    table = scene(Combat(), blue=gunner, enemies={"core": [MITE]}, pack=toothless_mites, dice=misses)
    assert table.heard(ONE)[-1] == "The Melee at Core ends in a stand-off."


def test_a_host_downloads_edits_and_loads_a_pack(server):
    host = Client(server)
    text = edited('"The Garrison"', '"<b>Zoë’s</b> lot"', host.http.get("/games/last-outpost/pack.toml").text)
    host.make_room("last-outpost", files={"pack": ("mine.toml", text.encode("utf-16"))}, start="now")
    assert host.page().select_one('[data-prompt="squad"] .name').text == "<b>Zoë’s</b> lot"


def test_the_set_up_page_says_what_is_wrong_with_a_pack(server):
    files = {"pack": ("mine.toml", edited("fire = 3", "fire = 0"))}
    response = Client(server).http.post("/rooms", data={"game": "last-outpost", "name": "Ada"}, files=files)
    assert (response.status_code, refusal(response)[:16]) == (422, "At units[2].fire")


def test_simulate_plays_with_the_pack_it_is_given(tmp_path):
    peace = edited('"A", "B", "C"]', '"nothing"]')
    (tmp_path / "peace.toml").write_text(peace, encoding="utf-16")
    command = "simulate last-outpost --games 2 --random all --option no_opening_group=true --json --pack"
    result = CliRunner().invoke(cli, [*command.split(), str(tmp_path / "peace.toml")])
    assert result.output == '{"games": 2, "wins": {"squad": 2, "enemy": 0}}\n'
