"""How deeds are shown: who did them, the ids of what is on the board, and the beats that many deeds share."""

from collections.abc import Iterable, Sequence

from rules.core import Beat, Die, Seat, _, beats, player
from rules.tdf.mission_creation.terrain import Square
from rules.tdf.state import CALLSIGNS, Alien, Fighter, Trooper
from rules.tdf.troopers import gear
from rules.tdf.troopers.gear import Weapon

LINE_UP = "line-up"


def who(seat: Seat) -> str:
    return player(seat, CALLSIGNS[seat])


def piece_id(unit: Fighter | Alien) -> str:
    return f"alien-{unit.id}" if isinstance(unit, Alien) else f"trooper-{unit.id}"


def quadrant_id(square: Square) -> str:
    return f"quadrant-{square}"


def feature_id(square: Square) -> str:
    return f"feature-{square}"


def portrait_id(trooper: Trooper) -> str:
    """In the line-up at base."""
    return f"portrait-{trooper.id}"


def rolled(dice: Sequence[Die | int]) -> list[Beat]:
    return [beats.rolls()] if dice else []


def walks(unit: Fighter | Alien, to: Square) -> Beat:
    return beats.moves(piece_id(unit), quadrant_id(to))


def arrive(units: Iterable[Fighter | Alien]) -> list[Beat]:
    return [beats.appears(piece_id(unit), quadrant_id(unit.at), _stand_in(unit), unit.hp) for unit in units]


def fires(attacker: Fighter | Alien, weapon: Weapon, target: Fighter | Alien) -> Beat:
    if weapon.kind == "melee":
        return beats.strikes(piece_id(attacker), piece_id(target))
    return beats.shoots(piece_id(attacker), piece_id(target), _look_of(weapon))


def suffers(unit: Fighter | Alien, damage: int) -> Beat:
    """The unit has already lost the HP."""
    return beats.hurts(piece_id(unit), damage, left=unit.hp) if damage else shows(unit, _("Unhurt"))


def falls(unit: Fighter | Alien) -> Beat:
    return beats.falls(piece_id(unit))


def shows(unit: Fighter | Alien, words: str, look: str = "") -> Beat:
    return beats.floats(piece_id(unit), words, look)


def becomes(square: Square, look: str) -> Beat:
    return beats.marks(quadrant_id(square), look)


def promoted(trooper: Trooper) -> list[Beat]:
    return [beats.marks(portrait_id(trooper), "honoured"), beats.moment("promotion", trooper.title)]


def _stand_in(unit: Fighter | Alien) -> str:
    """The token that `art.html` draws for a unit that is dead again before the step is over."""
    if isinstance(unit, Alien):
        return f"{unit.kind}:{unit.hp}:{unit.id}"
    return f"trooper:{unit.hp}:{unit.seat}"


def _look_of(weapon: Weapon) -> str:
    if weapon.kind == "psionic":
        return "psionic"
    if weapon in gear.ALIEN_ATTACKS:
        return "plasma"
    return "shell" if weapon in (gear.ROCKET, gear.GRENADE) else "bullet"
