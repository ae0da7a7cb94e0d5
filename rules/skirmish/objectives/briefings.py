"""The six secret briefings, and the test of each at the end."""

from rules.core import Seat, _
from rules.skirmish.state import Battle, BriefingKey, Secrets, Unit, opponent

BRIEFINGS: dict[BriefingKey, str] = {
    "defence": _("No enemy ever enters your deployment zone."),
    "assassination": _("Eliminate the enemy officer that you name now."),
    "breakthrough": _("Get infantry into the enemy's zone, and keep it alive."),
    "priority_target": _("Eliminate the enemy's most expensive infantry."),
    "destruction": _("Eliminate an enemy vehicle."),
    "supremacy": _("Get a vehicle out of your zone, and keep it in one piece."),
}


def why_hopeless(battle: Battle, seat: Seat, briefing: BriefingKey) -> str:
    if briefing == "destruction" and not any(unit.vehicle for unit in battle.roster(opponent(seat))):
        return _("The enemy has no vehicle, so this cannot score.")
    if briefing == "supremacy" and not any(unit.vehicle for unit in battle.roster(seat)):
        return _("You have no vehicle, so this cannot score.")
    return ""


def enemy_officers(battle: Battle, seat: Seat) -> list[Unit]:
    return [unit for unit in battle.roster(opponent(seat)) if unit.stars]


def wanted(battle: Battle, seat: Seat, secrets: Secrets) -> list[Unit]:
    """The enemies of whom any one's fall fulfils the briefing."""
    enemies = [unit for unit in battle.roster(opponent(seat)) if unit.origin == "squad"]
    match secrets.briefing:
        case "assassination":
            return [unit for unit in enemies if unit.id == secrets.mark]
        case "priority_target":
            infantry = [unit for unit in enemies if not unit.vehicle]
            dearest = max(unit.cost for unit in infantry)
            return [unit for unit in infantry if unit.cost == dearest]
        case "destruction":
            return [unit for unit in enemies if unit.vehicle]
    return []


def fulfilled(battle: Battle, seat: Seat, secrets: Secrets) -> bool:
    own, enemy = battle.sides[seat], battle.sides[opponent(seat)]
    survivors = [unit for unit in battle.roster(seat) if unit.fate in ("fighting", "escaped")]
    match secrets.briefing:
        case "defence":
            return not own.breached
        case "breakthrough":
            return any(unit.ventured or enemy.zone_holds(unit.at) for unit in survivors if not unit.vehicle)
        case "supremacy":
            return any(unit.ventured or not own.zone_holds(unit.at) for unit in survivors if unit.vehicle)
    return any(unit.fate == "fallen" for unit in wanted(battle, seat, secrets))


def briefing_aim(battle: Battle, briefing: BriefingKey, mark: str | None) -> str:
    return _("Eliminate {unit}.", unit=battle.units[mark].title) if mark else BRIEFINGS[briefing]
