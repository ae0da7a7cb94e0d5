"""The sizes of game, and each faction's ready squad for them."""

from dataclasses import dataclass

from rules.core import _
from rules.skirmish.content import Content, FactionKey, Squad


@dataclass(frozen=True, slots=True)
class Format:
    title: str
    points: int
    table: int = 900
    officers: int = 3
    stars: int = 3
    vehicles: bool = True


FIRST_BATTLE = "first"
RECRUITED_FORMATS = {
    "standard": Format(_("Standard"), 25),
    "heroes": Format(_("30 points"), 30),
    "quick": Format(_("Quick"), 15, table=600, officers=1, stars=1, vehicles=False),
}
FORMATS = {**RECRUITED_FORMATS, FIRST_BATTLE: Format(_("First battle"), 15, table=600)}


def ready_squad(pack: Content, faction: FactionKey, format: str) -> Squad:
    ready = pack.factions[faction].ready
    extra = {"quick": [], "standard": ready.standard, "heroes": ready.standard + ready.heroes}[format]
    return Squad(faction=faction, members=ready.quick + extra)
