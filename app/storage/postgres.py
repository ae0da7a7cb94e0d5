"""Connecting to PostgreSQL so that nothing waits for it for ever. Import it only with the extra installed."""

import time
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event

from app.storage.failures import Unusable

CONNECT_SECONDS = 5
_DEFAULTS = {
    "client_encoding": "utf8",
    "connect_timeout": str(CONNECT_SECONDS),
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
}


class _Impatient(psycopg.Connection[Any]):
    """Keepalives notice a host that has gone, but not a server that has frozen."""

    patience: float | None = None

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        return super().wait(self._within_patience(gen) if self.patience else gen, *arguments, **options)

    def _within_patience(self, work: Any) -> Any:
        """psycopg resumes it ten times a second, whether or not anything has arrived."""
        deadline = time.monotonic() + (self.patience or 0)
        try:
            awaited = next(work)
            while time.monotonic() < deadline:
                awaited = work.send((yield awaited))
        except StopIteration as done:
            return done.value
        self.pgconn.finish()
        raise psycopg.OperationalError(f"no answer in {self.patience} s")


def engine_for(address: URL, patience: float | None) -> Engine:
    url = address.set(drivername="postgresql+psycopg", query={**_DEFAULTS, **address.query})
    engine = create_engine(url, hide_parameters=True, pool_timeout=patience or 30)

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, arguments: Any, options: Any) -> _Impatient:
        connection = _Impatient.connect(*arguments, **options)
        connection.patience = patience
        _check_encoding(connection)
        if patience:
            # A transaction whose client has gone would keep its room locked.
            connection.execute(f"SET idle_in_transaction_session_timeout = {round(patience * 1000)}")
            connection.commit()
        return connection

    return engine


def _check_encoding(connection: _Impatient) -> None:
    if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
        connection.close()
        raise Unusable(
            f"This database's encoding is {encoding}, and names and chat need UTF-8. "
            "Make one with: createdb --encoding=UTF8 --template=template0 NAME"
        )
