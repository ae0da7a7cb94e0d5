"""Maps: tokens, fog, the pen, and fights that are measured on one."""

from math import dist
from random import Random

import pytest

from rules.core import Fog, Illegal
from rules.mars.combat.ground import feet_between
from rules.mars.maps import shapes
from rules.mars.maps.map import Lattice
from tests.games.mars.scenes import feet, lay_out_a_map, person, prepare, table


def seen(mars, viewer):
    return {token.key: (token.at[0] / 10, token.at[1] / 10) for token in mars.view(viewer).map.tokens}


def move(mars, seat, who, place):
    mars.do(seat, "move_token", who=who, to=feet(place)[0])


@pytest.fixture
def vault():
    """Ada is in the clear, and a hidden guard is under the fog."""
    mars = table(person("Ada", weapon=2, ranged=True, body=4), person("Bo"))
    prepare(mars, "npc", name="Guard")
    lay_out_a_map(mars, {"h1": (90, 40)})
    move(mars, "p1", "p1", (30, 40))
    return mars


def test_a_player_moves_their_own_token_and_the_gm_any(vault):
    assert vault.form("p1", "move_token").fields[0].legal == ["p1"]
    move(vault, "p1", "p1", (100, 10))
    move(vault, "gm", "p2", (5, 5))
    assert seen(vault, None) == {"p1": (100, 10), "p2": (5, 5)}, "no fog hides the crew"


def test_an_npc_enters_as_the_fog_lifts_from_it_and_its_token_goes_with_the_fog(vault):
    assert ("h1" in seen(vault, "gm"), vault.state.screen.on_stage) == (True, {})
    vault.do("gm", "fog", shape="brush", path=feet((50, 40), (95, 40)), brush=6)
    assert (seen(vault, "p1")["n1"], vault.heard("p1")[-1]) == ((90, 40), "Enter Guard.")
    move(vault, "gm", "n1", (90, 70))
    assert (list(seen(vault, "p1")), vault.heard("p1")[-1]) == (["p1", "p2"], "Out of sight: Guard.")
    assert "Guard" not in [face.name for face in vault.view("p1").faces.values()]


def test_an_npc_stays_behind_with_its_map_and_is_there_on_the_crews_return(vault):
    vault.do("gm", "fog", shape="all", path=feet((0, 0)))
    vault.do("gm", "jump", scene="0")
    assert vault.state.screen.on_stage == {}
    vault.do("gm", "jump", scene="s1")
    assert seen(vault, "p1")["n2"] == (90, 40)


def test_an_npc_that_is_revealed_under_the_fog_is_on_stage_but_not_on_the_map(vault):
    vault.do("gm", "reveal", who="h1")
    move(vault, "gm", "n1", (95, 45))
    assert (list(vault.state.screen.on_stage), list(seen(vault, "p1"))) == (["n1"], ["p1", "p2"])


def test_a_hidden_token_stays_hidden_in_the_clear_until_it_is_shown(vault):
    vault.do("gm", "token", who="h1", fate="hide")
    vault.do("gm", "fog", shape="all", path=feet((0, 0)))
    assert (list(seen(vault, "p1")), vault.view("p1").map.fog) == (["p1", "p2"], "")
    vault.do("gm", "token", who="h1", fate="show")
    vault.do("gm", "dismiss", who="n1", fate="hide")
    assert (list(seen(vault, "p1")), seen(vault, "gm")["h2"]) == (["p1", "p2"], (90, 40))


def test_a_token_added_to_the_map_on_show_arrives_hidden(vault):
    vault.do("gm", "npc", kind="0")
    vault.do("gm", "add_token", who="h2", at=feet((10, 10))[0])
    assert ("h2" in seen(vault, "gm"), list(seen(vault, "p1"))) == (True, ["p1", "p2"])


def test_a_map_is_as_it_was_left_when_its_scene_comes_back(vault):
    vault.do("p1", "draw", path=feet((1, 1), (9, 9)))
    before = vault.view("gm").map
    vault.do("gm", "jump", scene="0")
    assert (vault.view("p1").map, '"strokes"' in vault.position.saved) == (None, False)
    vault.do("gm", "jump", scene="s1")
    assert vault.view("gm").map == before


def test_the_gms_lines_stop_at_the_fog_and_a_player_erases_only_their_own(vault):
    vault.do("gm", "draw", path=feet((40, 20), (100, 20), (100, 30), (50, 30)))
    vault.do("p1", "draw", path=feet((40, 22), (100, 22)))
    lines = vault.view("p2").map.lines
    assert lines["gm"] == (((400, 200), (600, 200)), ((600, 300), (500, 300)))
    vault.do("p1", "erase", at=feet((45, 20)))
    assert vault.view("p2").map.lines == {"gm": lines["gm"]}
    with pytest.raises(Illegal, match="no line there"):
        vault.do("p1", "erase", at=feet((45, 20)))


def test_a_swipe_of_the_eraser_takes_every_line_that_it_crosses(vault):
    for down in (10, 20, 30):
        vault.do("p1", "draw", path=feet((0, down), (50, down)))
    vault.do("p1", "erase", at=feet((20, 5), (30, 25)))
    assert vault.view("p2").map.lines == {"p1": (((0, 300), (500, 300)),)}


def test_a_pen_runs_dry(vault):
    with pytest.raises(Illegal, match="run dry"):
        vault.do("p1", "draw", path=feet((0, 0), (120, 0)) * 6)


def test_a_brush_clears_exactly_the_cells_whose_middles_it_touches():
    rng, lattice = Random(1), Lattice(10, 40, 30)
    for _ in range(20):
        path = [(rng.randint(0, 400), rng.randint(0, 300)) for _ in range(rng.randint(1, 3))]
        radius = rng.uniform(8, 60)
        fog = Fog().changed(shapes.under_brush(lattice, path, radius), hidden=True)
        for cell in [(column, row) for column in range(40) for row in range(30)]:
            assert fog.hides(cell) == (
                shapes.distance_to((cell[0] * 10 + 5, cell[1] * 10 + 5), path) <= radius
            )


def test_a_new_scale_keeps_everything_in_place_and_new_ground_closes_the_fog(vault):
    vault.do("gm", "prepare")
    vault.do("gm", "shelves", order="open:scene:s1")
    fog = vault.view("p1").map.fog
    vault.do("gm", "set_map", width=240, height=160)
    assert (seen(vault, "p1")["p1"], vault.view("p1").map.fog) == ((60, 80), fog)
    vault.do("gm", "set_map", height=40)
    assert Fog.load(vault.view("p1").map.fog).hides((0, 0))


@pytest.fixture
def fight(vault):
    """Ada acts first, 60 ft from the guard."""
    vault.do("gm", "fight", crew=["p1"], foes=["h1"])
    vault.do("p1", "declare")
    vault.do("gm", "declare")
    return vault


def test_a_fight_takes_its_range_from_the_map_and_shows_the_fighters(fight):
    assert (seen(fight, None)["n1"], feet_between(fight.state, "p1", "n1")) == ((90, 40), 60)
    assert fight.demanded("p1") == ["shoot", "move"]
    move(fight, "gm", "n1", (39, 52))
    assert (feet_between(fight.state, "p1", "n1"), fight.demanded("p1")) == (15, ["strike", "move"])
    assert ("move_token" in fight.offered("p1"), "move_token" in fight.offered("p2")) == (False, True)


@pytest.mark.parametrize(
    ("order", "end"),
    [
        ({"heading": "spot", "to": (390, 520)}, (39, 52)),
        ({"heading": "spot", "to": (300, 0)}, (30, 19)),
        ({"heading": "close"}, (51, 40)),
        ({"heading": "away", "feet": 10}, (20, 40)),
    ],
)
def test_a_move_on_the_map_is_up_to_21_feet(fight, order, end):
    fight.do("p1", "move", **order)
    assert seen(fight, None)["p1"] == end


def test_a_move_to_a_place_needs_the_place(fight):
    with pytest.raises(Illegal, match="Drag the token"):
        fight.do("p1", "move", heading="spot")


def test_those_without_a_token_start_the_chosen_distance_away(vault):
    vault.do("gm", "npc", kind="0")
    vault.do("gm", "fight", crew=["p1"], foes=["h2"], feet="45")
    assert dist(seen(vault, None)["p1"], seen(vault, None)["n1"]) == 45


def test_the_map_stays_until_the_fight_on_it_is_over(fight):
    with pytest.raises(Illegal, match="End it first"):
        fight.do("gm", "jump", scene="0")
    fight.do("gm", "end_fight")
    assert "n1" not in seen(fight, "p1"), "the fog hides it again"
