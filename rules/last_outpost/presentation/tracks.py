"""The turn, the phase and the breach, above the map."""

from functools import lru_cache
from typing import NamedTuple

from rules.core import Region, _
from rules.last_outpost.enemy.entrance import markers_due
from rules.last_outpost.state import FATAL_BREACH, LAST_TURN, Phase, Siege, Variants

_PHASE_TITLES: dict[Phase, str] = {
    "set_up": _("Set-up"),
    "activation": _("Activation"),
    "entrance": _("Entrance"),
    "move": _("Move"),
    "combat": _("Combat"),
    "caches": _("Caches"),
    "breach": _("Breach"),
}


class Clock(NamedTuple):
    """When `moment` changes, the script scrolls to what matters now."""

    turn: int
    last_turn: int
    phase: str
    moment: str
    in_battle: bool


class Breach(NamedTuple):
    markers: int
    fatal: int


class Calendar(NamedTuple):
    turn: int
    markers: tuple[int, ...]


def tracks(siege: Siege, battle: str) -> Region:
    """`battle` tells the present fight from the others of this turn, and is empty if there is none."""
    phase = _("Over") if siege.ending else _PHASE_TITLES[siege.phase]
    clock = Clock(siege.turn or 1, LAST_TURN, phase, f"{siege.turn} {siege.phase} {battle}", bool(battle))
    calendar = Calendar(siege.turn, _markers_by_turn(siege.variants.scenario, siege.variants.come_get_some))
    inner = (
        Region("clock", "tracks.clock", clock),
        Region("breach", "tracks.breach", Breach(siege.breach, FATAL_BREACH)),
        Region("calendar", "tracks.calendar", calendar),
    )
    return Region("tracks", "tracks.tracks", inner=inner)


@lru_cache
def _markers_by_turn(scenario: int, come_get_some: bool) -> tuple[int, ...]:
    variants = Variants(scenario=scenario, come_get_some=come_get_some)
    return tuple(markers_due(turn, variants) for turn in range(1, LAST_TURN + 1))
