"""The Peacekeepers' turn: exactly one action."""

from rules.alien_terror.cards import title
from rules.alien_terror.infiltrators import unplayed_zones
from rules.alien_terror.state import ALIEN, PEACEKEEPERS, Fact, Table
from rules.alien_terror.turns import Move, council_cards
from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn


class KeepThePeace(Move, saved_as="alien_terror.KeepThePeace"):
    seat = PEACEKEEPERS
    status = "The Peacekeepers take one action."

    def ask(self, state: Table) -> list[Prompt]:
        public = state.public
        new = council_cards(state, PEACEKEEPERS, "zone", "Evacuate", unplayed_zones(state))
        prompts = self._look(state)
        if len(public.zones) < public.zone_limit:
            help = "Any zone that is down at the end can match the Target."
            prompts.append(Prompt("evacuate", "Place a zone", [new], help=help, button="Evacuate"))
        if len(public.zones) >= 2:
            old = council_cards(state, PEACEKEEPERS, "old", "Take back", public.zones, giving_up=True)
            help = "The old zone returns to your hand."
            prompts.append(Prompt("exchange", "Exchange a zone", [old, new], help=help, button="Exchange"))
        if public.last_round:  # rulings 14 and 20
            prompts.append(Prompt("hold", "Hold", help="Leave the zones as they are.", button="Hold"))
        return prompts

    def _look(self, state: Table) -> list[Prompt]:
        public = state.public
        slots = [slot for slot in public.slots if not slot.face and not slot.covered]
        if not slots or (public.players == 2 and public.last_round):
            return []
        short = 2 - len(public.zones) > public.format.rounds - public.round
        warning = "Too few turns would be left to place both zones." if short else ""
        choices = [
            Choice(str(s.round), f"Round {s.round}", "seen already" if s.viewed else "", warning=warning)
            for s in slots
        ]
        unseen = [str(slot.round) for slot in slots if not slot.viewed]
        field = OneOf("slot", "The discard of", choices, look="chips", default=unseen[0] if unseen else None)
        if public.players == 2:
            help = "It is turned face up. A discard is never the Target."
            return [Prompt("look", "Reveal a discard", [field], help=help, button="Reveal")]
        help = "Only you see its face. A discard is never part of the plot."
        return [Prompt("look", "Look at a discard", [field], help=help, button="Look")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        zones = state.public.zones
        if answer.name == "look":
            _look_at(state, answer.number("slot"), turn)
        elif answer.name == "evacuate":
            zone = answer.text("zone")
            zones.append(zone)
            turn.say(f"The Peacekeepers evacuate {title(zone)}.", tone="good", art=[zone])
        elif answer.name == "exchange":
            old, zone = answer.text("old"), answer.text("zone")
            zones[zones.index(old)] = zone
            turn.say(f"The Peacekeepers leave {title(old)} for {title(zone)}.", tone="good", art=[zone])
        else:
            turn.say("The Peacekeepers hold.")
        if state.public.round in state.public.format.briefings:
            # From here on they hear the Council, so it is too late to take the move back.
            turn.say("The Council meets for a secret briefing.", reveals=True)


def _look_at(state: Table, round: int, turn: Turn) -> None:
    card = state.alien.discards[round]
    state.public.mark_slot(round, viewed=True)
    state.learn(Fact(card=card, found="discarded", round=round, source=PEACEKEEPERS), ALIEN, PEACEKEEPERS)
    if state.public.players == 2:  # ruling 19
        state.public.mark_slot(round, face=card)
        turn.say(f"The Peacekeepers reveal round {round}: {title(card)}.", art=[card], reveals=True)
    else:
        turn.say(f"The Peacekeepers look at the discard of round {round}.")
        turn.say(f"It is {title(card)}.", to=[ALIEN, PEACEKEEPERS], art=[card], reveals=True)
