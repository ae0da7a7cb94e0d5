"""A whole game behind real nginx, with TLS and on a sub-path, using the configuration in the docs."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from app.screen.qr import qr_code
from app.web.guests import COOKIE
from scripts.postgres import free_port
from tests.support.browser import DEMANDED, LAN_HOST
from tests.support.clients import Client, parse
from tests.support.process import ROOT, Process, require
from tests.support.server import wait_for


@contextmanager
def nginx(folder, port, upstream):
    program = require(shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"), "nginx")
    certificate = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={LAN_HOST} -keyout key.pem -out cert.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    location = (ROOT / "docs/nginx.conf").read_text().replace(":8000", f":{upstream}")
    paths = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {paths} server {{ listen 127.0.0.1:{port} ssl;"
        f"ssl_certificate cert.pem; ssl_certificate_key key.pem;\n{location} }} }}"
    )
    with subprocess.Popen([program, "-e", folder / "errors", "-c", folder / "nginx.conf"]) as process:
        try:
            wait_for(lambda: listening(port))
            yield
        finally:
            process.terminate()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_whole_game_behind_nginx(tmp_path, new_player):
    port = free_port()
    url = f"https://{LAN_HOST}:{port}/games"
    with Process(tmp_path, "--root-path", "/games", trusted_proxies="127.0.0.1") as server:
        with nginx(tmp_path, port, server.port):
            host, friend = (new_player(url, ignore_https_errors=True) for _ in range(2))
            code = host.make_room("alien-terror", "Ada")
            invite = host.page.locator(".invite a").get_attribute("href")
            assert invite == f"{url}/r/{code}"
            assert host.page.locator(".qr path").last.get_attribute("d") in qr_code(invite, "")
            friend.join(code, "Bo").wait_until_live()
            host.wait_until_live().page.get_by_role("button", name="Start the game").click()
            expect(friend.page.locator(".rounds")).to_be_visible()
            assert host.errors == friend.errors == []
        expect(host.page.locator("#connection")).to_have_text("Reconnecting…")
        with nginx(tmp_path, port, server.port):
            players = [host.wait_until_live(), friend.wait_until_live()]
            for player in players:
                player.errors.clear()  # the failed attempts to reconnect
            while not server.room(code).finished:
                mover = wait_for(
                    lambda: next(
                        (p for p in players if p.page.locator(DEMANDED).count() or p.status == "over"), None
                    )
                )
                if mover.status == "playing":
                    mover.answer_anyhow()
            expect(friend.page.locator(".verdict")).to_be_visible()
            (cookie,) = host.context.cookies()
            assert (cookie["name"], cookie["secure"], cookie["path"]) == (COOKIE, True, "/games")
            for player in players:
                player.page.close()
    assert server.log == f"Rooms are saved in {tmp_path}\n", "the log holds more than it should"


def test_forwarded_headers_count_only_from_a_trusted_proxy(server):
    host = Client(server).make_room()
    response = host.http.get(
        f"/r/{host.code}", headers={"X-Forwarded-Proto": "https", "X-Forwarded-Host": "evil.test"}
    )
    assert parse(response.text).select_one(".invite a")["href"] == f"{server.url}/r/{host.code}"
    assert "Secure" not in response.headers["set-cookie"]
