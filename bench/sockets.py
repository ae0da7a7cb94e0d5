"""Tableside against boardgame.io over real sockets: `python -m bench.sockets compare|soak`.

Needs Linux, two cores, Node 20 and PostgreSQL. The server, with its database, gets one core and the load
the other. All traffic is on loopback, and every run stops by itself.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import typer

from bench.slowing import slowed
from scripts.postgres import free_port, running_postgres

HERE = Path(__file__).parent
SERVERS = ["tableside", "memory", "flatfile", "postgres"]
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
ON_SERVER_CORE, ON_LOAD_CORE = (["taskset", "-c", str(core)] for core in (SERVER_CORE, LOAD_CORE))
FIGURES = ("moves_per_second", "median_ms", "p99_ms", "kb_per_seat", "kb_sent_per_move")

cli = typer.Typer(help=__doc__, add_completion=False)


@contextmanager
def serving(name: str) -> Iterator[tuple[int, int]]:
    """A fresh server's port and process id. Its data is beside this file, since /tmp may be in memory."""
    port = free_port()
    with ExitStack() as stack:
        where = stack.enter_context(tempfile.TemporaryDirectory(dir=HERE, prefix="run-"))
        if name == "postgres":
            where = stack.enter_context(running_postgres(ON_SERVER_CORE))
        command = ["node", str(HERE / "peer.cjs"), name, str(port), where]
        if name == "tableside":
            command = [sys.executable, "-m", "app", "serve", "--port", str(port), "--data", where]
        env = os.environ | {"TABLESIDE_RATE_LIMITS": "off", "NODE_ENV": "production"}
        process = stack.enter_context(
            subprocess.Popen([*ON_SERVER_CORE, *command], env=env, stdout=subprocess.DEVNULL)
        )
        stack.callback(process.kill)
        for _ in range(300):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield port, process.pid


def load(name: str, rooms: int, interval: int, paced_moves: int, flat_out_seconds: int) -> Any:
    if not (HERE / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-package-lock"], cwd=HERE, check=True)
    with serving(name) as (port, pid):
        kind = "tableside" if name == "tableside" else "peer"
        numbers = map(str, (port, pid, rooms, interval, paced_moves, flat_out_seconds))
        command = [*ON_LOAD_CORE, "node", str(HERE / "load.mjs"), kind, *numbers]
        return json.loads(subprocess.check_output(command, timeout=900 + interval * paced_moves))


@cli.command()
def compare(runs: int = 5, server: list[str] = SERVERS) -> None:
    """250 rooms at a move every 2 s, and then as fast as they will go. Prints medians over the runs."""
    results: dict[str, list[Any]] = {name: [] for name in server}
    for _ in range(runs):
        for name, found in results.items():
            found.append(load(name, rooms=250, interval=2, paced_moves=5, flat_out_seconds=8))
            print(name, found[-1], file=sys.stderr)
    print(f"{'':10}", *(f"{figure:>17}" for figure in FIGURES))
    for name, found in results.items():
        print(f"{name:10}", *(f"{median(run[figure] for run in found):17.1f}" for figure in FIGURES))


@cli.command()
def soak(
    minutes: Annotated[int, typer.Option(min=1, max=60)] = 5,
    rooms: Annotated[int, typer.Option(min=1, max=1000)] = 1000,
    slow_by: Annotated[int, typer.Option(min=0, max=80, help="Percent of the server's core to take.")] = 0,
) -> None:
    """Rooms of four sockets, with a move every 5 s in each, and then a lull in which all leave."""
    with slowed(SERVER_CORE, slow_by):
        figures = load("tableside", rooms=rooms, interval=5, paced_moves=12 * minutes, flat_out_seconds=0)
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    cli()
