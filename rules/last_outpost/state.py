"""The state of a siege. All of it is public: the game has no secrets."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from rules.core import Model, PackedState, SavedText, Seat, _, joined, listed, player
from rules.last_outpost.atlas import ENTRANCES, Cache
from rules.last_outpost.pack import LEADER, EnemyType, Pack, Race, UnitType
from rules.last_outpost.words import commander, headcount

RELIEF_TURN = 15
FIRST_WATCH = 3  # our own short scenario; 1 and 2 are printed
COLOURS = ("blue", "green", "gold", "violet")

Phase: TypeAlias = Literal["set_up", "activation", "entrance", "move", "combat", "caches", "breach"]
Ending: TypeAlias = Literal["held", "breached", "wiped_out"]


class Variants(Model):
    scenario: int = 1
    walls: bool = False
    no_opening_group: bool = False
    no_medikit_cache: bool = False
    come_get_some: bool = False

    @property
    def is_first_watch(self) -> bool:
        return self.scenario == FIRST_WATCH

    @property
    def last_turn(self) -> int:
        return 10 if self.is_first_watch else 30

    @property
    def fatal_breach(self) -> int:
        return 3 if self.is_first_watch else 5


class Unit(Model):
    """`health` is the wounds that it can still take. `issued` is the kit that a cache offers it again."""

    id: str
    kind: str
    name: SavedText
    team: str
    health: int
    kit: list[str]
    issued: list[str]
    moved: bool = False
    acted: bool = False


class Team(Model):
    node: str
    commander: Seat


class Enemy(Model):
    """`rank` is 0, 1 or 2 for Type I, II or III. `counter` names the piece that stands for it on the map."""

    rank: int
    health: int
    counter: str


class Strike(Model):
    """One unit's roll in a round, or the rolls of all the enemies of one type."""

    name: SavedText
    art: str
    faces: list[int]
    skill: int
    stim: int = 0
    command: int = 0

    @property
    def hits(self) -> int:
        return sum((face + self.stim + self.command) // self.skill for face in self.faces)

    @property
    def working(self) -> str:
        if len(self.faces) > 1:
            return _("each ÷ {skill}", skill=self.skill)
        if not (self.stim or self.command):
            return f"{self.faces[0]} ÷ {self.skill}"
        stim = _("{points} stim", points=self.stim) if self.stim else ""
        command = _("{points} Command", points=self.command) if self.command else ""
        return _(
            "({sum}) ÷ {skill}", sum=joined(" + ", [str(self.faces[0]), stim, command]), skill=self.skill
        )


class Volley(Model):
    """The latest round of combat."""

    node: str
    melee: bool
    number: int
    ours: list[Strike] = []
    theirs: list[Strike] = []
    blast: int = 0
    smoke: dict[str, int] = {}

    @property
    def hits_dealt(self) -> int:
        return self.blast + sum(strike.hits for strike in self.ours)

    @property
    def hits_taken(self) -> int:
        return sum(strike.hits for strike in self.theirs)


class Siege(PackedState[Pack]):
    """`command` is None until the Leader has rolled this turn. `trails` are this turn's enemy moves.

    standing_by: the seats that are asked nothing until something happens.
    trusting: the table has chosen to let hits fall as suggested.
    """

    seats: list[Seat]
    variants: Variants
    race_number: int
    turn: int = 0
    phase: Phase = "set_up"
    units: list[Unit] = []
    teams: dict[str, Team] = {}
    enemies: dict[str, list[Enemy]] = {}
    tension: dict[str, int] = dict.fromkeys(ENTRANCES, 0)
    breach: int = 0
    command: int | None = None
    trails: list[tuple[str, str]] = []
    volley: Volley | None = None
    kills: int = 0
    fallen: list[Unit] = []
    ending: Ending | None = None
    standing_by: list[Seat] = []
    trusting: bool = False

    @property
    def race(self) -> Race:
        return self.pack.races[self.race_number]

    @property
    def leader(self) -> Unit | None:
        return next((unit for unit in self.units if unit.kind == LEADER), None)

    @property
    def overrun(self) -> list[str]:
        """The Outpost nodes that hold enemies and no unit."""
        held = {team.node for team in self.teams.values()}
        return [node for node in self.pack.map.outpost if node in self.enemies and node not in held]

    @property
    def commanders(self) -> list[Seat]:
        """The seats that have a team."""
        in_command = {team.commander for team in self.teams.values()}
        return [seat for seat in self.seats if seat in in_command]

    @property
    def breaches_left(self) -> int:
        """Counting the one that loses."""
        return self.variants.fatal_breach - self.breach

    def place(self, node: str) -> str:
        return self.pack.map.node[node].name

    def post_of(self, colour: str) -> str:
        return self.place(self.teams[colour].node)

    def who(self, seat: Seat) -> str:
        return player(seat, commander(self.seats.index(seat) + 1))

    def type_of(self, unit: Unit) -> UnitType:
        return self.pack.unit[unit.kind]

    def breed_of(self, enemy: Enemy) -> EnemyType:
        return self.race.types[enemy.rank]

    def armour_of(self, unit: Unit) -> int:
        return self.type_of(unit).armour + self.variants.walls

    def node_of(self, unit: Unit) -> str:
        return self.teams[unit.team].node

    def unit(self, id: str) -> Unit:
        return next(unit for unit in self.units if unit.id == id)

    def members(self, colour: str) -> list[Unit]:
        return [unit for unit in self.units if unit.team == colour]

    def health_of(self, colour: str) -> int:
        return sum(unit.health for unit in self.members(colour))

    def units_on(self, *nodes: str) -> list[Unit]:
        return [unit for unit in self.units if self.teams[unit.team].node in nodes]

    def teams_of(self, seat: Seat) -> list[str]:
        return [colour for colour in COLOURS if colour in self.teams and self.teams[colour].commander == seat]

    def units_of(self, seat: Seat) -> list[Unit]:
        return [unit for unit in self.units if self.teams[unit.team].commander == seat]

    def caches_on(self, node: str) -> list[Cache]:
        return self.pack.map.node[node].open_caches(self.variants.no_medikit_cache)

    def ranks_on(self, node: str) -> list[tuple[int, int]]:
        """Each type of enemy on the node, with how many there are."""
        ranks = [enemy.rank for enemy in self.enemies.get(node, ())]
        return [(rank, ranks.count(rank)) for rank in sorted(set(ranks))]

    def group_on(self, node: str) -> str:
        return headcount(*[(self.race.types[rank].name, count) for rank, count in self.ranks_on(node)])

    def new_enemy(self, rank: int, node: str) -> Enemy:
        return Enemy(rank=rank, health=self.race.types[rank].wounds, counter=f"{self.turn}-{node}-{rank}")

    def gather(self, node: str, newcomers: Sequence[Enemy]) -> None:
        """A node's enemies of one type share a counter."""
        group = self.enemies.setdefault(node, [])
        counters = {enemy.rank: enemy.counter for enemy in group}
        for enemy in newcomers:
            enemy.counter = counters.get(enemy.rank, enemy.counter)
        group.extend(newcomers)

    def enlist(self, kind: str, team: str) -> Unit:
        unit_type = self.pack.unit[kind]
        everyone = [*self.units, *self.fallen]
        namesakes = sum(unit.kind == kind for unit in everyone)
        unit = Unit(
            id=f"u{len(everyone) + 1}",
            kind=kind,
            name=joined(" ", [unit_type.name, str(namesakes + 1)]) if namesakes else unit_type.name,
            team=team,
            health=unit_type.wounds,
            kit=unit_type.kit,
            issued=unit_type.kit,
        )
        self.units.append(unit)
        return unit

    def disband_empty_teams(self) -> None:
        manned = {unit.team for unit in self.units}
        self.teams = {colour: self.teams[colour] for colour in COLOURS if colour in manned}

    def end(self, ending: Ending) -> None:
        self.ending = ending
        self.standing_by = []
        self.stack.clear()


def names(units: Sequence[Unit]) -> str:
    return listed(unit.name for unit in units)
