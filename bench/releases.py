"""This checkout against an earlier commit, over real sockets: `python -m bench.releases moves|crowd`.

The two take turns, so that the machine's drift hits both. Needs Linux and git. All traffic is on loopback.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import typer

from bench.table import SEATS

ROOT = Path(__file__).resolve().parent.parent
FIRST_RELEASE = "1edd1ae"

cli = typer.Typer(help=__doc__, add_completion=False)


@contextmanager
def checkout(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=ROOT / "bench", prefix="run-") as folder:
        files = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        yield Path(folder)


def measure(folder: Path, *arguments: object) -> Any:
    command = [sys.executable, str(ROOT / "bench/table.py"), *map(str, arguments)]
    env = os.environ | {"PYTHONPATH": str(folder)}
    return json.loads(subprocess.check_output(command, cwd=folder, env=env, timeout=600))


def medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {figure: median(run[figure] for run in runs) for figure in runs[0]}


@cli.command()
def moves(
    against: str = FIRST_RELEASE, runs: int = 3, count: int = 240, game: list[str] | None = None
) -> None:
    """The server's CPU time for a move with all seats connected, and the bytes that reach a seat."""
    print(f"{'':14} {'ms then':>8} {'ms now':>8} {'ratio':>6} {'B then':>8} {'B now':>8} {'most B':>8}")
    with checkout(against) as earlier:
        for key in game or SEATS:
            pairs = [
                [measure(one, key, count, len(SEATS[key])) for one in (earlier, ROOT)] for _ in range(runs)
            ]
            then, now = (medians(list(column)) for column in zip(*pairs, strict=True))
            ratio = median(after["cpu_ms"] / before["cpu_ms"] for before, after in pairs)
            cpu = f"{then['cpu_ms']:8.1f} {now['cpu_ms']:8.1f} {ratio:6.2f}"
            print(f"{key:14} {cpu} {then['bytes']:8.0f} {now['bytes']:8.0f} {now['busiest_seat']:8.0f}")


@cli.command()
def crowd(against: str = FIRST_RELEASE, runs: int = 3) -> None:
    """Another room's longest wait while one with 100 watchers redraws, against one with 5."""
    print(f"{'':6} {'5, ms':>8} {'100, ms':>8} {'ratio':>6}")
    with checkout(against) as earlier:
        for name, folder in (("then", earlier), ("now", ROOT)):
            few, many = (
                medians([measure(folder, "crowd", size) for _ in range(runs)])["wait_ms"] for size in (5, 100)
            )
            print(f"{name:6} {few:8.1f} {many:8.1f} {many / few:6.1f}")


if __name__ == "__main__":
    cli()
