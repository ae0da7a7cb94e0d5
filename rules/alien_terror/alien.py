"""The Alien's turn."""

from rules.alien_terror import wording
from rules.alien_terror.cards import DECOY_TARGET, DECOYS, Kind, kind_of, title
from rules.alien_terror.state import ALIEN, DISCARDED, PEACEKEEPERS, Fact, Slot, Table
from rules.alien_terror.telling import laid_by_the_alien, who
from rules.alien_terror.turns import Move, alien_cards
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
    sense,
    sentences,
)

NO_DECOY_IN_PLOT = _("A decoy cannot be part of the plot.")  # ruling 5


def _why_not_place(card: str) -> str:
    return NO_DECOY_IN_PLOT if card in DECOYS else ""


def _why_not_discard(state: Table, card: str) -> str:
    kind = kind_of(card)
    real = [held for held in state.alien.hand if kind_of(held) == kind and held not in DECOYS]
    if kind not in state.alien.plot and real == [card]:
        return wording.LAST_REAL[kind]
    return ""


class Place(Move, saved_as="alien_terror.Place"):
    seat = ALIEN
    doing = _("{alien} is placing a card of the plot.", alien=who(ALIEN))
    kind: Kind

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        cards = [card for card in state.alien.hand if kind_of(card) == self.kind]
        help: str = _("It goes face down, and nobody can look at it before the end.")
        if self.kind == "agent" and state.public.rogue:
            gamble = _("The Rogue is a gamble: only the zones count then, and Earth may have three of them.")
            help = sentences(help, gamble)
        field = alien_cards(wording.YOURS[self.kind], cards, _why_not_place)
        return [
            Prompt(
                "place",
                wording.PLACE[self.kind],
                [field],
                help=help,
                button=_("Place"),
            )
        ]

    @answers("place")
    def place(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        card = answer.text("card")
        state.alien.hand.remove(card)
        state.alien.plot[self.kind] = card
        state.public.placed.append(self.kind)
        moment = beats.moment("contact", wording.CHOSEN[self.kind])
        turn.say(
            wording.PLACES[self.kind].fill(alien=who(ALIEN)),
            tone="bad",
            beat=[*laid_by_the_alien(state, state.public.round), moment],
        )
        turn.say(wording.YOU_PLACED[self.kind].fill(card=title(card)), to=[ALIEN], art=[card])


class AlienDiscard(Move, saved_as="alien_terror.AlienDiscard"):
    seat = ALIEN
    doing = _("{alien} is choosing a discard.", alien=who(ALIEN))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        hand = alien_cards(_("Your hand"), state.alien.hand, lambda card: _why_not_discard(state, card))
        help = _("It goes face down. The Peacekeepers can spend a turn to look at it.")
        discard = Prompt("discard", _("Discard a card"), [hand], help=help, button=_("Discard"))
        return [discard, *self._two_player_moves(state)] if state.public.players == 2 else [discard]

    def _two_player_moves(self, state: Table) -> list[Prompt]:
        prompts = []
        if not state.public.last_round:  # ruling 20
            new = alien_cards(_("Your new Target"), state.alien.hand, _why_not_place)
            help = _("The old Target is discarded face up.")
            prompts.append(Prompt("swap", _("Change the Target"), [new], help=help, button=_("Swap")))
        hidden = [slot.round for slot in state.public.slots if not slot.face and not slot.covered]
        if hidden and DECOY_TARGET in state.alien.hand:  # ruling 21
            slots = [
                Choice(str(r), _("Round {round}: {card}", round=r, card=title(state.alien.discards[r])))
                for r in hidden
            ]
            field = OneOf("slot", _("The discard to cover"), slots, on_board=_("Tap one of your discards."))
            help = _("The decoy goes on top, face up, and that discard can never be revealed.")
            prompts.append(
                Prompt("cover", _("Play the decoy"), [field], help=help, button=sense("a discard", "Cover"))
            )
        return prompts

    @answers("discard")
    def discard(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        card = answer.text("card")
        state.discard(ALIEN, card)
        state.public.slots.append(Slot(round=state.public.round))
        laid = laid_by_the_alien(state, state.public.round)
        turn.say(_("{alien} discards face down.", alien=who(ALIEN)), beat=laid)
        turn.say(_("You discarded {card}.", card=title(card)), to=[ALIEN], art=[card])

    @answers("swap")
    def swap_target(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        old, card, round = state.alien.plot["target"], answer.text("card"), state.public.round
        state.alien.hand.remove(card)
        state.alien.plot["target"] = card
        state.alien.discards[round] = old
        state.public.slots.append(Slot(round=round, face=old))
        state.learn(Fact(card=old, found=DISCARDED, round=round, source=ALIEN), ALIEN, PEACEKEEPERS)
        news = _("{alien} changes Target, and discards {card} face up.", alien=who(ALIEN), card=title(old))
        turn.say(news, art=[old], reveals=True, beat=laid_by_the_alien(state, round, old))
        turn.say(_("Your Target is now {card}.", card=title(card)), to=[ALIEN], art=[card])

    @answers("cover")
    def cover(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        round = answer.number("slot")
        state.alien.hand.remove(DECOY_TARGET)
        state.public.mark_slot(round, covered=True)
        turn.say(
            _("{alien} covers the discard of round {round} with the decoy.", alien=who(ALIEN), round=round),
            art=[DECOY_TARGET],
            beat=laid_by_the_alien(state, round, DECOY_TARGET),
        )
