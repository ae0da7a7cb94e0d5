"""What stands on the map: each combatant and each objective is a region."""

from functools import lru_cache
from typing import NamedTuple

from rules.core import XY, Region, Seat, _, joined, once_per_object
from rules.skirmish.battlefield.geometry import spelt
from rules.skirmish.combat import attacks
from rules.skirmish.content import Glyph
from rules.skirmish.objectives.tactical import TACTICALS
from rules.skirmish.presentation.troopers import Trooper, troopers_in
from rules.skirmish.state import MARKER_RADIUS, Battle, Marker, MarkerKind
from rules.skirmish.view import BattleView

_HALO = 9


class Figure(NamedTuple):
    """How a combatant looks wherever it stands, so a move does not draw it again."""

    glyph: Glyph
    radius: int
    hp: int
    full_hp: int
    alert: bool
    label: str

    @property
    def halo(self) -> int:
        return self.radius + _HALO

    @property
    def glyph_size(self) -> float:
        return self.radius * 1.25

    @property
    def alert_place(self) -> str:
        return f"{self.radius - 3} {3 - self.radius}"


class UnitToken(NamedTuple):
    """`mine` and `wanted` are for one viewer's eyes."""

    trooper: Trooper
    radius: int
    reach: int
    acting: bool
    in_battle: bool
    mine: bool
    wanted: bool

    @property
    def done(self) -> bool:
        return self.trooper.activated and not self.acting

    @property
    def classes(self) -> str:
        marks = {"acting": self.acting, "done": self.done, "mine": self.mine}
        return " ".join(["unit", self.trooper.seat, *(mark for mark, applies in marks.items() if applies)])

    @property
    def picks(self) -> str:
        """The choices that a tap on it makes."""
        id = self.trooper.id
        reactions = [f"reaction:{id}.{kind}" for kind in ("snapshot", "intercept", "return_fire")]
        return " ".join([f"unit:{id}", f"target:{id}", *reactions])

    @property
    def terms(self) -> str:
        return " ".join([self.trooper.terms, *["briefing"] * self.wanted])

    @property
    def description(self) -> str:
        return _description(self.trooper)

    @property
    def figure(self) -> Region:
        one = self.trooper
        alert = self.in_battle and one.reaction == "ready"
        label = one.id.upper() + one.star_marks + "✓" * self.done
        return Region("", "tokens.figure", Figure(one.glyph, self.radius, one.hp, one.full_hp, alert, label))

    @property
    def has_grip(self) -> bool:
        """A base is too small for a finger to drag."""
        return self.acting and self.mine

    @property
    def wanted_ticks(self) -> str:
        halo = self.radius + _HALO
        return f"M{-halo} 0h8M{halo} 0h-8M0 {-halo}v8"


@lru_cache(maxsize=256)
def _description(one: Trooper) -> str:
    return _(
        "{unit} {health} · {profile}. {condition}.",
        unit=joined(" ", [one.title, one.star_marks]),
        health=one.health,
        profile=one.profile,
        condition=one.condition,
    )


@once_per_object
def _standing(battle: Battle) -> list[tuple[Trooper, int, int]]:
    """Each combatant on the table, with its radius and its weapon's reach."""
    troopers = troopers_in(battle)
    fighters = [unit for unit in battle.units.values() if unit.fighting]
    return [(troopers[unit.id], unit.radius, attacks.reach(battle, unit)) for unit in fighters]


def unit_regions(view: BattleView) -> tuple[Region, ...]:
    battle = view.battle
    acting = battle.activation.unit if battle.activation else None
    in_battle = battle.turn > 0
    wanted = {unit.id for unit in view.wanted}
    tokens = (
        UnitToken(one, radius, reach, one.id == acting, in_battle, one.seat == view.viewer, one.id in wanted)
        for one, radius, reach in _standing(battle)
    )
    return tuple(Region(f"unit-{token.trooper.id}", "tokens.unit", token) for token in tokens)


class Objective(NamedTuple):
    """`is_true` marks the true Sabotage objective, for its defender's eyes."""

    id: str
    kind: MarkerKind
    number: int
    title: str
    at: XY
    owner: Seat | None
    spent: bool
    holder: str
    held_for: Seat | None
    is_true: bool = False

    @property
    def radius(self) -> int:
        return MARKER_RADIUS

    @property
    def classes(self) -> str:
        spent = ["spent"] if self.spent and self.kind != "flag" else []
        held = ["held", self.held_for] if self.held_for else []
        return " ".join(["marker", self.owner or "tactical", *spent, *held])

    @property
    def label(self) -> str:
        if self.is_true:
            return _("{number} true", number=self.number)
        return str(self.number) if self.owner else _("T{number}", number=self.number)

    @property
    def place(self) -> str:
        return spelt(self.at)

    @property
    def held_by(self) -> str:
        return _("held by {unit}", unit=self.holder) if self.holder else ""

    @property
    def summary(self) -> str:
        return joined(", ", [self.title, _("the true objective") if self.is_true else "", self.held_by])

    @property
    def effect(self) -> str:
        return TACTICALS.get(self.kind, "")


@once_per_object
def objectives_in(battle: Battle) -> tuple[Objective, ...]:
    return tuple(_objective(battle, marker) for marker in battle.markers)


def _objective(battle: Battle, marker: Marker) -> Objective:
    holder = battle.units[marker.holder] if marker.holder else None
    return Objective(
        marker.id,
        marker.kind,
        marker.number,
        marker.title,
        marker.at,
        marker.owner,
        marker.spent,
        holder.title if holder else "",
        holder.seat if holder else None,
    )


def marker_regions(view: BattleView) -> tuple[Region, ...]:
    true = view.own.true_installation if view.own else None
    return tuple(
        Region(f"marker-{one.id}", "tokens.marker", one._replace(is_true=True) if one.id == true else one)
        for one in objectives_in(view.battle)
    )
