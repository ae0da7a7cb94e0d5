"""Missions laid out by hand. Troopers are numbered from 1 and sit in p1, p2 and so on; so are aliens."""

from rules.core import Dice, Turn
from rules.core.play import Position
from rules.tdf import GAME
from rules.tdf.campaign.muster import Debrief
from rules.tdf.enemies.bestiary import SPECIES
from rules.tdf.mission_creation.terrain import SQUARES
from rules.tdf.playing.rounds import Round
from rules.tdf.state import Alien, Fighter, Mission
from rules.tdf.troopers import gear, promotion
from rules.tdf.troopers.careers import CLASS_MOVES, ROLES
from tests.support.dice import ScriptedDice
from tests.support.sitting import Sitting

MISS, WEAK, CRIT = 1, 4, 6

# The rulebook's example of a rural site.
COPSE, EMPTY, HILL = "A1", "B1", "C1"
BUILDING, FIELD, UFO = "A2", "B2", "C2"
WEST, SOUTH, EAST = "A3", "B3", "C3"
RURAL = {COPSE: "copse", HILL: "hill", BUILDING: "building", FIELD: "field", UFO: "ufo", SOUTH: "field"}


def trooper(at=EMPTY, hp=4, **details):
    return Fighter(
        **{"id": 0, "seat": "", "name": "", "slot": 0, "at": at, "hp": hp, "max_hp": max(hp, 4), **details}
    )


def corporal(move, at=EMPTY, **details):
    role = CLASS_MOVES[move].role
    kit = {"role": role, "weapon": ROLES[role].weapons[0], "grenades": 3 * (role == "support")}
    return trooper(at, **{"hp": 6, "rank": 2, "moves": [move], **kit, **details})


def alien(kind, at=EMPTY, weapon=None, **details):
    weapon = weapon or SPECIES[kind].arms[-1]
    return Alien(**{"id": 0, "kind": kind, "weapon": weapon.key, "at": at, "hp": SPECIES[kind].hp, **details})


def gray(at=EMPTY, **details):
    return alien("gray", at, **details)


def pistol_gray(at=EMPTY, **details):
    return alien("gray", at, gear.PLASMA_PISTOL, **details)


def bystander():
    """Keeps the aliens' turn from following the first trooper's action."""
    return trooper(EAST, hp=30)


class Scene(Sitting):
    @property
    def mission(self):
        return self.state.mission

    def trooper(self, id=1):
        return self.mission.trooper(id)

    def alien(self, id=1):
        return self.mission.alien(id)

    def wounds(self, id=1):
        return self.trooper(id).max_hp - self.trooper(id).hp

    @property
    def to_act(self):
        return self.view(None).awaited[0]

    def act(self, name, /, *dice, **values):
        """Answer for whoever is awaited, with exactly these dice."""
        return self.answer(self.to_act, name, dice=dice, **values)

    def offered(self):
        return [prompt.name for prompt in self.position.prompts(self.to_act) if not prompt.optional]

    def forecast(self, name, **values):
        prompt = self.prompt(self.to_act, name)
        return GAME.preview(self.view(self.to_act), prompt.read(prompt.reply(**values).form)).shows

    def said(self):
        """Every line, with what is folded under it."""
        return " ".join(f"{event.text} {event.detail}" for event in self.events)


def rural(*units, pods=1, unexplored=(), invader="gray", own_defence=False, **options):
    """The start of round 1 on the example site."""
    squad = [unit for unit in units if isinstance(unit, Fighter)]
    aliens = [unit for unit in units if isinstance(unit, Alien)]
    for slot, one in enumerate(squad):
        one.id, one.slot, one.name, one.seat = slot + 1, slot, f"T{slot + 1}", one.seat or f"p{slot + 1}"
    for id, one in enumerate(aliens, 1):
        one.id = id
    state = Sitting.begin(GAME, len({one.seat for one in squad}), **options).position.fresh_state()
    state.recruited = 0
    state.roster = [state.rookie(one.seat, one.name, one.bot) for one in squad]
    for habits in state.seats.values():
        habits.own_defence = own_defence
    state.latest = Mission(
        number=1,
        location="Europe",
        terrain="rural",
        invader=invader,
        diagonals=state.diagonals,
        pods=pods,
        squad=squad,
        unplaced=[],
        features=RURAL,
        lz=SOUTH,
        explored=[square for square in SQUARES if square not in (*unexplored, "A3")],
        aliens=aliens,
        aliens_met=len(aliens),
    )
    state.stack = [Debrief(), Round()]
    state.settle(Turn(ScriptedDice()))
    return Scene(Position(GAME, state))


def at_base(players=2, **options):
    return Scene.begin(GAME, players, **options)


def launch(scene, *dice):
    """Everyone who is still awaited boards, and the first of them volunteers to go first."""
    *others, last = scene.view(None).awaited
    for seat in others:
        scene.answer(seat, "ready", first=seat == others[0])
    scene.answer(last, "ready", dice=dice, seed=None if dice else 0, first=not others)
    return scene


def promote_to(rank, one, rng):
    while one.rank < rank:
        prompt = promotion.prompt_for(one)
        promotion.promote(one, prompt.read(prompt.sample(rng).form), Turn(Dice(rng)))


def veterans(players, rank, rng, **options):
    """A squad at base, promoted at random."""
    scene = at_base(players, **options)
    scene.arrange(lambda state: [promote_to(rank, one, rng) for one in state.roster])
    return scene
