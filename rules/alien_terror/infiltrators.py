"""The Infiltrators' turn: spy or recall, then discard."""

from typing import cast

from rules.alien_terror.cards import COUNTER, SUITS, Kind, kind_of, title
from rules.alien_terror.state import ALIEN, INFILTRATORS, Fact, Table
from rules.alien_terror.turns import CouncilDiscard, Move, council_cards
from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn


class SpyOrRecall(Move, saved_as="alien_terror.SpyOrRecall"):
    seat = INFILTRATORS
    status = "The Infiltrators may spy."

    def ask(self, state: Table) -> list[Prompt]:
        kinds = [Choice(kind, f"{kind.title()}s") for kind in state.public.format.kinds]
        category = [OneOf("kind", "Look among the", kinds, look="chips")]
        fields = category if state.public.spy_by_category else []  # ruling 7
        help = "See one card from the Alien's hand, picked blind. The Alien sees which."
        prompts = [Prompt("spy", "Spy on the Alien", fields, help=help, button="Take a card")]
        mine = state.private[INFILTRATORS]
        if mine.discards:  # ruling 8
            fields = [
                council_cards(state, INFILTRATORS, "back", "Take back", mine.discards.values()),
                council_cards(state, INFILTRATORS, "card", "In exchange for", mine.hand, giving_up=True),
            ]
            help = "You give up spying this round, and still discard afterwards."
            prompts.append(Prompt("recall", "Recall an agent", fields, help=help, button="Recall"))
        return [*prompts, Prompt("lie_low", "Lie low", help="Go straight to your discard.", button="Lie low")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == "spy":
            _spy(state, cast(Kind | None, answer.values.get("kind")), turn)
        elif answer.name == "recall":
            _recall(state, answer.text("back"), answer.text("card"), turn)
        else:
            turn.say("The Infiltrators lie low.")


def _spy(state: Table, kind: Kind | None, turn: Turn) -> None:
    round, both = state.public.round, (ALIEN, INFILTRATORS)
    turn.say("The Infiltrators spy on the Alien's hand.")
    cards = [card for card in state.alien.hand if kind in (None, kind_of(card))]
    if kind and not cards:
        for card in state.public.deal.cards(kind):
            state.learn(Fact(card=card, found="not in hand", round=round, source=INFILTRATORS), *both)
        turn.say(f"The spy finds no {kind.title()} in the hand.", to=both, reveals=True)
        return
    card = turn.pick(cards)
    state.learn(Fact(card=card, found="in hand", round=round, source=INFILTRATORS), *both)
    turn.say(f"The spy sees {title(card)}.", to=both, art=[card], reveals=True)


def _recall(state: Table, wanted: str, unwanted: str, turn: Turn) -> None:
    mine = state.private[INFILTRATORS]
    mine.hand[mine.hand.index(unwanted)] = wanted
    mine.discards = {round: unwanted if card == wanted else card for round, card in mine.discards.items()}
    turn.say("The Infiltrators recall an agent instead of spying.")
    turn.say(f"You took back {title(wanted)} for {title(unwanted)}.", to=[INFILTRATORS], art=[wanted])


def unplayed_zones(state: Table) -> list[str]:
    return [COUNTER[city] for city in SUITS["target"] if COUNTER[city] not in state.public.zones]


class ThirdZone(Move, saved_as="alien_terror.ThirdZone"):
    """Offered whenever the Rogue option is on: to offer it only against the Rogue would tell (ruling 17)."""

    seat = INFILTRATORS
    status = "The Infiltrators may evacuate a third city."

    def ask(self, state: Table) -> list[Prompt]:
        field = council_cards(state, INFILTRATORS, "zone", "The city", unplayed_zones(state))
        help = "It costs nothing, and counts whichever Agent was placed."
        return [
            Prompt("third_zone", "Place the third zone", [field], help=help, button="Evacuate"),
            Prompt("no_third_zone", "Do without it", button="Place no zone"),
        ]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == "no_third_zone":
            turn.say("The Infiltrators place no third zone.")
            return
        zone = answer.text("zone")
        state.public.zones.append(zone)
        state.public.zone_limit = 3
        turn.say(f"The Infiltrators evacuate {title(zone)}.", tone="good", art=[zone])


class DismissAgent(CouncilDiscard, saved_as="alien_terror.DismissAgent"):
    seat = INFILTRATORS
    status = "The Infiltrators are discarding."
