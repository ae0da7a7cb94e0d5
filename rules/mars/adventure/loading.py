"""Loading an adventure, or a content pack, into a running room. It adds to what is there."""

import re
from collections.abc import Mapping

from rules.core import (
    XY,
    Answer,
    Bundle,
    Flag,
    Fog,
    Illegal,
    Malformed,
    Picture,
    Prompt,
    Seat,
    Turn,
    _,
    answers,
    listed,
    plural,
    read_file,
    sentences,
)
from rules.core.files import LARGEST_BUNDLED_TEXT
from rules.mars.adventure import library
from rules.mars.adventure.bench import put_sample_away
from rules.mars.adventure.mapping import height_of
from rules.mars.adventure.scene import Scene, SceneCue
from rules.mars.adventure.shelves import open_item
from rules.mars.adventure.tables import Adventure, MapTable, NpcTable, SceneTable
from rules.mars.maps.map import FOOT, LONGEST_SIDE, Map, Stroke, Token
from rules.mars.maps.marking import GMS_INK
from rules.mars.pack import Pack
from rules.mars.state import GM, Campaign, Paper
from rules.mars.story import npcs, papers
from rules.mars.table.controls import GmTools, tool

_LOAD = tool(
    "load_adventure",
    _("Load an adventure"),
    [Bundle("file", _("Adventure or content pack")), Flag("instead", _("Put the sample away"), default=True)],
    help=_("It is added to what you have, and the players see none of it."),
    button=_("Load"),
)
_READY_CHARACTERS = re.compile(r"^[ \t]*(\[\[[ \t]*ready|ready[ \t]*=)", re.IGNORECASE | re.MULTILINE)


def _read(text: str) -> tuple[Adventure, bool]:
    """And whether it was a content pack."""
    try:
        return read_file(text, Adventure, LARGEST_BUNDLED_TEXT), False
    except Malformed:
        if not _READY_CHARACTERS.search(text):
            raise
    pack = read_file(text, Pack)
    scenes = [SceneTable(**dict(scene)) for scene in pack.scenes]
    return Adventure(
        adventure=pack.title, scenes=scenes, npcs=[NpcTable(**dict(npc)) for npc in pack.npcs]
    ), True


class _Reader:
    """What the GM already has, to the letter, is not added again."""

    def __init__(self, state: Campaign, pictures: Mapping[str, Picture], turn: Turn) -> None:
        self._state = state
        self._pictures = pictures
        self._turn = turn
        self._cast: list[str] = []
        self.missing: dict[str, None] = {}

    def add(self, adventure: Adventure) -> None:
        state, turn = self._state, self._turn
        for npc in adventure.npcs:
            self._cast.append(self._npc(npc))
        for table in adventure.handouts:
            paper = Paper(title=table.title, text=turn.keep(table.text), picture=self._picture(table.picture))
            papers.file_away(state, GM, paper)
        known = [_essence(entry.read(state.pack, turn.read)) for entry in library.entries(state)]
        for scene in map(self._scene, adventure.scenes):
            if _essence(scene) not in known:
                library.add(state, scene)

    def _picture(self, path: str) -> Picture:
        if path and path not in self._pictures:
            self.missing[path] = None
        return self._pictures.get(path, "")

    def _npc(self, table: NpcTable) -> str:
        npc = table.character()
        npc.description = self._turn.keep(table.description) if table.description else ""
        npc.portrait = self._picture(table.portrait)
        twins = (key for key, one in self._state.screen.npcs.items() if one == npc and key not in self._cast)
        return next(twins, None) or npcs.add(self._state, npc)

    def _scene(self, table: SceneTable) -> Scene:
        return Scene(
            title=table.title,
            text=table.text,
            guide=table.guide,
            backdrop=table.backdrop,
            picture=self._picture(table.picture),
            map=self._map(table.map, table.title) if table.map else None,
            cues=[SceneCue.of(cue) for cue in table.cues],
        )

    def _map(self, table: MapTable, title: str) -> Map:
        picture = self._picture(table.picture)
        width = round(table.width * FOOT)
        height = height_of(picture, width) if picture else round(table.height * FOOT)
        the_map = Map(
            picture=picture,
            width=width,
            height=min(height, LONGEST_SIDE * FOOT),
            square=table.square,
            start=(0, 0),
        )

        def place(feet: tuple[float, float]) -> XY:
            return the_map.within(feet[0] * FOOT, feet[1] * FOOT)

        the_map.start = place(table.start)
        for token in table.tokens:
            name = self._state.screen.lasting_name(self._cast[token.npc - 1])
            the_map.tokens[name] = Token(at=place(token.at), unseen=token.unseen)
        the_map.strokes = [
            Stroke(by=GM, points=tuple(place(point) for point in line)) for line in table.lines
        ]
        if not GMS_INK.covers(the_map, [stroke.points for stroke in the_map.strokes]):
            raise Illegal(_("The map of “{scene}” has more drawn on it than a pen holds.", scene=title))
        if table.fog == "all" or (table.fog and table.picture and not picture):
            the_map.cover()
        elif table.fog:
            the_map.fog = _on_the_map(Fog.load(table.fog), the_map).save()
        return the_map


def _on_the_map(fog: Fog, the_map: Map) -> Fog:
    whole = Fog.over(the_map.lattice.columns, the_map.lattice.rows)
    return Fog(tuple(row & inside for row, inside in zip(fog.rows, whole.rows, strict=True)))


def _essence(scene: Scene) -> object:
    """Without the marks of play on its map."""
    return scene.model_copy(update={"map": None}), scene.map and (scene.map.picture, scene.map.width)


def _counts(state: Campaign) -> tuple[int, int, int]:
    return len(library.entries(state)), len(state.screen.npcs), len(state.desks[GM].notes)


class Loading(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        return [_LOAD] if state.screen.bench and not open_item(state) else []

    @answers("load_adventure")
    def load(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        text, pictures = answer.values["file"]
        adventure, was_a_pack = _read(text)
        if answer.flag("instead"):
            put_sample_away(state)
        if not library.entries(state):
            state.screen.title = adventure.adventure
        before = _counts(state)
        reader = _Reader(state, pictures, turn)
        reader.add(adventure)
        scenes, cast, handouts = (now - then for now, then in zip(_counts(state), before, strict=True))
        added = [
            plural("{count} scene", "{count} scenes", scenes),
            plural("{count} NPC", "{count} NPCs", cast),
            plural("{count} handout", "{count} handouts", handouts),
        ]
        news = [_("“{title}” adds {things}.", title=adventure.adventure, things=listed(added))]
        if was_a_pack:
            news.append(_("A pack’s ready characters come only with a new game."))
        if reader.missing:
            news.append(
                _("These pictures were not in the file: {paths}.", paths=listed(list(reader.missing)[:5]))
            )
        turn.say(sentences(*news), to=[GM])
