"""Reaching into a test server's SQLite file."""

import sqlite3
from contextlib import closing, suppress


def sql(data, statement, *values):
    with closing(sqlite3.connect(data / "tableside.db")) as connection, connection:
        return connection.execute(statement, values).fetchall()


def lengthen_the_feed(party, lines):
    """With copies of the longest chat line that there can be."""
    party.host.do("chat", text="A long story. " * 71)
    statement = """
        WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ?2)
        INSERT INTO entry (room, number, match, seq, audience, body)
        SELECT room, number + n, match, seq, audience, body
        FROM copy, (SELECT * FROM entry WHERE room = ?1 ORDER BY number DESC LIMIT 1)
    """
    sql(party.server.settings.data, statement, party.code, lines)
    sql(party.server.settings.data, "UPDATE room SET revision = revision + 1 WHERE code = ?", party.code)


def bytes_in(folder):
    total = 0
    for file in folder.iterdir():
        with suppress(FileNotFoundError):
            total += file.stat().st_size
    return total
