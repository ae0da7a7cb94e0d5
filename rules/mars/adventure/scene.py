"""A prepared scene, and its entry in the GM's list."""

from collections.abc import Callable
from typing import Self

from rules.core import Model, Picture, ProseKey, SavedText, once_per_object
from rules.mars.characters.character import Ability
from rules.mars.maps.map import Map
from rules.mars.pack import Backdrop, Cue, CueKind, Pack

MOST_SCENES = 100
MOST_CUES = 12
LONGEST_GUIDE = 6000


class SceneCue(Model):
    """A file's `Cue` as a campaign holds it, so that the sample's words stay messages."""

    kind: CueKind
    label: SavedText
    text: SavedText
    ability: Ability
    difficulty: int
    level: int
    dice: int
    npcs: list[SavedText]
    feet: int

    @classmethod
    def of(cls, cue: Cue) -> Self:
        return cls(**dict(cue))


class Scene(Model):
    """A `map` takes the stage, and otherwise a `picture` takes the backdrop's place."""

    title: SavedText
    text: SavedText = ""
    guide: SavedText = ""
    backdrop: Backdrop = "surface"
    picture: Picture = ""
    map: Map | None = None
    cues: list[SceneCue] = []


@once_per_object
def samples(pack: Pack) -> list[Scene]:
    """Rooms share these, so they must not be changed."""
    return [
        Scene(
            title=one.title,
            text=one.text,
            guide=one.guide,
            backdrop=one.backdrop,
            cues=[SceneCue.of(cue) for cue in one.cues],
        )
        for one in pack.scenes
    ]


class Entry(Model):
    """Every step stores the whole state, so it holds only the scenes that are in use. A scene is in one of:

    sample: its place in the room's pack, until it is edited.
    kept: its JSON, while it is put away.
    scene: here.

    An `improvised` one was set without being prepared, and so is no part of the running order.
    """

    key: str
    title: SavedText
    improvised: bool = False
    sample: int | None = None
    kept: ProseKey = ""
    scene: Scene | None = None

    def at_hand(self, pack: Pack) -> Scene | None:
        return self.scene if self.sample is None else samples(pack)[self.sample]

    def read(self, pack: Pack, prose: Callable[[ProseKey], str]) -> Scene:
        return self.at_hand(pack) or Scene.model_validate_json(prose(self.kept))
