"""The first battle, the questions that are skipped, and defaults that do no harm."""

from random import Random

import pytest

from rules.core.simulate import playout
from rules.skirmish import GAME
from rules.skirmish.objectives.missions import kills
from rules.skirmish.turns.end_of_turn import OrderEffects
from tests.games.skirmish.scenes import (
    BLOW,
    SHOT,
    STEADY_SHOT,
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
from tests.support.sitting import Sitting, setup_for

VIP = {"origin": "vip", "gun": None, "melee": 3}
AUTOMATIC = {"usual_stance": "auto", "brisk": True}
MISS = dice(0, STEADY_SHOT + E)


def test_a_first_battle_is_four_a_side_asks_only_for_orders_and_is_won_on_kills():
    steps = [step.played for step in playout(GAME, setup_for(GAME, format="first"), Random(1))]
    battle, outcome = steps[-1].position.state.battle, steps[-1].position.outcome
    assert [one.name for one in battle.roster("red")] == [one.name for one in battle.roster("blue")]
    assert len(battle.units) == 8
    orders = {"move", "charge", "fire", "suppress", "strike", "first_aid", "end"}
    assert {step.answer.name for step in steps if step.answer} <= {"activate", "command", *orders}
    assert kills(battle, outcome.winner) == max(kills(battle, seat) for seat in battle.sides) > 0


def test_a_first_battles_opening_move_starts_on_cover():
    sitting = Sitting.begin(GAME, format="first", dice=[1, 1])
    sitting.answer("red", "activate")
    assert sitting.prompt("red", "move").fields[0].default.startswith("cover.")


def test_automatic_reactions_are_an_option_that_outlasts_recruitment():
    sittings = (mustered(Sitting.begin(GAME, **options)) for options in ({}, {"automatic": True}))
    stances = [one.state.secrets["red"].stance(unit(one, "r1")) for one in sittings]
    assert stances == ["ask", "auto"]


def approach(watcher, rolls=(), **more):
    """R1 walks to within a charge of B1."""
    sitting = scene([trooper(450, 632)], [watcher], **more)
    move(sitting, (450, 600), dice=rolls)
    return sitting


def test_a_prudent_rifleman_shoots_and_only_a_brawler_intercepts():
    secrets = {"blue": AUTOMATIC}
    rifleman = approach(sentry(450, 420), dice(1, SHOT) + dice(0, E), secrets=secrets)
    brawler = approach(sentry(450, 420, melee=4), dice(0, BLOW + 2 + A), secrets=secrets)
    assert (unit(rifleman, "r1").hp, unit(rifleman, "b1").at) == (4, (450, 420))
    assert unit(brawler, "b1").touches(unit(brawler, "r1"))


def test_a_prudent_combatant_holds_its_fire_under_a_drone():
    sitting = approach(sentry(450, 420), secrets={"blue": AUTOMATIC}, drone=(450, 400))
    assert (unit(sitting, "b1").reaction, asked(sitting, "blue")) == ("ready", [])


@pytest.mark.parametrize("secrets", [{}, AUTOMATIC])
def test_no_default_reaction_sends_a_vip_into_hand_to_hand(secrets):
    sitting = approach(sentry(450, 420, **VIP), secrets={"blue": secrets})
    while asked(sitting, "blue"):
        sitting.answer("blue", "react")
    assert unit(sitting, "b1").at == (450, 420)


@pytest.mark.parametrize(
    "markers", [[marker("exit", 450, 850, owner="red")], [marker("shield", 450, 430)], []], ids=len
)
@pytest.mark.parametrize("enemy", [(450, 400), (450, 567)], ids=["near", "touching"])
def test_a_vips_first_form_leads_away_from_the_enemy(markers, enemy):
    crates = wall(400, 700, 500, 720, blocks=False)
    sitting = scene([trooper(450, 600, **VIP)], [trooper(*enemy)], [crates], markers, mission="escort")
    assert asked(sitting, "red")[0] == "move"
    assert preview(sitting, "red", "move").ghost.y > 600


def test_a_vip_at_an_exit_waits_for_it_to_open_and_is_warned_off_a_charge():
    exit = marker("exit", 450, 630, owner="red")
    sitting = scene([trooper(450, 600, **VIP)], [trooper(450, 400)], markers=[exit], mission="escort")
    assert asked(sitting, "red")[0] == "end"
    assert "VIP" in preview(sitting, "red", "charge").warnings[0]


@pytest.mark.parametrize(
    ("brisk", "enemy", "left"),
    [
        (False, 100, ["end", "improvise"]),
        (True, 100, []),
        (True, 300, ["fire", "suppress", "end", "improvise"]),
    ],
)
def test_a_brisk_player_is_not_asked_to_end_an_activation_that_has_no_target(brisk, enemy, left):
    sitting = scene([trooper(450, 632)], [trooper(450, enemy)])
    sitting.answer("red", "stances", brisk=brisk)
    move(sitting, (450, 600))
    assert asked(sitting, "red") == left


def test_a_brisk_player_is_asked_about_return_fire_only_while_it_could_be_saved():
    def shot_at(*others, rolls=MISS):
        sitting = scene([trooper(450, 600), *others], [sentry(450, 400)], secrets={"blue": {"brisk": True}})
        sitting.answer("red", "fire", dice=rolls)
        return asked(sitting, "blue"), unit(sitting, "b1").reaction

    assert shot_at(rolls=MISS + dice(0, SHOT + E)) == ([], "used")
    assert shot_at(trooper(850, 850)) == (["react"], "ready")


def test_a_brisk_player_is_not_asked_to_order_effects_that_cannot_affect_each_other():
    hurt = {"hp": 3, "effects": {"regenerate": 1}}
    sitting = scene([trooper(450, 600, **hurt)], [trooper(450, 100, **hurt)], secrets={"red": AUTOMATIC})
    sitting.arrange(lambda state: state.stack.insert(0, OrderEffects.due(state)))
    sitting.answer("red", "end")
    assert (unit(sitting, "r1").hp, unit(sitting, "b1").hp) == (4, 4)
