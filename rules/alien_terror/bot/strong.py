"""The strong bot. As the Alien it plays each choice out. On the Council it counts the histories that fit."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean

from rules.alien_terror.bot.histories import chances
from rules.alien_terror.bot.normal import Bot
from rules.alien_terror.bot.sketch import Option, Sketch
from rules.alien_terror.cards import CARDS, COUNTER, Kind, kind_of
from rules.alien_terror.view import TableView
from rules.core import Prompt, Reply

PLAYOUTS = 40
TRUST_IN_HABIT = 0.1
_FIELDS = {"show": "card", "place": "card", "discard": "card", "swap": "card", "cover": "slot"}
# An Alien that has seen the zones more often places its Target elsewhere.
CREDIT_FOR_A_BLUFF = 0.45


class Master(Bot):
    def alien(self) -> Reply:
        """It leaves its usual move only for one that plays out clearly better, since the playouts are few."""
        sketch = Sketch(self.view, self.rng)
        usual = Option("show", sketch.usual_show()) if "show" in self.open else sketch.usual_move()
        legal = [
            Option(name, choice)
            for name in _FIELDS
            if name in self.open
            for choice in self.legal(name, _FIELDS[name])
        ]
        self.rng.shuffle(legal)
        legal.sort(key=lambda option: option == usual)
        # One option stands for all that the Council could not tell apart.
        options = list({self._likeness(option): option for option in legal}.values())
        best, seed = options[0], self.rng.random()
        if options[1:]:
            best = max(
                options, key=lambda option: self._worth(option, seed) + TRUST_IN_HABIT * (option == usual)
            )
        return self.open[best.prompt].reply(**{_FIELDS[best.prompt]: best.choice})

    def _likeness(self, option: Option) -> object:
        prompt, card = option
        if card not in COUNTER:
            return option
        return prompt, kind_of(card), self.exposed(card), self.evacuated(card)

    def _worth(self, option: Option, seed: float) -> float:
        """Each option meets the same luck."""
        rng = Random(seed)
        return fmean(Sketch(self.view, rng).play(option, self.view.asked) for _playout in range(PLAYOUTS))

    def suspicion(self, kind: Kind) -> Callable[[str], float]:
        scores = self._chances(kind)
        if kind == "target" and kind in self.public.placed:
            scores = {
                card: p * CREDIT_FOR_A_BLUFF if self.evacuated(card) else p for card, p in scores.items()
            }
        return lambda card: scores.get(CARDS[card].stops or card, -1.0)

    def _chances(self, kind: Kind) -> dict[str, float]:
        if self.public.players > 2:
            return chances(self.public.deal, self.view.facts, kind)
        # Swaps and the cover break the order of laying, but then every fact is a card that lies face up.
        return {verdict.card: float(verdict.standing != "cleared") for verdict in self.view.verdicts(kind)}

    def technocrats(self) -> Reply:
        """It asks for the likeliest card of the placed kind that is furthest from being known."""
        if "discard" in self.open or not self.public.placed:
            return super().technocrats()
        known = [self._chances(kind) for kind in self.public.placed]
        least_known = min(known, key=lambda scores: max(scores.values()))
        return self.ask(self.best(least_known, least_known.__getitem__))


def reply(view: TableView, prompts: Sequence[Prompt], rng: Random) -> Reply:
    return Master(view, prompts, rng).reply()
