"""The Peacekeepers' turn: exactly one action."""

from dataclasses import replace

from rules.alien_terror.cards import title
from rules.alien_terror.infiltrators import unplayed_zones
from rules.alien_terror.state import ALIEN, DISCARDED, PEACEKEEPERS, Fact, Table
from rules.alien_terror.telling import COUNCIL, laid_as_a_zone, space_of, who
from rules.alien_terror.turns import Move, council_cards
from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn, _, answers, beats, sense


class KeepThePeace(Move, saved_as="alien_terror.KeepThePeace"):
    seat = PEACEKEEPERS
    doing = _("{player} takes one action.", player=who(PEACEKEEPERS))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        public = state.public
        new = council_cards(state, PEACEKEEPERS, "zone", _("Evacuate"), unplayed_zones(state))
        prompts = self._looking(state)
        if len(public.zones) < public.zone_limit:
            help = _("Any zone that is down at the end can match the Target.")
            prompts.append(Prompt("evacuate", _("Place a zone"), [new], help=help, button=_("Evacuate")))
        if len(public.zones) >= 2:
            old = council_cards(state, PEACEKEEPERS, "old", _("Take back"), public.zones, giving_up=True)
            old = replace(old, on_board=_("Tap the zone that returns to your hand."))
            prompts.append(Prompt("exchange", _("Exchange a zone"), [old, new], button=_("Exchange")))
        if public.last_round:  # rulings 14 and 20
            prompts.append(
                Prompt(
                    "hold",
                    sense("the zones", "Hold"),
                    help=_("Leave the zones as they are."),
                    button=sense("the zones", "Hold"),
                )
            )
        return prompts

    def _looking(self, state: Table) -> list[Prompt]:
        public = state.public
        slots = [slot for slot in public.slots if not slot.face and not slot.covered]
        if not slots or (public.players == 2 and public.last_round):
            return []
        short = 2 - len(public.zones) > public.format.rounds - public.round
        warning = _("Too few turns would be left to place both zones.") if short else ""
        choices = [
            Choice(
                str(s.round),
                _("Round {round}", round=s.round),
                _("seen already") if s.viewed else "",
                warning=warning,
            )
            for s in slots
        ]
        unseen = [str(slot.round) for slot in slots if not slot.viewed]
        field = OneOf(
            "slot",
            _("The discard of"),
            choices,
            look="chips",
            default=unseen[0] if unseen else None,
            on_board=_("Tap one of the Alien's discards."),
        )
        if public.players == 2:
            help = _("It is turned face up. A discard is never the Target.")
            return [Prompt("look", _("Reveal a discard"), [field], help=help, button=_("Reveal"))]
        help = _("Only you see its face. A discard is never part of the plot.")
        return [Prompt("look", _("Look at a discard"), [field], help=help, button=_("Look"))]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        super().answer(state, seat, answer, turn)
        if state.public.round in state.public.format.briefings:
            # From here on they hear the Council, so it is too late to take the move back.
            moment = beats.moment("reveal", sense("of the Council", "Secret briefing"))
            turn.say(_("The Council meets for a secret briefing."), reveals=True, beat=moment)

    @answers("look")
    def look(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        round = answer.number("slot")
        card = state.alien.discards[round]
        state.public.mark_slot(round, viewed=True)
        state.learn(Fact(card=card, found=DISCARDED, round=round, source=PEACEKEEPERS), ALIEN, PEACEKEEPERS)
        if state.public.players == 2:  # ruling 19
            state.public.mark_slot(round, face=card)
            turn.say(
                _("{player} reveals round {round}: {card}.", player=who(seat), round=round, card=title(card)),
                art=[card],
                reveals=True,
                beat=beats.flips(space_of(round), card),
            )
        else:
            space = space_of(round)
            turn.say(
                _("{player} looks at the discard of round {round}.", player=who(seat), round=round),
                beat=[beats.shoots(COUNCIL, space, "glance"), beats.floats(space, _("Seen"))],
            )
            seen = _("The discard of round {round} is {card}.", round=round, card=title(card))
            turn.say(seen, to=[ALIEN], art=[card])
            turn.say(seen, to=[PEACEKEEPERS], art=[card], reveals=True, beat=beats.confides())

    @answers("evacuate")
    def evacuate(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        zone = answer.text("zone")
        state.public.zones.append(zone)
        news = _("{player} evacuates {zone}.", player=who(seat), zone=title(zone))
        turn.say(news, tone="good", art=[zone], beat=laid_as_a_zone(state, zone))

    @answers("exchange")
    def exchange(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        old, new = answer.text("old"), answer.text("zone")
        zones = state.public.zones
        zones[zones.index(old)] = new
        turn.say(
            _(
                "{player} evacuates {new} in place of {old}.",
                player=who(seat),
                old=title(old),
                new=title(new),
            ),
            tone="good",
            art=[new],
            beat=laid_as_a_zone(state, new),
        )

    @answers("hold")
    def hold(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say(_("{player} holds.", player=who(seat)))
