"""Resources: choosing a kit, and using it. A resource affects only its carrier's team."""

from collections.abc import Iterable, Sequence

from rules.core import Answer, Choice, Illegal, OneOf, SomeOf, Turn, _, plural
from rules.last_outpost.pack import NOTHING, Effect, Resource
from rules.last_outpost.state import Siege, Unit
from rules.last_outpost.telling import squad as tell
from rules.last_outpost.words import TEAM_NAMES


def power_in(state: Siege, colour: str, resource: Resource) -> int:
    return resource.power + any(
        state.type_of(unit).expert == resource.effect for unit in state.members(colour)
    )


def describe(effect: Effect, power: int) -> str:
    match effect:
        case "heal":
            return plural("heals {count} wound", "heals {count} wounds", power)
        case "blast":
            return plural("+{count} hit", "+{count} hits", power)
        case "smoke":
            return _("+{power} armour", power=power)
        case "stim":
            return _("+{power} on each die", power=power)


def slot_name(owner: str, slot: int) -> str:
    return f"{owner}_kit{slot + 1}"


def kit_field(
    owner: str, slot: int, carrier: str, stock: Iterable[Resource], default: Sequence[str]
) -> OneOf:
    choices = [*(Choice(resource.key, resource.name) for resource in stock), Choice(NOTHING, _("Nothing"))]
    chosen = default[slot] if slot < len(default) else NOTHING
    label = _("{carrier}: resource {number}", carrier=carrier, number=slot + 1)
    return OneOf(slot_name(owner, slot), label, choices, look="menu", default=chosen)


def chosen_kit(answer: Answer, owner: str, slots: int) -> list[str]:
    return [item for slot in range(slots) if (item := answer.text(slot_name(owner, slot))) != NOTHING]


def medikits(state: Siege, colour: str) -> list[tuple[Unit, Resource]]:
    carried = ((unit, state.pack.resource[item]) for unit in state.members(colour) for item in unit.kit)
    return [(unit, resource) for unit, resource in carried if resource.effect == "heal"]


def heal_fields(state: Siege, units: Iterable[Unit]) -> list[SomeOf]:
    """A field for healing, if any of these units is hurt and has a MediKit in its team."""
    choices = []
    for unit in units:
        whole = state.type_of(unit).wounds
        if unit.health < whole and (kits := medikits(state, unit.team)):
            healed = min(whole, unit.health + power_in(state, unit.team, kits[0][1]))
            hint = _("{now} → {healed} of {whole}", now=unit.health, healed=healed, whole=whole)
            choices.append(Choice(unit.id, _("Heal {name}", name=unit.name), hint, art="heal"))
    return [SomeOf("heal", _("MediKits"), choices, look="chips")] if choices else []


def heal(state: Siege, answer: Answer, turn: Turn) -> None:
    if cures := [_cure(state, state.unit(id)) for id in answer.values.get("heal", ())]:
        tell.healed(state, cures, turn)


def _cure(state: Siege, patient: Unit) -> tell.Cure:
    kits = medikits(state, patient.team)
    if not kits:
        refusal = _("{team} has no MediKit left for {name}.")
        raise Illegal(refusal.fill(team=TEAM_NAMES[patient.team], name=patient.name))
    carrier, kit = kits[0]
    carrier.kit.remove(kit.key)
    gain = min(state.type_of(patient).wounds - patient.health, power_in(state, patient.team, kit))
    patient.health += gain
    return tell.Cure(patient, kit.name, gain)
