"""Freeze a game's current save format: `python -m tests.saves.freeze GAME`.

A released file is never rewritten. A change of format gets an upgrade, and a new file beside the old.
"""

import json
import sys
from pathlib import Path
from random import Random

from rules.core.play import save_version
from rules.games import GAMES
from tests.support.sitting import setup_for, variants
from tests.support.walk import walk


def freeze(game):
    """One state for each kind of pending frame and of prompt that play reaches."""
    saves, kinds_saved = [], set()
    for seed, (players, options) in enumerate(variants(game) * 2):
        for played, seats in walk(game, setup_for(game, players, **options), Random(seed), bots=0.6):
            position = played.position
            kinds = {frame.saved_name() for frame in position.state.stack} | {position.outcome is None}
            kinds |= {prompt.name for seat in seats for prompt in position.prompts(seat)}
            if not kinds <= kinds_saved:
                kinds_saved |= kinds
                saves.append({"seats": seats, "state": json.loads(position.saved)})
    header = {"game": game.key, "version": save_version(game), "pack": game.default_pack or None}
    path = Path(__file__).parent / f"{game.key}.v{save_version(game)}.jsonl"
    with path.open("x") as file:
        file.writelines(json.dumps(line, separators=(",", ":")) + "\n" for line in (header, *saves))


if __name__ == "__main__":
    freeze(GAMES[sys.argv[1]])
