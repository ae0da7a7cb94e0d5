"""A campaign and its current mission. Nothing is secret: a pod has no place or size until it is rolled."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from rules.core import Model, SavedText, Seat, State, _
from rules.tdf.enemies.bestiary import SPECIES, Species, designation
from rules.tdf.mission_creation import terrain
from rules.tdf.mission_creation.terrain import FEATURES, SQUARES, TERRAIN_TITLES, Feature, Square
from rules.tdf.troopers import gear
from rules.tdf.troopers.careers import ROOKIE_HP, STATS, SURNAMES, Stat, full_name
from rules.tdf.troopers.gear import WEAPONS, Weapon

CALLSIGNS = {
    "p1": _("Alpha"),
    "p2": _("Bravo"),
    "p3": _("Charlie"),
    "p4": _("Delta"),
    "p5": _("Echo"),
    "p6": _("Foxtrot"),
}
LARGEST_SQUAD = 6
LONGEST_NAME = 20

Ending: TypeAlias = Literal["won", "evacuated", "wiped_out"]
Topic: TypeAlias = Literal["scene", "aliens"]


class Trooper(Model):
    """A line of the roster. A `bot` comrade belongs to a seat, and fights by itself."""

    id: int
    seat: Seat
    name: str
    first_name: str = ""
    bot: bool = False
    rank: int = 0
    max_hp: int = ROOKIE_HP
    stats: dict[Stat, int] = dict.fromkeys(STATS, 1)
    role: str = ""
    weapon: str = gear.RIFLE.key
    moves: list[str] = []
    kills: int = 0
    missions: int = 0
    flying: bool = True
    promotion_due: bool = False

    @property
    def title(self) -> str:
        return full_name(self.rank, self.first_name, self.name)

    @property
    def weapons(self) -> list[Weapon]:
        """Every way to attack, the longest reach first (ruling 25)."""
        extras = (
            (gear.AUTOFIRE, self.weapon == gear.LMG.key),
            (gear.ROCKET, "law" in self.moves),
            (gear.PISTOL, "gunslinger" in self.moves),
            (gear.GRENADE, self.role == "support"),
        )
        return [WEAPONS[self.weapon], *(weapon for weapon, carried in extras if carried)]


class Fighter(Trooper):
    """A trooper on a mission. `slot` is a place in the turn order, which a reinforcement inherits."""

    slot: int
    hp: int
    at: Square = ""
    unloaded: list[str] = []
    grenades: int = 0
    aim: int | None = None
    marked: bool = False
    rallied: bool = False
    has_rallied: bool = False
    smoke: Square = ""
    suppressing: list[Square] = []
    panicked: bool = False
    controller: int | None = None
    controlled_turns: int = 0
    needs_free_turn: bool = False
    scored: int = 0
    killed_by: SavedText = ""

    @classmethod
    def of(cls, trooper: Trooper, slot: int, at: Square = "") -> "Fighter":
        grenades = gear.GRENADES_CARRIED if gear.GRENADE in trooper.weapons else 0
        return cls(**trooper.model_dump(), slot=slot, hp=trooper.max_hp, at=at, grenades=grenades)

    @property
    def player(self) -> str:
        """Whose Fresh meat replaces this trooper. A bot comrade counts as a player of its own."""
        return f"bot{self.slot}" if self.bot else self.seat

    @property
    def loaded(self) -> list[Weapon]:
        return [
            weapon
            for weapon in self.weapons
            if (self.grenades if weapon is gear.GRENADE else weapon.magazine not in self.unloaded)
        ]


class Alien(Model):
    id: int
    kind: str
    weapon: str
    at: Square
    hp: int
    flanked_by: list[int] = []

    @property
    def species(self) -> Species:
        return SPECIES[self.kind]

    @property
    def name(self) -> str:
        return designation(self.kind, self.id)

    def weapon_at(self, distance: int) -> Weapon | None:
        weapon = self.species.charge if distance == 0 and self.species.charge else WEAPONS[self.weapon]
        return weapon if distance <= weapon.reach else None


class Cue(Model):
    """An invitation to tell a piece of the story."""

    seat: Seat
    at: Square
    suggestion: SavedText
    round: int


class Ping(Model):
    at: Square
    call: SavedText
    round: int


class Mission(Model):
    """`squad` keeps its dead, in turn order. `aliens` are the living ones. Round 0 is the approach."""

    number: int
    location: SavedText
    terrain: str
    invader: str
    diagonals: bool
    pods: int
    squad: list[Fighter]
    unplaced: list[str]
    features: dict[Square, str] = {}
    lz: Square = ""
    explored: list[Square] = []
    aliens: list[Alien] = []
    aliens_met: int = 0
    round: int = 0
    reinforced: list[str] = []
    fallen_at_last_vote: int | None = None
    cues: dict[Topic, Cue] = {}
    pings: dict[Seat, Ping] = {}
    ending: Ending | None = None

    @property
    def site(self) -> str:
        return _("{location}, {terrain}", location=self.location, terrain=TERRAIN_TITLES[self.terrain])

    @property
    def title(self) -> str:
        return _("Mission {number}: {site}", number=self.number, site=self.site)

    @property
    def standing(self) -> list[Fighter]:
        return [trooper for trooper in self.squad if trooper.hp]

    @property
    def fallen(self) -> list[Fighter]:
        return [trooper for trooper in self.squad if not trooper.hp]

    @property
    def targets(self) -> list[Fighter]:
        """A controlled trooper is a target for neither side (ruling 30)."""
        return [trooper for trooper in self.squad if trooper.hp and not trooper.controlled_turns]

    @property
    def seats(self) -> list[Seat]:
        return list(dict.fromkeys(trooper.seat for trooper in self.squad))

    @property
    def voters(self) -> list[Seat]:
        """A seat for each vote on an evac. Bot comrades go along with the squad."""
        return [trooper.seat for trooper in self.standing if not trooper.bot]

    @property
    def unexplored(self) -> list[Square]:
        return [square for square in SQUARES if square not in self.explored]

    def trooper(self, id: int) -> Fighter:
        return next(trooper for trooper in self.squad if trooper.id == id)

    def alien(self, id: int) -> Alien:
        return next(alien for alien in self.aliens if alien.id == id)

    def aliens_in(self, square: Square) -> list[Alien]:
        return [alien for alien in self.aliens if alien.at == square]

    def ambushers(self, square: Square) -> list[Alien]:
        return self.aliens_in(square) if self.feature(square).ambush else []

    def feature(self, square: Square) -> Feature:
        return FEATURES[self.features.get(square, "plain")]

    def place(self, square: Square) -> str:
        if square not in self.features:
            return square
        return _("{square} ({feature})", square=square, feature=self.feature(square).title)

    def spot(self, square: Square) -> str:
        """The same, as a player would say it."""
        return self.feature(square).spot.fill(square=square) if square in self.features else square

    def distance(self, one: Square, other: Square) -> int:
        return terrain.distance(one, other, self.diagonals)

    def adjacent(self, square: Square) -> tuple[Square, ...]:
        return terrain.adjacent(square, self.diagonals)

    def steps_toward(self, origin: Square, goal: Square) -> list[Square]:
        now = self.distance(origin, goal)
        return [square for square in self.adjacent(origin) if self.distance(square, goal) < now]

    def nearest(self, origin: Square, troopers: Iterable[Fighter]) -> list[Fighter]:
        gaps = [(self.distance(origin, trooper.at), trooper) for trooper in troopers]
        least = min((gap for gap, _trooper in gaps), default=0)
        return [trooper for gap, trooper in gaps if gap == least]

    def threats_to(self, square: Square) -> list[tuple[Alien, Weapon]]:
        """The aliens whose weapons reach a quadrant."""
        armed = ((alien, alien.weapon_at(self.distance(alien.at, square))) for alien in self.aliens)
        return [(alien, weapon) for alien, weapon in armed if weapon]

    def replaceable(self, player: str) -> Fighter | None:
        """The dead trooper whom this player's unspent Fresh meat would replace."""
        dead = (trooper for trooper in self.fallen if trooper.player == player)
        return None if player in self.reinforced else next(dead, None)

    def spawn(self, kind: str, weapon: Weapon, at: Square) -> Alien:
        self.aliens_met += 1
        self.aliens.append(
            Alien(id=self.aliens_met, kind=kind, weapon=weapon.key, at=at, hp=SPECIES[kind].hp)
        )
        return self.aliens[-1]


class Habits(Model):
    """How a seat likes to play.

    quiet: its player does not want to narrate or to run the aliens.
    bot: its last answer was a bot's.
    """

    own_defence: bool = False
    quiet: bool = False
    bot: bool = False


class Records(Model):
    """The latest lines of the log and the memorial."""

    won: int = 0
    lost: int = 0
    dead: int = 0
    log: list[SavedText] = []
    memorial: list[SavedText] = []


class Campaign(State):
    diagonals: bool
    table_runs_aliens: bool
    chosen_invader: str
    first_surname: int
    seats: dict[Seat, Habits] = {}
    roster: list[Trooper] = []
    recruited: int = 0
    latest: Mission | None = None
    records: Records = Records()

    @property
    def mission(self) -> Mission:
        assert self.latest
        return self.latest

    @property
    def at_base(self) -> bool:
        return self.latest is None or self.latest.ending is not None

    @property
    def next_mission_number(self) -> int:
        return self.latest.number + 1 if self.latest else 1

    @property
    def flying(self) -> list[Trooper]:
        return [trooper for trooper in self.roster if trooper.flying]

    @property
    def storytellers(self) -> list[Seat]:
        """The people on this mission who are willing."""
        willing = (seat for seat, habits in self.seats.items() if not (habits.quiet or habits.bot))
        return [seat for seat in willing if seat in self.mission.seats]

    def in_the_field(self, seat: Seat) -> bool:
        """Whether the squad has landed, and this seat belongs to the campaign."""
        return seat in self.seats and not self.at_base and self.mission.round > 0

    def sits_out(self, seat: Seat) -> bool:
        return not any(trooper.flying for trooper in self.troopers_of(seat))

    def on_roster(self, id: int) -> Trooper:
        return next(trooper for trooper in self.roster if trooper.id == id)

    def troopers_of(self, seat: Seat) -> list[Trooper]:
        return [trooper for trooper in self.roster if trooper.seat == seat]

    def next_surname(self) -> str:
        start = (self.first_surname + self.recruited) % len(SURNAMES)
        names = SURNAMES[start:] + SURNAMES[:start]
        taken = {trooper.name for trooper in self.roster}
        return next((name for name in names if name not in taken), names[0])

    def rookie(self, seat: Seat, name: str = "", bot: bool = False) -> Trooper:
        trooper = Trooper(id=self.recruited + 1, seat=seat, name=name or self.next_surname(), bot=bot)
        self.recruited += 1
        return trooper

    def end_mission(self, ending: Ending) -> None:
        """Whatever was pending lapses, down to the debrief at the bottom of the stack."""
        self.mission.ending = ending
        del self.stack[1:]
