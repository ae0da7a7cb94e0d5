"""The map on the stage: its tools, and its layers from the ground up."""

from typing import NamedTuple

from rules.core import XY, Region, Seat, Setting, _
from rules.core.beats import place_name
from rules.mars.maps import shapes
from rules.mars.maps.map import FOOT, START
from rules.mars.maps.sight import MapView, Marker
from rules.mars.presentation import fight
from rules.mars.presentation.actors import Gauge, health_of
from rules.mars.presentation.folds import folded, folded_together, keys_of
from rules.mars.state import GM
from rules.mars.table import telling
from rules.mars.view import Face, MarsView

_BY_A_GESTURE = ("move_token", "token", "fog", "draw", "erase", "ping")
_PIXELS_WITHOUT_SCRIPTS = 420


class Tools(NamedTuple):
    """`forms` are the names of the prompts that a gesture can fill in."""

    forms: tuple[str, ...]


class Frame(NamedTuple):
    """`name` changes with the ground, so that the camera knows to start again."""

    width: int
    height: int
    square: int
    name: str


class Ground(NamedTuple):
    width: int
    height: int
    square: int
    picture: str


class Mist(NamedTuple):
    outline: str
    cell: float
    see_through: bool


class Lines(NamedTuple):
    suit: str
    path: str


class Token(NamedTuple):
    """`scale` is its size until a script fits it to the screen."""

    key: str
    at: str
    scale: float
    face: Face
    portrait: str
    health: Gauge | None
    marks: tuple[str, ...]
    pick: str
    drags: bool

    @property
    def body(self) -> str:
        return telling.body(self.key)

    @property
    def title(self) -> str:
        if "unseen" in self.marks:
            return _("{name} (hidden)", name=self.face.name)
        return self.face.name


class Start(NamedTuple):
    at: str
    scale: float


def regions(view: MarsView, setting: Setting) -> list[Region]:
    the_map = view.map
    assert the_map
    ground = Ground(the_map.width, the_map.height, the_map.square * FOOT, _address(the_map, setting))
    layers = (
        Region("map-ground", "map.ground", ground),
        Region(
            "map-fog", "map.fog", Mist(shapes.outline(the_map.fog), round(the_map.cell, 4), the_map.is_whole)
        ),
        Region(
            "map-lines", "map.lines", tuple(_lines(view, seat, own) for seat, own in the_map.lines.items())
        ),
        Region("map-tokens", "map.tokens", inner=tuple(_tokens(view, the_map, setting)), is_list=True),
    )
    frame = Frame(
        the_map.width,
        the_map.height,
        the_map.square * FOOT,
        f"{the_map.picture}:{the_map.width}:{the_map.height}",
    )
    drawing = Region("map-box", "map.box", inner=(Region("map", "map.drawing", frame, layers),))
    tools = Tools(tuple(name for name in _BY_A_GESTURE if keys_of(setting, name)))
    return [drawing] if setting.tv else [Region("map-tools", "map.tools", tools), drawing]


def forms(setting: Setting) -> list[Region]:
    """Gestures fill these in, and so can a keyboard, or a browser without scripts."""
    typed = [key for name in _BY_A_GESTURE for key in keys_of(setting, name)]
    return folded_together(setting, "map-forms", _("Use the map by typing"), typed)


def new_tokens(setting: Setting) -> list[Region]:
    return folded(setting, *keys_of(setting, "add_token"))


def _address(the_map: MapView, setting: Setting) -> str:
    return setting.picture(the_map.picture, "whole", the_map.sight.fog)


def _lines(view: MarsView, seat: Seat, lines: tuple[shapes.Line, ...]) -> Lines:
    suit = view.faces[seat].suit if seat in view.faces else "chalk" if seat == GM else "grey"
    return Lines(
        suit, "".join(f"M{' '.join(place_name(place) for place in (line[0], *line))}" for line in lines)
    )


def _scale(the_map: MapView) -> float:
    return round(max(the_map.width, the_map.height) / _PIXELS_WITHOUT_SCRIPTS, 2)


def _tokens(view: MarsView, the_map: MapView, setting: Setting) -> list[Region]:
    start: XY | None = view.screen.bench.start if view.screen and view.screen.bench else None
    flag = (
        [Region(telling.figure(START), "map.start", Start(place_name(start), _scale(the_map)))]
        if start
        else []
    )
    return flag + [_token(view, the_map, marker, setting) for marker in the_map.tokens]


def _token(view: MarsView, the_map: MapView, marker: Marker, setting: Setting) -> Region:
    key = marker.key
    face = view.faces[key] if key in view.faces or not view.screen else view.screen.hidden[key]
    is_live = not (view.screen and view.screen.bench)
    battle = view.public.fight if is_live else None
    lane = next((lane for lane in view.lanes if battle and lane.key == key), None)
    marks = {
        face.health: True,
        "crew": key in view.public.crew,
        "mine": key == view.viewer,
        "unseen": marker.unseen,
        "fogged": marker.fogged,
        "fighting": lane is not None,
        "foe": lane is not None and lane.fighter.side == "foes",
        "acting": battle is not None and battle.acting == key,
    }
    token = Token(
        key=key,
        at=place_name(marker.at),
        scale=_scale(the_map),
        face=face,
        portrait=setting.picture(face.portrait, "small"),
        health=health_of(view.sheets.get(key)) if lane else None,
        marks=tuple(mark for mark in marks if marks[mark]),
        pick=fight.pick_of(view, lane) if lane else "",
        drags=bool(setting.forms) and view.viewer in (GM, key),
    )
    return Region(telling.figure(key), "map.token", token)
