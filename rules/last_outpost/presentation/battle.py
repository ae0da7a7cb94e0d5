"""The cards of a fight: who is about to roll, and what was rolled last."""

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
    ours: tuple[Region, ...]
    theirs: tuple[Region, ...]
    enemy_health: int
    command: int


def coming_fight(fight: Fight) -> Region:
    siege = fight.state
    ours = tuple(_defender(fight, unit) for unit in fight.in_range)
    theirs = tuple(_attackers(fight, rank, count) for rank, count in siege.ranks_on(fight.node))
    line_up = LineUp(fight.title, ours, theirs, fight.enemy_health, siege.command or 0)
    return Region("coming-fight", "battle.coming_fight", line_up)


def _defender(fight: Fight, unit: Unit) -> Region:
    kind = fight.state.type_of(unit)
    strikes = any(unit is striker for striker in fight.strikers)
    skill = kind.skill(fight.melee) if strikes else None
    return Region("", "battle.defender", Defender(kind.art, unit.name, unit.health, kind.wounds, skill))


def _attackers(fight: Fight, rank: int, count: int) -> Region:
    kind = fight.state.race.types[rank]
    skill = kind.skill(fight.melee) if fight.attackers else None
    return Region("", "battle.attackers", Attackers(kind.art, kind.name, count, kind.armour, skill))


class Face(NamedTuple):
    face: int
    mark: str


class Roll(NamedTuple):
    """A `Strike`. Its dice and its sum are worked out only when it is drawn."""

    art: str
    name: str
    faces: tuple[int, ...]
    skill: int
    stim: int
    command: int
    mark_of_a_hit: str

    @property
    def strike(self) -> Strike:
        return Strike(
            art=self.art,
            name=self.name,
            faces=list(self.faces),
            skill=self.skill,
            stim=self.stim,
            command=self.command,
        )

    @property
    def dice(self) -> list[Region]:
        least = self.skill - self.stim - self.command
        faces = [Face(face, self.mark_of_a_hit if face >= least else "plain") for face in self.faces]
        return [Region("", "battle.face", face) for face in faces]


class Rolls(NamedTuple):
    ours: tuple[Region, ...]
    theirs: tuple[Region, ...]
    blast: int


class Heading(NamedTuple):
    title: str
    settled: bool


class Tally(NamedTuple):
    dealt: int
    taken: int
    result: str


def last_roll(siege: Siege, volley: Volley) -> Region:
    """Each roll has an id of its own, so that its dice tumble as they arrive."""
    id = f"volley-{siege.turn}-{volley.node}-{volley.melee:d}-{volley.number}"
    heading = Heading(round_title(siege.place(volley.node), volley.melee, volley.number), bool(volley.result))
    tally = Tally(volley.hits_dealt, volley.hits_taken, volley.result)
    inner = (
        Region(f"{id}-heading", "battle.heading", heading, name="heading"),
        Region(f"{id}-tally", "battle.tally", tally, name="tally"),
    )
    rolls = Rolls(_rolls(volley.ours, "hit"), _rolls(volley.theirs, "bad"), volley.blast)
    return Region(id, "battle.volley", rolls, inner)


def _rolls(strikes: list[Strike], mark: str) -> tuple[Region, ...]:
    rolls = [
        Roll(one.art, one.name, tuple(one.faces), one.skill, one.stim, one.command, mark) for one in strikes
    ]
    return tuple(Region("", "battle.roll", roll) for roll in rolls)
