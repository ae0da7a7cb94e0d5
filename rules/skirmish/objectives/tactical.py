"""The six Tactical Objectives: who controls each, and what it grants."""

from rules.core import XY, Flag, Seat, Turn, _, beats
from rules.skirmish import telling
from rules.skirmish.state import MARKER_NAMES, Battle, Gun, Marker, MarkerKind, Unit

SHIELD_COVER, SHIELD_REACH = 2, 100
SATELLITE_DICE = 3
# Validation would keep only the English of its name.
EMPLACEMENT = Gun.model_construct(name=MARKER_NAMES["emplacement"], reach=300, burst=6, power=8)
TACTICALS: dict[MarkerKind, str] = {
    "relay": _("One of your officers counts one more star."),
    "ecm": _("Drones do not fire on your side."),
    "munitions": _("One extra die for one shooting order or reaction each turn."),
    "satellite": _("Once, at the end of a turn: a reinforcement point for each success on 3 dice."),
    "shield": _("2 cover for your Rank 1 and 2 infantry within 10 cm."),
    "emplacement": _("Its holder may shoot with R30 B6 P8."),
}


def _holder(battle: Battle, marker: Marker) -> str | None:
    """A holder keeps an objective while in contact. Ruling: it then passes to whoever else is touching it."""
    touching = [
        unit.id
        for unit in battle.units.values()
        if unit.fighting and not unit.vehicle and unit.touches(marker)
    ]
    return marker.holder if marker.holder in touching else next(iter(touching), None)


def update_control(battle: Battle, turn: Turn) -> None:
    for marker in battle.objectives(None):
        old, marker.holder = marker.holder, _holder(battle, marker)
        if old == marker.holder:
            continue
        counter = telling.counter(marker)
        if old:
            loses = _("{unit} loses control of {objective}.")
            lost = loses.fill(unit=battle.units[old].title, objective=marker.title)
            turn.say(lost, beat=beats.marks(counter))
        if marker.holder:
            holder = battle.units[marker.holder]
            takes = _("{unit} takes control of {objective}.", unit=holder.title, objective=marker.title)
            turn.say(takes, beat=beats.marks(counter, holder.seat))


def after_move(battle: Battle, unit: Unit, to: XY) -> Battle:
    """The battle as it would be, with the cover and the objectives that the move gains or gives up."""
    moved = unit.imagined_at(to)
    moved.dug_in &= to == unit.at
    after = battle.with_unit(moved)
    after.markers = [
        marker if marker.owner else marker.model_copy(update={"holder": _holder(after, marker)})
        for marker in battle.markers
    ]
    return after


def spare_stars(battle: Battle, seat: Seat) -> int:
    """Ruling: a Comms Relay's star goes to the first officer to need it in the turn."""
    borrowed = sum(max(0, unit.orders_given - unit.stars) for unit in battle.roster(seat))
    return max(0, len(battle.held(seat, "relay")) - borrowed)


def munitions_fields(battle: Battle, seat: Seat) -> list[Flag]:
    stocked = len(battle.held(seat, "munitions")) > battle.sides[seat].munitions_used
    return [Flag("munitions", _("Use the Munitions Dump's die"), default=True)] if stocked else []


def is_shielded(battle: Battle, unit: Unit) -> bool:
    covered = not unit.vehicle and unit.rank <= 2
    return covered and any(unit.gap(shield) <= SHIELD_REACH for shield in battle.held(unit.seat, "shield"))


def guns(battle: Battle, unit: Unit) -> list[Gun]:
    own = [unit.gun] if unit.gun else []
    for marker in battle.markers:
        if marker.kind == "emplacement" and marker.holder == unit.id and unit.touches(marker):
            return [*own, EMPLACEMENT]
    return own
