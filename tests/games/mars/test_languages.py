"""The sample is read in each viewer's language, and what people write stays as written."""

import pytest

from app import languages
from rules.core import read_file
from rules.mars import GAME
from rules.mars.adventure.tables import Adventure
from rules.mars.characters.sheets import Sheet
from tests.games.mars.scenes import doer, table

GERMAN = languages.named("de")

every_language = pytest.mark.parametrize("language", [languages.named("es"), GERMAN], ids=["es", "de"])


def saved(mars, language, name):
    file = GAME.download(mars.position.view("gm"), name, [], mars.position.prose)
    return language.words(file.text)


def test_only_what_the_gm_rewrites_of_a_sample_scene_stops_being_translated():
    mars = table()
    do = doer(mars)
    do("gm", "prepare")
    do("gm", "shelves", order="open:scene:1")
    do("gm", "edit_scene", title="Colder air", then="show")
    scene = mars.state.public.scene
    assert GERMAN.words(scene.title) == "Colder air"
    assert GERMAN.words(mars.position.prose[scene.text]).startswith("Hinter der Schleuse")


def test_a_second_sample_npc_of_a_kind_is_numbered_in_the_readers_language():
    mars = table()
    for _npc in range(2):
        mars.do("gm", "npc", hidden=False)
    assert [GERMAN.words(mars[key].name) for key in ("n1", "n2")] == ["Kolonist", "Kolonist 2"]


def test_a_name_that_one_gm_types_is_not_taken_for_the_samples_in_another_room():
    offered = []
    for name in ("Colonist", "", "Colonist"):
        mars = table()
        mars.do("gm", "npc", name=name)
        offered.append(GERMAN.words(mars.form("gm", "reveal").fields[0].choices[0].label))
    assert offered == ["Colonist", "Kolonist", "Colonist"]


@every_language
def test_the_sample_is_saved_in_its_readers_language_and_loads_again(language):
    mars = table()
    adventure = read_file(saved(mars, language, "adventure.zip"), Adventure)
    titles = [scene.title for scene in mars.state.pack.scenes]
    assert [scene.title for scene in adventure.scenes] == list(map(language.words, titles)) != titles
    assert {name for scene in adventure.scenes for cue in scene.cues for name in cue.npcs} == {
        npc.name for npc in adventure.npcs
    }


@every_language
@pytest.mark.parametrize("who", "012345")
def test_a_ready_character_is_saved_in_its_readers_language_and_loads_again(language, who):
    mars = table(players=1)
    mars.do("p1", "ready", who=who)
    sheet = read_file(saved(mars, language, "p1.toml"), Sheet)
    assert sheet.name == mars["p1"].name
    assert sheet.concept == language.words(mars["p1"].concept) != mars["p1"].concept
