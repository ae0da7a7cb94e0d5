"""Turning points, and how the dice ran."""

import pytest

from rules.core import Past
from rules.last_outpost import GAME
from rules.last_outpost.combat.rounds import Combat
from rules.last_outpost.move.orders import Move
from rules.last_outpost.sequence.turns import Breach
from tests.games.last_outpost.scenes import DRONE, FOUNDRY, MITE, ONE, scene, team


def test_the_gate_left_open_is_a_turning_point():
    table = scene(
        Move(), Breach(), breach=4, blue=team("core", "leader", "medic"), enemies={"gate_b": [MITE]}
    )
    steps = []
    for key, values in (("transfer.blue", {}), ("march.blue", {"to": "gate_d"}), ("orders", {})):
        before = table.position
        events = table.answer(ONE, key, **values).events
        steps.append(Past(len(steps), ONE, before.view, table.position.view, events))
    *_earlier, last = GAME.reviewer.greatest(steps)
    assert (last.title, last.text) == (
        "The gate left open",
        "Turn 2: the enemy held Gate B, with no defender on it. That was breach 5 of 5.",
    )


def test_a_round_records_what_each_sides_dice_should_have_given():
    blue = team("gate_a", "gunner stim")
    table = scene(Combat(), blue=blue, enemies={"approach_a": [DRONE] * 4}, race=FOUNDRY)
    events = table.answer(ONE, "round", use=["blue.stim"], dice=[4, 1, 1, 1, 4]).events
    ours, theirs = [odds for event in events for odds in event.odds]
    assert ours[1:] == pytest.approx((3, 2.5, 11 / 12), abs=0.001)
    assert theirs[1:] == (1, 2, 1)
