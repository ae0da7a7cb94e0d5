"""Positions set up by hand for The Last Outpost's tests."""

import tomllib

from rules.core.play import Position
from rules.core.turn import Turn
from rules.last_outpost import GAME
from rules.last_outpost.combat.rounds import Combat
from rules.last_outpost.enemy.entrance import Entrance
from rules.last_outpost.move.orders import Move
from rules.last_outpost.pack import Pack
from rules.last_outpost.resources.caches import Caches
from rules.last_outpost.sequence.turns import Breach
from rules.last_outpost.state import COLOURS, Siege, Team, Variants
from tests.support.dice import ScriptedDice
from tests.support.sitting import Sitting

ONE, TWO = "commander1", "commander2"
BROOD, FOUNDRY = 0, 1
MITE, STALKER, RAVAGER = DRONE, STRIDER, JUGGERNAUT = 0, 1, 2
QUIET = [1, 1, 1, 1]  # an Enemy Check that brings nothing


def drill_pack(tweak=None):
    """The standard pack with bare units and plain enemies, so that a scene needs few dice."""
    pack = tomllib.loads(GAME.default_pack)
    for unit in pack["units"]:
        unit["armour"] = 0
    for race, skills in zip(pack["races"], (("melee",), ("fire", "melee")), strict=True):
        for kind, skill in zip(race["types"], (4, 3, 2), strict=True):
            kind.update(dict.fromkeys(skills, skill))
    if tweak:
        tweak(pack)
    return Pack.model_validate(pack)


def toothless_mites(pack):
    del pack["races"][BROOD]["types"][MITE]["melee"]


def team(node, *units, commander=ONE):
    """A unit is its kind, with any resources after it: "trooper grenade"."""
    return Team(node=node, commander=commander), units


def scene(*frames, enemies=None, dice=(), race=BROOD, pack=None, variants=None, change=None, **facts):
    """Run `frames` from the position given. Teams are named by colour; other facts are the state's."""
    teams = {colour: facts.pop(colour) for colour in COLOURS if colour in facts}
    teams = teams or {"blue": team("core", "leader")}
    state = Siege(
        pack=drill_pack(pack),
        variants=Variants(**variants or {}),
        race_number=race,
        **{"turn": 2, "seats": [ONE], **facts},
    )
    for colour, (state.teams[colour], units) in teams.items():
        for kind, *kit in map(str.split, units):
            state.enlist(kind, colour).kit = kit
    for node, ranks in (enemies or {}).items():
        state.enemies[node] = [state.new_enemy(rank, node) for rank in ranks]
    if change:
        change(state)
    # The last frame always waits, so that a test ends at the question after those it is about.
    state.push(*frames, Entrance())
    script = ScriptedDice(dice)
    turn = Turn(script)
    state.settle(turn)
    assert not script.faces, f"dice left over: {script.faces}"
    return Sitting(Position(GAME, state), turn.events)


def crowded_siege(setup, turn):
    """In place of `muster.set_up`: twelve units, all hurt, and every type of enemy on every node."""
    state = Siege(pack=setup.pack, seats=list(setup.seats), variants=Variants(), race_number=FOUNDRY, turn=29)
    for colour in COLOURS:
        state.teams[colour] = Team(node="core", commander=ONE)
        for kind in ("leader" if colour == "blue" else "gunner", "trooper", "grenadier"):
            state.enlist(kind, colour).health -= 1
    for node in state.pack.map.node:
        ranks = [DRONE] * (12 if node == "core" else 3) + [STRIDER, JUGGERNAUT]
        state.enemies[node] = [state.new_enemy(rank, node) for rank in ranks]
    state.tension = dict.fromkeys(state.tension, 10)
    state.push(Move(), Combat(), Caches(), Breach())
    return state


def hurt(**health):
    """For `scene(change=...)`: the wounds that each unit has left, by id."""

    def change(state):
        for id, left in health.items():
            state.unit(id).health = left

    return change


def posts(table):
    return {colour: team.node for colour, team in table.state.teams.items()}


def health(table):
    return {unit.name: unit.health for unit in table.state.units}


def enemies(table):
    return {node: sorted(enemy.rank for enemy in group) for node, group in table.state.enemies.items()}


def choices(table, key, name, seat=ONE):
    return next(field.legal for field in table.prompt(seat, key).fields if field.name == name)
