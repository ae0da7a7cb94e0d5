"""Running the application under uvicorn."""

import logging
import socket
import sys
from contextlib import suppress
from functools import partial
from typing import Any, cast

import segno
import uvicorn
from fastapi import FastAPI

from app.cli.collector import collect_little_and_often
from app.factory import create_app
from app.runtime.workers import yield_often
from app.settings import Settings
from app.web.addresses import lan_addresses
from app.web.connections import SECONDS_BETWEEN_KEEPALIVES, Doorman, Http, Socket, most_connections
from app.web.proxies import Forwarded
from app.web.socket import LARGEST_FRAME
from rules.core.messages import ENGLISH

_HALF_BLOCKS = "▀▄█"


def configure(app: FastAPI, settings: Settings) -> uvicorn.Config:
    doorman = Doorman(most_connections())
    return uvicorn.Config(
        Forwarded(cast(Any, app), settings.proxies),
        # Addresses hold room codes.
        access_log=False,
        log_level="warning",
        http=cast(Any, partial(Http, doorman=doorman)),
        ws=cast(Any, partial(Socket, doorman=doorman)),
        ws_max_size=LARGEST_FRAME,
        ws_ping_interval=SECONDS_BETWEEN_KEEPALIVES,
        proxy_headers=False,
        timeout_graceful_shutdown=3,
        server_header=False,
    )


def run(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    host = settings.listens_on
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    app = create_app(settings)
    yield_often()
    collect_little_and_often(app.state.site.rooms.live)
    app.state.site.interpreter.prepare(ENGLISH.code)
    with socket.create_server((host, settings.port), family=family, backlog=2048) as listener:
        _announce(settings, host, listener.getsockname()[1])
        with suppress(KeyboardInterrupt):
            uvicorn.Server(configure(app, settings)).run([listener])


def _announce(settings: Settings, host: str, port: int) -> None:
    name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    print(f"Tableside is at http://{name}:{port}{settings.root_path}/", flush=True)
    if not settings.database_url:
        is_misplaced = settings.rooms_are_in != settings.database_file
        print(f"Rooms are saved in {settings.rooms_are_in if is_misplaced else settings.data}", flush=True)
    if settings.public_url:
        _invite("Friends", f"{settings.public_url.rstrip('/')}{settings.root_path}/", with_code=settings.lan)
    elif settings.lan:
        _invite_the_network([f"http://{one}:{port}{settings.root_path}/" for one in lan_addresses()])


def _invite_the_network(links: list[str]) -> None:
    if not links:
        print("This machine has no network address, so only it can reach the server.", flush=True)
        return
    _invite("Friends on your network", links[0], with_code=True)
    if links[1:]:
        print(f"If that does not open, try {' or '.join(links[1:])}")
        print("Open the one that works here too, and invitations will use it.", flush=True)


def _can_print(text: str) -> bool:
    return text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding) == text


def _invite(who: str, link: str, with_code: bool) -> None:
    print(f"{who} can open {link}{' or scan this:' if with_code else ''}", flush=True)
    if with_code:
        segno.make(link, micro=False).terminal(compact=_can_print(_HALF_BLOCKS))
        print(flush=True)
