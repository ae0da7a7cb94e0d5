"""The forms that the standard pack's names take in a sentence, each a message of its own.

No rule gives another language's article, case or plural. Other packs' names go into sentences unchanged.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from rules.core import Phrase, fold, plural, sense

Form = TypeVar("Form")

SUBJECTS = {
    "leader": sense("subject", "the Leader"),
    "trooper": sense("subject", "the Trooper"),
    "gunner": sense("subject", "the Gunner"),
    "marksman": sense("subject", "the Marksman"),
    "breacher": sense("subject", "the Breacher"),
    "bulwark": sense("subject", "the Bulwark"),
    "medic": sense("subject", "the Medic"),
    "grenadier": sense("subject", "the Grenadier"),
    "sapper": sense("subject", "the Sapper"),
    "commando": sense("subject", "the Commando"),
}
OBJECTS = {
    "leader": sense("object", "the Leader"),
    "trooper": sense("object", "the Trooper"),
    "gunner": sense("object", "the Gunner"),
    "marksman": sense("object", "the Marksman"),
    "breacher": sense("object", "the Breacher"),
    "bulwark": sense("object", "the Bulwark"),
    "medic": sense("object", "the Medic"),
    "grenadier": sense("object", "the Grenadier"),
    "sapper": sense("object", "the Sapper"),
    "commando": sense("object", "the Commando"),
}

AT = {
    "core": sense("place_at", "Core"),
    "gate": sense("place_at", "Gate {letter}"),
    "approach": sense("place_at", "Approach {letter}"),
    "entrance": sense("place_at", "Entrance {letter}"),
}
TO = {
    "core": sense("place_to", "Core"),
    "gate": sense("place_to", "Gate {letter}"),
    "approach": sense("place_to", "Approach {letter}"),
    "entrance": sense("place_to", "Entrance {letter}"),
}

COUNTED: dict[str, Callable[[int, str], str]] = {
    "mite": lambda count, spelt: plural("one Mite", "{number} Mites", count, number=spelt),
    "stalker": lambda count, spelt: plural("one Stalker", "{number} Stalkers", count, number=spelt),
    "ravager": lambda count, spelt: plural("one Ravager", "{number} Ravagers", count, number=spelt),
    "drone": lambda count, spelt: plural("one Drone", "{number} Drones", count, number=spelt),
    "strider": lambda count, spelt: plural("one Strider", "{number} Striders", count, number=spelt),
    "juggernaut": lambda count, spelt: plural("one Juggernaut", "{number} Juggernauts", count, number=spelt),
}


def of(name: str, forms: Mapping[str, Form]) -> Form | None:
    """Only the standard pack's names are messages. Another pack's "Gunner" is its author's own word."""
    return forms.get(fold(name)) if isinstance(name, Phrase) else None
