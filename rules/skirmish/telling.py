"""How deeds are shown: the ids of the pieces on the map, and the beats that several chapters share."""

from collections.abc import Iterable, Sequence

from rules.core import XY, Beat, Seat, Turn, _, beats
from rules.skirmish.battlefield.geometry import cm, length, spelt
from rules.skirmish.state import Marker, Unit


def figure(unit: Unit) -> str:
    return f"unit-{unit.id}"


def counter(marker: Marker) -> str:
    return f"marker-{marker.id}"


def drone(seat: Seat) -> str:
    return f"drone-{seat}"


def route(path: Sequence[XY]) -> str:
    return _("{distance} cm, to {place}.", distance=cm(length(path)), place=spelt(path[-1]))


def at_places(places: Iterable[XY]) -> str:
    return _("At {places}.", places="; ".join(map(spelt, places)))


def against_need(got: int, needed: int) -> str:
    return _("Successes: {got}, with {needed} needed.", got=got, needed=needed)


def say_move(turn: Turn, text: str, unit: Unit, path: Sequence[XY]) -> None:
    turn.say(text, detail=route(path), beat=beats.moves(figure(unit), *path[1:]))


def arrivals(units: Iterable[Unit]) -> list[Beat]:
    return [beats.appears(figure(unit), unit.at, health=unit.hp) for unit in units if unit.fighting]


def laid(marker: Marker) -> Beat:
    return beats.appears(counter(marker), marker.at)


def healed(unit: Unit, regained: int) -> Beat:
    return beats.heals(figure(unit), regained, unit.hp)


def wounded(unit: Unit, damage: int) -> list[Beat]:
    """Of the many deaths in a battle, those of officers, vehicles and VIPs get a moment."""
    shown = [beats.hurts(figure(unit), damage, unit.hp)]
    if unit.fighting:
        return shown
    shown.append(beats.falls(figure(unit)))
    if unit.stars or unit.vehicle or unit.origin == "vip":
        shown.append(beats.moment("death", _("{unit} is down", unit=unit.title)))
    return shown
