"""Resource Cache use. Caches never run out, and resupply takes the unit's activation."""

from collections import Counter
from collections.abc import Sequence

from rules.core import Answer, Frame, OneOf, Prompt, Seat, Turn, _, answers, plural
from rules.last_outpost.pack import LEADER, Resource
from rules.last_outpost.resources.kit import chosen_kit, kit_field
from rules.last_outpost.sequence import lulls
from rules.last_outpost.sequence.waiting import EachCommander
from rules.last_outpost.state import Siege, Unit
from rules.last_outpost.telling import squad as tell


def stock_on(state: Siege, node: str) -> list[Resource]:
    caches = state.caches_on(node)
    return [resource for resource in state.pack.resources if resource.cache in caches]


def may_resupply(state: Siege, unit: Unit) -> bool:
    commanded = unit.kind == LEADER and state.command is not None
    return not unit.acted and not commanded and bool(stock_on(state, state.node_of(unit)))


def has_room(state: Siege, unit: Unit) -> bool:
    return len(unit.kit) < state.type_of(unit).slots


def could_restock(state: Siege, unit: Unit) -> bool:
    return has_room(state, unit) and may_resupply(state, unit)


class Caches(Frame[Siege], saved_as="last_outpost.Caches"):
    def run(self, state: Siege, turn: Turn) -> None:
        state.phase = "caches"
        resupply = Resupply()
        lulls.rouse(state, *resupply.seats(state))
        state.push(resupply)


class Resupply(EachCommander, saved_as="last_outpost.Resupply"):
    def busy(self, players: str, count: int) -> str:
        return plural("{players} is resupplying.", "{players} are resupplying.", count, players=players)

    def units(self, state: Siege, seat: Seat) -> list[Unit]:
        return [unit for unit in state.units_of(seat) if may_resupply(state, unit)]

    def seats(self, state: Siege) -> Sequence[Seat]:
        short = [unit for unit in state.units if could_restock(state, unit)]
        concerned = {state.teams[unit.team].commander for unit in short}
        return [seat for seat in state.seats if seat in concerned]

    def ask(self, state: Siege, seat: Seat) -> list[Prompt]:
        fields = [field for unit in self.units(state, seat) for field in _kit_fields(state, unit)]
        help = _("Empty slots are refilled for free.")
        return [Prompt("resupply", _("Resupply from the caches"), fields, help=help, button=_("Resupply"))]

    @answers("resupply")
    def resupply(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        hauls = {}
        for unit in self.units(state, seat):
            kit = chosen_kit(answer, unit.id, state.type_of(unit).slots)
            if taken := Counter(kit) - Counter(unit.kit):
                unit.issued = list(kit)
                hauls[unit.id] = list(taken.elements())
            unit.kit = kit
        if hauls:
            tell.resupplied(state, hauls, turn)


def _kit_fields(state: Siege, unit: Unit) -> list[OneOf]:
    """A slot may keep what it holds, even if no cache here stocks that."""
    stock = [resource.key for resource in stock_on(state, state.node_of(unit))]
    spent = [item for item in (Counter(unit.issued) - Counter(unit.kit)).elements() if item in stock]
    offered = [*unit.kit, *spent, stock[0], stock[0]]
    return [
        kit_field(
            unit.id,
            slot,
            unit.name,
            (item for item in state.pack.resources if item.key in stock or item.key == offered[slot]),
            offered,
        )
        for slot in range(state.type_of(unit).slots)
    ]
