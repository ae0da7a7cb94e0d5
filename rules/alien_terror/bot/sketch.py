"""The rest of a game as the Alien imagines it: rough, and quick enough to be played hundreds of times."""

from random import Random
from typing import NamedTuple

from rules.alien_terror.bot.council_sketch import Council
from rules.alien_terror.bot.normal import BLUFF
from rules.alien_terror.cards import CARDS, DECOYS, ROGUE, kind_of
from rules.alien_terror.state import AGENCY_FOR, DISCARDED, IN_HAND, NOT_IN_HAND
from rules.alien_terror.view import TableView

_KIND_OF_AGENCY = {seat: kind for kind, seat in AGENCY_FOR.items()}


class Option(NamedTuple):
    prompt: str
    choice: str


class Sketch:
    def __init__(self, view: TableView, rng: Random) -> None:
        public = self._public = view.public
        self._format = public.format
        self._rng = rng
        self._round = public.round
        self._hand = list(view.hand)
        self._plot = dict(view.plot)
        self._zones = [CARDS[zone].stops for zone in public.zones]
        hidden = [slot.round for slot in public.slots if not (slot.viewed or slot.face or slot.covered)]
        self._unseen = {round: view.known_discards[round] for round in hidden}
        self._dealt = {kind: public.deal.cards(kind) for kind in self._format.kinds}
        self._council = Council(public, self._dealt, rng)
        self._recall(view)

    def _recall(self, view: TableView) -> None:
        """The Alien knows all that the Council has seen, and guesses who has told whom."""
        learnt = [
            (note.learnt_in, _KIND_OF_AGENCY.get(note.fact.source, "target"), note.fact)
            for note in view.notes
        ]
        for round in range(1, self._round + 1):
            for agency in self._dealt:
                for fact in [fact for when, who, fact in learnt if when == round and who == agency]:
                    self._council.learn(agency, fact.card, fact.found, fact.round)
                if agency == "attack" and round < self._round:
                    self._council.end_meeting(round)
            if round < self._round:
                self._council.end_round(round)

    def play(self, option: Option, asked: str) -> float:
        """The Alien's chance of winning, in one way that the game might go after this answer."""
        if option.prompt == "show":
            self._show(asked, option.choice)
        else:
            self._lay(option)
            self._spy_and_ask()
        while self._round < self._format.rounds:
            self._keep_the_peace()
            self._round += 1
            self._lay(self.usual_move())
            self._spy_and_ask()
        return 1 - self._chance_of_the_agent() * self._chance_of_the_attack() * self._chance_of_the_target()

    def usual_move(self) -> Option:
        """Keep every city for the Target, and shed the kind that goes down next."""
        hand = self._shuffled(self._hand)
        real = [card for card in hand if card not in DECOYS]
        if kind := self._format.placements.get(self._round):
            cards = [card for card in real if kind_of(card) == kind]
            return Option("place", min(cards, key=lambda card: card in self._zones or card == ROGUE))
        if self._plot.get("target") in self._zones and self._round < self._format.rounds:
            return Option("swap", min(real, key=self._zones.__contains__))
        spare = [card for card in hand if not self._is_needed(card, real)]
        return Option("discard", max(spare, key=self._spareness))

    def usual_show(self) -> str:
        """A city would let the Peacekeepers answer the Technocrats' note, and tell of the discards."""
        return max(
            self._shuffled(self._hand),
            key=lambda card: (kind_of(card) != "target", self._is_harmless(card), kind_of(card) == "agent"),
        )

    def _spareness(self, card: str) -> tuple[bool, ...]:
        kind = kind_of(card)
        upcoming = next((one for one in self._format.kinds if one not in self._plot), None)
        return (
            card in DECOYS,
            kind != "target",
            kind == upcoming,
            self._is_harmless(card),
            card in self._zones,
        )

    def _is_harmless(self, card: str) -> bool:
        kind = kind_of(card)
        return kind not in self._plot or card in self._council.minds[kind].cleared

    def _is_needed(self, card: str, real: list[str]) -> bool:
        kind = kind_of(card)
        return kind not in self._plot and [other for other in real if kind_of(other) == kind] == [card]

    def _shuffled(self, cards: list[str]) -> list[str]:
        return sorted(cards, key=lambda card: self._rng.random())

    def _lay(self, option: Option) -> None:
        prompt, choice = option
        if prompt == "cover":
            self._unseen.pop(int(choice), None)
            self._hand = [card for card in self._hand if card not in DECOYS]
            return
        self._hand.remove(choice)
        if prompt == "discard":
            self._unseen[self._round] = choice
            return
        if prompt == "swap":
            self._council.learn("target", self._plot["target"], DISCARDED, self._round)
        self._plot[kind_of(choice)] = choice

    def _spy_and_ask(self) -> None:
        if "agent" in self._dealt:
            agents = [
                card for card in self._hand if self._public.spy_by_category and kind_of(card) == "agent"
            ]
            self._council.learn("agent", self._rng.choice(agents or self._hand), IN_HAND, self._round)
        if "attack" in self._dealt:
            asked = self._council.question(list(self._plot))
            self._show(asked, asked if asked in self._hand else self.usual_show())

    def _show(self, asked: str, shown: str) -> None:
        if asked != shown and asked not in self._public.breach:
            self._council.learn("attack", asked, NOT_IN_HAND, self._round)
        self._council.learn("attack", shown, IN_HAND, self._round)
        self._council.end_meeting(self._round)

    def _keep_the_peace(self) -> None:
        if self._unseen and self._format.rounds - self._round >= 2 - len(self._zones):
            round = min(self._unseen)
            self._council.learn("target", self._unseen.pop(round), DISCARDED, round)
        else:
            old, new, chance = self._best_trade()
            if self._rng.random() < chance:
                if old:
                    self._zones.remove(self._rng.choice(old))
                self._zones.append(self._rng.choice(new))
        self._council.end_round(self._round)

    def _best_trade(self) -> tuple[list[str], list[str], float]:
        """The zones that the Peacekeepers may lift, the cities that they may take, and the chance of it."""
        mind = self._council.minds["target"]
        new = mind.favourites([city for city in self._dealt["target"] if city not in self._zones])
        if len(self._zones) < 2:
            return [], new, 1
        least = min(map(mind.suspicion, self._zones))
        old = [zone for zone in self._zones if mind.suspicion(zone) == least]
        gain = mind.suspicion(new[0]) - least
        return old, new, 1 - BLUFF if gain == 0 else float(gain > 0)

    def _chance_of_the_target(self) -> float:
        target = self._plot["target"]
        if self._public.rogue:
            self._zones.append(self._rng.choice(self._best_trade()[1]))
        old, new, chance = self._best_trade()
        if target in self._zones:
            return 1 - chance / len(old) if target in old else 1
        return chance / len(new) if target in new else 0

    def _chance_of_the_agent(self) -> float:
        """The Infiltrators can recall whichever they favour at the end."""
        if self._plot.get("agent", ROGUE) == ROGUE:
            return 1
        favourites = self._council.minds["agent"].favourites(self._dealt["agent"])
        return (self._plot["agent"] in favourites) / len(favourites)

    def _chance_of_the_attack(self) -> float:
        return "attack" not in self._plot or self._plot["attack"] in self._council.defences
