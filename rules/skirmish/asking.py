"""What the prompts of several chapters share."""

from collections.abc import Iterable

from rules.core import XY, Choice, Illegal, Point, _, joined
from rules.skirmish.battlefield.geometry import MM_PER_CM
from rules.skirmish.state import Battle, Unit


def refuse(reason: str) -> None:
    if reason:
        raise Illegal(reason)


def place_field(battle: Battle, default: XY, on_board: str = "") -> Point:
    label = _("Cm across, down")
    return Point("at", label, battle.size, battle.size, scale=MM_PER_CM, default=default, on_board=on_board)


def unit_choices(units: Iterable[Unit]) -> list[Choice]:
    return [Choice(unit.id, _with_stars(unit)) for unit in units]


def _with_stars(unit: Unit) -> str:
    return joined(" ", [unit.title, "★" * unit.stars]) if unit.stars else unit.title
