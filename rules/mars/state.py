"""A campaign: what everyone sees, what lies on each seat's desk, and what is behind the GM's screen.

A character is known by a key: a player's by their seat, an NPC on stage by `n…`, a hidden NPC by `h…`.
Keys and ids that players can see are numbered by `Public.serial`, which no secret ever moves.
"""

import hashlib
from typing import Literal, TypeAlias

from rules.core import Model, PackedState, Picture, ProseKey, SavedFrame, SavedText, Seat, _, player
from rules.mars.adventure.scene import Entry
from rules.mars.characters.character import Character, Disorder
from rules.mars.combat.fight import Fight
from rules.mars.pack import PLAYERS, Backdrop, Era, Pack
from rules.mars.solving.pool import Throw

MemoryKind: TypeAlias = Literal["scene", "npc", "handout", "clue"]

GM = "gm"
SEATS = tuple(f"p{number}" for number in range(1, PLAYERS + 1))


class Paper(Model):
    """A note or a handout. Its key comes from its words, so it tells nothing of how many others there are."""

    title: SavedText
    text: ProseKey
    picture: Picture = ""

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.title}\n{self.text}{self.picture}".encode()).hexdigest()[:12]


class Memory(Model):
    """An entry of a journal. A private one has the `order` of the last public one before it."""

    kind: MemoryKind
    evening: int
    order: int
    paper: Paper


class Rewriting(Model):
    """A paper as it stood when someone began to edit it."""

    owner: Seat
    paper: Paper


class Roll(Model):
    """A finished roll, which a later one can be chained to. An NPC's dice would give its level away.

    working: how the pool came about. It is dear to save, so only the latest roll, which shows it, keeps it.
    decides: the rules have already applied its result, so the GM cannot make it a success at a cost.
    repairs: the key of the device that a success mends.
    """

    id: str
    name: SavedText
    label: SavedText
    successes: int
    verdict: SavedText
    working: SavedText = ""
    throw: Throw | None = None
    at_a_cost: bool = False
    decides: bool = False
    repairs: str = ""

    @property
    def succeeded(self) -> bool:
        return bool(self.successes) or self.at_a_cost


class Device(Model):
    name: SavedText
    maker: SavedText
    reliability: int
    power: int
    broken: bool = False
    used_up: bool = False


class Public(Model):
    era: Era
    all_ones: bool
    scene: Paper | None = None
    backdrop: Backdrop = "surface"
    journal: list[Memory] = []
    evening: int = 1
    evening_over: bool = False
    crew: dict[Seat, Character] = {}
    handouts: list[Paper] = []
    devices: dict[str, Device] = {}
    rolls: list[Roll] = []
    fight: Fight | None = None
    serial: int = 0

    def new_key(self, prefix: str) -> str:
        self.serial += 1
        return f"{prefix}{self.serial}"

    def harried(self, key: str) -> bool:
        return self.fight is not None and key in self.fight.fighters and self.fight.fighters[key].harried


class Desk(Model):
    """What one seat shares with the GM alone. Each queues its own steps, so nobody waits for another.

    rolls_at_once: a standing answer to every call for a roll that leaves nothing to choose.
    """

    steps: list[SavedFrame] = []
    rolls: list[Roll] = []
    notes: list[Paper] = []
    handouts: list[Paper] = []
    journal: list[Memory] = []
    rewriting: Rewriting | None = None
    trauma: int = 0
    disorders: list[Disorder] = []
    rolls_at_once: bool = False
    serial: int = 0

    def new_key(self, prefix: str) -> str:
        self.serial += 1
        return f"{prefix}{self.serial}"


class Bench(Model):
    """The GM is preparing, and has at most one thing open: a scene, an NPC or a handout, by its key."""

    scene: str = ""
    npc: str = ""
    handout: str = ""
    cue: int | None = None
    as_a_player: bool = False


class Screen(Model):
    """The GM's alone. Of an NPC on stage, players see its looks and whether it is hurt.

    scenes: the adventure's, or None while they are the pack's.
    scene: the key of the one that is running, whose guide and cues are at hand.
    on_show: the key of the one whose map is on the stage. It is another, after a scene is improvised.
    first_keys: what an NPC's key was at first, if it has changed.
    """

    on_stage: dict[str, Character] = {}
    hidden: dict[str, Character] = {}
    complications: dict[Seat, int] = {}
    title: SavedText = ""
    scenes: list[Entry] | None = None
    scenes_written: int = 0
    scene: str = ""
    on_show: str = ""
    bench: Bench | None = None
    first_keys: dict[str, str] = {}
    cues_used: list[int] = []
    open_sheet: str = ""

    @property
    def npcs(self) -> dict[str, Character]:
        return self.on_stage | self.hidden

    def lasting_name(self, key: str) -> str:
        """By which maps know a character. An NPC's key changes as it enters and leaves."""
        return self.first_keys.get(key, key)

    def new_scene_key(self) -> str:
        self.scenes_written += 1
        return f"s{self.scenes_written}"


class Campaign(PackedState[Pack]):
    public: Public
    desks: dict[Seat, Desk]
    screen: Screen = Screen()

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in SEATS if seat in self.desks]

    @property
    def in_sight(self) -> dict[str, Character]:
        return self.public.crew | self.screen.on_stage

    @property
    def cast(self) -> dict[str, Character]:
        return self.in_sight | self.screen.hidden

    def character(self, key: str) -> Character:
        return self.public.crew.get(key) or self.screen.on_stage.get(key) or self.screen.hidden[key]

    def name(self, key: str) -> str:
        return self.character(key).name

    def seat_name(self, seat: Seat) -> str:
        """Its character, or else whoever plays it."""
        if seat in self.public.crew:
            return self.name(seat)
        role = _("The GM") if seat == GM else _("Player {number}", number=SEATS.index(seat) + 1)
        return player(seat, role)

    def fighting(self, key: str) -> bool:
        return self.public.fight is not None and key in self.public.fight.fighters

    def onlookers(self, key: str) -> list[Seat] | None:
        """Who hears what happens to this character."""
        return [GM] if key in self.screen.hidden else None


def seat_of(key: str) -> Seat:
    """Who decides for a character."""
    return key if key in SEATS else GM


def sheet_readers(key: str) -> list[Seat] | None:
    """Who may hear a line that gives this character's figures away."""
    return None if key in SEATS else [GM]


def with_gm(seat: Seat) -> list[Seat]:
    return [GM] if seat == GM else [seat, GM]
