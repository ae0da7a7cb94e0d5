"""What it was that the database failed at, in words that name the cause."""

import sqlite3
from typing import Literal, TypeAlias

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as NoFreeConnection

from app.model.errors import Unsaved
from rules.core import Refusal, _

Cause: TypeAlias = Literal["locked", "full", "read-only", "damaged", "unreachable", "unknown"]

DATABASE_ERRORS = (DBAPIError, NoFreeConnection, sqlite3.Error)
_SQLITE: dict[int, Cause] = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}
_POSTGRESQL: dict[str, Cause] = {"55P03": "locked", "53100": "full", "25006": "read-only", "XX001": "damaged"}
_PRIMARY_CODE = 0xFF
_NO_ROOM_TO_WRITE = (sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)  # as under a quota

_FOR_PLAYERS: dict[Cause, str] = {
    "locked": _("Another program has locked its database."),
    "full": _("Its disk is full."),
    "read-only": _("Its disk is read-only."),
    "damaged": _("Its database is damaged."),
    "unreachable": _("It cannot reach its database."),
    "unknown": _("Its disk or its database has failed."),
}
_FOR_OPERATORS: dict[Cause, str] = {
    "locked": "The database is locked by another program. Close that, and try again.",
    "full": "The disk is full.",
    "read-only": "A file or a folder is read-only, or cannot be opened.",
    "damaged": "The database is damaged. Restore a backup.",
    "unreachable": "The database cannot be reached.",
    "unknown": "The database failed.",
}


class Unusable(Refusal):
    """A database or file that this release will not touch."""


def _original(error: Exception) -> BaseException:
    return error.orig if isinstance(error, DBAPIError) and error.orig else error


def cause_of(error: Exception) -> Cause:
    original = _original(error)
    if isinstance(original, sqlite3.Error):
        code = getattr(original, "sqlite_errorcode", 0)
        return "full" if code in _NO_ROOM_TO_WRITE else _SQLITE.get(code & _PRIMARY_CODE, "unknown")
    state = getattr(original, "sqlstate", None)
    return _POSTGRESQL.get(state, "unknown") if state else "unreachable"


def unsaved(error: Exception) -> Unsaved:
    return Unsaved(_FOR_PLAYERS[cause_of(error)])


def explanation(error: Exception) -> str:
    """Only the driver's first line, since PostgreSQL's detail can quote a row."""
    first_line = str(_original(error)).partition("\n")[0]
    return f"{_FOR_OPERATORS[cause_of(error)]} ({first_line})"
