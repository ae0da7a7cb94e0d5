"""Saving all that the GM has prepared as one file, and saving one sheet."""

from collections.abc import Collection, Mapping

from rules.core import XY, Download, Picture, ProseKey
from rules.core.messages import Language
from rules.mars.adventure.scene import Scene
from rules.mars.adventure.tables import Adventure, HandoutTable, MapTable, NpcTable, SceneTable, TokenTable
from rules.mars.characters.character import Character
from rules.mars.characters.sheets import NoteTable, Sheet, sheet_of
from rules.mars.maps.map import FOOT, Map
from rules.mars.pack import Cue
from rules.mars.state import GM
from rules.mars.story.npcs import MOST_NPCS
from rules.mars.table.files import file_text, in_language
from rules.mars.table.words import file_stem
from rules.mars.view import MarsView

NAME = "adventure.zip"


def sheet_download(view: MarsView, key: str, prose: Mapping[ProseKey, str]) -> Download:
    def sheet(language: Language) -> Sheet:
        character = in_language(language, view.sheets[key])
        if not (private := view.confidences.get(key)):
            return sheet_of(character)
        notes = [
            NoteTable(title=language.words(note.title), text=language.words(prose[note.text]))
            for note in private.notes
        ]
        return sheet_of(character, private.trauma, in_language(language, private.disorders), notes)

    return Download(f"{file_stem(view.sheets[key].name) or 'character'}.toml", file_text(sheet))


def download(view: MarsView, prose: Mapping[ProseKey, str]) -> Download:
    """Maps are saved as they stand, but without the crew and what they drew."""
    screen = view.screen
    assert screen
    writer = _Writer(prose, list(screen.lasting_names.values()))
    scenes = [entry.read(screen.pack, prose.__getitem__) for entry in screen.entries]
    npcs = [view.sheets[key] for key in screen.lasting_names]
    cued = {name.casefold() for scene in scenes for cue in scene.cues for name in cue.npcs}
    cued -= {npc.name.casefold() for npc in npcs}
    npcs += [sheet.character() for sheet in screen.pack.npcs if sheet.name.casefold() in cued]
    handouts = [(paper, prose[paper.text]) for paper, _readers in screen.papers]

    def adventure(language: Language) -> Adventure:
        words = language.words
        return Adventure(
            adventure=words(screen.title),
            scenes=[writer.scene(scene) for scene in in_language(language, scenes)],
            npcs=[writer.npc(npc) for npc in in_language(language, npcs[:MOST_NPCS])],
            handouts=[
                HandoutTable(title=words(paper.title), text=words(text), picture=writer.path(paper.picture))
                for paper, text in handouts
            ],
        )

    text = file_text(adventure)
    pictures = {path: picture for picture, path in writer.paths.items()}
    return Download(f"{file_stem(screen.title) or 'adventure'}.zip", text, pictures)


def _in_feet(place: XY) -> tuple[float, float]:
    return place[0] / FOOT, place[1] / FOOT


class _Writer:
    def __init__(self, prose: Mapping[ProseKey, str], lasting_names: Collection[str]) -> None:
        self._prose = prose
        self._numbers = {name: number for number, name in enumerate(lasting_names, 1)}
        self.paths: dict[Picture, str] = {}

    def path(self, picture: Picture) -> str:
        return picture and self.paths.setdefault(picture, f"pictures/{len(self.paths) + 1}.jpg")

    def scene(self, scene: Scene) -> SceneTable:
        return SceneTable(
            title=scene.title,
            text=scene.text,
            guide=scene.guide,
            backdrop=scene.backdrop,
            picture=self.path(scene.picture),
            map=self._map(scene.map) if scene.map else None,
            cues=[Cue(**dict(cue)) for cue in scene.cues],
        )

    def _map(self, the_map: Map) -> MapTable:
        return MapTable(
            picture=self.path(the_map.picture),
            width=the_map.width / FOOT,
            height=the_map.height / FOOT,
            square=the_map.square,
            fog=the_map.fog,
            start=_in_feet(the_map.start),
            tokens=[
                TokenTable(npc=self._numbers[name], at=_in_feet(token.at), unseen=token.unseen)
                for name, token in the_map.tokens.items()
                if name in self._numbers
            ],
            lines=[
                [_in_feet(place) for place in stroke.points] for stroke in the_map.strokes if stroke.by == GM
            ],
        )

    def npc(self, npc: Character) -> NpcTable:
        description = self._prose[npc.description] if npc.description else ""
        return NpcTable(**dict(sheet_of(npc)), description=description, portrait=self.path(npc.portrait))
