"""The rulebook and each ruling, with scripted dice."""

from random import Random

import pytest

from rules.alien_terror import GAME
from rules.alien_terror.cards import CARDS, COUNTER, DECOYS, ROGUE, SUITS
from rules.core import Illegal, Malformed, OneOf
from tests.games.alien_terror.scenes import DEALT, PLAYS, advance, table
from tests.support.sitting import Sitting, setup_for
from tests.support.walk import walk

COUNCIL = ["infiltrators", "technocrats", "peacekeepers"]


def offered(sitting, seat, key, field="card"):
    return sitting.prompt(seat, key).field(field, OneOf).legal


def facts(sitting, seat):
    return [fact.words for fact in sitting.view(seat).facts]


@pytest.mark.parametrize(
    ("players", "hands", "placed", "breached"),
    [
        (4, [11, 10, 9, 8, 7, 6, 5], {3: "agent", 5: "attack", 7: "target"}, 12),
        (3, [9, 8, 7, 6, 5, 4, 3], {4: "agent", 7: "target"}, 8),
        (2, [8, 7, 6, 5, 4, 3], {1: "target"}, 0),
    ],
)
def test_the_count_table_and_ruling_1(players, hands, placed, breached):
    sitting = table(players)
    assert len(sitting.state.public.breach) == breached
    for round, size in enumerate(hands, 1):
        advance(
            sitting,
            round,
            "spy" if players > 2 else "evacuate" if round == 1 else "hold" if round == 6 else "look",
        )
        assert len(sitting.state.alien.hand) == size
        assert sitting.state.public.placed == [kind for when, kind in placed.items() if when <= round]
        for seat in {"infiltrators", "technocrats"} & sitting.state.private.keys():
            assert len(sitting.state.private[seat].hand) == 9 - round


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_alien_card_is_ever_lost_or_doubled(players):
    for seed in range(10):
        for _, played, _ in walk(GAME, setup_for(GAME, players), Random(seed)):
            alien, public = played.position.state.alien, played.position.state.public
            cover = ["ames-iowa" for slot in public.slots if slot.covered]
            dealt = [card for kind in public.format.kinds for card in public.deal.cards(kind)]
            assert sorted([*alien.hand, *alien.discards.values(), *alien.plot.values(), *cover]) == sorted(
                dealt
            )


def test_ruling_2_there_are_27_alien_cards_and_24_for_the_council():
    assert sum(not card.stops for card in CARDS.values()) == 27
    assert sum(bool(card.stops) for card in CARDS.values()) == 24


def test_ruling_3_four_players_use_no_decoy_and_no_rogue():
    assert table().state.alien.hand == [card for cards in DEALT.values() for card in cards]
    with pytest.raises(Illegal, match="three-player"):
        table(4, rogue=True)


def test_ruling_4_both_decoys_always_reach_the_hand():
    for seed in range(20):
        hand = Sitting.begin(GAME, 3, seed=seed).state.alien.hand
        assert len(hand) == 10
        assert set(DECOYS) <= set(hand)


def test_ruling_5_a_decoy_is_never_placed_not_even_by_a_swap():
    three = advance(table(3), 4, alien=["balroni", "zaalgi", "london"])
    two = table(2)
    for sitting, key, card in [(three, "place", "neadertal"), (two, "place", "ames-iowa")]:
        with pytest.raises(Illegal, match="decoy"):
            sitting.answer("alien", key, card=card)
    with pytest.raises(Illegal, match="decoy"):
        advance(two, 2).answer("alien", "swap", card="ames-iowa")


@pytest.mark.parametrize(
    ("players", "plays", "round"),
    [
        (4, ["cairo", "london", "jakrai", "tokyo", "upo-swarm"], 6),
        (3, ["cairo", "london", "tokyo", "jakrai"], 5),
    ],
)
def test_the_last_real_card_of_an_unplaced_kind_cannot_be_discarded(players, plays, round):
    sitting = advance(table(players), round, alien=[*plays, "rome"])
    with pytest.raises(Illegal, match="last real Target"):
        sitting.answer("alien", "discard", card="rome")
    sitting.answer("alien", "discard", card="zaalgi")


def test_ruling_6_discards_are_known_only_to_their_owner():
    sitting = advance(table(), 1, "ask")
    assert sitting.view("alien").known_discards == {1: "balroni"}
    assert sitting.view("infiltrators").discards == ["mole-balroni"]
    assert sitting.view("technocrats").known_discards == {}
    assert sitting.view("technocrats").discards == []


def test_ruling_7_the_spy_picks_blind_and_may_see_the_same_card_again():
    sitting = advance(table(), 1, "spy")
    assert not sitting.prompt("infiltrators", "spy").fields
    sitting.answer("infiltrators", "spy", dice=[2])
    advance(sitting, 2, "spy").answer("infiltrators", "spy", dice=[2])
    assert facts(sitting, "infiltrators") == [
        "Jakrai was in hand in round 1",
        "Jakrai was in hand in round 2",
    ]
    assert "The spy sees Jakrai." in sitting.heard("alien")
    assert sitting.asked("infiltrators") == ["discard"]


def test_ruling_7_spying_by_category():
    sitting = advance(table(spy_by_category=True), 1, "spy")
    sitting.answer("infiltrators", "spy", kind="target", dice=[3])
    assert facts(sitting, "infiltrators") == ["Rome was in hand in round 1"]
    advance(sitting, 4, "spy", alien=["balroni", "hashenda", "jakrai", "zaalgi", "rome"])
    sitting.answer("infiltrators", "spy", kind="agent")
    assert "Jakrai was not in hand in round 4" in facts(sitting, "infiltrators")


def test_ruling_8_recall_starts_in_round_2_and_works_in_round_7():
    sitting = advance(table(), 1, "spy")
    assert "recall" not in sitting.asked("infiltrators")
    a, b = advance(sitting, 7, "recall").state.private["infiltrators"].hand
    sitting.answer("infiltrators", "recall", back="mole-jakrai", card=a)
    sitting.answer("infiltrators", "discard", card=b)
    assert sitting.view("infiltrators").hand == ["mole-jakrai"]
    assert facts(sitting, "infiltrators") == []
    assert advance(sitting, 7, "discard", "technocrats").asked("technocrats") == ["discard"]


def test_ruling_9_cards_for_breached_plots_are_marked_preselected_and_may_be_kept():
    sitting = advance(table(), 1, "discard", "infiltrators")
    field = sitting.prompt("infiltrators", "discard").field("card", OneOf)
    marked = [choice.value for choice in field.choices if choice.hint == "cannot be the plot"]
    assert marked == [COUNTER[card] for card in SUITS["agent"] if card not in DEALT["agent"]]
    assert field.default == marked[0]
    sitting.answer("infiltrators", "discard", card="mole-jakrai")


def test_ruling_10_a_card_in_hand_is_the_only_one_that_can_be_shown():
    sitting = advance(table(), 1, "ask")
    sitting.answer("technocrats", "ask", card="rome")
    with pytest.raises(Malformed):
        sitting.answer("alien", "show", card="cairo")
    sitting.answer("alien", "show", card="rome")
    assert facts(sitting, "technocrats") == ["Rome was in hand in round 1"]


def test_ruling_10_the_placed_attack_is_not_held_so_the_alien_picks_a_substitute():
    sitting = advance(table(), 5, "ask")
    sitting.answer("technocrats", "ask", card="malevolent-ai")
    assert sorted(offered(sitting, "alien", "show")) == sorted(sitting.state.alien.hand)
    sitting.answer("alien", "show", card="tokyo")
    assert facts(sitting, "technocrats")[-2:] == [
        "Malevolent AI was not in hand in round 5",
        "Tokyo was in hand in round 5",
    ]


def test_ruling_10_asking_for_a_breached_card_is_legal_but_warned():
    sitting = advance(table(), 1, "ask")
    choices = sitting.prompt("technocrats", "ask").field("card", OneOf).choices
    assert {choice.value for choice in choices if choice.warning} == set(sitting.state.public.breach)
    sitting.answer("technocrats", "ask", card="hong-kong")


def test_ruling_11_only_an_agency_that_heard_something_may_answer_and_only_about_attacks():
    sitting = advance(table(), 1, "spy")
    sitting.answer("infiltrators", "spy", dice=[sitting.state.alien.hand.index("assassination") + 1])
    advance(sitting, 1, "share").answer("technocrats", "share")
    assert facts(sitting, "peacekeepers") == ["Rome was in hand in round 1"]
    assert [field.name for field in sitting.prompt("infiltrators", "respond").fields] == ["always"]

    advance(sitting, 2, "spy").answer(
        "infiltrators", "spy", dice=[sitting.state.alien.hand.index("cairo") + 1]
    )
    advance(sitting, 2, "ask").answer("technocrats", "ask", card="balroni")
    sitting.answer("alien", "show", card="nanobot-bombers")
    sitting.answer("technocrats", "share")
    assert "Balroni was not in hand in round 2" in facts(sitting, "infiltrators")
    assert sitting.prompt("infiltrators", "respond").fields[0].legal == ["infiltrators-1-assassination"]
    sitting.answer("infiltrators", "respond")
    assert "Assassination was in hand in round 1" in facts(sitting, "technocrats")
    assert facts(sitting, "peacekeepers") == ["Rome was in hand in round 1"]


def test_ruling_11_the_council_is_silent_outside_briefings_unless_talk_is_open():
    closed, opened = (advance(table(open_talk=talk), 2) for talk in (False, True))
    assert (closed.asked("technocrats"), closed.view("technocrats").channels) == ([], [])
    assert opened.view("technocrats").channels[0].audience == tuple(COUNCIL)
    assert opened.view("alien").channels == []
    opened.answer("technocrats", "tell", fact="technocrats-1-rome")
    assert facts(opened, "infiltrators") == ["Rome was in hand in round 1"]


@pytest.mark.parametrize("players", [3, 4])
def test_rulings_12_and_13_the_whole_council_is_briefed_after_rounds_3_and_6_only(players):
    sitting = table(players)
    for round in (3, 6):
        advance(sitting, round, "ready")
        assert [
            s for s in sitting.state.private if "ready" in sitting.asked(s)
        ] == sitting.state.public.format.council
    assert advance(sitting).heard(None).count("The Council's briefing is over.") == 2


def test_ruling_14_the_peacekeepers_actions():
    sitting = advance(table(), 1, "look")
    assert sitting.asked("peacekeepers") == ["look", "evacuate"]
    assert advance(sitting, 3, "look").asked("peacekeepers") == ["look", "exchange"]
    assert offered(sitting, "peacekeepers", "look", "slot") == ["1", "2"]
    sitting.answer("peacekeepers", "exchange", old="zone-rome", zone="zone-tokyo")
    assert "zone-rome" in sitting.view("peacekeepers").hand
    assert advance(sitting, 7, "look").asked("peacekeepers") == ["look", "exchange", "hold"]
    assert offered(sitting, "peacekeepers", "look", "slot") == ["1", "2", "4", "6"]


def test_ruling_14_a_warning_comes_when_too_few_turns_are_left_for_both_zones():
    sitting, warned = table(), []
    for round in range(1, 8):
        field = advance(sitting, round, "look").prompt("peacekeepers", "look").field("slot", OneOf)
        warned.append(bool(field.choices[0].warning))
        sitting.answer("peacekeepers", "look", slot=1)
    assert warned == [False] * 5 + [True] * 2
    assert sitting.position.outcome.winner == "alien"


def finish(players, agent, defence, zones, plays=None, **options):
    sitting = advance(table(players, **options), 7, "hold", alien=plays)

    def keep(state):
        state.public.zones = [f"zone-{city}" for city in zones]
        state.private["infiltrators"].hand = [f"mole-{agent}"]
        if defence:
            state.private["technocrats"].hand = [defence]

    sitting.arrange(keep)
    sitting.answer("peacekeepers", "hold")
    return sitting.position.outcome.headline


@pytest.mark.parametrize(
    ("players", "agent", "defence", "zones", "headline"),
    [
        (4, "jakrai", "android-data-quarantine", ["rome", "cairo"], "Earth Defense Council victory"),
        (4, "jakrai", "space-mirrors", ["rome", "cairo"], "Alien Conspiracy minor victory"),
        (4, "zaalgi", "space-mirrors", ["rome", "cairo"], "Alien Conspiracy major victory"),
        (4, "zaalgi", "space-mirrors", ["tokyo", "cairo"], "Alien Conspiracy total victory"),
        (3, "jakrai", None, ["cairo", "rome"], "Earth Defense Council victory"),
        (3, "jakrai", None, ["cairo"], "Alien Conspiracy minor victory"),
        (3, "zaalgi", None, [], "Alien Conspiracy total victory"),
    ],
)
def test_ruling_15_every_degree_of_victory(players, agent, defence, zones, headline):
    assert finish(players, agent, defence, zones) == headline


def test_ruling_15_defences_pair_with_attacks_in_list_order():
    assert [COUNTER[attack] for attack in SUITS["attack"]] == [
        "hypersonic-interceptor-drones", "anti-viral-cocktail", "sniper-no-sniping-team", "space-mirrors",
        "android-data-quarantine", "portal-disruptor", "gravity-wave-generator", "defusing-infusion",
    ]  # fmt: skip


ROGUE_PLAYS = ["balroni", "zaalgi", "london", ROGUE, "hashenda", "ames-iowa", "tokyo"]


def test_ruling_16_against_the_rogue_only_the_zones_count():
    hand = table(3, rogue=True).state.alien.hand
    assert (ROGUE in hand, "neadertal" in hand, "ames-iowa" in hand) == (True, False, True)
    assert finish(3, "zaalgi", None, ["rome", "cairo", "tokyo"], ROGUE_PLAYS, rogue=True).startswith("Earth")
    assert "total" in finish(3, "jakrai", None, ["rome", "cairo"], ROGUE_PLAYS, rogue=True)


def test_ruling_17_the_third_zone_is_free_in_round_7_whichever_agent_was_placed():
    sitting = advance(table(3, rogue=True), 7, "spy", alien=[*ROGUE_PLAYS[:3], "jakrai", *ROGUE_PLAYS[4:]])
    assert sitting.heard(None).count("The Infiltrators place no third zone.") == 0
    sitting.answer("infiltrators", "spy", dice=[1])
    assert "zone-rome" not in offered(sitting, "infiltrators", "third_zone", "zone")
    sitting.answer("infiltrators", "third_zone", zone="zone-tokyo")
    sitting.answer("infiltrators", "discard", card="mole-zaalgi")
    assert offered(sitting, "peacekeepers", "exchange", "old") == ["zone-cairo", "zone-rome", "zone-tokyo"]
    sitting.answer("peacekeepers", "hold")
    assert sitting.position.outcome.headline == "Alien Conspiracy minor victory"


def test_ruling_18_the_alien_is_warned_about_the_rogue():
    assert "gamble" in advance(table(3, rogue=True), 4, alien=ROGUE_PLAYS).prompt("alien", "place").help


def test_ruling_19_with_two_players_reveals_and_swaps_are_public():
    sitting = advance(table(2), 1, "evacuate")
    assert sitting.asked("peacekeepers") == ["evacuate"]
    advance(sitting, 2, "look").answer("peacekeepers", "look", slot=2)
    sitting.answer("alien", "swap", card="cairo")
    assert sitting.view(None).known_discards == {2: "london", 3: "rome"}
    assert (len(sitting.state.alien.hand), sitting.state.alien.plot) == (6, {"target": "cairo"})
    assert "look" not in sitting.asked("peacekeepers")
    assert advance(sitting).view(None).ending.story[0].card == "rome"


def test_ruling_20_the_last_round_has_no_swap_and_no_reveal():
    sitting = advance(table(2), 5, "look")
    assert "hold" not in sitting.asked("peacekeepers")
    assert advance(sitting, 6).asked("alien") == ["discard", "cover"]
    assert advance(sitting, 6, "hold").asked("peacekeepers") == ["exchange", "hold"]
    assert advance(sitting).position.outcome.winner == "earth"
    missed = advance(table(2), zones=["zone-cairo", "zone-london"])
    assert missed.position.outcome.headline == "Alien Conspiracy victory"


def test_ruling_21_the_decoy_covers_one_earlier_discard_for_good():
    sitting = advance(table(2), 2)
    assert "cover" not in sitting.asked("alien")
    advance(sitting, 3).answer("alien", "cover", slot=2)
    assert [(slot.round, slot.covered) for slot in sitting.state.public.slots] == [(2, True)]
    assert len(sitting.state.alien.hand) == 6
    assert "look" not in sitting.asked("peacekeepers")
    assert "cover" not in advance(sitting, 5).asked("alien")
    assert advance(table(3), 3, alien=PLAYS[3]).asked("alien") == ["discard"]


def test_ruling_22_names_keep_their_printed_spelling():
    assert {"UPO Swarm", "Neadertal", "Ice Miners", "Malandroid Army"} <= {
        card.title for card in CARDS.values()
    }


def test_the_two_player_story_tells_each_change_of_target_once():
    placed = ["", "", "", "tokyo", "hong-kong", "cairo"]
    game = advance(table(2), 2)
    game.answer("alien", "swap", card="london")
    advance(game, 3, alien=placed)
    game.answer("alien", "swap", card="rio-de-janeiro")
    story = advance(game, alien=placed).view(None).ending.story
    told = [(chapter.card, chapter.new_target) for chapter in story[:3]]
    assert told == [("rome", None), ("rome", "london"), ("london", "rio-de-janeiro")]
    for chapter in story:
        assert all(fact.source != "alien" for facts in chapter.learnt.values() for fact in facts)
