"""The three reactive orders, stances, and a move that is interrupted."""

from random import Random

from rules.skirmish import GAME
from rules.skirmish.reactions.interruptions import Moving
from tests.games.skirmish.scenes import (
    BLOW,
    SHOT,
    STEADY_SHOT,
    A,
    E,
    activate,
    asked,
    dice,
    move,
    preview,
    scene,
    sentry,
    trooper,
    unit,
    wall,
)
from tests.support.clients import Party

MISS = dice(0, STEADY_SHOT) + dice(0, E)


def options(sitting):
    return [key for key in sitting.prompt("blue", "react").fields[0].legal if "." in key]


def advance(*blue, red=None, stances=None, rolls=()):
    """R1 walks 20 cm up the table, from 40 cm below a sentry at 450,200."""
    secrets = {"blue": {"stances": stances or {}}}
    sitting = scene(
        [red or trooper(450, 632), trooper(850, 850)], blue or [sentry(450, 200)], secrets=secrets
    )
    move(sitting, (450, 432), dice=rolls)
    return sitting


def test_return_fire_answers_a_shot_and_draws_no_reaction_itself():
    sitting = scene([sentry(450, 600)], [sentry(450, 400), sentry(400, 400)])
    sitting.answer("red", "fire", target="b1", dice=MISS)
    assert options(sitting) == ["b1.return_fire"]
    sitting.answer("blue", "react", dice=dice(3, SHOT) + dice(1, E))
    assert (unit(sitting, "r1").hp, unit(sitting, "b1").reaction) == (3, "used")
    assert "react" not in asked(sitting, "red")


def test_return_fire_needs_range_a_reaction_and_a_survivor():
    short = trooper(0, 0)["gun"].model_copy(update={"reach": 100})
    lethal = dice(5, STEADY_SHOT) + dice(0, E)
    for target, rolls in (
        (sentry(450, 400, gun=short), MISS),
        (trooper(450, 400), MISS),
        (sentry(450, 400), lethal),
    ):
        sitting = scene([trooper(450, 600)], [target, trooper(850, 50)])
        sitting.answer("red", "fire", dice=rolls)
        assert asked(sitting, "blue") == []


def test_a_move_pauses_where_it_comes_into_range_and_then_goes_on():
    sitting = advance()
    assert (unit(sitting, "r1").at, options(sitting)) == ((450, 532), ["b1.snapshot"])
    assert sitting.view(None).ahead == [(450, 532), (450, 432)]
    sitting.answer("blue", "react", dice=dice(2, SHOT) + dice(1, E))
    assert (unit(sitting, "r1").at, unit(sitting, "r1").hp) == ((450, 432), 4)
    assert asked(sitting, "blue") == []


def test_a_snapshot_needs_sight():
    sitting = scene([trooper(450, 500)], [sentry(450, 200)], [wall(400, 300, 500, 340)])
    move(sitting, (450, 400))
    assert asked(sitting, "blue") == []


def test_a_combatant_that_falls_to_a_snapshot_goes_no_further():
    sitting = advance()
    sitting.answer("blue", "react", dice=dice(5, SHOT) + dice(0, E))
    assert (unit(sitting, "r1").fate, unit(sitting, "r1").at, asked(sitting, "red")) == (
        "fallen",
        (450, 532),
        [],
    )


def test_each_watcher_reacts_once_in_a_turn():
    sitting = advance(sentry(430, 205), sentry(470, 205))
    for watcher in ("b2", "b1"):
        sitting.answer("blue", "react", reaction=f"{watcher}.snapshot", dice=dice(0, SHOT + E))
    activate(sitting, "r1")
    move(sitting, (450, 400))
    assert asked(sitting, "blue") == []


def test_an_intercept_charges_the_mover_and_ends_its_move():
    sitting = advance(sentry(450, 250))
    sitting.answer("blue", "react", reaction="hold")
    assert (unit(sitting, "r1").at, options(sitting)) == ((450, 472), ["b1.intercept"])
    sitting.answer("blue", "react", reaction="b1.intercept", dice=dice(2, BLOW) + dice(0, A))
    mover = unit(sitting, "r1")
    assert (mover.at, mover.hp, mover.touches(unit(sitting, "b1"))) == ((450, 472), 3, True)
    assert "strike" in asked(sitting, "red")


def test_letting_a_move_pass_ends_the_questions():
    sitting = advance(sentry(450, 250))
    sitting.answer("blue", "react", reaction="pass")
    assert (unit(sitting, "r1").at, unit(sitting, "b1").reaction) == ((450, 432), "ready")


def test_a_charge_can_be_shot_at_and_still_strike():
    sitting = scene([trooper(450, 600)], [sentry(450, 400)])
    sitting.answer("red", "charge")
    rolls = dice(1, SHOT) + dice(0, E) + dice(2, BLOW) + dice(0, A)
    sitting.answer("blue", "react", reaction="b1.snapshot", dice=rolls)
    assert (unit(sitting, "r1").hp, unit(sitting, "b1").hp) == (4, 3)


def test_stances_react_or_hold_without_asking():
    eager = advance(stances={"b1": "always"}, rolls=dice(2, SHOT) + dice(0, E))
    quiet = advance(stances={"b1": "never"})
    assert [(unit(s, "r1").hp, unit(s, "r1").at) for s in (eager, quiet)] == [
        (3, (450, 432)),
        (5, (450, 432)),
    ]


def test_a_preview_warns_of_reactions_whatever_the_stances():
    sitting = scene([trooper(450, 632)], [sentry(450, 200)])
    sitting.answer("blue", "stances", b1="never")
    assert sitting.view("blue").own.stances == {"b1": "never"}
    assert preview(sitting, "red", "move", goal="zone").warnings == ("B1 could react.",)


def test_an_infiltrator_draws_no_reaction_from_afar():
    assert asked(advance(red=trooper(450, 632, effects={"stealth": 10})), "blue") == []


def test_a_restart_during_an_interrupted_move_loses_nothing(own_server):
    def paused(room):
        moves = [frame for frame in room.head.position.state.stack if isinstance(frame, Moving)]
        return moves and room.head.position.state.battle.units[moves[0].unit].at != moves[0].ahead[-1]

    party = Party(own_server, GAME.key, format="quick")
    party.play_on(Random(1), paused)
    before, pending = party.position.saved, party.state.stack[-2]
    (seat,) = party.position.view(None).awaited
    form = party.form(seat, "react", reaction="pass")
    own_server.restart()
    assert party.position.saved == before
    party[seat].do("answer", **form)
    assert party.state.battle.units[pending.unit].at == pending.ahead[-1]
    assert party[seat].post("answer", **form).status_code == 409
