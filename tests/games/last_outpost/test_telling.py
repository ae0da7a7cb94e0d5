"""What a commander is told before a fight, and how each deed is told and acted out."""

import pytest

from app import languages
from rules.core import beats
from rules.core.choices import read_pack
from rules.core.messages import naming
from rules.last_outpost import GAME, inflections
from rules.last_outpost.combat.rounds import Combat, coming_fight
from rules.last_outpost.enemy.activation import Activation
from rules.last_outpost.enemy.entrance import Entrance
from rules.last_outpost.move.orders import Move
from rules.last_outpost.sequence.turns import Breach, NextTurn
from rules.last_outpost.words import at, headcount, object_roll_call, the, to
from tests.games.last_outpost.scenes import DRONE, FOUNDRY, MITE, ONE, QUIET, STALKER, TWO, hurt, scene, team

HOLD, ADVANCE = 1, 3


def acts(line):
    return [(beat.kind, beat.piece or beat.look) for beat in line.beats]


def forecast(table, **values):
    prompt = table.prompt(ONE, "round")
    return GAME.preview(table.view(ONE), prompt.read(prompt.reply(**values).form)).shows.ours


def test_the_average_follows_who_fires_and_what_is_used():
    table = scene(Combat(), blue=team("gate_a", "trooper grenade", "trooper"), enemies={"approach_a": [MITE]})
    both, one = forecast(table), forecast(table, shooters=["u1"])
    assert both == coming_fight(table.state).our_odds
    assert (one.hits, forecast(table, shooters=[]).hits) == (pytest.approx(both.hits / 2), 0)
    blast = forecast(table, shooters=[], use=["blue.grenade"])
    assert (blast.hits, blast.any_hit) == (table.state.pack.resource["grenade"].power, 1)


def test_a_player_whose_last_team_dies_is_told():
    teams = {"blue": team("core", "leader"), "green": team("gate_a", "trooper", commander=TWO)}
    table = scene(Combat(), seats=[ONE, TWO], enemies={"gate_a": [MITE]}, change=hurt(u2=1), **teams)
    table.answer(ONE, "fight", fight="melee.gate_a")
    table.answer(ONE, "round", command=False, dice=[1, 6])
    assert "Commander 2 has lost their last team." in table.heard(TWO)
    assert [bool(table.view(seat).sidelined) for seat in (ONE, TWO, None)] == [False, True, False]


def test_a_kill_is_one_line_from_the_shot_to_the_fall():
    table = scene(Combat(), blue=team("gate_a", "gunner"), enemies={"approach_a": [MITE, MITE]}, dice=[5])
    (line,) = table.events
    mites = "enemy-2-approach_a-0"
    assert line.text == "The Gunner kills two Mites. Approach A is clear."
    assert line.detail == "Fire at Approach A. Gunner: 5 ÷ 2 = 2."
    assert acts(line) == [("shoots", "token-blue"), ("rolls", ""), ("hurts", mites), ("falls", mites)]


def test_hits_that_wait_to_be_assigned_are_rolled_first_and_land_afterwards():
    blue = team("gate_a", "gunner", "trooper")
    table = scene(Combat(), blue=blue, enemies={"approach_a": [MITE, STALKER]}, dice=[2, 3])
    (rolled,) = table.events
    (landed,) = table.answer(ONE, "wounds", type1=0, type2=2).events
    assert (rolled.text, landed.text) == ("The squad scores 2 hits.", "The Trooper kills one Stalker.")
    assert [beat.kind for beat in rolled.beats + landed.beats] == [
        "shoots",
        "rolls",
        "floats",
        "hurts",
        "falls",
    ]


def test_both_sides_shoot_before_either_falls_and_the_last_death_ends_the_game():
    table = scene(
        Combat(),
        blue=team("gate_a", "gunner"),
        enemies={"approach_a": [DRONE]},
        race=FOUNDRY,
        change=hurt(u1=1),
        dice=[2, 4],
    )
    kill, death, end = table.events
    assert acts(kill)[:2] == [("shoots", "token-blue"), ("shoots", "enemy-2-approach_a-0")]
    assert (death.text, acts(death)[-2:]) == (
        "The enemy kills the Gunner.",
        [("falls", "token-blue"), ("moment", "death")],
    )
    assert acts(end) == [("moment", "defeat")]


def test_orders_name_their_player_and_a_team_makes_room_for_another():
    table = scene(Move(), blue=team("core", "leader"), green=team("gate_a", "gunner"))
    (line,) = table.answer(ONE, "orders", blue="gate_a").events
    assert naming(line.text, {ONE: "Ada"}.get) == "Ada sends Blue to Gate A."
    assert acts(line) == [("moves", "token-blue"), ("moves", "token-green")]


def test_a_group_that_joins_another_merges_into_its_counter():
    table = scene(Activation(), enemies={"a": [MITE], "approach_a": [MITE]}, dice=[HOLD, ADVANCE])
    (line,) = table.events
    assert line.text == "The enemy advances to Approach A."
    assert acts(line) == [
        ("moves", "enemy-2-a-0"),
        ("leaves", "enemy-2-a-0"),
        ("counts", "enemy-2-approach_a-0"),
    ]


def test_contact_follows_the_dice_of_the_enemy_check():
    _tension, line = scene(Entrance()).answer(ONE, "tension", entrance="a", dice=[6, 1, 1, 1, 1]).events
    assert line.text == "Three Mites arrive at Entrance A."
    assert acts(line) == [
        ("rolls", ""),
        ("moment", "contact"),
        ("appears", "enemy-2-a-0"),
        ("counts", "gauge-a"),
    ]


def test_a_breach_has_its_moment():
    line = scene(Breach(), enemies={"gate_a": [MITE]}, dice=[HOLD]).events[0]
    assert acts(line) == [("marks", "node-gate_a"), ("counts", "breach-track"), ("moment", "breach")]


def test_a_quiet_turn_plays_in_under_two_seconds():
    table = scene(NextTurn(), blue=team("core", "leader medikit"))
    steps = [table.answer(ONE, "tension", dice=QUIET), table.answer(ONE, "orders")]
    assert sum(beats.seconds_to_play([line.beats for line in step.events]) for step in steps) < 2


def test_a_packs_name_takes_an_s_only_where_that_is_safe():
    assert headcount(("Mite", 12), ("Colossus", 2), ("Harpy", 1)) == "12 Mites, Colossus ×2 and one Harpy"


def test_every_name_of_the_standard_pack_has_its_forms_and_they_keep_its_english():
    pack = read_pack(GAME)
    articled = {unit.name.lower(): f"the {unit.name}" for unit in pack.units}
    assert inflections.SUBJECTS == inflections.OBJECTS == articled
    assert set(inflections.COUNTED) == {kind.name.lower() for race in pack.races for kind in race.types}
    places = [node.name for node in pack.map.nodes]
    assert set(inflections.AT) == set(inflections.TO) == {place.split()[0].lower() for place in places}
    assert list(map(at, places)) == list(map(to, places)) == places


def test_the_standard_names_are_inflected_and_the_same_names_in_another_pack_are_left_alone():
    pack = read_pack(GAME)
    standard = (pack.unit["gunner"].name, pack.races[0].types[0].name, pack.map.node["core"].name)

    def in_german(unit, enemy, place):
        said = (the(unit), object_roll_call([unit]), headcount((enemy, 2)), at(place))
        return list(map(languages.named("de").words, said))

    assert in_german("Gunner", "Mite", "Core") == ["Gunner", "Gunner", "Mite ×2", "bei Core"]
    assert in_german(*standard) == ["der MG-Schütze", "den MG-Schützen", "zwei Milben", "im Kern"]
