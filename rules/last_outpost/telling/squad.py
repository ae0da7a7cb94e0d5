"""What the squad does between fights."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.core import Seat, Turn, _, beats, capitalised, listed, plural, sentences
from rules.last_outpost.presentation.pieces import health_id, token_id
from rules.last_outpost.state import Siege, Unit, names
from rules.last_outpost.telling.shifts import Snapshot
from rules.last_outpost.words import COLOUR_NAMES, TEAM_NAMES, at, roll_call, the, to


class Cure(NamedTuple):
    patient: Unit
    kit: str
    gain: int


def mustered(state: Siege, seat: Seat, before: Snapshot, turn: Turn) -> None:
    size = len(state.units)
    text = plural(
        "{player} picks a squad of {count}.",
        "{player} picks a squad of {count}.",
        size,
        player=state.who(seat),
    )
    cost = state.pack.cost([unit.kind for unit in state.units])
    detail = plural(
        "For {count} point: {units}.", "For {count} points: {units}.", cost, units=names(state.units)
    )
    turn.say(text, detail=detail, beat=before.shifts())


def deployed(state: Siege, seat: Seat, before: Snapshot, turn: Turn) -> None:
    colours = state.teams_of(seat)
    posts = [
        _("{team} at {place_at}", team=COLOUR_NAMES[one], place_at=at(state.post_of(one))) for one in colours
    ]
    rolls = [_("{team}: {units}.", team=TEAM_NAMES[one], units=names(state.members(one))) for one in colours]
    text = _("{player} posts {teams}.", player=state.who(seat), teams=listed(posts))
    turn.say(text, detail=sentences(*rolls), beat=before.shifts())


def marched(state: Siege, seat: Seat, colours: Sequence[str], before: Snapshot, turn: Turn) -> None:
    bound_for: dict[str, list[str]] = {}
    for colour in colours:
        bound_for.setdefault(state.post_of(colour), []).append(COLOUR_NAMES[colour])
    ways = [
        _("{teams} to {place_to}", teams=listed(teams), place_to=to(place))
        for place, teams in bound_for.items()
    ]
    turn.say(_("{player} sends {teams}.", player=state.who(seat), teams=listed(ways)), beat=before.shifts())


def joined_team(state: Siege, units: Sequence[Unit], before: Snapshot, turn: Turn) -> None:
    colour = units[0].team
    text = plural(
        "{units} joins {team} at {place_at}.",
        "{units} join {team} at {place_at}.",
        len(units),
        units=roll_call([unit.name for unit in units]),
        team=TEAM_NAMES[colour],
        place_at=at(state.post_of(colour)),
    )
    turn.say(capitalised(text), beat=before.shifts())


def reinforced(state: Siege, unit: Unit, before: Snapshot, turn: Turn) -> None:
    text = _("{unit} arrives to join {team} at {place_at}.")
    news = text.fill(unit=the(unit.name), team=TEAM_NAMES[unit.team], place_at=at(state.post_of(unit.team)))
    shown = [*before.shifts(), beats.floats(token_id(unit.team), unit.name, "heals")]
    turn.say(capitalised(news), tone="good", beat=shown)


def took_over(state: Siege, seat: Seat, colour: str, turn: Turn) -> None:
    text = _("{player} takes over {team}.", player=state.who(seat), team=TEAM_NAMES[colour])
    turn.say(text, beat=beats.marks(token_id(colour)))


def stood_by(state: Siege, seat: Seat, turn: Turn) -> None:
    turn.say(_("{player} stands by until something happens.", player=state.who(seat)))


def resumed(state: Siege, seat: Seat, turn: Turn) -> None:
    turn.say(_("{player} is no longer standing by.", player=state.who(seat)))


def healed(state: Siege, cures: Sequence[Cure], turn: Turn) -> None:
    patients = roll_call([cure.patient.name for cure in cures])
    text = plural("{units} is patched up.", "{units} are patched up.", len(cures), units=patients)
    gains = dict.fromkeys((cure.patient.team for cure in cures), 0)
    for cure in cures:
        gains[cure.patient.team] += cure.gain
    shown = [beats.heals(health_id(team), gain, state.health_of(team)) for team, gain in gains.items()]
    detail = sentences(*(_recovery(state, cure) for cure in cures))
    turn.say(capitalised(text), tone="good", detail=detail, beat=shown)


def _recovery(state: Siege, cure: Cure) -> str:
    unit = cure.patient
    text = _("{kit}: {name} is back to {health} of {whole}.")
    return text.fill(kit=cure.kit, name=unit.name, health=unit.health, whole=state.type_of(unit).wounds)


def resupplied(state: Siege, taken: Mapping[str, Sequence[str]], turn: Turn) -> None:
    """`taken` has the resources that each unit took, by its id."""
    units = [state.unit(id) for id in taken]
    who = roll_call([unit.name for unit in units])
    text = plural("{units} resupplies.", "{units} resupply.", len(units), units=who)
    hauls = [
        _(
            "{name} takes {resources}.",
            name=unit.name,
            resources=listed(state.pack.resource[item].name for item in taken[unit.id]),
        )
        for unit in units
    ]
    shown = [beats.marks(token_id(team)) for team in dict.fromkeys(unit.team for unit in units)]
    turn.say(capitalised(text), detail=sentences(*hauls), beat=shown)
