"""The Infiltrators' turn: spy or recall, then discard."""

from typing import cast

from rules.alien_terror.cards import COUNTER, KIND_PLURALS, KIND_TITLES, SUITS, Kind, kind_of, title
from rules.alien_terror.state import ALIEN, IN_HAND, INFILTRATORS, NOT_IN_HAND, Fact, Table
from rules.alien_terror.turns import CouncilDiscard, Move, council_cards
from rules.core import (
    Answer,
    Choice,
    OneOf,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
)


class SpyOrRecall(Move, saved_as="alien_terror.SpyOrRecall"):
    seat = INFILTRATORS
    doing = _("The Infiltrators may spy.")

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        kinds = [Choice(kind, KIND_PLURALS[kind]) for kind in state.public.format.kinds]
        category = [OneOf("kind", _("Look among the"), kinds, look="chips")]
        fields = category if state.public.spy_by_category else []  # ruling 7
        help = _("See one card from the Alien's hand, picked blind. The Alien sees which.")
        prompts = [Prompt("spy", _("Spy on the Alien"), fields, help=help, button=_("Take a card"))]
        mine = state.private[INFILTRATORS]
        if mine.discards:  # ruling 8
            fields = [
                council_cards(state, INFILTRATORS, "back", _("Take back"), mine.discards.values()),
                council_cards(state, INFILTRATORS, "card", _("In exchange for"), mine.hand, giving_up=True),
            ]
            help = _("You give up spying this round, and still discard afterwards.")
            prompts.append(Prompt("recall", _("Recall an agent"), fields, help=help, button=_("Recall")))
        return [
            *prompts,
            Prompt("lie_low", _("Lie low"), help=_("Go straight to your discard."), button=_("Lie low")),
        ]

    @answers("spy")
    def spy(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        kind = cast(Kind | None, answer.values.get("kind"))
        round, both = state.public.round, (ALIEN, INFILTRATORS)
        turn.say(_("The Infiltrators spy on the Alien's hand."))
        cards = [card for card in state.alien.hand if kind in (None, kind_of(card))]
        if kind and not cards:
            for card in state.public.deal.cards(kind):
                state.learn(Fact(card=card, found=NOT_IN_HAND, round=round, source=INFILTRATORS), *both)
            turn.say(_("The spy finds no {kind} in the hand.", kind=KIND_TITLES[kind]), to=both, reveals=True)
            return
        card = turn.pick(cards)
        state.learn(Fact(card=card, found=IN_HAND, round=round, source=INFILTRATORS), *both)
        turn.say(_("The spy sees {card}.", card=title(card)), to=both, art=[card], reveals=True)

    @answers("recall")
    def recall(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        wanted, unwanted = answer.text("back"), answer.text("card")
        mine = state.private[INFILTRATORS]
        mine.hand[mine.hand.index(unwanted)] = wanted
        mine.discards = {round: unwanted if card == wanted else card for round, card in mine.discards.items()}
        turn.say(_("The Infiltrators recall an agent instead of spying."))
        turn.say(
            _("You took back {wanted} for {unwanted}.", wanted=title(wanted), unwanted=title(unwanted)),
            to=[INFILTRATORS],
            art=[wanted],
        )

    @answers("lie_low")
    def lie_low(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say(_("The Infiltrators lie low."))


def unplayed_zones(state: Table) -> list[str]:
    return [COUNTER[city] for city in SUITS["target"] if COUNTER[city] not in state.public.zones]


class ThirdZone(Move, saved_as="alien_terror.ThirdZone"):
    """Offered whenever the Rogue option is on: to offer it only against the Rogue would tell (ruling 17)."""

    seat = INFILTRATORS
    doing = _("The Infiltrators may evacuate a third city.")

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        field = council_cards(state, INFILTRATORS, "zone", _("The city"), unplayed_zones(state))
        help = _("It costs nothing, and counts whichever Agent was placed.")
        return [
            Prompt("third_zone", _("Place the third zone"), [field], help=help, button=_("Evacuate")),
            Prompt("no_third_zone", _("Do without it"), button=_("Place no zone")),
        ]

    @answers("no_third_zone")
    def do_without(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say(_("The Infiltrators place no third zone."))

    @answers("third_zone")
    def evacuate(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        zone = answer.text("zone")
        state.public.zones.append(zone)
        state.public.zone_limit = 3
        turn.say(_("The Infiltrators evacuate {zone}.", zone=title(zone)), tone="good", art=[zone])


class DismissAgent(CouncilDiscard, saved_as="alien_terror.DismissAgent"):
    seat = INFILTRATORS
    doing = _("The Infiltrators are discarding.")
