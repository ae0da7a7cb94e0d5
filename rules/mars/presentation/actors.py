"""A character's figure on the stage, with as much of their health and Stress as the viewer may know."""

from typing import NamedTuple

from rules.core import Region, Setting, _
from rules.mars.characters.character import Character
from rules.mars.characters.tracks import INCAPACITATION, STRESS_BOXES
from rules.mars.presentation.cast import pick_of
from rules.mars.table import telling
from rules.mars.view import Face, MarsView


class Gauge(NamedTuple):
    left: int
    full: int

    @property
    def lost(self) -> list[bool]:
        return [place >= self.left for place in range(self.full)]


class Actor(NamedTuple):
    """An NPC has gauges for the GM alone."""

    key: str
    face: Face
    portrait: str
    pick: str
    drags: bool
    health: Gauge | None
    calm: Gauge | None

    @property
    def body(self) -> str:
        return telling.body(self.key)

    @property
    def nerves(self) -> str:
        return telling.nerves(self.key)

    @property
    def terms(self) -> tuple[str, ...]:
        """The glossary's keys for what the figure shows."""
        if self.health:
            return "down", "stress"
        return {"hurt": ("npc", "hurt"), "incapacitated": ("npc", "down")}.get(self.face.health, ("npc",))

    @property
    def state(self) -> str:
        if self.face.health == "incapacitated":
            return _("Down")
        return _("Hurt") if self.face.health == "hurt" and not self.health else ""


def health_of(sheet: Character | None) -> Gauge | None:
    return Gauge(telling.health_left(sheet), INCAPACITATION) if sheet else None


def figure(view: MarsView, setting: Setting, key: str, in_a_lane: bool = False) -> Region:
    """In a fight it is the whole lane that takes a tap, and a player may drag their own figure to one."""
    sheet = view.sheets.get(key)
    actor = Actor(
        key=key,
        face=view.faces[key],
        portrait=setting.picture(view.faces[key].portrait, "small"),
        pick=pick_of(view, key) if view.screen and not in_a_lane else "",
        drags=in_a_lane and key == view.viewer,
        health=health_of(sheet),
        calm=Gauge(telling.calm_left(sheet), len(STRESS_BOXES)) if sheet else None,
    )
    return Region(telling.figure(key), "stage.figure", actor)
