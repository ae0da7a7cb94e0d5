"""A combatant as its card and its token show it."""

from typing import NamedTuple

from rules.core import XY, Seat, _, joined, once_per_object
from rules.skirmish.battlefield.geometry import MM_PER_CM, spelt
from rules.skirmish.content import Glyph, weapon_text
from rules.skirmish.names import shown
from rules.skirmish.recruitment.combatants import rank_text
from rules.skirmish.state import Battle, Unit

_FATES = {"waiting": _("Not yet deployed"), "fallen": _("Eliminated"), "escaped": _("Left by an exit")}
_REACTIONS = {"ready": _("reaction ready"), "used": _("reaction used"), "lost": _("reaction lost")}


class Trooper(NamedTuple):
    """It is made for every unit at every move, so its words are worked out only when it is drawn."""

    id: str
    seat: Seat
    title: str
    glyph: Glyph
    rank: int
    vehicle: bool
    cost: int
    stars: int
    a: int
    e: int
    w: int
    melee: int
    gun: tuple[str, int, int, int] | None
    kit: tuple[str, ...]
    hp: int
    full_hp: int
    at: XY
    fate: str
    reaction: str
    activated: bool
    dug_in: bool
    stock: bool

    @property
    def star_marks(self) -> str:
        return "★" * self.stars

    @property
    def terms(self) -> str:
        """The glossary's entries for this kind of combatant."""
        kinds = {"officer": self.stars, "vip": self.glyph == "vip", "vehicle": self.vehicle}
        return " ".join(["unit", *(kind for kind, applies in kinds.items() if applies)])

    @property
    def rank_text(self) -> str:
        return rank_text(self.rank, self.vehicle)

    @property
    def health(self) -> str:
        return _("{hp}/{full} HP", hp=self.hp, full=self.full_hp)

    @property
    def profile(self) -> str:
        weapon = weapon_text(shown(self.gun[0], self.stock), *self.gun[1:]) if self.gun else _("unarmed")
        figures = _(
            "A{a} E{e} W{w} · {weapon} · melee P{melee}",
            a=self.a,
            e=self.e,
            w=self.w,
            weapon=weapon,
            melee=self.melee,
        )
        return joined(" · ", [figures, *(shown(name, self.stock) for name in self.kit)])

    @property
    def condition(self) -> str:
        if self.fate != "fighting":
            return _FATES[self.fate]
        facts = [
            _("At {place}", place=spelt(self.at)),
            _("has activated") if self.activated else _("yet to activate"),
            _REACTIONS[self.reaction],
            _("dug in") if self.dug_in else "",
        ]
        return joined(" · ", facts)


def trooper_of(unit: Unit) -> Trooper:
    gun = unit.gun
    return Trooper(
        unit.id,
        unit.seat,
        unit.title,
        unit.glyph,
        unit.rank,
        unit.vehicle,
        unit.cost,
        unit.stars,
        unit.a,
        unit.e,
        unit.w,
        unit.melee,
        (gun.name, gun.reach // MM_PER_CM, gun.burst, gun.power) if gun else None,
        tuple(unit.kit),
        unit.hp,
        unit.full_hp,
        unit.at,
        unit.fate,
        unit.reaction,
        unit.activated,
        unit.dug_in,
        unit.stock,
    )


@once_per_object
def troopers_in(battle: Battle) -> dict[str, Trooper]:
    return {id: trooper_of(unit) for id, unit in battle.units.items()}
