"""An adventure as one file: saved, and loaded into another room."""

import io
import tomllib
import zipfile
from pathlib import Path

import pytest
from PIL import ImageChops

from rules.mars import GAME
from tests.games.mars.scenes import doer, feet, lay_out_a_map, prepare
from tests.support.clients import Party, refusal
from tests.support.pictures import decoded, encoded, floor_plan, plain, upload, zipped

FROZEN = Path(__file__).parents[2] / "saves/files"


def room(server, **options):
    party = Party(server, "mars", seats=["gm", "p1"], **options)
    party.answer("gm", "prepare")
    return party


def load(party, data):
    fields = {"token": party.host.token("load_adventure"), "instead": "true"}
    return party.host.http.post(f"/r/{party.code}/bundle", data=fields, files={"file": ("a.zip", data)})


def saved(party):
    return party.host.get("/download/adventure.zip").content


def contents(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    document, *pictures = archive.namelist()
    return tomllib.loads(archive.read(document).decode()), {name: archive.read(name) for name in pictures}


def write_an_adventure(party):
    do, gm = doer(party), party.host
    do("gm", "adventure_title", title="Zoë’s vault")
    prepare(party, "npc", name="Guard", description="*Bored*", portrait=upload(gm, plain("blue")), combat=4)
    prepare(party, "handout", title="Plan", text="# Top secret", picture=upload(gm, plain("gold")))
    lay_out_a_map(party, {"h1": (90, 40)}, upload(gm, encoded(floor_plan((300, 200)))), show=False)
    do("gm", "draw", path=feet((1, 1), (100.5, 9)))
    do("gm", "add_cue", kind="fight", label="Alarm", npcs=["Guard"])
    prepare(
        party, title="Outside", text="Wind.", guide="Stall.", backdrop="storm", picture=upload(gm, plain())
    )
    do("gm", "item", order="close")


def test_an_adventure_makes_the_round_trip_with_its_pictures(server):
    home, away = room(server, blank="true"), room(server)
    write_an_adventure(home)
    assert home["p1"].get("/download/adventure.zip").status_code == 404
    file = saved(home)
    assert load(away, file).status_code == 303
    (before, pictures), (after, copies) = contents(file), contents(saved(away))
    assert before == after
    assert [len(before[kind]) for kind in ("scenes", "npcs", "handouts")] == [2, 1, 1]
    assert len(pictures) == 4
    for name, picture in pictures.items():
        assert (
            ImageChops.difference(decoded(picture), decoded(copies[name])).convert("L").getextrema()[1] < 12
        )

    away.answer("gm", "jump", scene="s1")
    assert [token.at for token in away.position.view("gm").map.tokens] == feet((90, 40))
    assert away.position.view("p1").map.tokens == ()
    away.answer("gm", "prepare")
    for party in (home, away):
        once = saved(party), party.room.album
        load(party, file)
        assert (saved(party), party.room.album) == once, "loading it again adds nothing"


def test_the_first_version_of_the_file_loads_whole(server):
    party, file = room(server), (FROZEN / "adventure.v1.zip").read_bytes()
    load(party, file)
    assert contents(saved(party))[0] == contents(file)[0]


def test_a_content_pack_loads_into_a_running_room_and_the_sample_travels_with_its_npcs(server):
    party = room(server, blank="true")
    assert load(party, GAME.default_pack).status_code == 303
    assert "adds 4 scenes, 7 NPCs and 0 handouts. A pack’s ready characters" in party.host.feed()
    assert "Corin Vask" in [npc["name"] for npc in contents(saved(room(server)))[0]["npcs"]]


def test_a_zip_that_someone_made_by_hand_loads_and_names_what_it_lacks(server):
    text = """
        adventure = "Mine"
        [[scenes]]
        title = "Pit"
        picture = "gone.png"
        map = { picture = "a b.png", width = 60, fog = "all" }
    """
    party = room(server)
    load(
        party,
        zipped(
            {"Mine/a.toml": text, "Mine/a b.png": plain(), "__MACOSX/Mine/._a.toml": "", "Mine/x.exe": ""}
        ),
    )
    assert "were not in the file: gone.png" in party.host.feed()
    assert [picture.title for picture in party.room.album.pictures] == ["a b"]


SOUND = 'adventure = "A"\nhandouts = [{title = "H", picture = "p.png"}, {title = "I", picture = "q.png"}]\n'


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"p.png": ""}, "must hold one TOML file"),
        ({"a.toml": SOUND, "p.png": plain(), "q.png": plain()[:60]}, "q.png: That picture is damaged"),
        ({"a.toml": SOUND + "colour = 1", "p.png": plain()}, "At colour: unknown key"),
        ({"a.toml": "version = 2\n" + SOUND}, "newer release"),
        (
            {"a.toml": SOUND + 'scenes = [{title = "S", map = {width = 9, fog = "eJw="}}]'},
            "scenes[1].map.fog",
        ),
        (
            {
                "a.toml": SOUND
                + 'scenes = [{title = "S", map = {width = 9, tokens = [{npc = 1, at = [0, 0]}]}}]'
            },
            "an NPC that is not",
        ),
        ({"a.toml": "#" * 3_000_000}, "size limit of 2 MB"),
        ({"a.toml": 'name = "A"\nabilities = {}'}, "a Mars character sheet"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_leaves_nothing_behind(server, files, cause):
    party = room(server)
    before = party.room.revision
    assert cause in refusal(load(party, zipped(files)))
    assert party.room.revision == before


def test_a_zip_that_unpacks_too_far_or_oddly_is_refused(server):
    party = room(server)
    assert "unusual way" in refusal(load(party, zipped({"a.toml": SOUND}, zipfile.ZIP_BZIP2)))
    assert "105 MB" in refusal(
        load(party, zipped({f"{number}.png": bytes(18 * 2**20) for number in range(6)}))
    )
