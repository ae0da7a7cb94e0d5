"""The `tableside` commands that look after saved rooms."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import Engine

from app.cli import saved_rooms
from app.cli.common import Data, explained, settings_with
from app.runtime.live import normal_code
from app.settings import Settings
from app.storage import database

commands = typer.Typer()


@contextmanager
def _opened(
    data: Path | None, must_exist: bool = True, migrate: bool = True
) -> Iterator[tuple[Engine, Settings]]:
    with explained():
        settings = settings_with(data=data)
        if must_exist and not settings.database_url and not settings.database_file.exists():
            raise database.Unusable(f"There is no database in {settings.data}. Name its folder with --data.")
        engine = database.connect(settings.database)
        try:
            if migrate:
                database.migrate(engine, settings.backups)
            yield engine, settings
        finally:
            engine.dispose()


@commands.command()
def backup(file: Annotated[Path | None, typer.Argument()] = None, data: Data = None) -> None:
    """Copy every room into one file. The server can keep running."""
    with _opened(data, migrate=False) as (engine, settings):
        target = file or database.dated_file(settings.backups, "tableside")
        database.back_up(engine, target)
        typer.echo(f"Backed up to {target}")


@commands.command()
def restore(file: Path, data: Data = None) -> None:
    """Replace every room with those in a backup. What is replaced is itself backed up first."""
    with _opened(data, must_exist=False, migrate=False) as (engine, settings):
        kept = saved_rooms.restore(engine, file, settings.backups)
        typer.echo(f"Restored {file}." + (f" What it replaced is in {kept}" if kept else ""))


@commands.command()
def export(code: str, file: Annotated[Path | None, typer.Argument()] = None, data: Data = None) -> None:
    """Write one room, secrets and all, to a file or to standard output."""
    with _opened(data) as (engine, _):
        text = saved_rooms.export_room(engine, normal_code(code))
        if file is None:
            typer.echo(text)
            return
        with open(file, "x", opener=lambda path, flags: os.open(path, flags, 0o600)) as output:
            output.write(text)


@commands.command("import")
def import_(file: Path, data: Data = None) -> None:
    """Add an exported room. It keeps its code and its players."""
    with _opened(data, must_exist=False) as (engine, _):
        typer.echo(f"Imported room {saved_rooms.import_room(engine, file.read_bytes())}")


@commands.command()
def check(
    data: Data = None,
    history: Annotated[bool, typer.Option("--history", help="Open every earlier step too.")] = False,
) -> None:
    """Open every saved room and draw it for each of its members."""
    with _opened(data) as (engine, _):
        results = dict(saved_rooms.check(engine, history))
    faults = {code: fault for code, fault in results.items() if fault}
    for code, fault in faults.items():
        typer.echo(f"{code}: {fault}")
    typer.echo(f"{len(results) - len(faults)} of {len(results)} rooms open.")
    raise typer.Exit(1 if faults else 0)


@commands.command()
def prune(
    days: Annotated[float, typer.Option(min=0, help="Rooms untouched for this many days.")],
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Games and campaigns in play too.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Delete them. Without this, only list them.")] = False,
    data: Data = None,
) -> None:
    """Delete old finished rooms."""
    with _opened(data) as (engine, _):
        codes = saved_rooms.prune(engine, days, unfinished, dry_run=not yes)
    typer.echo(
        f"{'Deleted' if yes else 'With --yes, would delete'} {len(codes)} rooms. {' '.join(codes)}".strip()
    )
