"""A character's tracks, conditions and Abilities, as both the table and the sheet show them."""

from typing import NamedTuple

from rules.core import Choice, Region, _, capitalised
from rules.mars.characters.character import ABILITIES, Ability, Character
from rules.mars.characters.overrides import tap
from rules.mars.characters.tracks import (
    INCAPACITATION_TRACK,
    STRESS_TRACK,
    TRACKS,
    VITALITY_TRACK,
    Box,
    Marks,
)

_TERMS = {VITALITY_TRACK: ("vitality",), INCAPACITATION_TRACK: ("down",), STRESS_TRACK: ("stress", "impact")}


class Track(NamedTuple):
    css_class: str
    terms: tuple[str, ...]
    title: str
    boxes: list[Box]

    @property
    def marked(self) -> list[str]:
        """The numbers of the marked boxes."""
        return [box.number for box in self.boxes if box.marked]

    @property
    def taps(self) -> list[tuple[Box, Choice]]:
        return [(box, tap(box)) for box in self.boxes]


class Tracks(NamedTuple):
    marks: Marks

    @property
    def rows(self) -> list[Track]:
        boxes = self.marks.boxes
        return [
            Track(track.lower(), _TERMS[track], title, [box for box in boxes if box.track == track])
            for track, title in TRACKS.items()
        ]


class Badge(NamedTuple):
    text: str
    term: str
    alarming: bool


class Tile(NamedTuple):
    ability: Ability
    title: str
    level: int


class Abilities(NamedTuple):
    """Tapping a tile fills in the viewer's own roll, if they are `rollable`."""

    levels: tuple[tuple[Ability, int], ...]
    rollable: bool

    @property
    def tiles(self) -> list[Tile]:
        return [Tile(ability, ABILITIES[ability], level) for ability, level in self.levels]


def tracks(character: Character, id: str = "") -> Region:
    return Region(id, "figures.tracks", Tracks(character.marks))


def conditions(character: Character) -> Region:
    badges = []
    if character.down:
        badges.append(Badge(_("Incapacitated"), "down", True))
    if (cap := character.injury_cap) is not None:
        badges.append(Badge(_("Injured: at most {dice}d", dice=cap), "injured", False))
    if mood := character.mood:
        badges.append(Badge(capitalised(mood), "mood", bool(character.strain)))
    return Region("", "figures.badges", tuple(badges))


def abilities(character: Character, rollable: bool, id: str = "") -> Region:
    return Region(id, "figures.abilities", Abilities(tuple(character.abilities.items()), rollable))
