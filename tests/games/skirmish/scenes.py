"""Set-ups shared by the Skirmish tests. Places are in millimetres; Red's zone is the bottom strip."""

from rules.core import demanded
from rules.skirmish import GAME
from rules.skirmish.battlefield.ground import Piece
from rules.skirmish.battlefield.layouts import zone_on
from rules.skirmish.orders.activation import GiveOrders
from rules.skirmish.state import Activation, Gun, Marker, Secrets, Unit
from tests.support.sitting import Sitting, setup_for

PACK = setup_for(GAME).pack
COVER = PACK.house.cover
SHOT, STEADY_SHOT, BLOW, E, W, A = 6, 7, 5, 4, 5, 3  # the dice of a `trooper`


def trooper(x, y, **changes):
    """A3 E4 W5 HP5, with R30 B1 P3 and melee P2. It has no reaction unless it is given one."""
    gun = Gun(name="Rifle", reach=300, burst=1, power=3)
    plain = {"name": "Trooper", "glyph": "rifle", "origin": "squad", "rank": 1, "cost": 1, "stars": 0}
    figures = {"vehicle": False, "a": A, "e": E, "w": W, "melee": 2, "gun": gun, "full_hp": 5, "hp": 5}
    state = {"kit": [], "effects": {}, "at": (x, y), "fate": "fighting", "reaction": "lost"}
    return plain | figures | state | changes


def sentry(x, y, **changes):
    return trooper(x, y, reaction="ready", **changes)


def wall(left, top, right, bottom, blocks=True):
    return Piece("wall", blocks, ((left, top), (right, top), (right, bottom), (left, bottom)))


def marker(kind, x, y, number=1, **more):
    return Marker(kind=kind, number=number, at=(x, y), **more)


def dice(successes, of):
    return [4] * successes + [3] * (of - successes)


def scene(red, blue, scenery=(), markers=(), mission="conflict", secrets=None, drone=None, then=(), turn=1):
    """R1 has just been activated. Nothing follows its activation but the frames in `then`."""

    def arrange(state):
        battle, face_off = state.battle, PACK.territories["face_off"]
        for seat, units, zone in (("red", red, face_off.first), ("blue", blue, face_off.second)):
            for number, fields in enumerate(units, 1):
                battle.units[f"{seat[0]}{number}"] = Unit(id=f"{seat[0]}{number}", seat=seat, **fields)
            side = battle.sides[seat]
            side.faction, side.mission, side.zone = "order", "conflict", zone_on(zone, battle.size)
            side.points = sum(unit.cost for unit in battle.roster(seat))
            state.secrets[seat] = Secrets(**{"briefing": "defence", **(secrets or {}).get(seat, {})})
        battle.sides["red"].mission, battle.sides["red"].drone = mission, drone
        battle.scenery, battle.markers, battle.turn = tuple(scenery), list(markers), turn
        battle.activation, battle.units["r1"].activated = Activation(unit="r1"), True
        state.stack = []
        state.push(GiveOrders(), *then)

    sitting = Sitting.begin(GAME)
    sitting.arrange(arrange)
    return sitting


def unit(sitting, id):
    return sitting.state.battle.units[id]


def change(sitting, id, **fields):
    sitting.arrange(lambda state: vars(state.battle.units[id]).update(fields))


def activate(sitting, id):
    def arrange(state):
        state.battle.activation = Activation(unit=id)
        state.stack = [GiveOrders()]

    sitting.arrange(arrange)


def move(sitting, *places, seat="red", **rolls):
    return sitting.answer(seat, "move", goal="exact", path=list(places), **rolls)


def asked(sitting, seat):
    return [prompt.name for prompt in demanded(sitting.position.prompts(seat))]


def preview(sitting, seat, key, **values):
    prompt = sitting.prompt(seat, key)
    return GAME.preview(sitting.view(seat), prompt.read(prompt.reply(**values).form)).shows


def mustered(table=None, red="order", blue="brutality", **options):
    """Both sides have taken a ready squad. Works on a Party too."""
    table = table or Sitting.begin(GAME, **options)
    table.answer("red", "ready_squad", faction=red)
    table.answer("blue", "ready_squad", faction=blue, dice=[1])
    return table


def briefing_time(table=None, territory=1, missions=(6, 6), **options):
    """Red is the first player, and both are asked for their briefings."""
    table = mustered(table, **options)
    table.answer("red", "agree")
    table.answer("blue", "agree", dice=[1, territory, *missions])
    return table


def by_default(table, until, **rolls):
    """Send the first open form as it stands until someone is asked `until`, and return that seat."""
    while True:
        seats = [seat for seat in ("red", "blue") if asked(table, seat)]
        if found := [seat for seat in seats if until in asked(table, seat)]:
            return found[0]
        table.answer(seats[0], asked(table, seats[0])[0], **rolls)
