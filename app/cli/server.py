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
from app.web.addresses import lan_address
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
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_graceful_shutdown=3,
        server_header=False,
    )


def run(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    host = "0.0.0.0" if settings.lan and "host" not in settings.model_fields_set else settings.host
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
    if not settings.lan:
        return
    if address := lan_address():
        link = f"http://{address}:{port}{settings.root_path}/"
        print(f"Friends on your network can open {link} or scan this:")
        segno.make(link, micro=False).terminal(compact=True)
        print(flush=True)
    else:
        print("This machine has no network address, so only it can reach the server.", flush=True)
