"""The turn, the phase and the breach, as the map shows them."""

from typing import NamedTuple

from rules.core import Region, _, sense
from rules.last_outpost.presentation.pieces import BREACH_TRACK, TURN_TRACK
from rules.last_outpost.state import Phase, Siege

_PHASE_TITLES: dict[Phase, str] = {
    "set_up": _("Set-up"),
    "activation": _("Activation"),
    "entrance": sense("phase", "Entrance"),
    "move": sense("phase", "Move"),
    "combat": _("Combat"),
    "caches": _("Caches"),
    "breach": _("Breach"),
}


class Track(NamedTuple):
    number: int
    most: int


def tracks(siege: Siege) -> tuple[Region, ...]:
    return (
        Region(TURN_TRACK, "tracks.turn", Track(siege.turn or 1, siege.variants.last_turn)),
        Region("phase", "tracks.phase", _("Over") if siege.ending else _PHASE_TITLES[siege.phase]),
        Region(BREACH_TRACK, "tracks.breach", Track(siege.breach, siege.variants.fatal_breach)),
    )
