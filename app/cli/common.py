"""What the `tableside` commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from app.settings import Settings
from app.storage.failures import DATABASE_ERRORS, explanation
from rules.core import Malformed, Refusal

Data = Annotated[Path | None, typer.Option(help="The folder for the database. Default: your data folder.")]


@contextmanager
def explained() -> Iterator[None]:
    """End with one line that names the cause, not a traceback."""
    try:
        yield
    except (Refusal, OSError, *DATABASE_ERRORS) as error:
        cause = explanation(error) if isinstance(error, DATABASE_ERRORS) else error
        typer.echo(f"Error: {cause}", err=True)
        raise typer.Exit(2) from None


def settings_with(**flags: Any) -> Settings:
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        faults = (f"The setting {fault['loc'][0]} is wrong: {fault['msg']}." for fault in error.errors())
        raise Malformed(" ".join(faults)) from None
