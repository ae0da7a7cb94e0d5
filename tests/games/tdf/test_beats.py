"""Deeds are acted out from cause to effect."""

from rules.tdf.troopers import gear
from tests.games.tdf.scenes import (
    COPSE,
    CRIT,
    HILL,
    MISS,
    SOUTH,
    WEAK,
    alien,
    bystander,
    corporal,
    gray,
    rural,
    trooper,
)


def acted(turn):
    """Each beat in a few words: its kind, and then a moment's occasion or the pieces and places."""
    return [
        " ".join(filter(None, [beat.kind, beat.look if beat.kind == "moment" else beat.piece, *beat.places]))
        for event in turn.events
        for beat in event.beats
    ]


def test_a_trooper_is_seen_to_stumble_on_a_pod_and_die_before_a_rookie_lands():
    scene = rural(trooper(), bystander(), unexplored=[HILL])
    assert acted(scene.act("move", MISS, 4, 4, 1, 2, MISS, 6, to=HILL)) == [
        "rolls",
        "moves trooper-1 quadrant-C1",
        "rolls",
        "marks quadrant-C1",
        "appears alien-1 quadrant-C1",
        "moment contact",
        "shoots alien-1 trooper-1",
        "rolls",
        "hurts trooper-1",
        "falls trooper-1",
        "moment death",
    ]
    assert scene.heard(None) == [
        "T1 stumbles over to the hill at C1.",
        "Contact! T1 runs into a Gray.",
        "Caught moving! Gray 1 cuts T1 down.",
        "Rookie T1 is dead.",
    ]
    assert acted(scene.act("fresh_meat")) == [f"appears trooper-3 quadrant-{SOUTH}"]


def test_an_alien_that_dies_in_the_step_that_finds_it_has_a_stand_in():
    scene = rural(trooper(), trooper(bot=True, seat="p1"), bystander(), pods=2, unexplored=[COPSE])
    turn = scene.act("move", WEAK, 4, 4, 1, 1, CRIT, CRIT, to=COPSE)
    beats = {beat.kind: beat for event in turn.events for beat in event.beats}
    assert (beats["appears"].art, beats["falls"].piece, scene.mission.aliens) == ("gray:3:1", "alien-1", [])


def test_a_critical_hit_that_wins_and_the_promotion_after_it_have_their_moments():
    scene = rural(trooper(), gray(), pods=0)
    assert acted(scene.act("attack", CRIT)) == [
        "shoots trooper-1 alien-1",
        "rolls",
        "moment critical",
        "hurts alien-1",
        "falls alien-1",
        "moment victory",
    ]
    promotion = scene.answer("p1", "squaddie.1", seed=0)
    assert acted(promotion) == ["marks portrait-1", "moment promotion", "rolls"]


def test_a_grenade_is_one_line_and_its_victims_fall_together():
    scene = rural(corporal("medic"), bystander(), gray(), gray(), alien("brute"))
    turn = scene.act("attack", WEAK, 2, 2, weapon=gear.GRENADE.key)
    assert scene.heard(None) == ["T1 kills Gray 1 and Gray 2, and wounds Brute 3."]
    assert [beat.number for beat in turn.events[0].beats if beat.kind == "hurts"] == [0, 0, 3]
    assert acted(turn)[-2:] == ["falls alien-1", "falls alien-2"]


def test_claws_lunge_and_the_dead_rise_before_a_new_round():
    scene = rural(trooper(), trooper(SOUTH), alien("xenomorph"))
    scene.act("hold")
    beats = acted(scene.act("hold", MISS, 6, 6))
    assert (beats[1], beats[-1]) == ("strikes alien-1 trooper-1", "appears alien-2 quadrant-B1")
    assert acted(scene.act("fresh_meat"))[-1] == "moment round"
