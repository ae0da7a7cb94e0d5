"""The easy bot, which makes a beginner's mistakes."""

from collections.abc import Callable, Sequence
from random import Random

from rules.alien_terror.bot.normal import Bot
from rules.alien_terror.cards import CARDS, DECOYS, Kind, kind_of
from rules.alien_terror.state import DISCARDED, IN_HAND
from rules.alien_terror.view import TableView
from rules.core import Prompt, Reply


class Beginner(Bot):
    def alien(self) -> Reply:
        """It throws its cities away as the cards that it needs last, and never thinks what a card shows."""
        if "show" in self.open:
            return self.open["show"].reply(card=self.rng.choice(self.legal("show")))
        if "place" in self.open:
            return self.open["place"].reply(card=self.rng.choice(self.legal("place")))
        card = self.best(self.legal("discard"), lambda card: kind_of(card) == "target" and card not in DECOYS)
        return self.open["discard"].reply(card=card)

    def suspicion(self, kind: Kind) -> Callable[[str], float]:
        """It knows that a discard is out, but it suspects what it has seen in hand."""
        scores = {card: 1.0 for card in self.public.deal.cards(kind) if card not in DECOYS}
        scores |= {
            fact.card: 1.5 for fact in self.view.facts if fact.found == IN_HAND and fact.card in scores
        }
        scores |= {fact.card: 0.0 for fact in self.view.facts if fact.found == DISCARDED}
        return lambda card: scores.get(CARDS[card].stops or card, -1.0)

    def peacekeepers(self) -> Reply:
        """It hurries both zones down before it has looked at anything."""
        if "evacuate" in self.open:
            return self.open["evacuate"].reply(zone=self.best(self.view.hand, self.suspicion("target")))
        return super().peacekeepers()


def reply(view: TableView, prompts: Sequence[Prompt], rng: Random) -> Reply:
    return Beginner(view, prompts, rng).reply()
