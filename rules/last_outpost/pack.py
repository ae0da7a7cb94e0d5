"""The content pack: every number of the house rules. Each is bounded, so no pack can stall a game."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from rules.core import TRANSLATED, FileModel, Key, _, joined
from rules.last_outpost.atlas import Atlas, Cache, Name, refuse_twins

SQUAD_POINTS = 110
MOST_TEAMS = 4
MOST_UNITS = 12
LEADER = "leader"
NOTHING = "nothing"
_THAT_SQUAD = _("That squad")

Blurb: TypeAlias = Annotated[str, Field(max_length=160), TRANSLATED]
Skill: TypeAlias = Annotated[int, Field(ge=1, le=6, strict=True)]
Count: TypeAlias = Annotated[int, Field(ge=0, le=9, strict=True)]
Effect: TypeAlias = Literal["heal", "blast", "smoke", "stim"]
Order: TypeAlias = Literal["hold", "slip", "advance", "rush"]
Encounter: TypeAlias = Literal["nothing", "a", "b", "c"]
Forces: TypeAlias = Annotated[
    list[Annotated[list[Count], Field(min_length=3, max_length=3)]], Field(min_length=6, max_length=6)
]
"""For each RN, how many enemies of Types I, II and III come."""


class Fighter(FileModel):
    name: Name
    fire: Skill | None = None
    melee: Skill | None = None
    wounds: int = Field(ge=1, le=9, strict=True)
    armour: int = Field(default=0, ge=0, le=5, strict=True)

    def skill(self, melee: bool) -> int | None:
        return self.melee if melee else self.fire

    @cached_property
    def profile(self) -> str:
        figures = (
            (_("Fire {value}"), self.fire),
            (_("Melee {value}"), self.melee),
            (_("Wounds {value}"), self.wounds),
            (_("Armour {value}"), self.armour),
        )
        return joined(" · ", (figure.fill(value=value) for figure, value in figures if value))


class UnitType(Fighter):
    key: Key
    job: Blurb = ""
    cost: int = Field(ge=1, le=SQUAD_POINTS, strict=True)
    most: int = Field(default=MOST_UNITS, ge=1, le=MOST_UNITS, strict=True)
    command: Skill | None = None
    expert: Effect | None = None
    kit: list[Key] = Field(default=[], max_length=2)
    art: Literal[
        "star", "rifle", "bullets", "sight", "axe", "shield", "cross", "burst", "spade", "dagger"
    ] = "rifle"

    @property
    def slots(self) -> int:
        return 1 if self.key == LEADER else 2


class EnemyType(Fighter):
    art: Literal["mite", "spider", "beetle", "drone", "walker", "tank"] = "mite"


class Resource(FileModel):
    key: Key
    name: Name
    effect: Effect
    power: int = Field(ge=1, le=6, strict=True)
    cache: Cache


class Race(FileModel):
    name: Name
    blurb: Blurb = ""
    activation: list[Order] = Field(min_length=6, max_length=6)
    class_a: Forces
    class_b: Forces
    class_c: Forces
    types: list[EnemyType] = Field(min_length=3, max_length=3)

    def forces(self, encounter: Encounter) -> list[list[int]]:
        return {"a": self.class_a, "b": self.class_b, "c": self.class_c}[encounter]

    @model_validator(mode="after")
    def _check(self) -> Self:
        refuse_twins(_("two enemy types are called {name}"), (kind.name for kind in self.types))
        for name, table in (("class_a", self.class_a), ("class_b", self.class_b), ("class_c", self.class_c)):
            for rn, row in enumerate(table, 1):
                if not any(row):
                    raise ValueError(_("row {row} of {table} brings no enemy", row=rn, table=name))
        return self


class ReadyTeam(FileModel):
    node: Key
    units: list[Key] = Field(min_length=1, max_length=MOST_UNITS)


class ReadySquad(FileModel):
    name: Name
    blurb: Blurb = ""
    teams: list[ReadyTeam] = Field(min_length=1, max_length=MOST_TEAMS)

    @property
    def units(self) -> list[str]:
        return [unit for team in self.teams for unit in team.units]


class Pack(FileModel):
    file_kind = _("a Last Outpost content pack")

    name: Annotated[str, Field(min_length=1, max_length=60), TRANSLATED]
    enemy_check: list[Encounter] = Field(min_length=1, max_length=30)
    map: Atlas
    resources: list[Resource] = Field(min_length=1, max_length=12)
    units: list[UnitType] = Field(min_length=1, max_length=24)
    races: list[Race] = Field(min_length=1, max_length=8)
    squads: list[ReadySquad] = Field(min_length=1, max_length=6)

    def __hash__(self) -> int:
        """A pack never changes and rooms share it, so a cache can know it by its identity."""
        return id(self)

    @cached_property
    def unit(self) -> dict[str, UnitType]:
        return {unit.key: unit for unit in self.units}

    @cached_property
    def resource(self) -> dict[str, Resource]:
        return {resource.key: resource for resource in self.resources}

    def encounter(self, total: int) -> Encounter:
        """The Enemy Check for RN + markers. The last row also stands for every higher total."""
        return self.enemy_check[min(total, len(self.enemy_check)) - 1]

    def cost(self, kinds: Sequence[str]) -> int:
        return sum(self.unit[kind].cost for kind in kinds)

    def squad_fault(self, kinds: Sequence[str], squad: str = _THAT_SQUAD) -> str:
        """Why these units are not a legal squad, or nothing. `squad` is what the reason calls them."""
        if kinds.count(LEADER) != 1:
            return _("{squad} must have exactly one leader", squad=squad)
        if self.cost(kinds) > SQUAD_POINTS:
            fault = _("{squad} costs {cost} points, and the most is {most}")
            return fault.fill(squad=squad, cost=self.cost(kinds), most=SQUAD_POINTS)
        if len(kinds) > MOST_UNITS:
            fault = _("{squad} has {units} units, and the most is {most}")
            return fault.fill(squad=squad, units=len(kinds), most=MOST_UNITS)
        for kind, count in Counter(kinds).items():
            if count > self.unit[kind].most:
                fault = _("{squad} has {number} of {unit}, and the most is {most}")
                return fault.fill(
                    squad=squad, number=count, unit=self.unit[kind].name, most=self.unit[kind].most
                )
        return ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        refuse_twins(_("two resources are called {name}"), (resource.key for resource in self.resources))
        refuse_twins(_("two units are called {name}"), (unit.key for unit in self.units))
        refuse_twins(_("two units are called {name}"), (unit.name for unit in self.units))
        if NOTHING in self.resource or NOTHING in self.unit:
            raise ValueError(_("no unit or resource may have the key {key}", key=NOTHING))
        if LEADER not in self.unit:
            raise ValueError(_("one of the units must have the key {key}", key=LEADER))
        for unit in self.units:
            self._check_unit(unit)
        for squad in self.squads:
            self._check_squad(squad)
        return self

    def _check_unit(self, unit: UnitType) -> None:
        if unit.command and unit.key != LEADER:
            raise ValueError(_("the unit {unit} has command, which only the leader may have", unit=unit.key))
        if len(unit.kit) > unit.slots:
            raise ValueError(_("the kit of {unit} may hold only one resource", unit=unit.key))
        for item in unit.kit:
            if item not in self.resource:
                complaint = _("the kit of {unit} holds {item}, and there is no such resource")
                raise ValueError(complaint.fill(unit=unit.key, item=item))

    def _check_squad(self, squad: ReadySquad) -> None:
        for team in squad.teams:
            if team.node not in self.map.outpost:
                complaint = _("the squad {name} starts on {node}, which is not an outpost node")
                raise ValueError(complaint.fill(name=squad.name, node=team.node))
        for kind in squad.units:
            if kind not in self.unit:
                complaint = _("the squad {name} has a {unit}, and there is no such unit")
                raise ValueError(complaint.fill(name=squad.name, unit=kind))
        if fault := self.squad_fault(squad.units, _("the squad {name}", name=squad.name)):
            raise ValueError(fault)
