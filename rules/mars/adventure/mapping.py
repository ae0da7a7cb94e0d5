"""Giving a scene its map."""

from rules.core import (
    Answer,
    Flag,
    Illegal,
    Number,
    Picture,
    PictureField,
    Prompt,
    Seat,
    Text,
    Turn,
    _,
    answers,
)
from rules.core.pictures import pixels_of
from rules.mars.adventure import library
from rules.mars.adventure.scene import Scene
from rules.mars.adventure.shelves import SHELVES, open_item
from rules.mars.characters.character import LONGEST_NAME
from rules.mars.maps.map import FOOT, LONGEST_SIDE, SHORTEST_SIDE, WIDEST_SQUARE, Map
from rules.mars.state import Campaign
from rules.mars.table.controls import GmTools, tool

USUAL_WIDTH = 120
USUAL_HEIGHT = 90
USUAL_SQUARE = 5

_FROM_A_PICTURE = tool(
    "drop_map",
    _("New scene from a map"),
    [
        PictureField("picture", _("Drop, paste or upload a map"), required=True),
        Text("title", _("Title"), longest=LONGEST_NAME, default=_("New map")),
    ],
)


def _map_tool(key: str, the_map: Map | None) -> Prompt:
    def feet(length: int) -> int:
        return max(SHORTEST_SIDE, min(round(length / FOOT), LONGEST_SIDE))

    width, height = (feet(the_map.width), feet(the_map.height)) if the_map else (USUAL_WIDTH, USUAL_HEIGHT)
    fields = [
        PictureField(
            "picture",
            _("The map"),
            default=the_map.picture if the_map else "",
            help=_("With no picture, it is a blank grid."),
        ),
        Number("width", _("Feet across"), SHORTEST_SIDE, LONGEST_SIDE, default=width),
        Number("height", _("Feet down, if it is blank"), SHORTEST_SIDE, LONGEST_SIDE, default=height),
        Number(
            "square",
            _("Feet to a square, or 0 for no grid"),
            0,
            WIDEST_SQUARE,
            default=the_map.square if the_map else USUAL_SQUARE,
        ),
    ]
    if the_map:
        return tool(
            "set_map", _("Change the map or its scale"), fields, about=key, button=_("Change the map")
        )
    return tool(
        "set_map", _("Add a map"), [*fields, Flag("fog", _("Begin under fog"), default=True)], about=key
    )


def height_of(picture: Picture, width: int) -> int:
    across, down = pixels_of(picture)
    return max(round(width * down / max(across, 1)), 1)


def _new_map(picture: Picture, width: int, height: int) -> Map:
    return Map(picture=picture, width=width, height=height, start=(width // 2, height // 2))


def _reshape(the_map: Map, picture: Picture, width: int, height: int) -> None:
    """Fog that was cut for other ground could lay anything bare, so it closes over all of the new."""
    before = the_map.picture, the_map.lattice[1:]
    the_map.picture = picture
    the_map.stretch_to(width, height)
    if the_map.fog and before != (the_map.picture, the_map.lattice[1:]):
        the_map.cover()


class Mapping(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        bench = state.screen.bench
        if not (bench and open_item(state)):
            return [_FROM_A_PICTURE]
        if not (scene := library.at_hand(state, bench.scene)):
            return []
        tools = [_map_tool(bench.scene, scene.map)]
        if scene.map:
            help = _("Its fog, its tokens and all that is drawn on it go too.")
            tools.append(tool("remove_map", _("Remove the map"), about=bench.scene, help=help))
        return tools

    @answers("drop_map")
    def begin_with_a_map(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        picture = answer.text("picture")
        across, down = pixels_of(picture)
        width = max(round(USUAL_WIDTH * FOOT * across / max(across, down, 1)), 1)
        the_map = _new_map(picture, width, min(height_of(picture, width), USUAL_WIDTH * FOOT))
        the_map.cover()
        shelf = SHELVES["scene"]
        scene = Scene(title=shelf.unused(state, answer.text("title")), backdrop="indoors", map=the_map)
        entry = library.add(state, scene)
        shelf.open(state, entry.key, turn)

    @answers("set_map")
    def set_map(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        scene = _scene_to_change(state, answer.about, turn)
        picture = answer.text("picture")
        width = answer.number("width") * FOOT
        height = height_of(picture, width) if picture else answer.number("height") * FOOT
        if height > LONGEST_SIDE * FOOT:
            raise Illegal(
                _("At that scale the map would be over {most} ft from top to bottom.", most=LONGEST_SIDE)
            )
        if scene.map:
            _reshape(scene.map, picture, width, height)
        else:
            scene.map = _new_map(picture, width, height)
        scene.map.square = answer.number("square")
        if answer.values.get("fog"):
            scene.map.cover()

    @answers("remove_map")
    def remove_map(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        _scene_to_change(state, answer.about, turn).map = None


def _scene_to_change(state: Campaign, key: str, turn: Turn) -> Scene:
    """A map that is on show changes before the players' eyes."""
    scene = library.for_editing(state, key, turn)
    if key == state.screen.on_show and scene.map:
        library.check_no_fight_on_the_map(state)
        turn.showed = True
    elif key == state.screen.on_show:
        state.screen.on_show = ""  # A new one waits until the scene is shown again.
    return scene
