"""A round of combat up to its dice: what is used, who strikes at whom, and the sums."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from rules.core import Beat, Die, Odds, Turn, _, beats, capitalised, joined, plural, sentences
from rules.last_outpost.combat.fights import Fight, round_title
from rules.last_outpost.pack import Resource
from rules.last_outpost.presentation.pieces import counter_id, node_id, token_id
from rules.last_outpost.resources.kit import describe
from rules.last_outpost.state import Strike, Unit, Volley
from rules.last_outpost.telling import luck, tags
from rules.last_outpost.words import the


class Exchange(NamedTuple):
    """The dice of both sides, for whichever line first tells what came of them."""

    beats: Sequence[Beat] = ()
    dice: Sequence[Die] = ()
    detail: str = ""
    odds: Sequence[Odds] = ()
    tag: str = ""


def used(fight: Fight, carrier: Unit, resource: Resource, power: int, turn: Turn) -> None:
    token = token_id(carrier.team)
    effect = describe(resource.effect, power)
    if resource.effect == "blast":
        shown = [
            beats.shoots(token, node_id(fight.node), "grenade"),
            beats.marks(node_id(fight.node), "blast"),
        ]
    else:
        shown = [beats.floats(token, effect, resource.effect)]
    text = _(
        "{unit} uses {resource}: {effect}.", unit=the(carrier.name), resource=resource.name, effect=effect
    )
    turn.say(capitalised(text), beat=shown)


def command_sum(rn: int, skill: int) -> str:
    return plural(
        "Command: {rn} ÷ {skill} = {count} point.",
        "Command: {rn} ÷ {skill} = {count} points.",
        rn // skill,
        rn=rn,
        skill=skill,
    )


def exchange(fight: Fight, strikers: Sequence[Unit], volley: Volley, command: str) -> Exchange:
    """Both sides strike at once. `command` is the sum of the Leader's roll, if it was made in this round."""
    dice = [Die(face=strike.faces[0], mark="hit" if strike.hits else "plain") for strike in volley.ours]
    dice += [
        Die(face=face, mark="bad" if face >= strike.skill else "plain")
        for strike in volley.theirs
        for face in strike.faces
    ]
    title = _("{title}.", title=round_title(fight.state.place(volley.node), volley.melee, volley.number))
    detail = sentences(title, command, _sums(volley.ours, volley.blast), _sums(volley.theirs))
    shown = [*_blows(fight, strikers), *([beats.rolls()] if dice else [])]
    odds = luck.of_strikes(luck.OUR_HITS, volley.ours) + luck.of_strikes(luck.THEIR_HITS, volley.theirs)
    return Exchange(shown, dice, detail, odds, tags.at(tags.ROUND, volley.node))


def _blows(fight: Fight, strikers: Sequence[Unit]) -> list[Beat]:
    ours = zip(_tokens(strikers), cycle(dict.fromkeys(map(counter_id, fight.enemies))))
    theirs = zip(dict.fromkeys(map(counter_id, fight.attackers)), cycle(_tokens(fight.in_range)))
    if fight.melee:
        return [beats.strikes(*pair) for pair in (*ours, *theirs)]
    return [
        *(beats.shoots(*pair, "tracer") for pair in ours),
        *(beats.shoots(*pair, "beam") for pair in theirs),
    ]


def _tokens(units: Sequence[Unit]) -> list[str]:
    return list(dict.fromkeys(token_id(unit.team) for unit in units))


def _sums(strikes: Sequence[Strike], blast: int = 0) -> str:
    sum_of = _("{name}: {working} = {hits}")
    sums = [sum_of.fill(name=strike.name, working=strike.working, hits=strike.hits) for strike in strikes]
    if blast:
        sums.append(_("Blast: {hits}", hits=blast))
    return _("{sums}.", sums=joined("; ", sums)) if sums else ""


def scored(fight: Fight, volley: Volley, rolled: Exchange, turn: Turn) -> None:
    """For hits that have yet to land."""
    shown = list(rolled.beats)
    target = counter_id(fight.enemies[0])
    if volley.hits_dealt:
        hits = plural("{count} hit", "{count} hits", volley.hits_dealt)
        shown.append(beats.floats(target, hits))
    elif not volley.hits_taken:
        missed = target if volley.ours else token_id(fight.in_range[0].team)
        shown.append(beats.floats(missed, _("Miss")))
    turn.say(
        _score(volley), dice=rolled.dice, tag=rolled.tag, detail=rolled.detail, beat=shown, odds=rolled.odds
    )


def _score(volley: Volley) -> str:
    dealt = volley.hits_dealt
    taken = volley.hits_taken
    if dealt and taken:
        return plural(
            "The squad scores {count} hit, and the enemy {taken}.",
            "The squad scores {count} hits, and the enemy {taken}.",
            dealt,
            taken=taken,
        )
    if dealt:
        return plural("The squad scores {count} hit.", "The squad scores {count} hits.", dealt)
    if taken and volley.ours:
        return plural(
            "The squad misses, and the enemy scores {count} hit.",
            "The squad misses, and the enemy scores {count} hits.",
            taken,
        )
    if taken:
        return plural("The enemy scores {count} hit.", "The enemy scores {count} hits.", taken)
    return _("Nobody lands a blow.") if volley.melee else _("Every shot misses.")
