"""Combat, with the crew against NPCs."""

from contextlib import suppress
from random import Random

import pytest

from rules.core import Dice, Illegal, Refusal, demanded
from rules.core.play import load, play, save_version
from rules.mars import GAME
from rules.mars.combat.ground import feet_between
from tests.games.mars.scenes import person, table

OLEG = person("Oleg", body=4, combat=3, weapon=1, ranged=True)
INES = person("Ines", body=3, combat=2)
THUG = person("Thug", body=1, combat=2)


def fight(*crew, npcs=(THUG,), feet="18", **intents):
    """A fight after its first declarations, in which everyone goes for Damage unless told otherwise."""
    mars = table(*crew, npcs=npcs)
    mars.do("gm", "fight", feet=feet)
    declare(mars, **intents)
    return mars


def declare(mars, **intents):
    for seat in mars.state.public.crew:
        mars.do(seat, "declare", intent=intents.get(seat, "damage"))
    mars.do("gm", "declare", **{f"intent_{key}": intent for key, intent in intents.items() if key[0] == "n"})


def advantage(mars, key):
    return mars.fight.fighters[key].advantage


@pytest.mark.parametrize(("intent", "score"), [("damage", 7), ("advantage", 6), ("defend", 5), ("task", 6)])
def test_initiative_is_body_and_combat_with_the_maneuver_or_twice_body(intent, score):
    assert f"Initiative: Ines {score}, Thug." in fight(INES, p1=intent).details(None)


def test_players_win_ties_with_npcs_and_the_gm_settles_the_rest():
    mars = fight(INES, person("Teo", body=3), npcs=[person("Twin", body=3)])
    assert list(mars.fight.fighters) == ["p1", "p2", "n1"]
    mars.do("gm", "go_next", who="p2")
    assert (mars.demanded("p1"), mars.fight.acting) == ([], "p2")
    mars.do("p2", "move")
    assert mars.fight.acting == "p1"


@pytest.mark.parametrize(
    ("feet", "attacks"),
    [(15, ["strike"]), (16, ["strike", "shoot"]), (21, ["strike", "shoot"]), (22, ["shoot"])],
)
def test_ranged_needs_more_than_15_feet_and_melee_21_or_less(feet, attacks):
    mars = fight(OLEG)
    mars.do("gm", "place", who="n1", at=feet)
    assert mars.demanded("p1") == [*attacks, "move"]


@pytest.mark.parametrize(("dice", "feet"), [([2, 2, 2, 2], 21), ([5, 2, 2, 2], 33), ([6, 5, 2, 2], 39)])
def test_running_adds_12_feet_and_3_for_each_extra_success(dice, feet):
    mars = fight(OLEG, feet="45", p1="task")
    mars.do("p1", "run", dice=dice)
    assert mars.fight.fighters["p1"].at == feet


def test_a_move_is_up_to_21_feet_and_may_go_with_an_action():
    mars = fight(OLEG, feet="45")
    mars.do("p1", "shoot", heading="away", dice=[2, 2, 2])
    mars.do("gm", "move", heading="close", feet=10)
    assert feet_between(mars.state, "p1", "n1") == 45 + 21 - 10


def test_a_1_a_3_and_a_5_mark_three_boxes_and_no_incapacitation():
    mars = table(INES)
    mars.do("gm", "harm", damage=3, dice=[1, 3, 5])
    assert [number for number, marked in mars["p1"].marks.vitality if not marked] == [2, 2, 3, 4, 6]
    assert (mars["p1"].incapacitation, mars["p1"].injury_cap) == (0, 6)


def test_carla_shoots_kieran_in_the_leg():
    mars = fight(person("Kieran", body=0), npcs=[person("Carla", weapon=2, ranged=True)])
    mars.do("gm", "shoot", dice=[6, 2, 5, 6, 6])  # two successes, so the gun's 2d and one extra
    assert (mars["p1"].wounds, mars["p1"].injury_cap, mars["p1"].incapacitation) == ([5, 6], 4, 2)


def test_someone_unhurt_can_roll_more_than_six_dice():
    assert "= 8d" in table(person("Laura", expertise={"Optics": 8})).preview("p1", "build")


def test_nobody_shoots_without_a_ranged_weapon():
    assert fight(person("Ines", body=3, weapon=2), feet="45").demanded("p1") == ["move"]


def test_an_npcs_weapon_figure_is_for_the_gm_alone():
    mars = fight(person("Kieran", body=0), npcs=[person("Carla", weapon=2, ranged=True)])
    mars.do("gm", "shoot", dice=[5, 2, 1, 1])
    assert "Carla grazes Kieran." in mars.heard("p1")
    assert ["weapon 2" in " ".join(mars.heard(seat) + mars.details(seat)) for seat in ("gm", "p1")] == [
        True,
        False,
    ]


def test_what_is_left_of_a_move_may_follow_a_melee_attack():
    mars = fight(OLEG)
    mars.do("p1", "strike", heading="away")
    mars.do("gm", "respond", maneuver="damage", dice=[2] * 5)
    assert feet_between(mars.state, "p1", "n1") == 3 + (21 - 15)


def test_someone_attacked_while_busy_has_no_reroll_for_the_rest_of_the_turn():
    mars = fight(person("Pia", ("Doors", "tech"), body=1), p1="task")
    mars.do("gm", "strike", dice=[2, 2, 3, 3])
    assert "no reroll" in mars.form("p1", "task").help
    mars.do("p1", "task", skill="tech-0", dice=[2, 2])
    assert (mars.demanded("p1"), mars.roll.verdict) == (["declare"], "failure")
    assert not mars.state.public.harried("p1")


@pytest.mark.parametrize("action", ["run", "task"])
def test_closing_in_heads_for_the_declared_target_and_not_the_nearest(action):
    mars = table(OLEG, npcs=[THUG, person("Sniper", body=0)])
    mars.do("gm", "fight")
    mars.do("gm", "place", who="n2", at=-60)
    mars.do("p1", "declare", intent="task", target="n2")
    mars.do("gm", "declare")
    mars.do("p1", action, heading="close", skill="body", dice=[2] * 4)
    assert mars.fight.fighters["p1"].at == -21


def test_a_shot_with_one_success_and_no_base_still_does_a_die_of_damage():
    mars = fight(person("Ines", body=3, ranged=True))
    mars.do("p1", "shoot", dice=[5, 2, 3])
    assert mars["n1"].wounds == [3]


def test_melee_damage_is_the_weapon_and_the_margin_and_costs_the_target_their_turn():
    mars = fight(OLEG)
    mars.do("p1", "strike")
    assert "Oleg goes for Damage" in mars.form("gm", "respond").help
    mars.do("gm", "respond", maneuver="damage", dice=[6, 5, 2, 5, 2, 1, 3, 5])
    assert mars["n1"].wounds == [1, 3, 5]
    assert mars.fight.turn == 2


def test_a_target_who_has_not_acted_can_win_and_do_damage():
    mars = fight(OLEG)
    mars.do("p1", "strike")
    mars.do("gm", "respond", maneuver="damage", dice=[2, 2, 2, 5, 2, 4])
    assert (mars["p1"].wounds, mars["p1"].incapacitation) == ([4], 1)


@pytest.mark.parametrize(
    ("maneuver", "dice", "line"),
    [
        ("damage", [5, 2, 2, 5, 3], "Oleg and Thug block each other."),
        ("defend", [5, 2, 2, 2, 3, 6, 3], "Thug fends Oleg off."),
    ],
)
def test_a_tie_and_a_winning_defend_do_nothing(maneuver, dice, line):
    mars = fight(OLEG)
    mars.do("p1", "strike")
    mars.do("gm", "respond", maneuver=maneuver, dice=dice)
    assert line in mars.heard(None)
    assert (mars["p1"].wounds, mars["n1"].wounds, advantage(mars, "n1")) == ([], [], {})


def test_a_specialty_and_defend_give_one_reroll_between_them():
    mars = fight(person("Pia", ("Judo", "combat"), body=0))
    mars.do("gm", "strike")
    mars.do("p1", "respond", maneuver="defend", specialty=True, dice=[5, 2, 2, 3])
    assert "Thug has 1 success" in mars.form("p1", "reroll").help
    mars.do("p1", "reroll", dice=[5, 2])
    assert mars.demanded("p1") == ["declare"]


def test_each_further_defence_costs_two_more_dice():
    mars = fight(OLEG, INES, person("Teo"), npcs=[person("Brute", body=0, combat=3)])
    mars.do("p1", "strike")
    mars.do("gm", "respond", maneuver="damage", dice=[2, 2, 2, 2, 2, 2])
    mars.do("p2", "strike", dice=[2, 2, 2, 2])
    mars.do("p3", "strike", dice=[2, 2, 2, 2, 2])
    assert [event.detail for event in mars.events if event.text.startswith("Brute rolls for")] == [
        "Combat 3 = 3d.",
        "Combat 3, multiple opponents −2 = 1d. Rerolled: 2.",
        "Combat 3, multiple opponents −4 = the worse of two dice. Rerolled: 2.",
    ]


def test_someone_busy_with_a_task_defends_without_a_reroll_and_keeps_their_turn():
    mars = fight(person("Pia", body=1), p1="task")
    mars.do("gm", "strike", dice=[2, 2, 3, 3])
    assert mars.demanded("p1") == ["task", "run", "move"]
    mars.do("p1", "task", skill="tech", dice=[5, 2])
    assert mars.roll.working == "Tech 2 = 2d"


def test_keeping_your_guard_up_is_not_an_action():
    mars = fight(OLEG, p1="defend")
    mars.do("p1", "move")
    mars.do("gm", "strike", dice=[2, 2, 5, 5, 5])
    assert "Combat 3 = 3d." in mars.details(None)


def test_advantage_is_the_margin_and_each_1_that_the_opponent_rolls():
    mars = fight(OLEG, p1="advantage")
    mars.do("p1", "strike")
    mars.do("gm", "respond", maneuver="damage", dice=[6, 1, 2, 1, 3])
    assert (advantage(mars, "p1"), advantage(mars, "n1")) == ({"n1": 3}, {"p1": 1})
    assert mars.state.screen.complications == {}


def test_advantage_adds_dice_against_that_opponent_only():
    mars = fight(OLEG, npcs=[THUG, person("Other", body=0)])
    mars.do("gm", "set_advantage", who="p1", against="n2", points=2)
    with pytest.raises(Illegal, match="holds 0 Advantage points against Thug"):
        mars.do("p1", "strike", spend=1)
    mars.do("gm", "set_advantage", who="p1", against="n1", points=2)
    mars.do("p1", "strike", spend=1)
    mars.do("gm", "respond", maneuver="damage", dice=[2] * 6)
    assert "Combat 3, Advantage +1 = 4d." in mars.details(None)
    assert advantage(mars, "p1") == {"n1": 1, "n2": 2}


@pytest.mark.parametrize(("both", "first"), [(False, "n1"), (True, "p1")])
def test_advantage_gains_the_initiative_unless_both_spend_it(both, first):
    mars = table(OLEG, npcs=[THUG])
    mars.do("gm", "fight")
    mars.do("gm", "set_advantage", who="p1", against="n1")
    mars.do("gm", "set_advantage", who="n1", against="p1")
    mars.do("p1", "declare", seize=both)
    mars.do("gm", "declare", seize_n1=True)
    assert (mars.fight.acting, advantage(mars, "n1")) == (first, {})


def test_advantage_gives_an_ally_a_die():
    mars = fight(OLEG, INES, p1="advantage")
    mars.do("p1", "strike")
    mars.do("gm", "respond", maneuver="damage", dice=[5, 2, 2, 2, 2])
    assert "lend" not in mars.offered("p1"), "Ines is not engaged"
    mars.do("gm", "place", who="p2", at=15)
    mars.do("p1", "lend")
    mars.do("p2", "strike", dice=[2] * 6)
    assert "Combat 2, an ally’s Advantage +1 = 3d." in mars.details(None)
    assert (advantage(mars, "p1"), mars.fight.fighters["p2"].lent) == ({}, {})


def test_the_declared_target_is_binding_until_it_is_down():
    mars = fight(OLEG, npcs=[THUG, person("Other", body=0)])
    with pytest.raises(Illegal, match="You declared Thug"):
        mars.do("p1", "strike", target="n2")
    mars.do("gm", "harm", who="n1", damage=4, dice=[2, 2, 2, 2])
    assert mars.form("p1", "strike").fields[0].legal == ["n2"]


def test_the_fight_ends_when_one_side_is_incapacitated():
    mars = fight(OLEG)
    mars.do("p1", "shoot", dice=[6, 6, 2, 2, 4, 6, 6])
    assert mars.heard(None)[-2:] == ["Oleg takes Thug down.", "The fight is over"]
    assert (mars.fight, mars.state.stack, mars.demanded("gm")) == (None, [], [])


def test_cancelling_a_maneuver_voids_the_attack_and_play_moves_on():
    mars = fight(OLEG)
    mars.do("p1", "strike")
    mars.do("gm", "cancel")
    assert (mars.fight.clash, mars.fight.acting) == (None, "n1")


def test_the_gm_can_end_a_fight_in_the_middle_of_a_step():
    mars = fight(OLEG)
    mars.do("gm", "end_fight")
    assert (mars.fight, mars.demanded("p1"), mars.view(None).awaited) == (None, [], [])


def test_a_hidden_npc_is_revealed_by_joining_and_declares_in_the_next_turn():
    mars = fight(OLEG, p1="defend", n1="defend")
    mars.do("gm", "npc", name="Sniper")
    mars.do("gm", "reinforce")
    assert [lane.face.name for lane in mars.view("p1").lanes] == ["Oleg", "Thug", "Sniper"]
    mars.do("p1", "move")
    mars.do("gm", "move")
    assert len(mars.form("gm", "declare").fields) == 4


@pytest.mark.parametrize("seed", range(3))
def test_a_fight_never_sticks_whatever_the_gm_does_to_it(seed):
    rng, crew = Random(seed), [person(name, ("Judo", "combat")) for name in "ABC"]
    position, fighting = table(*crew, npcs=[THUG, OLEG, INES]).position, 0
    for _ in range(250):
        offers = [(seat, prompt) for seat in position.state.desks for prompt in position.prompts(seat)]
        asked = [offer for offer in offers if not offer[1].optional]
        assert asked or not position.state.public.fight
        meddling = [
            (s, p) for s, p in offers if p.group in ("Fight", "Pending") or p.name in ("heal", "open")
        ]
        seat, prompt = rng.choice(asked if asked and rng.random() < 0.8 else meddling)
        if demanded(position.prompts(seat)):
            play(position, seat, GAME.bot(position.view(seat), position.prompts(seat), rng), Dice(rng))
        with suppress(Refusal):
            position = play(position, seat, prompt.sample(rng), Dice(rng)).position
        fighting += bool(position.view(None).lanes)
    assert fighting > 50
    assert load(GAME, position.saved, save_version(GAME), position.state.pack).state == position.state
