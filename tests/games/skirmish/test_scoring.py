"""Each mission won and lost, each briefing, and the final score."""

import pytest

from rules.skirmish.objectives.scoring import Endgame
from rules.skirmish.turns.activation_deck import DrawCard
from tests.games.skirmish.scenes import (
    PACK,
    STEADY_SHOT,
    A,
    E,
    activate,
    asked,
    briefing_time,
    change,
    dice,
    marker,
    move,
    scene,
    trooper,
    unit,
)

FAR = trooper(850, 300)


def final(sitting, seat="red", rolls=()):
    """One side's score if the game ends now."""
    activate(sitting, "b1")
    change(sitting, "b1", stars=0)
    sitting.arrange(lambda state: state.stack.insert(0, Endgame()))
    sitting.answer("blue", "end", dice=rolls)
    return sitting.view(None).scores[seat]


def objectives(kind, count):
    return [marker(kind, 100 * n, 300, n, owner="red") for n in range(1, count + 1)]


def work_at(sitting, *places, short_by=0, id="r1"):
    for place in places:
        change(sitting, id, at=place)
        activate(sitting, id)
        seat = unit(sitting, id).seat
        needed = PACK.missions[sitting.state.battle.sides[seat].mission].successes
        sitting.answer(seat, "task", dice=dice(needed - short_by, A))


def escort(turn, origin="vip"):
    red = [trooper(100, 330, origin=origin), trooper(450, 800)]
    return scene(red, [FAR], markers=objectives("exit", 1), mission="escort", turn=turn)


def test_escort_is_won_by_the_vip_leaving_once_the_exit_opens():
    opens = PACK.house.exit_opens
    assert "task" not in asked(escort(opens - 1), "red") + asked(escort(opens, origin="squad"), "red")
    sitting = escort(opens)
    sitting.answer("red", "task")
    assert (unit(sitting, "r1").fate, final(sitting).primary) == ("escaped", 3)
    assert final(escort(opens)).primary == 0


@pytest.mark.parametrize(("short_by", "points"), [(0, 3), (1, 0)])
def test_recover_takes_three_caches(short_by, points):
    sitting = scene([trooper(450, 800)], [FAR], markers=objectives("cache", 4), mission="recover")
    work_at(sitting, (100, 330), (200, 330))
    assert "task" not in asked(sitting, "red")
    work_at(sitting, (300, 330), short_by=short_by)
    assert final(sitting).primary == points


def test_recover_goes_only_to_the_first_side_to_have_three():
    theirs = [marker("cache", 100 * n, 600, n, owner="blue") for n in (1, 2, 3)]
    sitting = scene([trooper(450, 800)], [FAR], markers=objectives("cache", 3) + theirs, mission="recover")
    sitting.arrange(lambda state: setattr(state.battle.sides["blue"], "mission", "recover"))
    work_at(sitting, (100, 630), (200, 630), (300, 630), id="b1")
    work_at(sitting, (100, 330), (200, 330), (300, 330))
    assert (final(sitting).primary, sitting.view(None).scores["blue"].primary) == (0, 3)


@pytest.mark.parametrize(("right_number", "points"), [(2, 3), (5, 3), (3, 0)])
def test_hunt_is_won_by_holding_the_number_rolled_at_the_end(right_number, points):
    sitting = scene([trooper(450, 800)], [FAR], markers=objectives("quarry", 6), mission="hunt")
    work_at(sitting, (200, 330), (500, 330))
    assert final(sitting, rolls=[right_number]).primary == points


@pytest.mark.parametrize(("flags", "points"), [(3, 3), (2, 0)])
def test_conquest_takes_three_flags_spread_over_the_enemys_zone(flags, points):
    sitting = scene([trooper(450, 150)], [FAR], mission="conquest")
    assert "task" not in asked(sitting, "red")
    work_at(sitting, *[(200 * n, 100) for n in range(1, flags + 1)])
    activate(sitting, "r1")
    assert "task" not in asked(sitting, "red")
    assert final(sitting).primary == points


@pytest.mark.parametrize(
    ("true", "points", "news"), [("red2", 3, "It was the true objective."), ("red1", 0, "It was a decoy.")]
)
def test_sabotage_is_won_on_the_defenders_true_objective(true, points, news):
    markers, secrets = objectives("installation", 3), {"blue": {"true_installation": true}}
    sitting = scene([trooper(450, 800)], [FAR], markers=markers, mission="sabotage", secrets=secrets)
    work_at(sitting, (200, 330))
    assert news in sitting.heard(None)
    assert final(sitting).primary == points
    assert sitting.view("red").scores["blue"].true_installation == true


@pytest.mark.parametrize(("eliminated", "lost", "points"), [(8, 7, 3), (8, 8, 0), (3, 0, 0)])
def test_conflict_takes_a_share_of_the_enemy_and_the_better_of_the_losses(eliminated, lost, points):
    red = [trooper(450, 800), trooper(0, 0, cost=lost, fate="fallen")]
    blue = [{**FAR, "cost": 10 - eliminated}, trooper(0, 0, cost=eliminated, fate="fallen")]
    assert final(scene(red, blue)).primary == points


def briefed(briefing, red=None, blue=(), **secrets):
    secrets = {"red": {"briefing": briefing, **secrets}}
    return final(scene([red or trooper(450, 800)], [FAR, *blue], secrets=secrets)).briefed


def fallen(**fields):
    return trooper(0, 0, fate="fallen", **fields)


@pytest.mark.parametrize(("deepest", "points"), [(755, 2), (756, 0)])
def test_defence_is_spoilt_by_an_enemy_that_enters_and_leaves(deepest, points):
    sitting = scene([trooper(50, 850)], [trooper(450, 700)])
    activate(sitting, "b1")
    move(sitting, (450, deepest), (450, 700), seat="blue")
    assert final(sitting).briefed == points


def test_assassination_needs_the_named_officer():
    officers = [fallen(stars=1), trooper(50, 50, stars=1)]
    assert [briefed("assassination", blue=officers, mark=mark) for mark in ("b2", "b3")] == [2, 0]


def test_breakthrough_needs_living_infantry_in_the_enemys_zone():
    runners = [trooper(450, 140), trooper(450, 150), trooper(450, 140, vehicle=True)]
    assert [briefed("breakthrough", red=runner) for runner in runners] == [2, 0, 0]


def test_priority_target_accepts_any_of_the_dearest_infantry():
    tank = trooper(100, 50, cost=6, vehicle=True)
    assert briefed("priority_target", blue=[fallen(cost=4), trooper(50, 50, cost=4), tank]) == 2
    assert briefed("priority_target", blue=[fallen(cost=3), trooper(50, 50, cost=4)]) == 0


def test_destruction_needs_a_fallen_vehicle():
    assert [briefed("destruction", blue=[fallen(vehicle=vehicle)]) for vehicle in (True, False)] == [2, 0]


def test_supremacy_needs_a_vehicle_intact_outside_its_zone():
    units = [trooper(450, 700, vehicle=True), trooper(450, 800, vehicle=True), trooper(450, 700)]
    assert [briefed("supremacy", red=one) for one in units] == [2, 0, 0]


def test_a_wipe_out_ends_the_game_and_all_three_scores_make_six():
    sitting = scene([trooper(450, 600)], [trooper(450, 400)], then=[DrawCard()])
    sitting.answer("red", "fire", dice=dice(5, STEADY_SHOT) + dice(0, E))
    red, blue = sitting.view(None).scores.values()
    assert ((red.primary, red.countered, red.briefed), blue.total) == ((3, 1, 2), 2)
    assert sitting.position.outcome.headline == "Red wins 6–2"
    assert "Blue's briefing was Defence." in sitting.heard("red")


def test_conflicts_share_is_of_all_that_the_squad_cost():
    table = briefing_time()
    assert table.state.battle.sides["blue"].points == 25
    assert table.view("red").progress("red") == "0 of 15 points, 0 lost"


@pytest.mark.parametrize(("fate", "points"), [("fighting", 2), ("fallen", 0)])
@pytest.mark.parametrize(
    ("briefing", "vehicle", "start", "beyond"),
    [("breakthrough", False, 200, 130), ("supremacy", True, 800, 720)],
)
def test_it_is_enough_to_have_got_there_and_to_survive(briefing, vehicle, start, beyond, fate, points):
    red = [trooper(450, start, vehicle=vehicle), trooper(100, 800)]
    sitting = scene(red, [FAR], secrets={"red": {"briefing": briefing}})
    move(sitting, (450, beyond), (450, start))
    change(sitting, "r1", fate=fate)
    assert final(sitting).briefed == points


@pytest.mark.parametrize("territory", range(1, 7))
def test_a_quick_hunt_has_all_six_quarries(territory):
    for seed in range(4):
        table = briefing_time(territory=territory, missions=(3, 3), format="quick")
        table.answer("red", "hurry", seed=seed)
        table.answer("blue", "hurry", seed=seed)
        assert [len(table.state.battle.objectives(seat)) for seat in ("red", "blue")] == [6, 6]
