"""The Alien's turn."""

from rules.alien_terror.cards import DECOY_TARGET, DECOYS, Kind, kind_of, title
from rules.alien_terror.state import ALIEN, PEACEKEEPERS, Fact, Slot, Table
from rules.alien_terror.turns import Move, alien_cards
from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn

NO_DECOY_IN_PLOT = "A decoy cannot be part of the plot."  # ruling 5


def _why_not_place(card: str) -> str:
    return NO_DECOY_IN_PLOT if card in DECOYS else ""


def _why_not_discard(state: Table, card: str) -> str:
    kind = kind_of(card)
    real = [held for held in state.alien.hand if kind_of(held) == kind and held not in DECOYS]
    if kind not in state.alien.plot and real == [card]:
        return f"That is your last real {kind.title()}, and you have yet to place one."
    return ""


class Place(Move, saved_as="alien_terror.Place"):
    seat = ALIEN
    status = "The Alien is placing a card of the plot."
    kind: Kind

    def ask(self, state: Table) -> list[Prompt]:
        cards = [card for card in state.alien.hand if kind_of(card) == self.kind]
        help = "It goes face down, and nobody can look at it before the end."
        if self.kind == "agent" and state.public.rogue:
            help += " The Rogue is a gamble: only the zones count then, and Earth may have three of them."
        field = alien_cards(f"Your {self.kind.title()}s", cards, _why_not_place)
        return [Prompt("place", f"Place the {self.kind.title()}", [field], help=help, button="Place")]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        card = answer.text("card")
        state.alien.hand.remove(card)
        state.alien.plot[self.kind] = card
        state.public.placed.append(self.kind)
        turn.say(f"The Alien places the {self.kind.title()} face down.", tone="bad")
        turn.say(f"Your {self.kind.title()} is {title(card)}.", to=[ALIEN], art=[card])


class AlienDiscard(Move, saved_as="alien_terror.AlienDiscard"):
    seat = ALIEN
    status = "The Alien is choosing a discard."

    def ask(self, state: Table) -> list[Prompt]:
        hand = alien_cards("Your hand", state.alien.hand, lambda card: _why_not_discard(state, card))
        help = "It goes face down. The Peacekeepers can spend a turn to look at it."
        discard = Prompt("discard", "Discard a card", [hand], help=help, button="Discard")
        return [discard, *self._two_player_moves(state)] if state.public.players == 2 else [discard]

    def _two_player_moves(self, state: Table) -> list[Prompt]:
        prompts = []
        if not state.public.last_round:  # ruling 20
            new = alien_cards("Your new Target", state.alien.hand, _why_not_place)
            help = "The old Target is discarded face up."
            prompts.append(Prompt("swap", "Change the Target", [new], help=help, button="Swap"))
        hidden = [slot.round for slot in state.public.slots if not slot.face and not slot.covered]
        if hidden and DECOY_TARGET in state.alien.hand:  # ruling 21
            slots = [Choice(str(r), f"Round {r}: {title(state.alien.discards[r])}") for r in hidden]
            field = OneOf("slot", "The discard to cover", slots)
            help = "The decoy goes on top, face up, and that discard can never be revealed."
            prompts.append(Prompt("cover", "Play the decoy", [field], help=help, button="Cover"))
        return prompts

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.name == "discard":
            _discard(state, answer.text("card"), turn)
        elif answer.name == "swap":
            _swap_target(state, answer.text("card"), turn)
        else:
            _cover(state, answer.number("slot"), turn)


def _discard(state: Table, card: str, turn: Turn) -> None:
    state.discard(ALIEN, card)
    state.public.slots.append(Slot(round=state.public.round))
    turn.say("The Alien discards face down.")
    turn.say(f"You discarded {title(card)}.", to=[ALIEN], art=[card])


def _swap_target(state: Table, card: str, turn: Turn) -> None:
    old, round = state.alien.plot["target"], state.public.round
    state.alien.hand.remove(card)
    state.alien.plot["target"] = card
    state.alien.discards[round] = old
    state.public.slots.append(Slot(round=round, face=old))
    state.learn(Fact(card=old, found="discarded", round=round, source=ALIEN), ALIEN, PEACEKEEPERS)
    turn.say(f"The Alien changes Target, and discards {title(old)} face up.", art=[old], reveals=True)
    turn.say(f"Your Target is now {title(card)}.", to=[ALIEN], art=[card])


def _cover(state: Table, round: int, turn: Turn) -> None:
    state.alien.hand.remove(DECOY_TARGET)
    state.public.mark_slot(round, covered=True)
    turn.say(f"The Alien covers the discard of round {round} with the decoy.", art=[DECOY_TARGET])
