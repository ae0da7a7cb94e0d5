"""The GM's side: the scenario, NPCs, notes and handouts."""

from random import Random

import pytest

from rules.core import Illegal, Malformed, demanded, read_file
from rules.mars import GAME
from rules.mars.pack import Pack
from tests.games.mars.scenes import key_of, person, table


def titles(papers):
    return [paper.title for paper in papers]


def let_stand_ins_answer(mars, seed):
    while waiting := [seat for seat in mars.state.desks if mars.demanded(seat)]:
        prompt = demanded(mars.position.prompts(waiting[0]))[0]
        assert GAME.bot(mars.view(waiting[0]), mars.position.prompts(waiting[0]), Random()) == prompt.reply()
        mars.answer(waiting[0], prompt.key, seed=seed.random())


def test_every_cue_of_the_starter_scenario_plays_through_to_the_end_of_its_fight():
    mars, rng = table(players=3), Random(1)
    let_stand_ins_answer(mars, rng)
    for scene in mars.state.pack.scenes:
        mars.do("gm", "next_scene")
        for cue in range(len(scene.cues)):
            mars.answer("gm", key_of(mars.position, "gm", "cue"), cue=str(cue), seed=cue)
            let_stand_ins_answer(mars, rng)
    assert mars.heard(None)[-1] == "The fight is over"
    assert [titles(mars.view(seat).handouts) for seat in ("p1", None)] == [["Station log"], []]
    assert [npc.name for npc in mars.state.screen.on_stage.values()] == [
        "Noor Haddad",
        "Corin Vask",
        "Loader drone",
    ]


def test_a_cue_for_nobody_says_so():
    mars = table()
    mars.do("gm", "next_scene")
    with pytest.raises(Illegal, match="needs a character"):
        mars.do("gm", "cue", cue="0")


def test_a_pack_whose_cue_names_a_stranger_is_refused():
    with pytest.raises(Malformed, match="“The survivors” names Nobody, who is not among the npcs"):
        read_file(GAME.default_pack.replace('npcs = ["Noor Haddad"]', 'npcs = ["Nobody"]'), Pack)


def test_the_gm_sets_the_era_and_the_scene_and_speaks_as_an_npc():
    mars = table(npcs=[person("Noor")])
    mars.do("gm", "scene", title="Lakeside", text="Rain.", era="green_mars")
    mars.do("gm", "speak", who="n1", words="At last.")
    assert mars.heard(None)[-4:] == ["It is the Age of Green Mars.", "Lakeside", "Rain.", "Noor: “At last.”"]


def test_npcs_of_one_name_are_numbered_as_they_are_revealed_and_can_be_hidden_again():
    mars = table()
    for hidden in (True, False, False):
        mars.do("gm", "npc", kind="3", hidden=hidden)
    assert {key: face.name for key, face in mars.view(None).faces.items()} == {"n1": "Guard", "n2": "Guard 2"}
    mars.do("gm", "dismiss", who="n1", fate="hide")
    assert (list(mars.view(None).faces), len(mars.view("gm").screen.hidden)) == (["n2"], 2)


def test_a_handout_is_shown_to_some_then_to_all_then_deleted():
    mars = table(person("Ines"), person("Teo"))
    mars.do("gm", "write.gm", title="Map", text="North.", to=["p2"])
    assert [titles(mars.view(viewer).handouts) for viewer in ("p1", "p2", None)] == [[], ["Map"], []]
    for change, expected in (({"to": ["everyone"], "title": "Chart"}, ["Chart"]), ({"delete": True}, [])):
        mars.do("gm", "take_up.gm", paper=mars.state.desks["gm"].notes[0].key)
        mars.do("gm", "rewrite", text="North.", **change)
        assert [titles(mars.view(viewer).handouts) for viewer in ("p1", "p2", None)] == [expected] * 3
    assert mars.state.desks["gm"].notes == []


def test_when_two_people_rewrite_one_note_at_once_both_versions_are_kept():
    mars = table(person("Ines"))
    mars.do("p1", "write.p1", title="Debts", text="None.")
    for seat in ("p1", "gm"):
        mars.do(seat, "take_up.p1", paper=mars.state.desks["p1"].notes[0].key)
    written = {}
    for seat in ("p1", "gm"):
        written |= mars.do(seat, "rewrite", text=f"As {seat} has it.").prose
    assert [written[note.text] for note in mars.state.desks["p1"].notes] == ["As p1 has it.", "As gm has it."]
    assert "both versions are kept" in mars.heard("p1")[-1]


@pytest.mark.parametrize(("name", "field", "most"), [("npc", "name", 48), ("write.gm", "title", 60)])
def test_lists_that_grow_have_a_bound(name, field, most):
    mars = table()
    for number in range(most):
        mars.do("gm", name, **{field: str(number)})
    with pytest.raises(Illegal, match=f"already {most}"):
        mars.do("gm", name)


def with_cue(cue, players):
    pack = GAME.default_pack.replace("cues = [", f"cues = [\n{cue},", 1)
    mars = table(person("Ada"), players=players, pack=pack)
    mars.do("gm", "next_scene")
    return mars


@pytest.mark.parametrize(("who", "readers"), [(["p1"], ["p1"]), (["everyone"], ["p1", "p2", None])])
def test_a_cues_handout_goes_to_everyone_only_when_everyone_is_ticked(who, readers):
    mars = with_cue('{ kind = "handout", label = "Map", text = "North." }', players=2)
    mars.do("gm", "cue", cue="0", who=who)
    assert [seat for seat in ("p1", "p2", None) if mars.view(seat).handouts] == readers


@pytest.mark.parametrize("kind", ["enter", "fight"])
def test_a_cue_that_names_an_npc_twice_brings_two_however_often_it_is_played(kind):
    mars = with_cue(f'{{ kind = "{kind}", label = "Two", npcs = ["Colonist", "Colonist"] }}', players=1)
    for _ in range(2):
        mars.do("gm", "cue", cue="0")
        assert [npc.name for npc in mars.state.screen.on_stage.values()] == ["Colonist", "Colonist 2"]
        if kind == "fight":
            assert len(mars.fight.fighters) == 3
            mars.do("gm", "end_fight")


def test_a_retired_characters_notes_do_not_pass_to_the_next():
    mars = table(person("Ada"))
    mars.do("p1", "write", title="Guilt", text="I cut the cable.")
    mars.do("p1", "take_up", paper=mars.state.desks["p1"].notes[0].key)
    mars.do("p1", "retire")
    mars.do("p1", "ready")
    assert (mars.view("p1").confidences["p1"].notes, "rewrite" in mars.offered("p1")) == ([], False)


def test_an_edit_opens_with_what_the_sheet_says():
    mars = table(person("Ada", concept="Drill foreman"))
    mars.do("p1", "describe")
    mars.do("p1", "rename")
    assert (mars["p1"].name, mars["p1"].concept) == ("Ada", "Drill foreman")
