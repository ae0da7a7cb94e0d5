"""What `simulate` does not print: `python -m tests.games.last_outpost.measure [GAMES [OPTION=VALUE...]]`.

It plays the same solo games as `simulate last-outpost --seed 1`.
"""

import sys
from random import Random
from statistics import median

from rules.core.simulate import playout
from rules.last_outpost import GAME
from tests.support.sitting import setup_for


def measure(games, options):
    decisions, endings = [], []
    for number in range(games):
        moves = list(playout(GAME, setup_for(GAME, **options), Random(f"1/{number}")))
        decisions.append(len(moves))
        endings.append(moves[-1].played.position.state)
    print(f"Decisions in a game: median {median(decisions)}, most {max(decisions)}")
    print(f"Turn of a loss: median {median(state.turn for state in endings if state.ending != 'held')}")
    for race in endings[0].pack.races:
        won = [state.ending == "held" for state in endings if state.race is race]
        print(f"Wins against {race.name}: {sum(won)} of {len(won)}")


if __name__ == "__main__":
    measure(int(sys.argv[1]) if sys.argv[1:] else 500, dict(pair.split("=") for pair in sys.argv[2:]))
