"""Properties of sight and movement on arbitrary tables."""

from itertools import combinations, pairwise
from math import dist

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.core import Illegal
from rules.skirmish.battlefield.geometry import Shape, length, toward
from rules.skirmish.battlefield.ground import Ground
from rules.skirmish.battlefield.layouts import piece_at, shifted
from rules.skirmish.orders import movement
from tests.games.skirmish.scenes import PACK, scene, trooper

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120)
places = st.tuples(st.integers(300, 600), st.integers(300, 600))
pieces = st.builds(piece_at, st.sampled_from(list(PACK.pieces.values())), places, st.integers(0, 359))
sceneries = st.lists(pieces, min_size=1, max_size=4)
BATTLE = scene([trooper(0, 0), trooper(0, 0)], [trooper(0, 0), trooper(0, 0, vehicle=True)]).state.battle


def test_a_shape_is_met_by_a_line_through_it_or_a_disc_that_brushes_it():
    square = Shape(((0, 0), (0, 100), (100, 100), (100, 0)))
    assert square.met_by((-50, 50), (150, 50))
    assert not square.met_by((-50, 40), (40, -50))
    assert [square.met_by((-50, -10), (150, -10), radius) for radius in (10, 11)] == [False, True]
    assert [square.met_by((130, 140), (130, 140), radius) for radius in (50, 51)] == [False, True]


@seeded
@given(sceneries, places, places)
def test_sight_is_symmetric(scenery, a, b):
    ground = Ground(900, scenery)
    assert ground.sees(a, b) == ground.sees(b, a)


@seeded
@given(sceneries, places, places, st.integers(-100, 100), st.integers(-100, 100))
def test_translation_changes_nothing(scenery, a, b, dx, dy):
    def verdicts(dx, dy):
        ground = Ground(
            900, [shifted(piece, (piece.centre[0] + dx, piece.centre[1] + dy)) for piece in scenery]
        )
        start, end = (a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy)
        route = length(ground.route(start, end, 16) or [])
        return ground.sees(start, end), ground.shelters(start, 16, end), ground.fits(start, 16), route

    assert verdicts(0, 0) == verdicts(dx, dy)


@seeded
@given(sceneries, st.lists(places, min_size=4, max_size=4, unique=True), places)
def test_an_accepted_move_overlaps_nothing(scenery, standing, goal):
    battle = BATTLE.model_copy(deep=True, update={"scenery": tuple(scenery)})
    for unit, at in zip(battle.units.values(), standing, strict=True):
        unit.at = at
    mover, enemy = battle.units["r1"], battle.units["b1"]
    assume(all(a.gap(b) >= 0 for a, b in combinations(battle.units.values(), 2)))
    assume(battle.ground.fits(mover.at, mover.radius))
    for plan in (
        lambda: movement.exact_path(battle, mover, [goal]),
        lambda: movement.path_toward(battle, mover, [goal]),
        lambda: movement.approach(battle, mover, enemy),
        lambda: movement.charge_path(battle, mover, enemy),
        lambda: movement.retreat_path(battle, mover, enemy.at),
    ):
        try:
            path = plan()
        except Illegal:
            continue
        if path:
            assert_clear(battle, mover, path)


def assert_clear(battle, mover, path):
    """By sampling, which shares nothing with the swept test. Rounding costs it up to 1.5 mm."""
    assert length(path) <= movement.MOVE + 1
    there = mover.imagined_at(path[-1])
    assert all(there.gap(other) >= 0 for other in battle.units.values() if other.id != mover.id)
    for at in (toward(a, b, far) for a, b in pairwise(path) for far in range(0, int(dist(a, b)) + 1, 8)):
        assert all(dist(at, wall.nearest(at)) >= mover.radius - 1.5 for wall in battle.ground.walls)
        assert all(enemy.gap_to(at) >= mover.radius - 1.5 for enemy in battle.enemies(mover))
