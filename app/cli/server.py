"""Running the application under uvicorn."""

import logging
import socket
from contextlib import suppress

import segno
import uvicorn
from fastapi import FastAPI

from app.cli.collector import collect_little_and_often
from app.factory import create_app
from app.settings import Settings
from app.web.addresses import lan_addresses
from app.web.compression import DeflatingProtocol
from app.web.socket import LARGEST_FRAME


def configure(app: FastAPI, settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        # Addresses hold room codes and one-time seat links.
        access_log=False,
        log_level="warning",
        ws=DeflatingProtocol,
        ws_max_size=LARGEST_FRAME,
        proxy_headers=bool(settings.proxies),
        forwarded_allow_ips=settings.proxies,
        timeout_graceful_shutdown=3,
        server_header=False,
    )


def run(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    host = settings.listens_on
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    app = create_app(settings)
    collect_little_and_often()
    with socket.create_server((host, settings.port), family=family, backlog=2048) as listener:
        _announce(settings, host, listener.getsockname()[1])
        with suppress(KeyboardInterrupt):
            uvicorn.Server(configure(app, settings)).run([listener])


def _announce(settings: Settings, host: str, port: int) -> None:
    name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    print(f"Tableside is at http://{name}:{port}{settings.root_path}/", flush=True)
    if not settings.database_url:
        print(f"Rooms are saved in {settings.data}", flush=True)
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


def _invite(who: str, link: str, with_code: bool) -> None:
    print(f"{who} can open {link}{' or scan this:' if with_code else ''}", flush=True)
    if with_code:
        segno.make(link, micro=False).terminal(compact=True)
        print(flush=True)
