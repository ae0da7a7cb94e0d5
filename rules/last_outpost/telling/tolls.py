"""What a round's hits did to each side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core import Beat, Die, Seat, Turn, _, beats, capitalised, listed, plural, sense, sentences
from rules.last_outpost.presentation.pieces import count_id, counter_id, health_id, token_id
from rules.last_outpost.state import Enemy, Siege, Unit
from rules.last_outpost.telling import luck, tags
from rules.last_outpost.telling.luck import Save
from rules.last_outpost.telling.volleys import Exchange
from rules.last_outpost.words import headcount, object_roll_call, roll_call, spelt, the

BLAST = ""  # No unit has this name.
MOST_NAMED = 2
KILLS_OF_A_FEAT = 4


class Wound(NamedTuple):
    """`by` is a unit's name, or `BLAST`."""

    by: str
    enemy: Enemy
    fatal: bool


@dataclass
class EnemyToll:
    node: str
    wounds: list[Wound] = field(default_factory=list)
    saves: list[Save] = field(default_factory=list)


@dataclass
class SquadToll:
    """`wounds` has a unit once for each wound that it took."""

    node: str
    units: Sequence[Unit]
    wounds: list[Unit] = field(default_factory=list)
    saves: list[Save] = field(default_factory=list)


def on_the_enemy(state: Siege, toll: EnemyToll, rolled: Exchange, turn: Turn) -> None:
    """`rolled` is empty if the dice were shown before the hits were assigned."""
    kills = [wound for wound in toll.wounds if wound.fatal]
    cleared = "" if toll.node in state.enemies else _("{place} is clear.", place=state.place(toll.node))
    saves = [Die(face=save.rn, mark="plain" if save.stopped else "hit") for save in toll.saves]
    causes = rolled.beats or ([beats.rolls()] if saves else [])
    turn.say(
        sentences(_deed(state, kills or toll.wounds), cleared),
        tone="good" if kills else "plain",
        dice=rolled.dice or saves,
        detail=sentences(rolled.detail, _armour_note(toll.saves)),
        beat=[*causes, *_counters_drain(state, toll), *_feats(kills)],
        tag=rolled.tag,
        odds=[*rolled.odds, *luck.of_saves(luck.THEIR_ARMOUR, toll.saves)],
    )


def _deed(state: Siege, wounds: Sequence[Wound]) -> str:
    """The wounds are all fatal, or none is."""
    if not wounds:
        return _("The enemy's armour holds.")
    doers = [
        the(name) if name else sense("subject", "the blast")
        for name in dict.fromkeys(wound.by for wound in wounds)
    ]
    if len(doers) > MOST_NAMED:
        doers = [sense("subject", "the squad")]
    victims = {id(wound.enemy): wound.enemy for wound in wounds}.values()
    kinds = Counter(state.breed_of(enemy).name for enemy in victims)
    if len(kinds) > MOST_NAMED:
        whom: str = plural("one enemy", "{number} enemies", len(victims), number=spelt(len(victims)))
    else:
        whom = headcount(*kinds.items())
    who = listed(doers)
    if wounds[0].fatal:
        return capitalised(
            plural("{who} kills {whom}.", "{who} kill {whom}.", len(doers), who=who, whom=whom)
        )
    return capitalised(plural("{who} wounds {whom}.", "{who} wound {whom}.", len(doers), who=who, whom=whom))


def _counters_drain(state: Siege, toll: EnemyToll) -> list[Beat]:
    if not toll.wounds:
        return [beats.floats(counter_id(state.enemies[toll.node][0]), _("Armour holds"))]
    damage = Counter(counter_id(wound.enemy) for wound in toll.wounds)
    left = Counter(map(counter_id, state.enemies.get(toll.node, ())))
    return [
        *(beats.hurts(counter, wounds, left[counter]) for counter, wounds in damage.items()),
        *(beats.falls(counter) for counter in damage if not left[counter]),
    ]


def _feats(kills: Sequence[Wound]) -> list[Beat]:
    best = Counter(kill.by for kill in kills if kill.by != BLAST).most_common(1)
    return [
        beats.moment(
            "critical", capitalised(_("{unit} kills {number}!", unit=the(name), number=spelt(count)))
        )
        for name, count in best
        if count >= KILLS_OF_A_FEAT
    ]


def on_the_squad(state: Siege, toll: SquadToll, turn: Turn) -> None:
    hit = [unit for unit in toll.units if unit in toll.wounds]
    dead = [unit.name for unit in hit if not unit.health]
    hurt = [unit for unit in hit if unit.health]
    shown = [*([beats.rolls()] if toll.saves else []), *_teams_drain(state, toll)]
    if dead:
        loss = plural("{units} has fallen", "{units} have fallen", len(dead), units=roll_call(dead))
        shown.append(beats.moment("death", capitalised(loss)))
    turn.say(
        _harm(dead, [unit.name for unit in hurt]),
        tone="bad" if hit else "plain",
        dice=[Die(face=save.rn, mark="hit" if save.stopped else "bad") for save in toll.saves],
        detail=sentences(_armour_note(toll.saves), *map(_wounds_left, hurt)),
        beat=shown,
        tag=tags.at(tags.DEATH, toll.node) if dead else "",
        odds=luck.of_saves(luck.OUR_ARMOUR, toll.saves),
    )


def _harm(dead: Sequence[str], hurt: Sequence[str]) -> str:
    if dead and hurt:
        return _(
            "The enemy kills {dead}, and wounds {hurt}.",
            dead=object_roll_call(dead),
            hurt=object_roll_call(hurt),
        )
    if dead:
        return _("The enemy kills {whom}.", whom=object_roll_call(dead))
    if hurt:
        return _("The enemy wounds {whom}.", whom=object_roll_call(hurt))
    return _("The squad's armour holds.")


def _teams_drain(state: Siege, toll: SquadToll) -> list[Beat]:
    if not toll.wounds:
        return [beats.floats(token_id(toll.units[0].team), _("Armour holds"))]
    damage = Counter(unit.team for unit in toll.wounds)
    bereaved = dict.fromkeys(unit.team for unit in toll.wounds if not unit.health)
    return [
        *(beats.hurts(health_id(team), wounds, state.health_of(team)) for team, wounds in damage.items()),
        *(beats.counts(count_id(team), len(state.members(team))) for team in bereaved),
        *(beats.falls(token_id(team)) for team in bereaved if team not in state.teams),
    ]


def _wounds_left(unit: Unit) -> str:
    return plural(
        "{name} has {count} wound left.", "{name} has {count} wounds left.", unit.health, name=unit.name
    )


def _armour_note(saves: Sequence[Save]) -> str:
    if not saves:
        return ""
    stopped = sum(save.stopped for save in saves)
    rolls = listed(str(save.rn) for save in saves)
    return _(
        "Armour rolls {rolls}, and stops {stopped} of {hits}.", rolls=rolls, stopped=stopped, hits=len(saves)
    )


def lost_command(state: Siege, seat: Seat, turn: Turn) -> None:
    turn.say(_("{player} has lost their last team.", player=state.who(seat)), tone="bad")
