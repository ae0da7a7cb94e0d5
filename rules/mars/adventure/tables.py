"""An adventure as a TOML file. Lengths are in feet, and a picture is its path in the zip."""

from typing import Annotated, Self, TypeAlias

from pydantic import Field, field_validator, model_validator

from rules.core import FileModel, Fog, _
from rules.mars.adventure.scene import LONGEST_GUIDE, MOST_CUES, MOST_SCENES
from rules.mars.characters.sheets import Name, Passage, Printable, Sheet, Whole
from rules.mars.maps.map import LONGEST_SIDE, WIDEST_SQUARE
from rules.mars.maps.marking import GMS_INK
from rules.mars.maps.places import MOST_POINTS
from rules.mars.pack import Backdrop, Cue
from rules.mars.story.npcs import MOST_NPCS
from rules.mars.story.papers import MOST_HANDOUTS

LONGEST_FOG = 3000

Feet: TypeAlias = Annotated[float, Field(ge=0, le=LONGEST_SIDE)]
Place: TypeAlias = tuple[Feet, Feet]
Path: TypeAlias = Annotated[str, Field(max_length=200)]
Line: TypeAlias = Annotated[list[Place], Field(min_length=1, max_length=MOST_POINTS)]


class TokenTable(FileModel):
    """`npc` counts the file's NPCs, from 1."""

    npc: Whole = Field(ge=1)
    at: Place
    unseen: bool = False


class MapTable(FileModel):
    """A picture gives its own height. `fog` is "all", or else as the table wrote it."""

    picture: Path = ""
    width: Feet = Field(ge=0.1)
    height: Feet = Field(90, ge=0.1)
    square: Whole = Field(0, ge=0, le=WIDEST_SQUARE)
    fog: str = Field("", max_length=LONGEST_FOG)
    start: Place = (0, 0)
    tokens: list[TokenTable] = Field([], max_length=MOST_NPCS)
    lines: list[Line] = Field([], max_length=GMS_INK.points)

    @field_validator("fog")
    @classmethod
    def _opens(cls, fog: str) -> str:
        try:
            Fog.load("" if fog == "all" else fog)
        except ValueError:
            raise ValueError(_("give “all”, or leave it as it was saved")) from None
        return fog


class SceneTable(FileModel):
    title: Name
    text: Passage = ""
    guide: Printable = Field("", max_length=LONGEST_GUIDE)
    backdrop: Backdrop = "surface"
    picture: Path = ""
    map: MapTable | None = None
    cues: list[Cue] = Field([], max_length=MOST_CUES)


class NpcTable(Sheet):
    description: Passage = ""
    portrait: Path = ""


class HandoutTable(FileModel):
    title: Name
    text: Passage = ""
    picture: Path = ""


class Adventure(FileModel):
    """`adventure` is its title."""

    file_kind = _("a Mars adventure")

    adventure: Name
    scenes: list[SceneTable] = Field([], max_length=MOST_SCENES)
    npcs: list[NpcTable] = Field([], max_length=MOST_NPCS)
    handouts: list[HandoutTable] = Field([], max_length=MOST_HANDOUTS)

    @model_validator(mode="after")
    def _tokens_have_npcs(self) -> Self:
        for scene in self.scenes:
            if scene.map and any(token.npc > len(self.npcs) for token in scene.map.tokens):
                fault = _("the map of “{scene}” has a token for an NPC that is not in the file")
                raise ValueError(fault.fill(scene=scene.title))
        return self
