"""How long the worst requests of one room hold up another's chat: `python -m bench.stalls [NAME...]`.

The server has one core. All traffic is on loopback, and it stops by itself.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from websockets.sync.client import ClientConnection

from bench.table import SEATS, Table, serving
from bench.worst import CASES


def _chat(connection: ClientConnection) -> float:
    """Seconds until the line is on disk, and its sender is told so."""
    started = time.perf_counter()
    connection.send(json.dumps({"text": "Hello"}))
    while connection.recv(60) != '{"said":true}':
        pass
    return time.perf_counter() - started


def _waits_beside(burst: Callable[[], object], quiet: ClientConnection) -> list[float]:
    with ThreadPoolExecutor(1) as beside:
        under_way = beside.submit(burst)
        waits = [_chat(quiet)]
        while not under_way.done():
            time.sleep(0.01)
            waits.append(_chat(quiet))
        under_way.result()
    return waits


def main(names: list[str]) -> None:
    sys.setswitchinterval(0.0005)  # or the bursts' threads would add to the waits
    print(f"{'':28} {'takes, s':>9} {'longest wait, ms':>17}")
    with serving() as server:
        quiet = Table(server, "alien-terror", SEATS["alien-terror"]).sockets[0]
        _chat(quiet)
        for name in names or CASES:
            burst = CASES[name](server)
            started = time.perf_counter()
            longest = max(_waits_beside(burst, quiet))
            print(f"{name:28} {time.perf_counter() - started:9.1f} {longest * 1000:17.0f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
    os._exit(0)  # The sockets' threads would wait for a server that has gone.
