"""Making, editing, saving and loading characters."""

from pathlib import Path

import pytest

from rules.core import Dice, Illegal, Malformed, Reply, read_file
from rules.core.play import play, welcome
from rules.mars import GAME
from rules.mars.characters.sheets import Sheet
from rules.mars.pack import Pack
from tests.games.mars.scenes import person, table
from tests.support.clients import Party, refusal

SHEET = """\
name = "Zoë Marsh"
suit = "teal"
specialties = [{ name = "Geology", ability = "analysis" }]

[abilities]
scholarship = 1
analysis = 4
interaction = 2
tech = 2
body = 3
combat = 1

[expertise]
"Plant Genetics" = 6

[tracks]
vitality = [3, 3]
stress = ["1-2", "5"]
"""


def at_expertise():
    mars = table(players=1)
    mars.do("p1", "create", name="Marina")
    mars.do("p1", "abilities", tech="4", combat="1")
    mars.do("p1", "specialties", name1="Drones")
    return mars


def test_the_six_ready_characters_keep_the_creation_rules():
    ready = [sheet.character() for sheet in read_file(GAME.default_pack, Pack).ready]
    assert len(ready) == 6
    for character in ready:
        assert len(character.specialties) == 4
        assert sum(character.abilities.values()) + sum(character.expertise.values()) / 10 == 14


def test_two_players_cannot_take_the_same_ready_character():
    mars = table(players=2)
    mars.do("p1", "ready", who="0")
    with pytest.raises(Illegal, match="Ines Okafor is already in the crew"):
        mars.do("p2", "ready", who="0")


def test_a_player_who_joins_mid_campaign_is_asked_for_a_character():
    mars = table(person("Ines"))
    mars.position = welcome(mars.position, "p4", Dice()).position
    mars.do("p4", "ready")
    assert list(mars.view(None).sheets) == ["p1", "p4"]


def test_an_ability_point_buys_ten_points_of_expertise_in_any_field():
    mars = at_expertise()
    mars.do("p1", "expertise", first="tech", field2=2, custom="Aeronautics", custom_level=8)
    assert (mars["p1"].abilities["tech"], mars["p1"].expertise) == (3, {"Optics": 2, "Aeronautics": 8})
    assert [one.name for one in mars["p1"].specialties if one.ability == "tech"] == ["Drones"]


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"field0": 1}, "1 point of 0. Give up an Ability point"),
        ({"first": "tech", "field0": 8}, "8 points of 10. Place the rest"),
        ({"first": "tech", "field0": 8, "field1": 3}, "11 points of 10"),
        ({"first": "tech", "field0": 9, "field1": 1}, "from 0 to 8"),
        ({"first": "tech", "field0": 8, "custom": "optics", "custom_level": 2}, "not among the ten"),
        ({"first": "combat", "second": "combat", "field0": 8, "field1": 8, "field2": 4}, "only one point"),
    ],
)
def test_expertise_that_does_not_add_up_is_refused(values, reason):
    with pytest.raises((Illegal, Malformed), match=reason):
        at_expertise().do("p1", "expertise", **values)


def test_twenty_points_need_the_gms_consent():
    mars, twenty = at_expertise(), {"first": "tech", "second": "tech", "field0": 8, "field1": 8, "field2": 4}
    mars.do("p1", "expertise", **twenty)
    assert mars.demanded("p1") == []
    mars.do("gm", "consent", verdict="refuse")
    mars.do("p1", "expertise", **twenty)
    mars.do("gm", "consent", verdict="allow")
    assert (mars["p1"].abilities["tech"], sum(mars["p1"].expertise.values())) == (2, 20)


def test_a_new_character_is_offered_a_suit_that_nobody_wears():
    mars = table(person("Ines", suit="teal"), person("Teo", suit="orange"), players=3)
    assert mars.form("p3", "create").fields[-1].default == "gold"


def test_a_level_beyond_four_is_allowed_with_a_warning():
    mars = table(players=1)
    mars.do("p1", "create", name="Marina")
    assert "Ask the GM about Body" in mars.preview("p1", "abilities", body="5")


def test_a_locked_sheet_is_the_gms_alone_to_change():
    mars = table(person("Ines"))
    mars.do("gm", "lock")
    assert not {"rename", "set_ability", "retire"} & set(mars.offered("p1"))
    mars.do("gm", "set_ability", ability="body", level="4")
    assert mars.heard(None)[-1] == "The GM edits Ines’s sheet: Body 2 becomes 4."


def test_every_track_has_a_logged_override():
    mars = table(person("Ines", wounds=[3, 3], incapacitation=2))
    for box in ("clear:Vitality:3", "mark:Vitality:6", "mark:Incapacitation:", "mark:Stress:5"):
        mars.do("gm", "track", box=box)
    mars.do("gm", "strain", strain="1")
    mars.do("gm", "trauma", points=3)
    mars.do("gm", "set_disorder", name="Counts doors", severity=2)
    mars.do("gm", "bank", points=4)
    ines = mars["p1"]
    assert (ines.wounds, ines.incapacitation, ines.stress, ines.strain) == ([3, 6], 3, ["5"], 1)
    assert (mars.state.desks["p1"].trauma, mars.state.desks["p1"].disorders[0].grade) == (3, "Light")
    logged = [sum("GM override" in line for line in mars.heard(viewer)) for viewer in (None, "p1", "gm")]
    assert logged == [5, 7, 8]
    mars.do("gm", "heal")
    assert mars["p1"].health == "unhurt"


def test_a_retired_character_takes_their_pending_steps_with_them():
    mars = table(person("Ines"))
    mars.do("gm", "call")
    mars.do("p1", "retire")
    assert mars.demanded("p1") == ["ready", "create", "load"]


def test_two_people_editing_one_sheet_at_once_lose_nothing(server):
    party = Party(server, "mars", seats=["gm", "p1"])
    party.answer("p1", "ready")
    opened = [
        ("gm", party.form("gm", "set_ability.p1", ability="body", level="0")),
        ("p1", party.form("p1", "set_ability.p1", ability="combat", level="3")),
        ("gm", party.form("gm", "track.p1", box="mark:Stress:6")),
        ("p1", party.form("p1", "rename.p1", name="Inês")),
    ]
    for seat, form in opened:
        party[seat].do("answer", **form)
    ines = party.state.public.crew["p1"]
    assert (ines.name, ines.abilities["body"], ines.abilities["combat"], ines.stress) == ("Inês", 0, 3, ["6"])


def upload(party, seat, name, data):
    token = party[seat].token(name)
    return party[seat].http.post(
        f"/r/{party.code}/answer", data={"token": token}, files={"file": ("s.toml", data)}
    )


def test_a_saved_sheet_loads_whole_in_another_room(server):
    first, second = (Party(server, "mars", seats=["gm", "p1", "p2"]) for _ in range(2))
    assert upload(first, "p1", "load", SHEET.encode()).status_code == 303
    first.answer("gm", "trauma.p1", points=2)
    first.answer("gm", "strain.p1", strain="2")
    first.answer("gm", "set_disorder.p1", name="Counts doors")
    first.answer("p1", "write.p1", title="Home", text='Two lines,\nand "quotes" \\ too.')
    saved = first["p1"].get("/download/p1.toml")
    assert "zo-marsh.toml" in saved.headers["content-disposition"]
    assert upload(second, "p2", "load", saved.content).status_code == 303
    assert second.state.public.crew["p2"] == first.state.public.crew["p1"]
    assert second.position.view("p2").confidences["p2"] == first.position.view("p1").confidences["p1"]
    assert first["p2"].get("/download/p1.toml").status_code == 404
    wrong = upload(second, "p1", "load", SHEET.replace("body = 3", "body = 9").encode())
    assert (wrong.status_code, refusal(wrong)[:18]) == (422, "At abilities.body:")


@pytest.mark.parametrize(
    "resaved",
    [
        SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
        SHEET.encode("utf-16"),
        SHEET.encode("cp1252"),
        SHEET.replace("body", "Physical").replace("scholarship", "Erudition").replace('"teal"', '" Teal"'),
        SHEET.replace('"Plant Genetics"', "plant_genetics").replace('["1-2", "5"]', '[5, "1 – 2"]'),
    ],
    ids=["windows", "utf-16", "cp1252", "other names", "other spellings"],
)
def test_a_sheet_resaved_by_an_editor_loads_the_same(resaved):
    assert read_file(resaved, Sheet).character() == read_file(SHEET, Sheet).character()


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("tech = 2", "teck = 2", "abilities.teck: unknown key .did you mean tech"),
        ("tech = 2", "tech = true", "abilities.tech: give a whole number, not true"),
        ("[3, 3]", "[6, 6]", "tracks.vitality: no box is left for 6"),
        ('"1-2"', '"2"', r"tracks.stress\[1\]: the Stress boxes are"),
        ('"analysis" }', '"luck" }', r"specialties\[1\].ability"),
        ('Genetics" = 6', 'Genetics" = 6\nplant_genetics = 1', "expertise: a field is given twice"),
        ("Zoë", "\\u0000", "name: remove the control characters"),
        ("[tracks]", "[tracks", "not valid TOML.*line 16"),
    ],
)
def test_a_wrong_sheet_names_its_fault(old, new, fault):
    position = table(players=1).position
    with pytest.raises(Malformed, match=fault):
        play(position, "p1", Reply("load", {"file": [SHEET.replace(old, new)]}), Dice())


def test_the_sheet_in_the_manual_loads():
    manual = (Path(__file__).parents[3] / "docs/games/mars.md").read_text(encoding="utf-8")
    assert read_file(manual.split("```toml")[1].split("```")[0], Sheet).character().level_in("optics") == 2


@pytest.mark.parametrize(
    ("weapon", "ranged"),
    [
        ('name = "Flare pistol", damage = 1', True),
        ('name = "Cutter", damage = 2', True),
        ('name = "Spanner", damage = 1', False),
        ('name = "Pistol grip saw", damage = 3, ranged = false', False),
    ],
)
def test_a_weapon_that_does_not_say_is_ranged_if_it_sounds_like_a_gun(weapon, ranged):
    abilities = "scholarship = 2, analysis = 2, interaction = 2, tech = 2, body = 2, combat = 2"
    mars = table(players=1)
    mars.do("p1", "load", file=f'name = "Ada"\nabilities = {{ {abilities} }}\nweapon = {{ {weapon} }}')
    assert mars["p1"].weapon.ranged == ranged
