"""The ten steps of the set-up."""

from itertools import combinations
from math import dist

import pytest

from rules.core import Illegal
from rules.skirmish.battlefield.layouts import with_pieces
from rules.skirmish.set_up import placing
from rules.skirmish.set_up.deployment import RollForDeployment
from tests.games.skirmish.scenes import PACK, asked, briefing_time, by_default, dice, mustered, preview

TERRITORIES = ["face_off", "trapped", "breakthrough", "ambush", "guerrilla", "duel"]
MISSIONS = ["escort", "recover", "hunt", "conquest", "sabotage", "conflict"]


def placing_tacticals(kind=1, **options):
    sitting = briefing_time(**options)
    sitting.arrange(lambda state: setattr(state.battle, "scenery", ()))
    sitting.answer("red", "briefing")
    sitting.answer("blue", "briefing", dice=[kind])
    return sitting


def test_a_change_of_scenery_must_be_agreed_again():
    sitting = mustered()
    before = sitting.state.battle.scenery
    sitting.answer("red", "agree")
    sitting.answer("blue", "remove_piece", piece="0")
    sitting.answer("blue", "agree")
    assert "agree" in asked(sitting, "red")
    sitting.answer("red", "add_piece", kind="crates", at=(220, 240))
    sitting.answer("red", "move_piece", piece=str(len(before) - 1), at=(230, 250))
    assert sitting.state.battle.scenery[:-1] == before[1:]
    assert sitting.state.battle.scenery[-1].centre == (230, 250)


@pytest.mark.parametrize(
    ("at", "reason"), [((60, 450), "from the table's edge"), ((450, 560), "within 5 cm of")]
)
def test_walls_leave_lanes_between_them(at, reason):
    with pytest.raises(Illegal, match=reason):
        mustered().answer("red", "add_piece", kind="hab", at=at)


def test_random_scenery_is_dense_and_legal():
    sitting = mustered()
    sitting.answer("red", "layout", layout="(random)", seed=1)
    scenery = sitting.state.battle.scenery
    assert len(with_pieces((), scenery, 900)) >= 14


@pytest.mark.parametrize("format", ["heroes", "quick"])
@pytest.mark.parametrize("face", range(1, 7))
def test_every_territory_and_mission_is_set_up_legally_in_one_tap(face, format):
    sitting = briefing_time(territory=face, missions=(face, 3), format=format)
    sitting.answer("red", "hurry")
    sitting.answer("blue", "hurry", seed=face)
    battle = sitting.state.battle
    assert (battle.territory, battle.sides["red"].mission) == (TERRITORIES[face - 1], MISSIONS[face - 1])
    assert battle.turn == 1
    tacticals = [marker.at for marker in battle.objectives(None)]
    assert len({(2 * x >= battle.size, 2 * y >= battle.size) for x, y in tacticals}) == 4
    assert min(dist(a, b) for a, b in combinations(tacticals, 2)) >= 300
    for seat, side in battle.sides.items():
        assert len(battle.objectives(seat)) == PACK.missions[side.mission].objectives
        assert {placing.why_no_objective(PACK, battle, m, m.at) for m in battle.objectives(seat)} <= {""}
        assert {placing.why_not_deploy(battle, unit, unit.at) for unit in battle.roster(seat)} == {""}
        assert not any(side.zone_holds(marker.at) for marker in battle.markers)


def test_a_hurried_player_leaves_the_opponent_their_own_choices():
    sitting = mustered()
    sitting.answer("red", "hurry")
    sitting.answer("blue", "agree", seed=0)
    assert (asked(sitting, "red"), asked(sitting, "blue")) == ([], ["briefing", "hurry"])


def test_briefings_that_need_a_vehicle_carry_a_warning_without_one():
    def warned(**options):
        choices = briefing_time(**options).prompt("red", "briefing").fields[0].choices
        return [choice.value for choice in choices if choice.warning]

    assert (warned(), warned(format="quick")) == ([], ["destruction", "supremacy"])


def test_tactical_objectives_are_placed_in_turn_and_typed_by_a_die():
    sitting = placing_tacticals(kind=1)
    for seat, at, next_kind in (("red", (200, 250), 2), ("blue", (700, 250), 5), ("red", (200, 650), 6)):
        sitting.answer(seat, "tactical", at=at, dice=[next_kind])
    sitting.answer("blue", "tactical", at=(700, 650), seed=0)
    assert [marker.kind for marker in sitting.state.battle.markers] == [
        "relay",
        "ecm",
        "shield",
        "emplacement",
    ]


@pytest.mark.parametrize(
    ("at", "reason"),
    [
        ((30, 440), "already holds"),
        ((599, 200), "29.9 cm from"),
        ((700, 150), "deployment zone"),
        ((895, 400), "on the table"),
    ],
)
def test_a_tactical_objective_needs_its_own_quarter_and_30_cm(at, reason):
    sitting = placing_tacticals()
    sitting.answer("red", "tactical", at=(300, 200), dice=[1])
    assert preview(sitting, "blue", "tactical", at=(600, 200)).ghost
    with pytest.raises(Illegal, match=reason):
        sitting.answer("blue", "tactical", at=at)


def test_a_place_that_leaves_a_later_objective_no_room_is_refused():
    sitting = placing_tacticals(format="quick")
    sitting.answer("red", "tactical", at=(290, 290), dice=[1])
    assert preview(sitting, "blue", "tactical", at=(580, 120)).ghost
    with pytest.raises(Illegal, match="no room for a later"):
        sitting.answer("blue", "tactical", at=(585, 230))


def test_mission_objectives_may_be_shifted_within_their_rules():
    sitting = placing_tacticals(missions=(5, 6))
    by_default(sitting, "placed", seed=0)
    for at, reason in (((100, 700), "of the way"), ((100, 100), "deployment zone")):
        with pytest.raises(Illegal, match=reason):
            sitting.answer("red", "shift_objective", marker="red1", at=at)
    sitting.answer("red", "shift_objective", marker="red1", at=(30, 200))
    sitting.answer("red", "placed")
    assert sitting.state.battle.marker("red1").at == (30, 200)
    assert (asked(sitting, "red"), asked(sitting, "blue")) == ([], ["installation", "hurry"])


def test_the_deployment_roll_is_rerolled_on_a_tie_and_its_winner_chooses():
    sitting = placing_tacticals()
    sitting.arrange(lambda state: state.stack.insert(-1, RollForDeployment()))
    red, blue = (len(sitting.state.battle.roster(seat)) for seat in ("red", "blue"))
    sitting.answer("red", "tactical", dice=dice(3, red) + dice(3, blue) + dice(2, red) + dice(4, blue))
    sitting.answer("blue", "who_deploys", first="red")
    assert sitting.state.battle.fighters("red") == []
    with pytest.raises(Illegal, match="cannot start in a deployment zone"):
        sitting.answer("red", "drone", at=(450, 50))
    sitting.answer("red", "drone", at=(450, 400))
    with pytest.raises(Illegal, match="must be in your deployment zone"):
        sitting.answer("red", "shift_unit", unit="r1", at=(450, 700))
    sitting.answer("red", "shift_unit", unit="r1", at=(30, 870))
    sitting.answer("red", "deployed")
    assert sitting.state.battle.units["r1"].at == (30, 870)
    assert asked(sitting, "blue") == ["drone", "hurry"]
