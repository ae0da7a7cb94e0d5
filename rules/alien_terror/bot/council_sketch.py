"""The Council as the Alien imagines it: who knows what, if each agency has the normal bot's habits."""

from dataclasses import dataclass, field
from random import Random

from rules.alien_terror.cards import DECOYS, SUITS, Kind, kind_of
from rules.alien_terror.state import DISCARDED, IN_HAND, NOT_IN_HAND, Public


@dataclass(slots=True)
class Mind:
    cleared: set[str] = field(default_factory=lambda: set(DECOYS))
    missing: set[str] = field(default_factory=set)

    def suspicion(self, card: str) -> int:
        return 0 if card in self.cleared else 2 if card in self.missing else 1

    def favourites(self, cards: list[str]) -> list[str]:
        most = max(map(self.suspicion, cards))
        return [card for card in cards if self.suspicion(card) == most]

    def hear(self, other: "Mind", cards: list[str]) -> None:
        self.cleared |= other.cleared.intersection(cards)
        self.missing |= other.missing.intersection(cards)


class Council:
    """Each agency goes by the kind of card that it has to match."""

    def __init__(self, public: Public, dealt: dict[Kind, list[str]], rng: Random) -> None:
        self._format = public.format
        self._talks_freely = public.open_talk
        self._dealt = dealt
        self._rng = rng
        self._has_news: set[Kind] = set()
        self.minds = {kind: Mind() for kind in dealt}
        self.defences = list(dealt.get("attack", ()))

    def learn(self, agency: Kind, card: str, found: str, round: int) -> None:
        kind = kind_of(card)
        is_placed = round >= self._format.placed_in[kind]
        for mind in self.minds.values() if self._talks_freely else [self.minds[agency]]:
            if found == DISCARDED or is_placed == (found == IN_HAND):
                mind.cleared.add(card)
            elif found == NOT_IN_HAND:
                mind.missing.add(card)
        if agency == "attack" and kind != "attack":
            self._has_news.add(kind)

    def question(self, placed: list[Kind]) -> str:
        mind = self.minds["attack"]
        order: tuple[Kind, ...] = ("attack", "target", "agent")
        for kind in [kind for kind in order if kind in placed] + ["attack"]:
            favourites = mind.favourites(self._dealt[kind])
            if len(favourites) > 1 and mind.missing.isdisjoint(favourites):
                return self._rng.choice(favourites)
        return self._rng.choice(mind.favourites(self._dealt["target"]))

    def end_meeting(self, round: int) -> None:
        """Only an agency that hears from the Technocrats may answer. Then they must give up a defence."""
        technocrats = self.minds["attack"]
        for kind in self._has_news:
            self.minds[kind].hear(technocrats, self._dealt[kind])
            technocrats.hear(self.minds[kind], self._dealt["attack"])
        self._has_news.clear()
        if len(self.defences) > len(SUITS["attack"]) - round:
            self._rng.shuffle(self.defences)
            self.defences.remove(min(self.defences, key=technocrats.suspicion))

    def end_round(self, round: int) -> None:
        if round in self._format.briefings:
            cleared = set().union(*(mind.cleared for mind in self.minds.values()))
            missing = set().union(*(mind.missing for mind in self.minds.values()))
            self.minds = {kind: Mind(set(cleared), set(missing)) for kind in self.minds}
