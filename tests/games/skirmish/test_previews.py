"""A preview says what then happens."""

import re

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.core import OneOf, Refusal, Turn
from rules.skirmish.combat import attacks
from rules.skirmish.objectives.tactical import update_control
from tests.games.skirmish.scenes import (
    BLOW,
    SHOT,
    A,
    E,
    asked,
    dice,
    marker,
    move,
    mustered,
    preview,
    scene,
    sentry,
    trooper,
    unit,
    wall,
)
from tests.support.dice import ScriptedDice


def holding(kind, blue, **more):
    """R1 stands on a Tactical Objective, and holds it."""
    return scene([trooper(450, 500)], blue, markers=[marker(kind, 450, 530, holder="r1")], **more)


def test_a_charge_that_gives_up_the_counter_measures_warns_of_the_drone():
    sitting = holding("ecm", [trooper(450, 350)], drone=(400, 400))
    warnings = preview(sitting, "red", "charge").warnings
    assert warnings == ("Gives up T1 Electronic Counter-Measures.", "A Drone will fire on you.")
    sitting.answer("red", "charge", dice=[*dice(0, BLOW), *dice(0, A), *dice(0, 7), *dice(0, E)])
    assert "R1 Trooper loses control of T1 Electronic Counter-Measures." in sitting.heard(None)


def test_a_move_off_the_shield_promises_no_cover():
    sitting = holding("shield", [trooper(450, 250)])
    assert "In cover" in preview(sitting, "red", "move", goal="exact", path=[(452, 500)]).summary
    assert "In cover" not in preview(sitting, "red", "move", goal="exact", path=[(450, 470)]).summary


def test_a_move_offers_no_order_that_is_already_spent():
    sitting = scene([trooper(450, 500)], [trooper(450, 250)])
    assert "Can shoot B1" in preview(sitting, "red", "move", goal="exact", path=[(450, 470)]).summary
    sitting.answer("red", "fire", seed=0)
    assert preview(sitting, "red", "move", goal="exact", path=[(450, 470)]).summary == "3 cm."


def test_the_munitions_die_is_offered_on_a_reaction_and_spent_by_it():
    dump = marker("munitions", 450, 220, holder="b1")
    sitting = scene([trooper(450, 500)], [sentry(450, 250)], markers=[dump])
    move(sitting, (450, 490))
    assert preview(sitting, "blue", "react", reaction="b1.snapshot").attack.pool.dice == SHOT + 1
    sitting.answer("blue", "react", reaction="b1.snapshot", dice=[*dice(0, SHOT + 1), *dice(0, E)])
    assert sitting.state.battle.sides["blue"].munitions_used == 1


def test_a_piece_of_scenery_keeps_its_value_when_another_is_removed():
    table = mustered()
    _, *rest = table.prompt("red", "remove_piece").field("piece", OneOf).choices
    table.answer("blue", "remove_piece", piece="0")
    assert table.prompt("red", "remove_piece").field("piece", OneOf).choices == rest


near = st.tuples(st.integers(330, 570), st.integers(380, 620))
kinds = st.sampled_from(["ecm", "shield", "emplacement", "munitions"])


@st.composite
def skirmishes(draw):
    """R1 starts on one objective, with another, a wall, a Drone and two enemies about."""
    markers = [marker(draw(kinds), 450, 530), marker(draw(kinds), *draw(near), number=2)]
    red = trooper(450, 500, dug_in=draw(st.booleans()), hp=40, **draw(st.sampled_from([{}, {"gun": None}])))
    blue = [
        trooper(draw(st.integers(330, 570)), draw(st.integers(200, 400)), hp=40),
        trooper(700, 500, hp=40),
    ]
    sitting = scene([red], blue, [wall(520, 420, 560, 460, blocks=False)], markers, drone=draw(near))
    sitting.arrange(lambda state: update_control(state.battle, Turn(ScriptedDice())))
    return sitting


def named(pattern, text):
    found = re.search(pattern, text)
    return sorted(found[1].lower().split(", ")) if found else []


def held(sitting):
    return {one.title for one in sitting.state.battle.markers if one.holder == "r1"}


@settings(max_examples=150, derandomize=True, deadline=None)
@given(skirmishes(), st.data())
def test_a_moves_preview_is_what_the_move_leads_to(sitting, data):
    second = sitting.state.battle.markers[1].at
    to, before = data.draw(st.one_of(near, st.just(second))), held(sitting)
    try:
        verdict = preview(sitting, "red", "move", goal="heading", path=[to])
    except Refusal:
        assume(False)
    sitting.answer("red", "move", goal="heading", path=[to])
    battle, mover = sitting.state.battle, unit(sitting, "r1")
    targets = (
        sitting.prompt("red", "fire").field("target", OneOf).legal if "fire" in asked(sitting, "red") else []
    )
    shooters = [enemy for enemy in battle.enemies(mover) if not attacks.why_not_shoot(battle, enemy, mover)]
    covered = [one.id for one in shooters if attacks.shot(battle, one, mover, "fire").defence.dice > mover.e]
    assert verdict.ghost[:2] == mover.at
    assert named(r"Can shoot (.*?)\.", verdict.summary) == sorted(targets)
    assert named(r"In cover from (.*?)\.", verdict.summary) == covered
    assert set(re.findall(r"Takes (.*?)\.", verdict.summary)) == held(sitting) - before
    assert set(re.findall(r"Gives up (.*?)\.", " ".join(verdict.warnings))) == before - held(sitting)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(skirmishes(), st.sampled_from(["charge", "fire"]))
def test_an_attacks_preview_gives_the_dice_that_are_rolled_and_the_drones_fire(sitting, order):
    assume(order in asked(sitting, "red"))
    verdict = preview(sitting, "red", order)
    events = sitting.answer("red", order, seed=0).events
    rolled = next(event for event in events if event.dice)
    attack, defence = verdict.attack.pool, verdict.attack.defence
    assert len(rolled.dice) == attack.dice + defence.dice
    assert re.findall(r"\((.*?)\)", rolled.detail) == [attack.text, defence.text]
    drone_fired = any("A Drone" in event.text for event in events)
    assert ("A Drone will fire on you." in verdict.warnings) == drone_fired
