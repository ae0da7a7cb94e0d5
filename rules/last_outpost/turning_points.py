"""What decided a siege: the gate left open, the fallen, the largest wave, and dice far from the odds."""

from collections.abc import Iterator, Sequence
from math import sqrt

from rules.core import Odds, Past, Reviewer, TurningPoint, _, listed, plural, sense, sentences
from rules.last_outpost.pack import LEADER
from rules.last_outpost.state import Siege, names
from rules.last_outpost.telling import luck, tags
from rules.last_outpost.words import at, roll_call

FAR_FROM_THE_ODDS = 1.3  # standard deviations
HEALTH_OF_A_GREAT_WAVE = 20

_FLUKES = {
    (luck.OUR_HITS, True): (_("The volley that beat the odds"), "sight"),
    (luck.OUR_HITS, False): (_("The volley that went wide"), "rifle"),
    (luck.THEIR_HITS, True): (_("The enemy strikes hard"), "burst"),
    (luck.THEIR_HITS, False): (_("A narrow escape"), "shield"),
}


def _turning_points(steps: Sequence[Past]) -> Iterator[TurningPoint]:
    end = _after(steps[-1])
    for step in steps:
        yield from _breaches(step, end)
        yield from _deaths(step, end)
        yield from _waves(step)
    # Dice alone make a dull story, so only the wildest roll has its full weight.
    flukes = sorted((point for step in steps for point in _flukes(step)), key=lambda point: -point.weight)
    yield from flukes[:1]
    yield from (point._replace(weight=point.weight / 3) for point in flukes[1:])
    yield from _milestones([step for step in steps if step.seat], end)


def _before(step: Past) -> Siege:
    siege: Siege = step.before(None).siege
    return siege


def _after(step: Past) -> Siege:
    siege: Siege = step.after(None).siege
    return siege


def _breaches(step: Past, end: Siege) -> Iterator[TurningPoint]:
    """In a game that they lost, the first matters most: those after it often only follow from it."""
    for _line, node in tags.find(tags.BREACH, step.events):
        before = _before(step)
        text = _(
            "Turn {turn}: the enemy held {place}, with no defender on it. That was breach {number} of "
            "{most}.",
            turn=before.turn,
            place=end.place(node),
            number=before.breach + 1,
            most=end.variants.fatal_breach,
        )
        title = _("The enemy at the heart") if node == end.pack.map.core else _("The gate left open")
        weight = (1.0 if end.ending == "breached" else 0.6) + 0.2 / (before.breach + 1)
        yield TurningPoint(step, title, text, weight, art=end.race.types[0].art)


def _deaths(step: Past, end: Siege) -> Iterator[TurningPoint]:
    places = {node for _line, node in tags.find(tags.DEATH, step.events)}
    if not places:
        return
    before, after = _before(step), _after(step)
    dead = after.fallen[len(before.fallen) :]
    text = plural(
        "Turn {turn}: {units} fell in the fighting at {place_at}.",
        "Turn {turn}: {units} fell in the fighting at {place_at}.",
        len(dead),
        turn=before.turn,
        units=roll_call([unit.name for unit in dead]),
        place_at=listed(at(end.place(node)) for node in sorted(places)),
    )
    left = plural("That left {count} unit.", "That left {count} units.", len(after.units))
    lost_the_leader = any(unit.kind == LEADER for unit in dead)
    title = _("The Leader falls") if lost_the_leader else _("A gap in the line")
    weight = (0.3 if end.ending == "held" else 0.6) + 0.1 * len(dead) + 0.15 * lost_the_leader
    yield TurningPoint(step, title, sentences(text, left), weight, art=end.type_of(dead[0]).art)


def _waves(step: Past) -> Iterator[TurningPoint]:
    for _line, node in tags.find(tags.ARRIVAL, step.events):
        after = _after(step)
        if step.seat and (group := after.enemies.get(node)):
            text = _("Turn {turn}: {group} gathered at {place_at}.")
            news = text.fill(turn=after.turn, group=after.group_on(node), place_at=at(after.place(node)))
            weight = 0.6 * min(1, sum(enemy.health for enemy in group) / HEALTH_OF_A_GREAT_WAVE)
            yield TurningPoint(step, _("A great wave"), news, weight, art=after.breed_of(group[-1]).art)


def _flukes(step: Past) -> Iterator[TurningPoint]:
    for line, node in tags.find(tags.ROUND, step.events):
        for odds in line.odds:
            surplus = odds.got - odds.expected
            fluke = _FLUKES.get((odds.tally, surplus > 0))
            if fluke and abs(surplus) > FAR_FROM_THE_ODDS * sqrt(odds.variance):
                title, art = fluke
                text = _against_the_odds(_before(step), node, odds)
                yield TurningPoint(step, title, text, min(0.85, 0.15 * abs(surplus)), art=art)


def _against_the_odds(siege: Siege, node: str, odds: Odds) -> str:
    return plural(
        "Turn {turn}, at {place_at}: {side} rolled {count} hit, where {expected:.1f} is the average.",
        "Turn {turn}, at {place_at}: {side} rolled {count} hits, where {expected:.1f} is the average.",
        int(odds.got),
        turn=siege.turn,
        place_at=at(siege.place(node)),
        side=sense("subject", "the squad") if odds.tally == luck.OUR_HITS else sense("subject", "the enemy"),
        expected=odds.expected,
    )


def _milestones(steps: Sequence[Past], end: Siege) -> Iterator[TurningPoint]:
    """Every siege has these three, however little else happened in it."""
    muster, posting, last = steps[0], steps[1], steps[-1]
    squad = _("The squad that faced {race}: {units}.", race=end.race.name, units=names(_after(muster).units))
    yield TurningPoint(muster, _("The muster"), squad, 0.02, art="star")
    posts = dict.fromkeys(map(_after(posting).post_of, _after(posting).teams))
    opening = _("The teams began at {place_at}.", place_at=listed(map(at, posts)))
    yield TurningPoint(posting, _("The first posts"), opening, 0.01, art="shield")
    toll = _(
        "Turn {turn}. Enemies killed: {kills}. Still standing: {standing}.",
        turn=end.turn,
        kills=end.kills,
        standing=len(end.units),
    )
    yield TurningPoint(last, _("The end of the siege"), toll, 0.03, art="star")


REVIEWER = Reviewer(_turning_points, luck.TALLIES)
