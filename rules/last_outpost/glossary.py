"""What each word and each thing on the table means. A pack's units, enemies and resources join the list."""

from functools import lru_cache

from rules.core import Term, _, sense, sentences
from rules.last_outpost.pack import Effect, Fighter, Pack, Resource
from rules.last_outpost.resources.kit import describe
from rules.last_outpost.words import enemy_term, resource_term, unit_term

_TERMS = (
    Term(
        "turn",
        _("Turn"),
        _(
            "The enemy moves, you place tension, you move, and all fight. Survive the final turn, and you "
            "win."
        ),
        rule="turn",
    ),
    Term(
        "tension",
        _("Tension"),
        _(
            "Markers that lure enemies. You must add some each turn, but you choose where. Each adds 1 to "
            "that entrance's roll, so a pile brings enemies sooner, and more of them. The % is the risk."
        ),
        _("tension"),
        "entrance",
    ),
    Term(
        "breach",
        _("Breach"),
        _(
            "A turn that ends with enemies on a Gate or the Core, and none of your units there. Each turns "
            "one bar red for good. When all are red, you lose."
        ),
        _("breach|breaches|breached"),
        "breach",
    ),
    Term(
        "overrun",
        _("Overrun"),
        _("Enemies are alone here. Kill them or send a team in before the turn ends, or it costs a breach."),
        _("overrun"),
        "breach",
    ),
    Term(
        "node",
        _("Node"),
        _("A circle on the map. Lines link it to the nodes that are one step away."),
        _("node|nodes"),
        "set-up",
    ),
    Term(
        "entrance",
        _("Entrance"),
        _("Where new enemies appear, drawn by tension. Your teams never leave the walls."),
        rule="entrance",
    ),
    Term(
        "approach",
        _("Approach"),
        _("Open ground outside the walls. A team in the Gate beside it can shoot at enemies here."),
        rule="combat",
    ),
    Term(
        "gate",
        _("Gate"),
        _(
            "A way into the Outpost. A team here shoots at the Approach outside, and stops enemies who "
            "come in."
        ),
        rule="move",
    ),
    Term(
        "core",
        _("Core"),
        _("The middle of the Outpost, which enemies make for. A team here is one step from every Gate."),
        rule="move",
    ),
    Term(
        "cache",
        sense("store", "Cache"),
        _(
            "An endless store, shown in green. A unit here that did not fight this turn refills its "
            "resources."
        ),
        _("cache|caches|resupply|resupplies"),
        "caches",
    ),
    Term(
        "team",
        _("Team"),
        _(
            "Units that move together, one step a turn. The number counts them, the bar is their health, "
            "and a star marks the Leader."
        ),
        rule="move",
    ),
    Term(
        "fire",
        _("Fire"),
        _("One round of shooting at the next node. It is safe against enemies that have no guns."),
        rule="combat",
    ),
    Term(
        "melee",
        _("Melee"),
        _("A fight on one node. Both sides strike, round after round, until one is dead."),
        _("Melee"),
        "combat",
    ),
    Term(
        "skill",
        _("Skill"),
        _(
            "The Fire or Melee number. Lower is better: hits are the die ÷ the skill, so a 5 scores two "
            "with skill 2 and none with skill 6."
        ),
        _("skill"),
        "combat",
    ),
    Term(
        "hit",
        _("Hit"),
        _(
            "Each costs its target one wound, unless armour stops it. You choose who takes them, on both "
            "sides."
        ),
        rule="wounds",
    ),
    Term("wounds", _("Wounds"), _("Health. A fighter dies when none is left."), rule="wounds"),
    Term(
        "armour",
        _("Armour"),
        _("Higher is better. It stops a hit on a roll of this number or less."),
        _("armour"),
        "wounds",
    ),
    Term(
        "command",
        _("Command"),
        _(
            "Points that the Leader rolls once a turn. They turn near misses into hits, on the Leader's "
            "node or the next."
        ),
        _("Command"),
        "combat",
    ),
    Term("rn", _("RN"), _("A random number: the roll of one six-sided die."), _("RN"), "set-up"),
    Term(
        "class",
        _("Class"),
        _("The size of an enemy group: A is the smallest and C the largest."),
        _("Class"),
        "entrance",
    ),
    Term(
        "slip",
        _("Slip and rush"),
        _(
            "Enemies mostly advance one step. They may instead slip sideways towards a weaker Gate, or "
            "rush two steps."
        ),
        _("slips|rushes"),
        "activation",
    ),
    Term(
        "wait",
        _("Until something happens"),
        _(
            "With no enemy in sight, let turns pass: your teams stay put and tension is spread evenly. It "
            "stops when enemies come, or you have something to decide."
        ),
        _("stands by"),
        "turn",
    ),
)

_USES: dict[Effect, str] = {
    "heal": _("Tick a hurt unit of the same team, with your orders or before a roll."),
    "blast": _("Tick it before a roll. It never misses."),
    "smoke": _("Tick it before a roll, to shield the carrier's team for that round."),
    "stim": _("Tick it before a roll, to help the carrier's team for that round."),
}


def _resource(resource: Resource) -> Term:
    effect = _("Used once: {effect}.", effect=describe(resource.effect, resource.power))
    meaning = sentences(effect, _USES[resource.effect])
    return Term(resource_term(resource.key), resource.name, meaning, rule="caches", listed=False)


def _figures(kind: Fighter) -> str:
    return _("{profile}. A lower Fire or Melee scores more hits.", profile=kind.profile)


def _enemy(kind: Fighter) -> str:
    reach = _("An enemy that shoots at the next node.") if kind.fire else _("An enemy with no gun.")
    return sentences(reach, _figures(kind))


@lru_cache(maxsize=16)
def terms(pack: Pack) -> list[Term]:
    units = [
        Term(unit_term(kind.key), kind.name, sentences(kind.job, _figures(kind)), rule="units", listed=False)
        for kind in pack.units
    ]
    enemies = [
        Term(enemy_term(number, rank), kind.name, _enemy(kind), rule="enemies", listed=False)
        for number, race in enumerate(pack.races)
        for rank, kind in enumerate(race.types)
    ]
    return [*_TERMS, *units, *enemies, *map(_resource, pack.resources)]
