"""Showing how far a long command has got, on standard error."""

import sys
import time

import typer

SECONDS_BETWEEN_LINES = 2
SECONDS_BETWEEN_REDRAWS = 0.1


class Meter:
    """On a terminal it redraws one line. In a log, it adds a line now and then."""

    def __init__(self) -> None:
        self._doing = ""
        self._shown_at = 0.0
        self._on_a_terminal = sys.stderr.isatty()

    def __call__(self, doing: str, done: int, total: int) -> None:
        pause = SECONDS_BETWEEN_REDRAWS if self._on_a_terminal else SECONDS_BETWEEN_LINES
        if doing == self._doing and time.monotonic() - self._shown_at < pause:
            return
        self._doing = doing
        self._shown_at = time.monotonic()
        self._show(f"{doing}: {done / total:.0%}" if total else f"{doing}...")

    def __enter__(self) -> "Meter":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._on_a_terminal and self._doing:
            self._show("")

    def _show(self, line: str) -> None:
        if self._on_a_terminal:
            typer.echo(f"\r{line:40}\r{line}", err=True, nl=False)
        else:
            typer.echo(line, err=True)
