"""The enemy on the march, the tension, and what comes of it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.core import Die, Turn, _, beats, capitalised, joined, listed, plural, sentences
from rules.last_outpost.pack import Encounter
from rules.last_outpost.presentation.pieces import gauge_id
from rules.last_outpost.state import Enemy, Siege
from rules.last_outpost.telling import tags
from rules.last_outpost.telling.shifts import Snapshot
from rules.last_outpost.words import at, headcount, to

_STEPS_BY_LINKS_GAINED = (
    _("RN {rn}: it slips from {start} to {end}."),
    _("RN {rn}: it advances from {start} to {end}."),
    _("RN {rn}: it rushes from {start} to {end}."),
)
_MARCHES_BY_LINKS_GAINED = (
    _("The enemy slips round to {place_to}."),
    _("The enemy advances to {place_to}."),
    _("The enemy rushes to {place_to}."),
)


class March(NamedTuple):
    rn: int
    start: str
    end: str


class Check(NamedTuple):
    """The Enemy Check at one entrance."""

    node: str
    rn: int
    markers: int
    found: Encounter


class Arrival(NamedTuple):
    node: str
    encounter: Encounter
    rn: int
    group: Sequence[Enemy]


def marched(state: Siege, marches: Sequence[March], before: Snapshot, turn: Turn) -> None:
    """All the groups move at once, in one line."""
    moves = [march for march in marches if march.start != march.end]
    outpost = state.pack.map.outpost
    inside = [march for march in moves if march.end in outpost]
    shown = before.shifts({march.start: march.end for march in moves})
    if any(march.start not in outpost for march in inside):
        shown.append(beats.moment("contact", _("They are over the wall!")))
    turn.say(
        _where_they_went(state, moves),
        tone="bad" if inside else "plain",
        dice=[march.rn for march in marches],
        detail=sentences(*(_step(state, march) for march in marches)),
        beat=shown,
    )


def _links_gained(state: Siege, march: March) -> int:
    links = state.pack.map.links_to_core
    return links[march.start] - links[march.end]


def _where_they_went(state: Siege, moves: Sequence[March]) -> str:
    if not moves:
        return _("The enemy holds its ground.")
    paces = {_links_gained(state, march) for march in moves}
    text = _MARCHES_BY_LINKS_GAINED[paces.pop()] if len(paces) == 1 else _("The enemy moves to {place_to}.")
    return text.fill(place_to=listed(dict.fromkeys(to(state.place(march.end)) for march in moves)))


def _step(state: Siege, march: March) -> str:
    start = state.place(march.start)
    if march.start == march.end:
        return _("RN {rn}: it holds at {place_at}.", rn=march.rn, place_at=at(start))
    text = _STEPS_BY_LINKS_GAINED[_links_gained(state, march)]
    return text.fill(rn=march.rn, start=start, end=state.place(march.end))


def tension_rose(state: Siege, nodes: Sequence[str], turn: Turn) -> None:
    tenser = sorted(set(nodes))
    text = _("Tension rises at {entrances}.", entrances=listed(node.upper() for node in tenser))
    shown = [
        *(beats.counts(gauge_id(node), state.tension[node]) for node in tenser),
        *(beats.marks(gauge_id(node), "rising") for node in tenser),
    ]
    turn.say(text, beat=shown)


def all_quiet(checks: Sequence[Check], turn: Turn) -> None:
    turn.say(_("All quiet. Nothing new comes."), dice=_dice(checks), detail=_sums(checks))


def arrived(state: Siege, arrival: Arrival, checks: Sequence[Check], before: Snapshot, turn: Turn) -> None:
    """`checks` are those whose dice have not been shown yet."""
    shown = [beats.rolls()] if checks else []
    if arrival.group and _is_a_shock(state, arrival):
        alarm = _("Contact at {place_at}!", place_at=at(state.place(arrival.node)))
        shown.append(beats.moment("contact", alarm))
    shown += before.shifts()
    if arrival.node in state.tension:
        shown.append(beats.counts(gauge_id(arrival.node), 0))
    force = _("A Class {letter} group, on an RN of {rn}.", letter=arrival.encounter.upper(), rn=arrival.rn)
    detail = sentences(_sums(checks) if checks else "", force)
    tag = tags.at(tags.ARRIVAL, arrival.node)
    turn.say(_who_came(state, arrival), tone="bad", dice=_dice(checks), tag=tag, detail=detail, beat=shown)


def _is_a_shock(state: Siege, arrival: Arrival) -> bool:
    """It ends a lull, or is of the largest class."""
    return arrival.encounter == "c" or len(arrival.group) == sum(map(len, state.enemies.values()))


def _who_came(state: Siege, arrival: Arrival) -> str:
    if not arrival.group:
        return _("Every enemy counter is on the map, so no more come.")
    kinds = Counter(state.breed_of(enemy).name for enemy in arrival.group)
    text = plural(
        "{group} arrives at {place_at}.",
        "{group} arrive at {place_at}.",
        len(arrival.group),
        group=headcount(*kinds.items()),
        place_at=at(state.place(arrival.node)),
    )
    return capitalised(text)


def _dice(checks: Sequence[Check]) -> list[Die]:
    return [Die(face=check.rn, mark="plain" if check.found == "nothing" else "bad") for check in checks]


def _sums(checks: Sequence[Check]) -> str:
    sums = [f"{check.node.upper()} {check.rn} + {check.markers}" for check in checks]
    return _("RN + tension: {sums}.", sums=joined(", ", sums))
