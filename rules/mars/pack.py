"""The content pack: ready characters, quick NPCs and a scenario."""

from importlib.resources import files
from typing import Any, Literal, Self, TypeAlias

from pydantic import Field, field_validator, model_validator

from rules.core import FileModel, _, fold
from rules.mars.characters.character import Ability
from rules.mars.characters.sheets import Level, PackLine, PackName, PackPassage, Sheet, Whole

Era: TypeAlias = Literal["pioneers", "corporations", "megalopolises", "green_mars"]

Backdrop: TypeAlias = Literal["surface", "indoors", "underground", "night", "storm"]
CueKind: TypeAlias = Literal["call", "passive", "stress", "rest", "handout", "enter", "fight"]

ERAS: dict[Era, str] = {
    "pioneers": _("Age of Pioneers"),
    "corporations": _("Age of Corporations"),
    "megalopolises": _("Age of Megalopolises"),
    "green_mars": _("Age of Green Mars"),
}
BACKDROPS: dict[Backdrop, str] = {
    "surface": _("Day"),
    "night": _("Night"),
    "storm": _("Storm"),
    "indoors": _("Indoors"),
    "underground": _("Underground"),
}
PLAYERS = 6
MOST_STRESS_DICE = 6
MOST_NAMED_NPCS = 6
NEAREST_START = 3
FARTHEST_START = 120
STANDARD_PACK = files(__package__).joinpath("pack.toml").read_text(encoding="utf-8")


class Cue(FileModel):
    """One of the GM's tools, filled in beforehand. Each kind reads only the keys that it needs."""

    kind: CueKind
    label: PackName
    text: PackPassage = ""
    ability: Ability = "analysis"
    difficulty: Whole = Field(0, ge=-4, le=2)
    level: Level = 3
    dice: Whole = Field(1, ge=1, le=MOST_STRESS_DICE)
    npcs: list[PackName] = Field([], max_length=MOST_NAMED_NPCS)
    feet: Whole = Field(18, ge=NEAREST_START, le=FARTHEST_START)


class PreparedScene(FileModel):
    """`text` is shown to all. `guide` is for the GM."""

    title: PackName
    text: PackPassage
    guide: PackPassage = ""
    backdrop: Backdrop = "surface"
    cues: list[Cue] = Field([], max_length=8)


_BACKDROPS_OF_THE_SAMPLE = {
    "Ahead of the storm": "storm",
    "Cold air": "indoors",
    "A voice through the dust": "indoors",
    "The hopper pad": "night",
}  # as written


def _hang_backdrops(pack: dict[str, Any]) -> dict[str, Any]:
    """Version 2 gives scenes a backdrop. A room's own copy of the standard pack gets them too."""
    for scene in pack.get("scenes", ()):
        if scene["title"] in _BACKDROPS_OF_THE_SAMPLE and "backdrop" not in map(fold, scene):
            scene["backdrop"] = _BACKDROPS_OF_THE_SAMPLE[scene["title"]]
    return pack


class Pack(FileModel):
    file_kind = _("a Mars content pack")
    upgrades = (_hang_backdrops,)

    title: PackName
    pitch: PackLine = ""
    era: Era = "pioneers"
    ready: list[Sheet] = Field(min_length=PLAYERS, max_length=12)
    npcs: list[Sheet] = Field(min_length=1, max_length=20)
    scenes: list[PreparedScene] = Field([], max_length=20)

    @field_validator("ready")
    @classmethod
    def _keep_their_names(cls, sheets: list[Sheet]) -> list[Sheet]:
        """These are personal names. An NPC may be called by its trade, which is translated."""
        return [sheet.model_copy(update={"name": str(sheet.name)}) for sheet in sheets]

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        for sheets in (self.ready, self.npcs):
            names = [sheet.name for sheet in sheets]
            if twice := next((name for name in names if names.count(name) > 1), None):
                raise ValueError(_("two characters are called {name}", name=twice))
        for cue in (cue for scene in self.scenes for cue in scene.cues):
            if cue.kind in ("enter", "fight") and not cue.npcs:
                raise ValueError(_("the cue “{cue}” names no npcs", cue=cue.label))
            if unknown := next((name for name in cue.npcs if not self.npc(name)), None):
                fault = _("the cue “{cue}” names {name}, who is not among the npcs")
                raise ValueError(fault.fill(cue=cue.label, name=unknown))
        return self

    def npc(self, name: str) -> Sheet | None:
        return next((sheet for sheet in self.npcs if sheet.name.casefold() == name.casefold()), None)
