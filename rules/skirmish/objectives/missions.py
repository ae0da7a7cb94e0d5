"""The six primary missions: their objectives, their scenario actions and the test of each."""

from dataclasses import dataclass
from math import ceil, dist

from rules.core import Beat, Phrase, Seat, Turn, _, beats, joined
from rules.skirmish import telling
from rules.skirmish.combat.pools import Pool, luck, roll
from rules.skirmish.content import Content, MissionKey
from rules.skirmish.state import AnyMission, Battle, Marker, MarkerKind, Table, Unit, opponent
from rules.skirmish.titles import title, who

CACHES_NEEDED = FLAGS_NEEDED = 3
MARKERS: dict[AnyMission, MarkerKind] = {
    "escort": "exit",
    "recover": "cache",
    "hunt": "quarry",
    "sabotage": "installation",
}
_TASKS: dict[MissionKey, Phrase] = {
    "escort": _("Leave by exit {number}"),
    "recover": _("Recover cache {number}"),
    "hunt": _("Collect quarry {number}"),
    "sabotage": _("Demolish installation {number}"),
}


def aim(pack: Content, mission: AnyMission) -> str:
    house = pack.house
    match mission:
        case "escort":
            return _(
                "Walk your VIP to an exit, and leave by it in turn {turn} or later.", turn=house.exit_opens
            )
        case "recover":
            return _("Be the first to recover {caches} of your caches with infantry.", caches=CACHES_NEEDED)
        case "hunt":
            return _("Collect your numbered quarries with infantry. A die names the right one at the end.")
        case "conquest":
            plant = _("Infantry plant {flags} flags in the enemy's zone, {distance} cm apart.")
            return plant.fill(flags=FLAGS_NEEDED, distance=house.flags_apart)
        case "sabotage":
            return _("Demolish, with infantry, the installation that the enemy secretly chose.")
        case "conflict":
            return _(
                "Eliminate {share}% of the enemy's points, and more than you lose.",
                share=house.conflict_share,
            )
        case "shootout":
            return _("Eliminate more enemies than you lose, in {turns} turns.", turns=house.turns)


@dataclass(frozen=True, slots=True)
class Task:
    """A scenario action that a combatant can try where it stands."""

    label: str
    marker: Marker | None
    pool: Pool
    successes: int


def runs_errands(battle: Battle, unit: Unit) -> bool:
    """Whether this combatant is one that can do its side's scenario actions."""
    side = battle.sides[unit.seat]
    if side.accomplished or side.mission in ("conflict", "shootout") or unit.vehicle:
        return False
    return (unit.origin == "vip") == (side.mission == "escort")


def task_for(pack: Content, battle: Battle, unit: Unit) -> Task | None:
    mission = battle.sides[unit.seat].mission
    if not mission or mission == "shootout" or not runs_errands(battle, unit):
        return None
    pool = Pool.of(("A", unit.a), ("perks", unit.bonus("tasks")))
    successes, objectives = pack.missions[mission].successes, battle.objectives(unit.seat)
    if mission == "conquest":
        spaced = all(dist(flag.at, unit.at) >= battle.house.flags_apart for flag in objectives)
        planting = spaced and battle.sides[opponent(unit.seat)].zone_holds(unit.at)
        task = Task(_("Plant a flag"), None, pool, successes) if planting else None
    else:
        marker = next((one for one in objectives if not one.spent and unit.touches(one)), None)
        shut = mission == "escort" and battle.turn < battle.house.exit_opens
        if shut or not marker:
            return None
        task = Task(_TASKS[mission].fill(number=marker.number), marker, pool, successes)
    return None if task and battle.in_contact(unit) else task


def attempt(state: Table, unit: Unit, turn: Turn) -> None:
    battle, side = state.battle, state.battle.sides[unit.seat]
    task = task_for(state.pack, battle, unit)
    assert task
    got, dice = roll(task.pool.dice if task.successes else 0, turn)
    rolling = [beats.rolls()] if dice else []
    detail = telling.against_need(got, task.successes) if dice else ""
    odds = [luck(unit.seat, dice)] if dice else []
    if got < task.successes:
        fails = _("{unit} fails: {task}.", unit=unit.title, task=task.label)
        failed = beats.floats(telling.figure(unit), _("Failed"))
        turn.say(fails, dice=dice, detail=detail, beat=[*rolling, failed], odds=odds)
        return
    shown = _use_up(task.marker) if task.marker else _plant_flag(battle, unit)
    succeeds = _("{unit} succeeds: {task}.", unit=unit.title, task=task.label)
    turn.say(succeeds, tone="good", dice=dice, detail=detail, beat=[*rolling, shown], odds=odds)
    side.accomplished = _follow_up(state, unit, task, turn)
    if side.accomplished:
        completes = _("{side} completes {mission}!", side=who(unit.seat), mission=title(side.mission))
        leaving = [] if unit.fighting else [beats.leaves(telling.figure(unit))]
        turn.say(completes, tone="good", beat=[*leaving, beats.moment("promotion", completes)])


def _use_up(marker: Marker) -> Beat:
    marker.spent = True
    return beats.marks(telling.counter(marker), "spent")


def _plant_flag(battle: Battle, unit: Unit) -> Beat:
    number = len(battle.objectives(unit.seat)) + 1
    flag = Marker(kind="flag", number=number, at=unit.at, owner=unit.seat, spent=True)
    battle.markers.append(flag)
    return telling.laid(flag)


def _follow_up(state: Table, unit: Unit, task: Task, turn: Turn) -> bool:
    """What comes of a scenario action, and whether it settles the mission."""
    battle, enemy = state.battle, opponent(unit.seat)
    match battle.sides[unit.seat].mission:
        case "escort":
            unit.fate = "escaped"
            return True
        case "recover":
            beaten = battle.sides[enemy].mission == "recover" and battle.sides[enemy].accomplished
            return len(_taken(battle, unit.seat)) >= CACHES_NEEDED and not beaten
        case "conquest":
            return len(_taken(battle, unit.seat)) >= FLAGS_NEEDED
        case "sabotage":
            true = bool(task.marker and task.marker.id == state.secrets[enemy].true_installation)
            news = _("It was the true objective.") if true else _("It was a decoy.")
            turn.say(news, reveals=True, beat=[] if true else beats.moment("reveal", news))
            return true
    return False


def _taken(battle: Battle, seat: Seat) -> list[int]:
    return [marker.number for marker in battle.objectives(seat) if marker.spent]


def _losses(battle: Battle, seat: Seat) -> int:
    return sum(unit.cost for unit in battle.roster(seat) if unit.fate == "fallen")


def kills(battle: Battle, seat: Seat) -> int:
    return sum(unit.fate == "fallen" for unit in battle.roster(opponent(seat)))


def _quota(battle: Battle, seat: Seat) -> int:
    """A share of all that the squad cost. Equipment never falls, so the whole squad is always enough."""
    enemy = opponent(seat)
    combatants = sum(unit.cost for unit in battle.roster(enemy) if unit.origin == "squad")
    return min(ceil(battle.sides[enemy].points * battle.house.conflict_share / 100), combatants)


def completed(battle: Battle, seat: Seat) -> bool:
    match battle.sides[seat].mission:
        case "hunt":
            return battle.hunted_numbers.get(seat) in _taken(battle, seat)
        case "conflict":
            eliminated = _losses(battle, opponent(seat))
            return eliminated >= _quota(battle, seat) and eliminated > _losses(battle, seat)
        case "shootout":
            return kills(battle, seat) > kills(battle, opponent(seat))
    return battle.sides[seat].accomplished


def progress(battle: Battle, seat: Seat) -> str:
    """How a mission stands, from public facts."""
    side, taken = battle.sides[seat], _taken(battle, seat)
    match side.mission:
        case "escort":
            fate = next((unit.fate for unit in battle.roster(seat) if unit.origin == "vip"), "waiting")
            return {"escaped": _("VIP out"), "fallen": _("VIP lost")}.get(fate, _("VIP not yet out"))
        case "recover":
            return _("{taken} of {needed} caches", taken=len(taken), needed=CACHES_NEEDED)
        case "conquest":
            return _("{planted} of {needed} flags", planted=len(taken), needed=FLAGS_NEEDED)
        case "hunt":
            numbers = ", ".join(map(str, taken))
            quarries = _("quarries: {numbers}", numbers=numbers) if taken else _("quarries: none")
            right = battle.hunted_numbers.get(seat)
            return joined("; ", [quarries, _("the die says {number}", number=right)]) if right else quarries
        case "sabotage":
            return _("target destroyed") if side.accomplished else _("decoys hit: {hit}", hit=len(taken))
        case "conflict":
            return _(
                "{eliminated} of {quota} points, {lost} lost",
                eliminated=_losses(battle, opponent(seat)),
                quota=_quota(battle, seat),
                lost=_losses(battle, seat),
            )
        case "shootout":
            enemies = len(battle.roster(opponent(seat)))
            return _("{kills} of {enemies} enemies down", kills=kills(battle, seat), enemies=enemies)
    return ""
