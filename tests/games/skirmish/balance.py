"""Measure the pack's balance with bots: `python -m tests.games.skirmish.balance GAMES [FORMAT] [SEED]`."""

import sys
from collections import defaultdict, deque
from random import Random

from rules.core.simulate import playout
from rules.skirmish import GAME
from rules.skirmish.objectives.scoring import score
from rules.skirmish.state import SEATS, opponent
from tests.support.sitting import setup_for


def measure(games, format="standard", seed="0"):
    """Wins in decided games against other factions, and how often each mission and briefing scores."""
    setup, results = setup_for(GAME, format=format), defaultdict(list)
    for number in range(int(games)):
        (last,) = deque(playout(GAME, setup, Random(f"{seed}/{number}")), maxlen=1)
        state, winner = last.played.position.state, last.played.position.outcome.winner
        results["result", "draw"].append(winner == "draw")
        results["result", "wipe-out"].append(state.battle.wiped_out)
        for seat in SEATS:
            side, points = state.battle.sides[seat], score(state, seat)
            if winner != "draw" and side.faction != state.battle.sides[opponent(seat)].faction:
                results["faction", side.faction].append(winner == seat)
            results["mission", side.mission].append(points.primary > 0)
            results["briefing", points.briefing].append(points.briefed > 0)
    return results


if __name__ == "__main__":
    for (kind, name), trials in sorted(measure(*sys.argv[1:]).items()):
        print(f"{kind:9} {name:16} {sum(trials) / len(trials):4.0%} of {len(trials)}")
