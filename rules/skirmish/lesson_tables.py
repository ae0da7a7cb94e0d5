"""The lesson's two set positions. Each begins as a first battle, and keeps a few of its combatants."""

from rules.core import XY, Seat, Turn
from rules.skirmish.battlefield.layouts import piece_at
from rules.skirmish.orders.activation import GiveOrders
from rules.skirmish.state import BLUE, RED, Activation, Marker, Secrets, Table, Unit
from rules.skirmish.turns.activation_deck import ChooseCombatant, DrawCard

BEHIND_THE_BARRICADE = (140, 405)
LAST_CACHE = (110, 260)
_OFFICER, _SNIPER, _RIFLE, _BRAWLER = range(4)


def _clear(state: Table) -> None:
    battle, pieces = state.battle, state.pack.pieces
    battle.scenery = (
        piece_at(pieces["hab"], (300, 300), 0),
        piece_at(pieces["barricade"], (140, 370), 0),
        piece_at(pieces["rubble"], (400, 130), 0),
    )
    battle.patrols = 0
    state.stack = []


def _field(state: Table, seat: Seat, *places: tuple[int, XY]) -> list[Unit]:
    """Only these of the squad stay. None can react, so that the lesson meets one reaction at a time."""
    battle = state.battle
    squad = [battle.units.pop(unit.id) for unit in battle.roster(seat)]
    for number, (member, at) in enumerate(places, 1):
        unit = squad[member].model_copy(update={"id": f"{seat[0]}{number}", "at": at, "reaction": "used"})
        battle.units[unit.id] = unit
    battle.sides[seat].points = sum(unit.cost for unit in battle.roster(seat))
    return battle.roster(seat)


def firefight(state: Table, turn: Turn) -> None:
    _clear(state)
    _officer, sniper, _brawler = _field(
        state, RED, (_OFFICER, (60, 490)), (_SNIPER, (300, 430)), (_BRAWLER, (330, 530))
    )
    rifle, _brawler = _field(state, BLUE, (_RIFLE, (140, 130)), (_BRAWLER, (490, 175)))
    sniper.reaction = rifle.reaction = "ready"
    state.push(ChooseCombatant(seat=RED), DrawCard())


def last_turn(state: Table, turn: Turn) -> None:
    """Of a full battle. Red has two of its three caches, and Blue's runner is about to go."""
    _clear(state)
    battle = state.battle
    officer, _rifle = _field(state, RED, (_OFFICER, (230, 470)), (_RIFLE, (130, 410)))
    runner, sniper = _field(state, BLUE, (_BRAWLER, (490, 330)), (_SNIPER, (400, 80)))
    officer.reaction = "ready"
    officer.activated = runner.activated = sniper.activated = True
    runner.hp = 2
    battle.format_key = "quick"
    battle.turn = battle.house.turns
    battle.sides[RED].mission = "recover"
    battle.sides[BLUE].mission = "conflict"
    battle.markers = [
        Marker(kind="cache", number=number, at=at, owner=RED, spent=at != LAST_CACHE)
        for number, at in enumerate([(270, 200), (530, 220), LAST_CACHE], 1)
    ]
    battle.activation = Activation(unit=runner.id)
    state.secrets = {RED: Secrets(briefing="defence"), BLUE: Secrets(briefing="breakthrough")}
    state.push(GiveOrders(), DrawCard())
