"""Scenario 2: new units in the Move phase of turn 15."""

from dataclasses import replace

from rules.core import Answer, Choice, OneOf, Prompt, Seat, Turn, _, answers, joined, plural
from rules.last_outpost.move.teams import postings, team_for
from rules.last_outpost.pack import LEADER, MOST_UNITS, NOTHING, UnitType
from rules.last_outpost.resources.kit import kit_field, slot_name
from rules.last_outpost.sequence.waiting import SharedChoice
from rules.last_outpost.state import Siege
from rules.last_outpost.telling import squad as tell
from rules.last_outpost.telling.shifts import Snapshot

RELIEF_POINTS = 20
USUAL = "(usual)"  # no key in a pack can be spelt so


class Relief(SharedChoice, saved_as="last_outpost.Relief"):
    """One unit at a time, until nothing more can be bought. Unspent points lapse."""

    doing = _("Anyone may choose the reinforcements.")
    points: int = RELIEF_POINTS

    def on_offer(self, state: Siege) -> list[UnitType]:
        kinds = [unit.kind for unit in state.units]
        return [
            unit
            for unit in state.pack.units
            if unit.key != LEADER and unit.cost <= self.points and kinds.count(unit.key) < unit.most
        ]

    def waits(self, state: Siege) -> bool:
        return len(state.units) < MOST_UNITS and bool(self.on_offer(state))

    def ask_anyone(self, state: Siege) -> list[Prompt]:
        offer = self.on_offer(state)
        units = [Choice(unit.key, unit.name, _price_and_profile(unit)) for unit in offer]
        units.append(Choice(NOTHING, _("Nobody"), _("the points lapse")))
        posts = postings(state, state.pack.map.outpost)
        fields = [
            OneOf("unit", _("Unit"), units, look="menu", default=offer[0].key),
            OneOf("to", _("Joins"), posts, look="menu", default=posts[0].value),
            *(_kit_field(state, slot) for slot in range(2)),
        ]
        title = plural(
            "Spend {count} point on reinforcements", "Spend {count} points on reinforcements", self.points
        )
        return [Prompt("relief", title, fields, help=_("Points that you do not spend now are lost."))]

    @answers("relief")
    def reinforce(self, state: Siege, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.text("unit") == NOTHING:
            turn.say(
                plural(
                    "The {count} point for reinforcements lapses.",
                    "The {count} points for reinforcements lapse.",
                    self.points,
                )
            )
            return
        before = Snapshot(state)
        unit = state.enlist(answer.text("unit"), team_for(state, answer.text("to"), seat))
        usual = [*unit.kit, NOTHING, NOTHING]
        asked = [answer.text(slot_name("new", slot)) for slot in range(2)]
        kit = [usual[slot] if item == USUAL else item for slot, item in enumerate(asked)]
        unit.kit = [item for item in kit if item != NOTHING]
        unit.issued = list(unit.kit)
        self.points -= state.type_of(unit).cost
        tell.reinforced(state, unit, before, turn)
        state.push(self)


def _price_and_profile(unit: UnitType) -> str:
    return joined(" · ", [plural("{count} point", "{count} points", unit.cost), unit.profile])


def _kit_field(state: Siege, slot: int) -> OneOf:
    field = kit_field("new", slot, _("Kit"), state.pack.resources, [USUAL, USUAL])
    return replace(field, choices=[Choice(USUAL, _("Its usual one")), *field.choices])
