"""A game without a server, for tests that read like the rulebook."""

from rules.core import Flag, OneOf, Refusal, Setup
from rules.core.choices import read_options, read_pack
from rules.core.play import Position, begin, play
from rules.core.simulate import needed_seats
from tests.support.dice import ScriptedDice


def setup_for(game, players=None, pack=None, seats=None, **options):
    players = players or game.default_players
    chosen = read_options(game, players, {name: [str(value)] for name, value in options.items()})
    return Setup(players, seats or needed_seats(game, players), chosen, read_pack(game, pack))


def variants(game):
    """Each player count, and each option changed alone at the nearest count that allows it."""
    found = [(players, {}) for players in game.player_counts]
    for field in game.options:
        values = [True] if isinstance(field, Flag) else field.legal if isinstance(field, OneOf) else []
        for value in set(values) - {field.default}:
            for players in (game.default_players, *game.player_counts):
                try:
                    setup_for(game, players, **{field.name: value})
                except Refusal:
                    continue
                found.append((players, {field.name: value}))
                break
    return sorted(found, key=str)


class Sitting:
    """Every answer goes through `play`, and must use exactly the dice that it is given."""

    def __init__(self, position, events=()):
        self.position, self.events = position, list(events)

    @classmethod
    def begin(cls, game, players=None, dice=(), seed=0, **options):
        played = begin(game, setup_for(game, players, **options), ScriptedDice(dice, seed))
        return cls(played.position, played.turn.events)

    @property
    def state(self):
        return self.position.state

    def arrange(self, change):
        """Set a scene up by changing a copy of the state."""
        state = self.position.fresh_state()
        change(state)
        self.position = Position(self.position.game, state, self.position.prose)

    def answer(self, seat, key, /, dice=(), seed=None, **values):
        script = ScriptedDice(dice, seed)
        played = play(self.position, seat, self.prompt(seat, key).reply(**values), script)
        assert not script.faces, f"dice left over: {script.faces}"
        self.position = played.position
        self.events += played.turn.events
        return played.turn

    def prompt(self, seat, key):
        return self.position.prompt(seat, key)

    def asked(self, seat):
        return [prompt.key for prompt in self.position.prompts(seat)]

    def view(self, viewer):
        return self.position.view(viewer)

    def heard(self, viewer):
        return [event.text for event in self.events if event.reaches(viewer)]
