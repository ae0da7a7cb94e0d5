"""The normal bot: rules of thumb, and all that its notebook can deduce."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from rules.alien_terror.bot import advice
from rules.alien_terror.cards import CARDS, COUNTER, DECOYS, ROGUE, Kind, kind_of
from rules.alien_terror.state import (
    ALIEN,
    IN_HAND,
    INFILTRATORS,
    PEACEKEEPERS,
    TECHNOCRATS,
)
from rules.alien_terror.view import TableView
from rules.core import OneOf, Prompt, Reply

_WEIGHTS = {"cleared": 0.0, "possible": 1.0, "likely": 4.0, "certain": 20.0}
BLUFF = 0.3


class Bot:
    def __init__(self, view: TableView, prompts: Sequence[Prompt], rng: Random) -> None:
        self.view, self.public, self.rng = view, view.public, rng
        self.open = {prompt.name: prompt for prompt in prompts}

    def reply(self) -> Reply:
        if tell := self.open.get("tell"):
            return tell.reply(fact=self.legal("tell", "fact")[0]).because(advice.SHARE)
        for name in ("ready", "share", "respond"):
            if name in self.open:
                return self.open[name].reply().because(advice.READY if name == "ready" else advice.SHARE)
        roles = {
            ALIEN: self.alien,
            INFILTRATORS: self.infiltrators,
            TECHNOCRATS: self.technocrats,
            PEACEKEEPERS: self.peacekeepers,
        }
        return roles[str(self.view.viewer)]()

    def legal(self, prompt: str, field: str = "card") -> list[str]:
        return self.open[prompt].field(field, OneOf).legal

    def best(self, cards: Iterable[str], score: Callable[[str], float]) -> str:
        """Ties fall at random, so that the card order gives nothing away."""
        return max(cards, key=lambda card: (score(card), self.rng.random()))

    def suspicion(self, kind: Kind) -> Callable[[str], float]:
        """Scores an Alien card, or the Council card that stops it. Breached cards score lowest."""
        weights = {verdict.card: _WEIGHTS[verdict.standing] for verdict in self.view.verdicts(kind)}
        return lambda card: weights.get(CARDS[card].stops or card, -1.0)

    def discard_least(self, kind: Kind) -> Reply:
        score = self.suspicion(kind)
        card = self.best(self.legal("discard"), lambda card: -score(card))
        return self.open["discard"].reply(card=card).because(advice.council_discard(self.view, card))

    def alien(self) -> Reply:
        if "show" in self.open:
            card = self.best(self.legal("show"), self.harmlessness)
            why = advice.show(card, len(self.legal("show")) > 1, bool(self.harmlessness(card)))
            return self.open["show"].reply(card=card).because(why)
        if "place" in self.open:
            bluffing = self.rng.random() < BLUFF
            card = self.best(
                self.legal("place"), lambda c: (self.evacuated(c) == bluffing) - 2 * (c == ROGUE)
            )
            return self.open["place"].reply(card=card).because(advice.place(card, self.evacuated(card)))
        if "swap" in self.open and self.evacuated(self.view.plot["target"]) and self.rng.random() > BLUFF:
            card = self.best(self.legal("swap"), lambda c: not self.evacuated(c))
            return self.open["swap"].reply(card=card).because(advice.swap(card))
        if "cover" in self.open:
            return self.open["cover"].sample(self.rng).because(advice.COVER)
        card = self.best(self.legal("discard"), self.spareness)
        return self.open["discard"].reply(card=card).because(advice.alien_discard(card, self.exposed(card)))

    def evacuated(self, card: str) -> bool:
        return COUNTER.get(card) in self.public.zones

    def exposed(self, card: str) -> bool:
        placed_in = self.public.format.placed_in[kind_of(card)]
        return any(f.card == card and f.found == IN_HAND and f.round >= placed_in for f in self.view.facts)

    def harmlessness(self, card: str) -> float:
        """Showing a card whose kind is not yet placed proves nothing, and one already seen adds nothing."""
        return kind_of(card) not in self.view.plot or card in DECOYS or self.exposed(card)

    def spareness(self, card: str) -> float:
        """Targets are kept for the last choice; cards that the Council has cleared cost nothing to lose."""
        if card in DECOYS:
            return 3 if self.public.players > 2 else -1
        if self.public.players == 2:
            return self.evacuated(card)
        return 2 * self.exposed(card) + (kind_of(card) != "target") + 1.2 * self.rng.random()

    def infiltrators(self) -> Reply:
        if "third_zone" in self.open:
            zone = self.best(self.legal("third_zone", "zone"), self.suspicion("target"))
            return self.open["third_zone"].reply(zone=zone).because(advice.evacuate(zone))
        if "discard" in self.open:
            return self.discard_least("agent")
        score = self.suspicion("agent")
        if "recall" in self.open and self.public.last_round:
            wanted = self.best(self.legal("recall", "back"), score)
            if score(wanted) > max(map(score, self.view.hand)):
                return (
                    self.open["recall"]
                    .reply(back=wanted, card=self.view.hand[0])
                    .because(advice.recall(wanted))
                )
        category = {"kind": "agent"} if self.public.spy_by_category else {}
        return self.open["spy"].reply(**category).because(advice.SPY)

    def technocrats(self) -> Reply:
        if "discard" in self.open:
            return self.discard_least("attack")
        # Only a kind that is already placed can be narrowed down, and their own comes first.
        order: tuple[Kind, ...] = ("attack", "target", "agent")
        for kind in [kind for kind in order if kind in self.public.placed] + ["attack"]:
            verdicts = self.view.verdicts(kind)
            unknown = [verdict.card for verdict in verdicts if verdict.standing == "possible"]
            if unknown and not any(verdict.standing == "likely" for verdict in verdicts):
                return self.ask(self.rng.choice(unknown))
        return self.ask(self.best(self.public.deal.cards("target"), self.suspicion("target")))

    def ask(self, card: str) -> Reply:
        return (
            self.open["ask"].reply(card=card).because(advice.ask(card, kind_of(card) in self.public.placed))
        )

    def peacekeepers(self) -> Reply:
        score, zones = self.suspicion("target"), self.public.zones
        new = self.best(self.view.hand, score)
        unseen = "look" in self.open and self.open["look"].field("slot", OneOf).default
        turns_after = self.public.format.rounds - self.public.round
        if unseen and turns_after >= 2 - len(zones) and not self.public.last_round:
            return self.open["look"].reply().because(advice.LOOK)
        if "evacuate" in self.open:
            return self.open["evacuate"].reply(zone=new).because(advice.evacuate(new))
        old = self.best(zones, lambda zone: -score(zone))
        exchange = self.open["exchange"].reply(old=old, zone=new)
        exchange = exchange.because(advice.exchange(old, new, is_better=score(new) > score(old)))
        # The Alien chose after seeing the zones, so an even trade is made at random.
        if score(new) > score(old) or (score(new) == score(old) and self.rng.random() > BLUFF):
            return exchange
        if "hold" in self.open:
            return self.open["hold"].reply().because(advice.HOLD)
        if "look" in self.open:
            return self.open["look"].sample(self.rng).because(advice.WAIT)
        return exchange
