"""Each deed is one line that gives its result, with beats that go from cause to effect."""

from rules.skirmish.turns.activation_deck import DrawCard, NextTurn
from tests.games.skirmish.scenes import STEADY_SHOT, E, W, dice, move, scene, sentry, trooper, unit

FAR = trooper(50, 50)


def acted(event):
    return [(beat.kind, beat.piece, *beat.places) for beat in event.beats]


def test_a_shot_is_one_line_over_both_sides_dice():
    sitting = scene([trooper(450, 800)], [trooper(450, 600)])
    (line,) = sitting.answer("red", "fire", dice=dice(4, STEADY_SHOT) + dice(1, E)).events
    assert line.text == "R1 Trooper hits B1 Trooper for 3 HP."
    assert line.detail == "Successes: 4 (A 3 + P 3 + B 1) against 1 (E 4)."
    assert [die.mark for die in line.dice if die.mark != "plain"] == ["hit"] * 4 + ["bad"]
    assert acted(line) == [("shoots", "unit-r1", "unit-b1"), ("rolls", ""), ("hurts", "unit-b1")]
    assert line.beats[-1].number == 2


def test_an_officer_falls_with_a_moment_and_then_the_drone_fires():
    sitting = scene([trooper(450, 800)], [trooper(450, 600, stars=1), FAR], drone=(500, 800))
    faces = dice(5, STEADY_SHOT) + dice(0, E) + dice(0, sitting.state.battle.house.drone_dice + E)
    kill, reprisal = sitting.answer("red", "fire", dice=faces).events
    assert kill.text == "R1 Trooper shoots B1 Trooper down."
    assert [beat.kind for beat in kill.beats] == ["shoots", "rolls", "hurts", "falls", "moment"]
    assert acted(reprisal) == [("shoots", "drone-red", "unit-r1"), ("rolls", ""), ("floats", "", "unit-r1")]


def test_a_target_that_is_driven_back_is_seen_to_run():
    sitting = scene([trooper(450, 800)], [trooper(450, 600)])
    (line,) = sitting.answer("red", "suppress", dice=dice(4, STEADY_SHOT) + dice(2, W)).events
    assert line.text == "R1 Trooper drives B1 Trooper back: it cannot react."
    assert acted(line)[-1] == ("moves", "unit-b1", "450,400")


def test_a_move_is_shown_only_as_far_as_it_has_gone():
    sitting = scene([trooper(450, 800)], [sentry(450, 400)])
    (first,) = move(sitting, (450, 650), (500, 650)).events
    x, y = unit(sitting, "r1").at
    assert y > 650
    assert (first.text, acted(first)) == ("R1 Trooper advances.", [("moves", "unit-r1", f"{x},{y}")])
    _holds, rest = sitting.answer("blue", "react", reaction="pass").events
    assert (rest.text, acted(rest)) == (
        "R1 Trooper presses on.",
        [("moves", "unit-r1", "450,650", "500,650")],
    )


def test_a_patrol_flies_the_drone_to_the_gunfire():
    red = [trooper(450, 800, fired=True)]
    sitting = scene(red, [FAR, FAR | {"at": (850, 50)}], drone=(450, 300), then=[DrawCard()])
    (patrol,) = sitting.answer("red", "end", dice=[3, 1]).events
    assert acted(patrol) == [("moves", "drone-red", "{},{}".format(*sitting.state.battle.drones["red"]))]


def test_a_new_turn_has_its_moment():
    sitting = scene([trooper(450, 800)], [FAR], then=[NextTurn()])
    heading = sitting.answer("red", "end", seed=0).events[0]
    assert [(beat.look, beat.words) for beat in heading.beats] == [("round", "Turn 2 of 5")]
