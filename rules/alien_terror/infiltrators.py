"""The Infiltrators' turn: spy or recall, then discard."""

from dataclasses import replace
from typing import cast

from rules.alien_terror import wording
from rules.alien_terror.cards import COUNTER, KIND_PLURALS, SUITS, Kind, kind_of, title
from rules.alien_terror.state import ALIEN, IN_HAND, INFILTRATORS, NOT_IN_HAND, Fact, Table
from rules.alien_terror.telling import ALIENS_HAND, COUNCIL, laid_as_a_zone, who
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
    beats,
)


class SpyOrRecall(Move, saved_as="alien_terror.SpyOrRecall"):
    seat = INFILTRATORS
    doing = _("{player} may spy.", player=who(INFILTRATORS))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        kinds = [Choice(kind, KIND_PLURALS[kind]) for kind in state.public.format.kinds]
        category = [OneOf("kind", _("Look among the"), kinds, look="chips")]
        fields = category if state.public.spy_by_category else []  # ruling 7
        help = _("See one card from the Alien's hand, picked blind. The Alien sees which.")
        prompts = [Prompt("spy", _("Spy on the Alien"), fields, help=help, button=_("Take a card"))]
        mine = state.private[INFILTRATORS]
        if mine.discards:  # ruling 8
            discards = council_cards(state, INFILTRATORS, "back", _("Take back"), mine.discards.values())
            fields = [
                replace(discards, look="menu", on_board=""),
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
        glance = [beats.shoots(COUNCIL, ALIENS_HAND, "glance"), beats.floats(ALIENS_HAND, _("Spied on"))]
        turn.say(_("{player} spies on the Alien's hand.", player=who(seat)), beat=glance)
        cards = [card for card in state.alien.hand if kind in (None, kind_of(card))]
        if kind and not cards:
            for card in state.public.deal.cards(kind):
                state.learn(Fact(card=card, found=NOT_IN_HAND, round=round, source=INFILTRATORS), *both)
            nothing = wording.NONE_IN_HAND[kind]
            turn.say(nothing, to=both, reveals=True, beat=beats.confides())
            return
        card = turn.pick(cards)
        state.learn(Fact(card=card, found=IN_HAND, round=round, source=INFILTRATORS), *both)
        seen = _("The spy sees {card}.", card=title(card))
        turn.say(seen, to=both, art=[card], reveals=True, beat=beats.confides())

    @answers("recall")
    def recall(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        wanted, unwanted = answer.text("back"), answer.text("card")
        mine = state.private[INFILTRATORS]
        mine.hand[mine.hand.index(unwanted)] = wanted
        mine.discards = {round: unwanted if card == wanted else card for round, card in mine.discards.items()}
        recalled = beats.floats(COUNCIL, _("Recalled"))
        turn.say(_("{player} recalls an agent instead of spying.", player=who(seat)), beat=recalled)
        turn.say(
            _("You took back {wanted} for {unwanted}.", wanted=title(wanted), unwanted=title(unwanted)),
            to=[INFILTRATORS],
            art=[wanted],
        )

    @answers("lie_low")
    def lie_low(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say(_("{player} lies low.", player=who(seat)))


def unplayed_zones(state: Table) -> list[str]:
    return [COUNTER[city] for city in SUITS["target"] if COUNTER[city] not in state.public.zones]


class ThirdZone(Move, saved_as="alien_terror.ThirdZone"):
    """Offered whenever the Rogue option is on: to offer it only against the Rogue would tell (ruling 17)."""

    seat = INFILTRATORS
    doing = _("{player} may evacuate a third city.", player=who(INFILTRATORS))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        field = council_cards(state, INFILTRATORS, "zone", _("The city"), unplayed_zones(state))
        field = replace(field, on_board=_("Tap a city."))
        help = _("It costs nothing, and counts whichever Agent was placed.")
        return [
            Prompt("third_zone", _("Place the third zone"), [field], help=help, button=_("Evacuate")),
            Prompt("no_third_zone", _("Do without it"), button=_("Place no zone")),
        ]

    @answers("no_third_zone")
    def do_without(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say(_("{player} places no third zone.", player=who(seat)))

    @answers("third_zone")
    def evacuate(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        zone = answer.text("zone")
        state.public.zones.append(zone)
        state.public.zone_limit = 3
        news = _("{player} evacuates {zone}.", player=who(seat), zone=title(zone))
        turn.say(news, tone="good", art=[zone], beat=laid_as_a_zone(state, zone))


class DismissAgent(CouncilDiscard, saved_as="alien_terror.DismissAgent"):
    seat = INFILTRATORS
    doing = _("{player} is discarding.", player=who(INFILTRATORS))
