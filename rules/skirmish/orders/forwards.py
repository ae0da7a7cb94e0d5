"""The Forwards! order: move, charge and disengage, from the map or from a list."""

from math import dist

from rules.core import XY, Answer, Choice, Illegal, OneOf, Path, Prompt, Turn, _, beats
from rules.skirmish import telling
from rules.skirmish.battlefield.geometry import MM_PER_CM, in_cm, toward
from rules.skirmish.combat import attacks
from rules.skirmish.combat.pools import chance_to_lead, roll_opposed
from rules.skirmish.combat.reports import dice_of
from rules.skirmish.objectives.missions import runs_errands
from rules.skirmish.orders import movement
from rules.skirmish.orders.movement import MOVE
from rules.skirmish.reactions.interruptions import Moving
from rules.skirmish.state import Battle, Marker, Table, Unit, opponent

HEADING, EXACT, ENEMY_ZONE = "heading", "exact", "zone"
INTO_THE_ZONE = 25
WORTH_A_MOVE = 30


def hiding_places(battle: Battle, unit: Unit) -> dict[int, XY]:
    """Places within a move that put a piece between the unit and the nearest enemy, by the piece's number."""
    nearest = min(battle.enemies(unit), key=unit.gap)
    return battle.ground.hiding_places((unit.at, unit.radius), MOVE, nearest.at)


def zone_entry(battle: Battle, unit: Unit) -> XY:
    edge = battle.sides[opponent(unit.seat)].nearest_in_zone(unit.at)
    return toward(edge, unit.at, -INTO_THE_ZONE)


def _toward(unit: Unit, kind: str, goal: Unit | Marker) -> Choice:
    return Choice(f"{kind}.{goal.id}", _("Toward {goal}", goal=goal.title), in_cm(unit.gap(goal)))


def _goals(battle: Battle, unit: Unit) -> list[Choice]:
    """The mission's first, so that the default is a useful move."""
    errands = battle.objectives(unit.seat) if runs_errands(battle, unit) else []
    markers = sorted((m for m in errands if not m.spent), key=unit.gap)
    markers += sorted(battle.objectives(None), key=lambda marker: (bool(marker.holder), unit.gap(marker)))
    enemies = sorted(battle.enemies(unit), key=unit.gap)
    goals = [_toward(unit, "marker", marker) for marker in markers if not unit.touches(marker)]
    others = enemies + battle.allies(unit)
    goals += [_toward(unit, "unit", other) for other in others if unit.gap(other) > 2 * MM_PER_CM]
    if not battle.sides[opponent(unit.seat)].zone_holds(unit.at):
        conquering = battle.sides[unit.seat].mission == "conquest"
        goals.insert(0 if conquering else len(goals), Choice(ENEMY_ZONE, _("Toward the enemy's zone")))
    for number, at in hiding_places(battle, unit).items():
        take_cover = _("Take cover by the {piece}", piece=battle.scenery[number].title)
        goals.append(Choice(f"cover.{number}", take_cover, in_cm(dist(at, unit.at))))
    return [
        *goals,
        Choice(HEADING, _("Toward the place on the map")),
        Choice(EXACT, _("Exactly along the path")),
    ]


def _default_goal(battle: Battle, unit: Unit, goals: list[Choice]) -> str:
    """A VIP never makes for an enemy, or for a prize that it would fight over. A beginner keeps to cover."""
    if unit.origin == "vip":
        havens = (f"marker.{unit.seat}", "cover.", HEADING)
        return next(goal.value for goal in goals if goal.value.startswith(havens))
    return (battle.is_first_battle and _cover_ahead(battle, unit)) or goals[0].value


def _cover_ahead(battle: Battle, unit: Unit) -> str:
    """The goal that gains most ground on the nearest enemy, of those that end behind something."""
    enemy = min(battle.enemies(unit), key=unit.gap)
    gains = {
        number: enemy.gap_to(unit.at) - enemy.gap_to(at)
        for number, at in hiding_places(battle, unit).items()
        if movement.cover_path(battle, unit, at)
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return f"cover.{best}" if best is not None and gains[best] >= WORTH_A_MOVE else ""


def move_prompt(battle: Battle, unit: Unit) -> Prompt:
    goals = _goals(battle, unit)
    fields = [
        OneOf("goal", _("Where to"), goals, look="menu", default=_default_goal(battle, unit, goals)),
        Path(
            "path", _("Path, in cm: x,y; x,y"), battle.size, battle.size, scale=MM_PER_CM, default=[unit.at]
        ),
    ]
    if battle.in_contact(unit):
        return Prompt(
            "move", _("Disengage"), fields, button=_("Disengage {unit}", unit=unit.tag), previews=True
        )
    return Prompt("move", _("Move"), fields, button=_("Move {unit}", unit=unit.tag), previews=True)


def planned_path(battle: Battle, unit: Unit, answer: Answer) -> list[XY]:
    """A path that has been typed in counts for more than the goal that was left in the list."""
    kind, _dot, id = answer.text("goal").partition(".")
    places = answer.path("path")
    if kind == HEADING:
        return movement.path_toward(battle, unit, places)
    if kind == EXACT or places != [unit.at]:
        return movement.exact_path(battle, unit, places)
    if kind in ("marker", "unit"):
        return movement.approach(battle, unit, battle.marker(id) if kind == "marker" else battle.units[id])
    place = zone_entry(battle, unit) if kind == ENEMY_ZONE else hiding_places(battle, unit)[int(id)]
    return movement.path_toward(battle, unit, [place])


def _holder(battle: Battle, unit: Unit) -> Unit | None:
    return max(battle.in_contact(unit), key=lambda enemy: enemy.a, default=None)


def disengage_chance(battle: Battle, unit: Unit) -> float | None:
    holder = _holder(battle, unit)
    return chance_to_lead(0, unit.a, holder.a) if holder else None


def move(state: Table, unit: Unit, answer: Answer, turn: Turn) -> None:
    path = planned_path(state.battle, unit, answer)
    holder = _holder(state.battle, unit)
    if holder and not _disengages(unit, holder, turn):
        return
    state.push(Moving(unit=unit.id, ahead=path[1:]))


def _disengages(unit: Unit, holder: Unit, turn: Turn) -> bool:
    rolled = roll_opposed(unit.a, holder.a, turn)
    free = rolled.hits >= rolled.saves
    result = _("{unit} breaks away from {enemy}.") if free else _("{unit} is held fast by {enemy}.")
    arithmetic = _("Successes: {own} (A {a}) against {theirs} (A {enemys}).")
    held = [] if free else [beats.floats(telling.figure(unit), _("Held"))]
    turn.say(
        result.fill(unit=unit.title, enemy=holder.title),
        dice=dice_of(rolled),
        detail=arithmetic.fill(own=rolled.hits, a=unit.a, theirs=rolled.saves, enemys=holder.a),
        beat=[beats.rolls(), *held],
        odds=rolled.odds(unit.seat, holder.seat),
    )
    return free


def charge_choices(battle: Battle, unit: Unit) -> list[Choice]:
    if battle.in_contact(unit):
        return []
    targets = [enemy for enemy in battle.enemies(unit) if movement.charge_path(battle, unit, enemy)]
    return [
        Choice(enemy.id, enemy.title, attacks.blow(unit, enemy).chief_odds)
        for enemy in sorted(targets, key=unit.gap)
    ]


def charge(state: Table, unit: Unit, target: Unit) -> None:
    path = movement.charge_path(state.battle, unit, target)
    if not path:
        raise Illegal(_("{unit} is out of a charge's reach.", unit=target.title))
    state.push(Moving(unit=unit.id, ahead=path[1:], charging=target.id))
