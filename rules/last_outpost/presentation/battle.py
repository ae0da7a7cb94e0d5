"""The card of a fight: who is about to roll, or whose hits are about to be assigned."""

from typing import NamedTuple

from rules.core import Region
from rules.last_outpost.combat.fights import Fight, round_title
from rules.last_outpost.state import Siege, Strike, Unit, Volley


class Defender(NamedTuple):
    """`skill` is None for one who makes no attack."""

    art: str
    name: str
    health: int
    whole: int
    skill: int | None


class Attackers(NamedTuple):
    art: str
    name: str
    number: int
    armour: int
    skill: int | None


class LineUp(NamedTuple):
    title: str
    ours: tuple[Defender, ...]
    theirs: tuple[Attackers, ...]
    enemy_health: int
    command: int
    melee: bool


def coming_fight(fight: Fight) -> Region:
    siege = fight.state
    ours = tuple(_defender(fight, unit) for unit in fight.in_range)
    theirs = tuple(_attackers(fight, rank, count) for rank, count in siege.ranks_on(fight.node))
    line_up = LineUp(fight.title, ours, theirs, fight.enemy_health, siege.command or 0, fight.melee)
    return Region("coming-fight", "battle.coming_fight", line_up)


def _defender(fight: Fight, unit: Unit) -> Defender:
    kind = fight.state.type_of(unit)
    strikes = any(unit is striker for striker in fight.strikers)
    skill = kind.skill(fight.melee) if strikes else None
    return Defender(kind.art, unit.name, unit.health, kind.wounds, skill)


def _attackers(fight: Fight, rank: int, count: int) -> Attackers:
    kind = fight.state.race.types[rank]
    skill = kind.skill(fight.melee) if fight.attackers else None
    return Attackers(kind.art, kind.name, count, kind.armour, skill)


class Score(NamedTuple):
    art: str
    name: str
    hits: int
    faces: str
    working: str


class Scores(NamedTuple):
    title: str
    ours: tuple[Score, ...]
    theirs: tuple[Score, ...]
    blast: int


def rolled(siege: Siege, volley: Volley) -> Region:
    title = round_title(siege.place(volley.node), volley.melee, volley.number)
    scores = Scores(title, tuple(map(_score, volley.ours)), tuple(map(_score, volley.theirs)), volley.blast)
    return Region("volley", "battle.volley", scores)


def _score(strike: Strike) -> Score:
    faces = ", ".join(map(str, strike.faces)) if len(strike.faces) > 1 else ""
    return Score(strike.art, strike.name, strike.hits, faces, strike.working)
