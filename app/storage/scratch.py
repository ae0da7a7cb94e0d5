"""Working copies of the database. They hold every secret, so none may be left behind."""

import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PATTERN = ".tableside-*.part*"
ABANDONED_AFTER = 3600

# It outlives a command that is killed, whose end of the pipe then closes.
_JANITOR = """
import contextlib, os, sys
sys.stdin.read()
for suffix in ("", "-journal", "-wal", "-shm"):
    with contextlib.suppress(OSError):
        os.remove(sys.argv[1] + suffix)
"""


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """An empty file that is gone afterwards, unless it has been renamed."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    _remove_abandoned(folder)
    file = folder / f".tableside-{secrets.token_hex(6)}.part"
    command = [sys.executable, "-I", "-S", "-c", _JANITOR, str(file)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True):
        file.touch(mode=0o600)
        yield file


def _remove_abandoned(folder: Path) -> None:
    """After a power cut."""
    for file in folder.glob(PATTERN):
        with suppress(OSError):
            if time.time() - file.stat().st_mtime > ABANDONED_AFTER:
                file.unlink()
