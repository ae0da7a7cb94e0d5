"""Costs, limits, the builder, squad files and content packs."""

import pytest

from rules.core import Illegal, Malformed, Refusal, read_file
from rules.skirmish import GAME
from rules.skirmish.content import Member, Squad
from rules.skirmish.pack import Pack
from rules.skirmish.recruitment.costs import squad_cost
from rules.skirmish.recruitment.formats import ready_squad
from tests.games.skirmish.scenes import PACK, asked, mustered, preview
from tests.support.sitting import Sitting


def cost(*members):
    return squad_cost(PACK, Squad(faction="order", members=[Member(**member) for member in members]))


def builder(faction="order", start="empty", **options):
    sitting = Sitting.begin(GAME, **options)
    sitting.answer("red", "build", faction=faction, start=start)
    return sitting


@pytest.mark.parametrize(
    ("member", "points"),
    [
        ({"profile": "cadet"}, 1),
        ({"profile": "marshal"}, 3),
        ({"profile": "warden", "stars": 2}, 4),
        ({"profile": "bastion"}, 5),
        ({"profile": "bastion", "special_weapon": True}, 6),
        ({"profile": "cadet", "specialist": "medic"}, 2),
    ],
)
def test_a_combatants_cost(member, points):
    assert cost(member) == points


@pytest.mark.parametrize(
    ("profile", "count", "points"),
    [
        ("cadet", 3, 1),
        ("cadet", 4, 2),
        ("warden", 2, 1),
        ("warden", 3, 2),
        ("marshal", 1, 1),
        ("marshal", 2, 2),
    ],
)
def test_a_point_equips_three_two_or_one_by_rank(profile, count, points):
    plain, equipped = {"profile": profile}, {"profile": profile, "equipment": ["plating"]}
    assert cost(*[equipped] * count) - cost(*[plain] * count) == points


def test_equipment_is_not_shared_between_items_or_ranks():
    cadet = {"profile": "cadet", "equipment": ["plating", "sights"]}
    assert cost(cadet, {"profile": "warden", "equipment": ["plating"]}) == 1 + 2 + 3


@pytest.mark.parametrize(
    ("faction", "allowed"),
    {
        "domination": "infiltrator sapper mechanic",
        "science": "infiltrator medic sapper mechanic",
        "putrescence": "medic sapper mechanic",
        "equality": "sapper mechanic hacker",
        "order": "infiltrator medic mechanic",
        "brutality": "medic sapper mechanic",
        "hunger": "infiltrator sapper hacker",
        "greed": "infiltrator medic sapper mechanic hacker",
    }.items(),
)
def test_each_faction_has_its_printed_specialists(faction, allowed):
    assert builder(faction).prompt("red", "enlist").fields[2].legal == ["none", *allowed.split()]


def test_an_equality_medic_is_refused():
    with pytest.raises(Illegal, match="Equality may not recruit medics"):
        builder("equality").answer("red", "enlist", specialist="medic")


@pytest.mark.parametrize(("format", "limit"), [("standard", 25), ("heroes", 30), ("quick", 15)])
def test_a_squad_stops_at_the_formats_points(format, limit):
    with pytest.raises(Illegal, match=f"costs {limit + 1} points, and the limit is {limit}"):
        builder(start="ready", format=format).answer("red", "enlist", profile="cadet")


def test_a_squad_has_one_to_three_officers():
    sitting = builder()
    sitting.answer("red", "enlist", stars="0")
    with pytest.raises(Illegal, match="at least one officer"):
        sitting.answer("red", "lock")
    for stars in "123":
        sitting.answer("red", "enlist", stars=stars)
    with pytest.raises(Illegal, match="at most 3 officers"):
        sitting.answer("red", "enlist", stars="1")
    sitting.answer("red", "lock")
    assert asked(sitting, "red") == []


def test_the_quick_game_has_one_junior_officer_and_no_vehicle():
    sitting = builder(format="quick")
    sitting.answer("red", "enlist", stars="1")
    for values, reason in (
        ({"stars": 2}, "one star"),
        ({"stars": 1}, "one officer"),
        ({"profile": "bastion"}, "no vehicles"),
    ):
        with pytest.raises(Illegal, match=reason):
            sitting.answer("red", "enlist", **values)


def test_a_vehicle_is_no_officer():
    with pytest.raises(Illegal, match="Only infantry"):
        builder().answer("red", "enlist", profile="bastion", stars="1")


def test_the_builder_keeps_a_running_total_and_adds_kit_to_the_profile():
    sitting, warden = builder(), PACK.factions["order"].profiles["warden"]
    recruit = {"profile": "warden", "stars": "2", "special_weapon": True, "equipment": ["plating", "stims"]}
    assert preview(sitting, "red", "enlist", **recruit).summary.startswith("Makes 7 of 25 points")
    sitting.answer("red", "enlist", profile="cadet", stars="0")
    sitting.answer("red", "enlist", **recruit)
    sitting.answer("red", "dismiss", unit="r1")
    (officer,) = sitting.view("red").roster.units
    assert (officer.e, officer.hp, officer.gun.name) == (warden.e + 1, warden.hp + 1, "Riot cannon")


def test_a_saved_squad_loads_in_another_game():
    saved = GAME.download(mustered(red="greed").view("red"), "squad", (), {})
    sitting = Sitting.begin(GAME)
    sitting.answer("blue", "load_squad", file=saved.text)
    assert sitting.view("blue").own.draft == ready_squad(PACK, "greed", "standard")
    assert GAME.download(sitting.view(None), "squad", (), {}) is None


def test_a_squad_file_may_be_typed_loosely():
    sitting = Sitting.begin(GAME)
    text = 'Faction = " Order"\r\n[[members]]\r\nprofile = "WARDEN"\r\nstars = 1\r\nspecialist = "Medic"\r\n'
    sitting.answer("red", "load_squad", file="\ufeff" + text)
    assert sitting.view("red").roster.points == 4


@pytest.mark.parametrize(
    ("member", "reason"),
    [
        ('profile = "ghoul"', "Order has no profile ghoul"),
        ('profile = "cadet", stars = 4', r"members\[1\].stars"),
        ('profile = "cadet", specialist = "hacker"', "may not recruit hackers"),
        ('profile = "cadet", equipment = ["jetpack"]', "no equipment called jetpack"),
        ('profile = "cadet", equipment = ["stims", "stims"]', "Stims twice"),
    ],
)
def test_a_bad_squad_file_is_refused_with_its_cause(member, reason):
    with pytest.raises(Refusal, match=reason):
        Sitting.begin(GAME).answer("red", "load_squad", file=f'faction = "order"\nmembers = [{{ {member} }}]')


def test_every_faction_has_the_promised_content():
    for faction in PACK.factions.values():
        infantry = [profile for profile in faction.profiles.values() if not profile.vehicle]
        assert 4 <= len(infantry) < len(faction.profiles)
        assert {profile.rank for profile in infantry} == {1, 2, 3}
        for profile in faction.profiles.values():
            assert (3 <= profile.a <= 7, 3 <= profile.e <= 14, 5 <= profile.w <= 10) == (True, True, True)
            assert (30 <= profile.weapon.range <= 100, 3 <= profile.weapon.power <= 14) == (True, True)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("turns = 5", "turns = 500", "house.turns"),
        ("turns = 5", "turns = 1", "exit_opens is after"),
        ('profile = "cadet"', 'profile = "cadt"', "factions.order.ready.*no profile cadt"),
        ('piece = "silo"', 'piece = "moat"', "layouts.colony: There is no piece called moat"),
        ("[[-7, -4], [7, -4], [7, 4]", "[[-7, -4], [7, 4], [7, -4]", "convex"),
        ("hunt = { objectives = 6", "hunt = { objectives = 2", "hunt.objectives must be 6"),
        ("conflict = {}", "", "missions lacks conflict"),
        ("[100, 16], [0, 16]", "[100, 86], [0, 86]", "face_off are too close"),
        ("table = 60", "table = 90", "none with table = 60"),
    ],
)
def test_a_pack_that_disagrees_with_itself_is_refused(old, new, reason):
    with pytest.raises(Malformed, match=reason):
        read_file(GAME.default_pack.replace(old, new), Pack)


def test_a_room_plays_with_its_own_pack():
    sitting = mustered(pack=GAME.default_pack.replace('name = "Marshal"', 'name = "Sheriff"'))
    assert sitting.state.battle.units["r1"].name == "Sheriff"


def test_a_squad_with_no_points_left_is_offered_the_lock_first():
    sitting = builder(start="ready")
    assert asked(sitting, "red")[0] == "lock"
    sitting.answer("red", "dismiss")
    assert asked(sitting, "red")[0] == "enlist"


def test_the_builder_starts_from_the_faction_that_is_chosen():
    table = Sitting.begin(GAME)
    assert table.prompt("blue", "build").reply().form["faction"] == ["brutality"]
    table.answer("blue", "build", faction="greed")
    assert table.prompt("blue", "build").reply().form["faction"] == ["greed"]
