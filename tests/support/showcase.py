"""Each game in the middle of play, the same every time: for screenshots and accessibility checks."""

from random import Random

from rules.games import GAMES
from tests.support.clients import Party

NAMES = ("Ada", "Bo", "Cy", "Dee")
# The number of players, the seat to look through, and how many steps to play first.
# A game that is not here is shown after its first move.
_SCENES = {
    "alien-terror": (4, "technocrats", 47),
    "tdf": (3, "p1", 16),
    "last-outpost": (2, "commander1", 24),
    "skirmish": (2, "red", 30),
}


def showcase(server, game):
    """The party, and a seat in it that has a move to make."""
    server.dice.load(then_seed=3)
    return _mars(server) if game == "mars" else _played(server, game)


def play_a_step(party, rng):
    """The bot's next move, or a player's roll where the game waits for nobody. Gives the public lines."""
    before = party.room
    if any(map(before.asked_since, party.clients)):
        party.play_on(rng, until=lambda room: room.head.seq > before.head.seq)
    else:
        party.answer("p1", "roll")
    return [line for _number, line in party.room.feed(None).after(before.feed(None).length)]


def _named(party):
    for client, name in zip(party.clients.values(), NAMES, strict=False):
        client.do("rename", name=name)
    party.host.do("start")
    return party


def _played(server, game):
    players, seat, steps = _SCENES.get(game) or (2, GAMES[game].chairs(2)[-1].key, 1)
    party = _named(Party(server, game, players=players, start=False))
    party.play_on(Random(1), until=lambda room: room.head.seq > steps and room.asked_since(seat))
    return party, seat


def _mars(server):
    party = _named(Party(server, "mars", seats=["gm", "p1", "p2", "p3"], start=False))
    party.answer("gm", "next_scene.0")
    for seat in ("p1", "p2", "p3"):
        party.answer(seat, "ready")
    party.answer("p2", "roll", dice=[5, 6])
    party.play_on(Random(1), until=lambda room: not any(map(room.asked_since, room.chairs)))
    return party, "p1"
