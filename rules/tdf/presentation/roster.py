"""A trooper's line of the roster, and the parts of it that a dossier in the field shares."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.core import Region, Seat, capitalised, joined
from rules.tdf.state import CALLSIGNS, Trooper
from rules.tdf.troopers.careers import CLASS_MOVES, ROLES, STAT_TITLES, ClassMove, Stat
from rules.tdf.troopers.gear import Weapon


class Identity(NamedTuple):
    """`player` is the name of whoever gives the orders, unless it is a `bot` comrade."""

    title: str
    seat: Seat
    bot: bool
    player: str


class Training(NamedTuple):
    levels: tuple[tuple[Stat, int], ...]
    role: str
    weapons: tuple[Weapon, ...]
    move_keys: tuple[str, ...]

    @property
    def stats(self) -> list[tuple[Stat, str, int]]:
        return [(stat, STAT_TITLES[stat], level) for stat, level in self.levels]

    @property
    def role_title(self) -> str:
        return ROLES[self.role].title

    @property
    def kit(self) -> str:
        carried = [weapon for weapon in self.weapons if not weapon.mode_of]
        return joined(", ", [capitalised(weapon.described) for weapon in carried])

    @property
    def kit_terms(self) -> str:
        return " ".join(filter(None, [self.role, *(weapon.key for weapon in self.weapons)]))

    @property
    def moves(self) -> dict[str, ClassMove]:
        return {key: CLASS_MOVES[key] for key in self.move_keys}


class Bunk(NamedTuple):
    who: Identity
    training: Training
    max_hp: int
    kills: int
    missions: int
    promotion_due: bool
    flying: bool


def identity(trooper: Trooper, names: Mapping[Seat, str]) -> Identity:
    return Identity(
        trooper.title, trooper.seat, trooper.bot, names.get(trooper.seat, CALLSIGNS[trooper.seat])
    )


def training(trooper: Trooper) -> Training:
    return Training(tuple(trooper.stats.items()), trooper.role, tuple(trooper.weapons), tuple(trooper.moves))


def region(id: str, troopers: Iterable[Trooper], names: Mapping[Seat, str]) -> Region:
    bunks = tuple(Region(f"{id}-{trooper.id}", "roster.bunk", _bunk(trooper, names)) for trooper in troopers)
    return Region(id, "roster.roster", inner=bunks, is_list=True)


def _bunk(trooper: Trooper, names: Mapping[Seat, str]) -> Bunk:
    return Bunk(
        who=identity(trooper, names),
        training=training(trooper),
        max_hp=trooper.max_hp,
        kills=trooper.kills,
        missions=trooper.missions,
        promotion_due=trooper.promotion_due,
        flying=trooper.flying,
    )
