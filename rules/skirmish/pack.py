"""A content pack whose parts agree with each other."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from typing import Self, get_args

from pydantic import model_validator

from rules.core import Illegal, _
from rules.skirmish.battlefield.ground import shape_of
from rules.skirmish.battlefield.layouts import lay_out, layouts_for, zone_on
from rules.skirmish.content import Content, FactionKey, MissionKey, Specialist, TerritoryKey
from rules.skirmish.recruitment.formats import FORMATS, RECRUITED_FORMATS, ready_squad
from rules.skirmish.recruitment.restrictions import check_squad

ZONES_APART = 50
OBJECTIVES_ALLOWED: dict[MissionKey, range] = {
    "escort": range(1, 7),
    "recover": range(3, 7),
    "hunt": range(6, 7),
    "conquest": range(1),
    "sabotage": range(2, 7),
    "conflict": range(1),
}


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Illegal as refusal:
        raise ValueError(_("at {place}: {cause}", place=place, cause=refusal.reason)) from None


def _must_be(key: str, allowed: range) -> str:
    if len(allowed) == 1:
        return _("{key} must be {number}", key=key, number=allowed[0])
    return _("{key} must be {least} to {most}", key=key, least=allowed[0], most=allowed[-1])


class Pack(Content):
    file_kind = _("a Skirmish content pack")

    @model_validator(mode="after")
    def _cross_check(self) -> Self:
        self._check_nothing_is_missing()
        for faction, (key, format) in product(self.factions, RECRUITED_FORMATS.items()):
            with _at(f"factions.{faction}.ready.{key}"):
                check_squad(self, ready_squad(self, faction, key), format)
        for key, layout in self.layouts.items():
            with _at(f"layouts.{key}"):
                lay_out(self, layout)
        for mission, allowed in OBJECTIVES_ALLOWED.items():
            if self.missions[mission].objectives not in allowed:
                raise ValueError(_must_be(f"missions.{mission}.objectives", allowed))
        if self.house.exit_opens > self.house.turns:
            raise ValueError(_("house.exit_opens is after the last turn"))
        if self.vip.vehicle:
            raise ValueError(_("the vip must be infantry"))
        self._check_zones_are_apart()
        return self

    def _check_nothing_is_missing(self) -> None:
        tables = {
            "factions": FactionKey,
            "missions": MissionKey,
            "specialists": Specialist,
            "territories": TerritoryKey,
        }
        for table, keys in tables.items():
            if missing := [key for key in get_args(keys) if key not in getattr(self, table)]:
                raise ValueError(_("{table} lacks {keys}", table=table, keys=", ".join(missing)))
        for format in FORMATS.values():
            if not layouts_for(self, format.table):
                raise ValueError(_("layouts has none with table = {size}", size=format.table // 10))

    def _check_zones_are_apart(self) -> None:
        size = FORMATS["quick"].table
        for key, territory in self.territories.items():
            pairs = product(zone_on(territory.first, size), zone_on(territory.second, size))
            if any(shape_of(one).is_near(shape_of(other), ZONES_APART) for one, other in pairs):
                raise ValueError(_("the two zones of territories.{key} are too close together", key=key))
