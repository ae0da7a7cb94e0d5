"""The cards. Each Alien card that can be stopped has one Council card that stops it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["agent", "attack", "target"]

ROGUE = "rogue-alien"
DECOY_AGENT = "neadertal"
DECOY_TARGET = "ames-iowa"
DECOYS = (DECOY_AGENT, DECOY_TARGET)

_AGENTS = (
    "Balroni", "Ice Miners", "Hashenda", "Jakrai", "Malandroid Army", "Nonadonu", "Pultinafore", "Zaalgi",
)  # fmt: skip
_TARGETS = (
    "Cairo", "Hong Kong", "London", "New York City", "Rio de Janeiro", "Rome", "San Francisco", "Tokyo",
)  # fmt: skip
_DEFENCES = {  # ruling 15
    "UPO Swarm": "Hypersonic Interceptor Drones",
    "Deadly Space Virus": "Anti-Viral Cocktail",
    "Assassination": "Sniper No Sniping Team",
    "Targeted Solar Flare": "Space Mirrors",
    "Malevolent AI": "Android Data Quarantine",
    "Alien Pest Teleportation": "Portal Disruptor",
    "Stealth Asteroid Strike": "Gravity Wave Generator",
    "Nanobot Bombers": "Defusing Infusion",
}


@dataclass(frozen=True, slots=True)
class Card:
    """`stops` is the key of the Alien card that a Council card matches, and is empty on Alien cards."""

    key: str
    title: str
    kind: Kind
    stops: str = ""


def _key(title: str) -> str:
    return title.lower().replace(" ", "-")


def _suit(kind: Kind, titles: tuple[str, ...]) -> list[Card]:
    return [Card(_key(title), title, kind) for title in titles]


_REAL = [*_suit("agent", _AGENTS), *_suit("attack", tuple(_DEFENCES)), *_suit("target", _TARGETS)]
_COUNCIL = [
    *(Card(f"mole-{_key(title)}", title, "agent", _key(title)) for title in _AGENTS),
    *(Card(_key(title), title, "attack", _key(attack)) for attack, title in _DEFENCES.items()),
    *(Card(f"zone-{_key(title)}", title, "target", _key(title)) for title in _TARGETS),
]
_SPECIAL = [
    Card(ROGUE, "Rogue Alien", "agent"),
    Card(DECOY_AGENT, "Neadertal", "agent"),
    Card(DECOY_TARGET, "Ames, Iowa", "target"),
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
