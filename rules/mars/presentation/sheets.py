"""The Sheets tab: the one that the viewer has open, and for a player the rest of the crew's."""

from typing import NamedTuple

from rules.core import Region, Setting, _
from rules.mars.characters.character import ABILITIES, Ability, Character, field_title
from rules.mars.presentation import figures
from rules.mars.presentation.folds import folded, folded_together
from rules.mars.presentation.journal import journal
from rules.mars.presentation.papers import notebook
from rules.mars.table import telling
from rules.mars.view import Confidences, MarsView

_OVERRIDES = ("heal", "strain", "trauma", "set_disorder", "bank")
_EDITS = (
    "rename", "describe", "set_ability", "add_specialty", "drop_specialty", "set_expertise", "weapon", "lock",
    "unlock", "retire",
)  # fmt: skip


class Head(NamedTuple):
    name: str
    concept: str
    suit: str
    portrait: str
    locked: bool


class Chip(NamedTuple):
    """A Specialty. `skill` is its value in the viewer's own roll."""

    name: str
    ability: str
    skill: str


class Traits(NamedTuple):
    specialties: tuple[tuple[Ability, str], ...]
    expertise: tuple[tuple[str, int], ...]
    weapon: str
    damage: int
    ranged: bool
    rollable: bool

    @property
    def chips(self) -> list[Chip]:
        return [
            Chip(name, ABILITIES[ability], f"{ability}-{place}")
            for place, (ability, name) in enumerate(self.specialties)
        ]

    @property
    def fields(self) -> list[tuple[str, int]]:
        return [(field_title(field), level) for field, level in self.expertise]


class Ailment(NamedTuple):
    name: str
    grade: str
    severity: int


class Confided(NamedTuple):
    trauma: int
    disorders: tuple[Ailment, ...]


def regions(view: MarsView, setting: Setting) -> list[Region]:
    stack = [setting.forms["open"].region] if "open" in setting.forms else []
    stack.append(journal(view, setting, view.open_sheet if view.screen else view.viewer))
    if view.open_sheet:
        stack.append(_open_sheet(view, setting))
    elif view.viewer in view.confidences:
        stack.append(Region("own-notes", "sheets.only_notes", inner=notebook(view, setting, view.viewer)))
    stack += folded(setting, "ask_first")
    if not view.screen:
        stack += [
            Region(f"sheet-{key}", "sheets.other", character.name, _sheet(view, setting, key))
            for key, character in view.sheets.items()
            if key != view.open_sheet
        ]
    if not view.sheets:
        stack.append(Region("no-sheets", "sheets.none_yet"))
    return [Region("", "sheets.stack", inner=tuple(stack), is_list=True)]


def _open_sheet(view: MarsView, setting: Setting) -> Region:
    key = view.open_sheet
    parts = (
        *_sheet(view, setting, key),
        *folded(setting, f"portrait.{key}"),
        *folded_together(setting, "edits-1", _("Override a track"), [f"{name}.{key}" for name in _OVERRIDES]),
        *folded_together(setting, "edits-2", _("Edit the sheet"), [f"{name}.{key}" for name in _EDITS]),
    )
    return Region(f"sheet-{key}", "sheets.open", f"{setting.here}/download/{key}.toml", parts)


def _sheet(view: MarsView, setting: Setting, key: str) -> tuple[Region, ...]:
    character = view.sheets[key]
    rollable = key == view.viewer
    head = Head(
        character.name,
        character.concept,
        character.suit,
        setting.picture(character.portrait, "small"),
        character.locked,
    )
    override = setting.forms.get(f"track.{key}")
    parts = (
        Region(f"head-{key}", "sheets.head", head, (figures.conditions(character),)),
        figures.abilities(character, rollable, f"abilities-{key}"),
        override.region if override else figures.tracks(character, f"tracks-{key}"),
        Region(f"traits-{key}", "sheets.traits", _traits(character, rollable)),
    )
    if private := view.confidences.get(key):
        return *parts, Region(
            telling.confidences(key), "sheets.confided", _confided(private), notebook(view, setting, key)
        )
    return parts


def _traits(character: Character, rollable: bool) -> Traits:
    weapon = character.weapon
    expertise = tuple(character.expertise.items())
    return Traits(character.specialty_names, expertise, weapon.title, weapon.damage, weapon.ranged, rollable)


def _confided(private: Confidences) -> Confided:
    return Confided(
        private.trauma, tuple(Ailment(one.name, one.grade, one.severity) for one in private.disorders)
    )
