"""The cards. Each Alien card that can be stopped has one Council card that stops it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.core import _, sense

Kind: TypeAlias = Literal["agent", "attack", "target"]

ROGUE = "rogue-alien"
DECOY_AGENT = "neadertal"
DECOY_TARGET = "ames-iowa"
DECOYS = (DECOY_AGENT, DECOY_TARGET)

KIND_TITLES: dict[Kind, str] = {"agent": _("Agent"), "attack": _("Attack"), "target": _("Target")}
KIND_PLURALS: dict[Kind, str] = {"agent": _("Agents"), "attack": _("Attacks"), "target": _("Targets")}
_COUNCIL_SUITS: dict[Kind, str] = {
    "agent": _("Infiltrator"),
    "attack": sense("a suit of cards", "Defence"),
    "target": _("Evac zone"),
}
_AGENTS = (
    _("Balroni"),
    _("Ice Miners"),
    _("Hashenda"),
    _("Jakrai"),
    _("Malandroid Army"),
    _("Nonadonu"),
    _("Pultinafore"),
    _("Zaalgi"),
)
_TARGETS = (
    _("Cairo"),
    _("Hong Kong"),
    _("London"),
    _("New York City"),
    _("Rio de Janeiro"),
    _("Rome"),
    _("San Francisco"),
    _("Tokyo"),
)
_DEFENCES = {  # ruling 15
    _("UPO Swarm"): _("Hypersonic Interceptor Drones"),
    _("Deadly Space Virus"): _("Anti-Viral Cocktail"),
    _("Assassination"): _("Sniper No Sniping Team"),
    _("Targeted Solar Flare"): _("Space Mirrors"),
    _("Malevolent AI"): _("Android Data Quarantine"),
    _("Alien Pest Teleportation"): _("Portal Disruptor"),
    _("Stealth Asteroid Strike"): _("Gravity Wave Generator"),
    _("Nanobot Bombers"): _("Defusing Infusion"),
}


@dataclass(frozen=True, slots=True)
class Card:
    """`stops` is the key of the Alien card that a Council card matches, and is empty on Alien cards."""

    key: str
    title: str
    kind: Kind
    stops: str = ""

    @property
    def is_defence(self) -> bool:
        return bool(self.stops) and self.kind == "attack"

    @property
    def suit(self) -> str:
        if self.stops:
            return _COUNCIL_SUITS[self.kind]
        return _("Decoy") if self.key in DECOYS else KIND_TITLES[self.kind]


def _key(title: str) -> str:
    """From the English, which is as printed and never changes (ruling 22)."""
    return title.lower().replace(" ", "-")


def _suit(kind: Kind, titles: Iterable[str]) -> list[Card]:
    return [Card(_key(title), title, kind) for title in titles]


_REAL = [*_suit("agent", _AGENTS), *_suit("attack", tuple(_DEFENCES)), *_suit("target", _TARGETS)]
_COUNCIL = [
    *(Card(f"mole-{_key(title)}", title, "agent", _key(title)) for title in _AGENTS),
    *(Card(_key(title), title, "attack", _key(attack)) for attack, title in _DEFENCES.items()),
    *(Card(f"zone-{_key(title)}", title, "target", _key(title)) for title in _TARGETS),
]
_SPECIAL = [
    Card(ROGUE, _("Rogue Alien"), "agent"),
    Card(DECOY_AGENT, _("Neadertal"), "agent"),
    Card(DECOY_TARGET, _("Ames, Iowa"), "target"),
]

CARDS = {card.key: card for card in (*_REAL, *_SPECIAL, *_COUNCIL)}
COUNTER = {card.stops: card.key for card in _COUNCIL}
KINDS: tuple[Kind, ...] = ("agent", "attack", "target")
SUITS = {kind: [card.key for card in _REAL if card.kind == kind] for kind in KINDS}
_ORDER = {
    card.key: place for place, card in enumerate(sorted(CARDS.values(), key=lambda c: KINDS.index(c.kind)))
}


def title(card: str) -> str:
    return CARDS[card].title


def kind_of(card: str) -> Kind:
    return CARDS[card].kind


def in_order(cards: list[str]) -> list[str]:
    """Sorted as in the card list, so that a position never tells how a card got there."""
    return sorted(cards, key=_ORDER.__getitem__)
