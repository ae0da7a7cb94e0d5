"""The `tableside` commands that look after saved rooms."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ByteSize
from sqlalchemy import Engine, func, select

from app.cli import restoring, saved_rooms
from app.cli.common import Data, explained, settings_with
from app.cli.progress import Meter
from app.runtime.live import normal_code
from app.settings import Settings
from app.storage import backups, database, schema, space
from app.storage.failures import DATABASE_ERRORS, Unusable
from app.storage.rows import EXISTS, ROOM

REBUILT_WHILE_SERVING = 20 * 1024 * 1024
"""So little is rebuilt before any move would give up waiting."""
_STATUSES = {"playing": "in play", "between": "between games", "lobby": "not started", "lesson": "lessons"}

commands = typer.Typer()


@contextmanager
def _opened(
    data: Path | None, must_exist: bool = True, migrate: bool = True
) -> Iterator[tuple[Engine, Settings]]:
    with explained():
        settings = settings_with(data=data)
        engine = database.connect(settings.rooms_are_in, may_be_empty=not (must_exist or migrate))
        try:
            if must_exist and database.is_sqlite(engine) and not (file := database.file_of(engine)).exists():
                raise Unusable(f"There is no database in {file.parent}. Name its folder with --data.")
            if migrate:
                schema.migrate(engine, settings.backups)
            yield engine, settings
        finally:
            engine.dispose()


def _size(number: int) -> str:
    return ByteSize(number).human_readable(decimal=True, separator=" ")


@commands.command()
def backup(file: Annotated[Path | None, typer.Argument()] = None, data: Data = None) -> None:
    """Copy every room into one file, and check the copy. The server can keep running."""
    with _opened(data, migrate=False) as (engine, settings), Meter() as meter:
        target = file or backups.dated_file(settings.backups, "tableside")
        backups.back_up(engine, target, meter)
        backups.note_as_latest(target, settings.data)
    typer.echo(f"Backed up to {target}")


@commands.command()
def restore(file: Path, data: Data = None) -> None:
    """Replace every room with those in a backup. What is replaced is itself backed up first."""
    with _opened(data, must_exist=False, migrate=False) as (engine, settings), Meter() as meter:
        kept = restoring.restore(engine, file, settings, meter)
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
    with _opened(data) as (engine, _), Meter() as meter:
        results = dict(saved_rooms.check(engine, history, meter))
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
    """Delete old finished rooms, and give their space back. The server can keep running."""
    old = [
        ROOM.c.changed_at < time.time() - days * 86400,
        *([] if unfinished else [ROOM.c.status == "finished"]),
    ]
    # It needs nothing that a migration adds, and on a full disk there would be no room for one.
    with _opened(data, migrate=False) as (engine, _), Meter() as meter:
        with engine.connect() as connection:
            schema.schema_of(connection)
        codes = space.delete_rooms(engine, old, meter) if yes else space.rooms_where(engine, *old, EXISTS)
        if yes and space.bytes_used(engine) < REBUILT_WHILE_SERVING:
            with suppress(*DATABASE_ERRORS):
                space.make_shrinkable(engine)
        is_stuck = yes and database.is_sqlite(engine) and not space.can_shrink(engine)
    typer.echo(
        f"{'Deleted' if yes else 'With --yes, would delete'} {len(codes)} rooms. {' '.join(codes)}".strip()
    )
    if is_stuck:
        typer.echo("New rooms will reuse the space. This file shrinks when the server is next started.")


@commands.command()
def status(data: Data = None) -> None:
    """Show the rooms, the disk space that they use, and the last backup."""
    with _opened(data, migrate=False) as (engine, settings):
        with engine.connect() as connection:
            if schema.schema_of(connection) is None:
                raise Unusable("This database has no rooms yet. The server sets it up when it first starts.")
            by_status = select(ROOM.c.status, func.count()).where(EXISTS).group_by(ROOM.c.status)
            counts = {row[0]: row[1] for row in connection.execute(by_status)}
        kinds = ", ".join(f"{count} {_STATUSES.get(kind, kind)}" for kind, count in sorted(counts.items()))
        typer.echo(f"Rooms: {sum(counts.values())}" + (f" ({kinds})" if kinds else ""))
        typer.echo(f"Disk use: {_disk_use(engine, settings)}")
        typer.echo(f"Last backup: {_last_backup(settings)}")


def _disk_use(engine: Engine, settings: Settings) -> str:
    use = _size(space.bytes_used(engine))
    if settings.disk_cap:
        use += f" of a cap of {_size(settings.disk_cap)}"
    if kept := sum(file.stat().st_size for file in settings.backups.glob("*")):
        use += f", and {_size(kept)} of backups"
    if database.is_sqlite(engine):
        use += f"; {_size(shutil.disk_usage(database.file_of(engine)).free)} free"
    return use


def _last_backup(settings: Settings) -> str:
    if not (latest := backups.latest(settings.data)):
        return "none yet"
    file, made_at = latest
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(made_at))
    return f"{when}, {file}" + ("" if file.exists() else " (no longer there)")
