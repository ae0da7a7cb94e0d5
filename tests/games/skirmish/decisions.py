"""Count a side's decisions: `python -m tests.games.skirmish.decisions GAMES FORMAT [automatic]`."""

import sys
from collections import Counter
from itertools import pairwise
from random import Random

from rules.core import demanded
from rules.core.simulate import playout
from rules.skirmish import GAME
from tests.support.sitting import setup_for


def measure(games, format, automatic=""):
    setup, answers, winners = setup_for(GAME, format=format, automatic=bool(automatic)), Counter(), Counter()
    for seed in range(int(games)):
        played = [step.played for step in playout(GAME, setup, Random(seed))]
        winners[played[-1].position.outcome.winner] += 1
        for before, after in pairwise(played):
            if before.position.state.battle.turn:
                answers[_kind(before.position, after.answer)] += 1
    return {name: count / int(games) / 2 for name, count in answers.items()}, winners


def _kind(position, answer):
    if answer.name != "end":
        return answer.name
    offered = {prompt.name for prompt in demanded(position.prompts(position.state.battle.active.seat))}
    return "idle end" if offered <= {"end", "improvise"} else "end"


if __name__ == "__main__":
    means, winners = measure(*sys.argv[1:])
    for name, mean in [*sorted(means.items()), ("all", sum(means.values()))]:
        print(f"{name:10} {mean:5.1f}")
    print(dict(winners))
