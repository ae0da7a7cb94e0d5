"""A character sheet as a TOML file."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field, field_validator

from rules.core import TRANSLATED, FileModel, _, fold, joined
from rules.mars.characters import character as rules
from rules.mars.characters.character import Ability, Character, Disorder, Specialty, Suit, Weapon
from rules.mars.characters.tracks import INCAPACITATION, STRESS_BOXES, VITALITY

MOST_PAPERS = 30
LONGEST_TEXT = 3000
_CONTROL = "Cc"  # as written


def _no_flags(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(_("give a whole number, not {given}", given=str(value).lower()))
    return value


def _printable(text: str) -> str:
    if any(unicodedata.category(char) == _CONTROL and char not in "\n\t" for char in text):
        raise ValueError(_("remove the control characters"))
    return text


def _one_line(text: str) -> str:
    return re.sub(r"\s+", " ", _printable(text))


def _stress_box(value: Any) -> str:
    box = re.sub(r"\s*[-–_]\s*", "-", str(value).strip())
    if box not in STRESS_BOXES:
        boxes = joined(", ", STRESS_BOXES)
        raise ValueError(_("the Stress boxes are {boxes}, not {given}", boxes=boxes, given=ascii(value)[:20]))
    return box


Whole: TypeAlias = Annotated[int, BeforeValidator(_no_flags)]
Level: TypeAlias = Annotated[Whole, Field(ge=0, le=rules.HIGHEST_ABILITY)]
Name: TypeAlias = Annotated[
    str, Field(min_length=1, max_length=rules.LONGEST_NAME), AfterValidator(_one_line)
]
Line: TypeAlias = Annotated[str, Field(max_length=rules.LONGEST_LINE), AfterValidator(_one_line)]
Printable: TypeAlias = Annotated[str, AfterValidator(_printable)]
Passage: TypeAlias = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(_printable)]
PackName: TypeAlias = Annotated[Name, TRANSLATED]
PackLine: TypeAlias = Annotated[Line, TRANSLATED]
PackPassage: TypeAlias = Annotated[Passage, TRANSLATED]


class AbilitiesTable(FileModel):
    """The quickstart also calls Scholarship "Erudition", and Body "Physical"."""

    scholarship: Level = Field(validation_alias=AliasChoices("scholarship", "erudition"))
    analysis: Level
    interaction: Level
    tech: Level
    body: Level = Field(validation_alias=AliasChoices("body", "physical"))
    combat: Level


class SpecialtyTable(FileModel):
    name: PackName
    ability: Ability


class WeaponTable(FileModel):
    name: PackName = rules.UNARMED
    damage: Whole = Field(0, ge=0, le=rules.HEAVIEST_WEAPON)
    ranged: bool | None = None

    def weapon(self) -> Weapon:
        ranged = rules.sounds_ranged(self.name, self.damage) if self.ranged is None else self.ranged
        return Weapon(name=self.name, damage=self.damage, ranged=ranged)


class TracksTable(FileModel):
    vitality: list[Whole] = Field([], max_length=len(VITALITY))
    incapacitation: Whole = Field(0, ge=0, le=INCAPACITATION)
    stress: list[Annotated[str, BeforeValidator(_stress_box)]] = Field([], max_length=len(STRESS_BOXES))
    strain: Literal["steady", "adrenaline", "on_edge"] = "steady"
    trauma: Whole = Field(0, ge=0, le=rules.MOST_TRAUMA)

    @field_validator("vitality")
    @classmethod
    def _boxes_exist(cls, marked: list[int]) -> list[int]:
        for number in marked:
            if marked.count(number) > VITALITY.count(number):
                raise ValueError(
                    _("no box is left for {number}; the track is 1, 2, 2, 3, 3, 4, 5, 6", number=number)
                )
        return sorted(marked)

    @field_validator("stress")
    @classmethod
    def _checked_once(cls, boxes: list[str]) -> list[str]:
        if len(set(boxes)) < len(boxes):
            raise ValueError(_("a box is given twice"))
        return sorted(boxes)


class DisorderTable(FileModel):
    name: Line = Field(min_length=1)
    severity: Whole = Field(ge=1, le=len(rules.SEVERITIES))


class NoteTable(FileModel):
    title: Name
    text: Passage = ""


class Sheet(FileModel):
    file_kind = _("a Mars character sheet")

    name: PackName
    concept: PackLine = ""
    suit: Suit = "grey"
    abilities: AbilitiesTable
    specialties: list[SpecialtyTable] = Field([], max_length=rules.MOST_SPECIALTIES)
    expertise: dict[Name, Annotated[Whole, Field(ge=0, le=rules.HIGHEST_EXPERTISE)]] = Field(
        {}, max_length=rules.MOST_FIELDS
    )
    weapon: WeaponTable = WeaponTable()
    tracks: TracksTable = TracksTable()
    disorders: list[DisorderTable] = Field([], max_length=rules.MOST_DISORDERS)
    notes: list[NoteTable] = Field([], max_length=MOST_PAPERS)

    @field_validator("expertise", mode="before")
    @classmethod
    def _fields_given_once(cls, table: Any) -> Any:
        names = [fold(name) for name in table] if isinstance(table, dict) else []
        if len(set(names)) < len(names):
            raise ValueError(_("a field is given twice"))
        return table

    def character(self) -> Character:
        made = Character(
            name=self.name,
            concept=self.concept,
            suit=self.suit,
            abilities={ability: getattr(self.abilities, ability) for ability in rules.ABILITIES},
            specialties=[Specialty(name=one.name, ability=one.ability) for one in self.specialties],
            weapon=self.weapon.weapon(),
            wounds=self.tracks.vitality,
            incapacitation=self.tracks.incapacitation,
            stress=self.tracks.stress,
        )
        made.strain = max(rules.STRAINS.index(self.tracks.strain), made.strain_on_track)
        for field, level in self.expertise.items():
            made.set_expertise(field, level)
        return made


def sheet_of(
    character: Character, trauma: int = 0, disorders: Sequence[Disorder] = (), notes: Sequence[NoteTable] = ()
) -> Sheet:
    written = character.model_dump(
        include={"name", "concept", "suit", "abilities", "specialties", "expertise", "weapon"}
    )
    written["tracks"] = {
        "vitality": character.wounds,
        "incapacitation": character.incapacitation,
        "stress": character.stress,
        "strain": rules.STRAINS[character.strain],
        "trauma": trauma,
    }
    return Sheet.model_validate(
        written | {"disorders": [one.model_dump() for one in disorders], "notes": notes}
    )
