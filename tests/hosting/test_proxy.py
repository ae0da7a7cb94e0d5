"""Whole games behind real nginx and Caddy, with TLS, using the configurations in the docs."""

import shutil
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager
from random import Random

from playwright.sync_api import expect

from app.screen.qr import qr_code
from app.web.guests import COOKIE
from scripts.postgres import free_port
from tests.support.browser import DEMANDED, LAN_HOST
from tests.support.clients import Client, Party, parse
from tests.support.process import ROOT, Process, require
from tests.support.server import Server, wait_for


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
        f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors; events {{}}"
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
            large = {
                "multipart": {"file": {"name": "a.png", "mimeType": "image/png", "buffer": bytes(2**21)}}
            }
            refused = host.context.request.post(f"https://127.0.0.1:{port}/games/r/{code}/pictures", **large)
            assert "no seat" in refused.text(), "nginx must let a large upload through"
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


def test_nginx_names_the_host_without_a_host_header_and_logs_no_seat_link(tmp_path):
    """HTTP/3 has no such header either."""
    port, unchecked = free_port(), ssl._create_unverified_context()
    with Server(tmp_path, root_path="/games") as server, nginx(tmp_path, port, server.port):
        host = Client(server).make_room()
        link = parse(host.post("device").text).select_one("[data-copy]")["data-copy"]

        def get(url):
            with unchecked.wrap_socket(socket.create_connection(("127.0.0.1", port))) as tls:
                tls.sendall(f"GET {url} HTTP/1.0\r\n\r\n".encode())
                return tls.makefile(encoding="utf-8").read()

        room = f"https://{LAN_HOST}/games/r/{host.code}"
        assert f'content="https://{LAN_HOST}/games/' in get(room)
        server.stop()
        secret = link.rpartition("/")[2]
        assert all("502 Bad Gateway" in get(url) for url in (room, f"{room}/device/{secret}"))
    errors = (tmp_path / "errors").read_text()
    assert (host.code in errors, secret in errors) == (True, False)


def test_a_game_behind_caddy_needs_no_setting(tmp_path):
    program, port = require(shutil.which("caddy"), "Caddy"), free_port()
    # Its own authority signs for 127.0.0.1, and it opens no port but this one.
    options = (
        "admin off\nskip_install_trust\nlocal_certs\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
    )
    (tmp_path / "Caddyfile").write_text(f"{{\n{options}\n}}\n{(ROOT / 'docs/Caddyfile').read_text()}")
    with Server(tmp_path) as server:
        places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
        env = {**places, "DOMAIN": f"127.0.0.1:{port}", "UPSTREAM": f"127.0.0.1:{server.port}"}
        with subprocess.Popen([program, "run"], cwd=tmp_path, env=env, stderr=subprocess.DEVNULL) as caddy:
            try:
                wait_for(lambda: listening(port) and list(tmp_path.glob("caddy/certificates/*/*/*.json")))
                server.url = f"https://127.0.0.1:{port}"
                server.tls = ssl.create_default_context(
                    cafile=tmp_path / "caddy/pki/authorities/local/root.crt"
                )
                party = Party(server, players=2)
                assert "Secure" in party.host.get().headers["set-cookie"]
                assert party.host.page().select_one(".invite a")["href"] == f"{server.url}/r/{party.code}"
                with closing(party.host.socket(ssl=server.tls, origin=server.url, max_queue=None)) as socket:
                    party.play_on(Random(0))
                    assert 'data-status="over"' in "".join(socket.drain())
            finally:
                caddy.terminate()


def test_forwarded_headers_count_only_from_a_trusted_proxy(tmp_path):
    """A server that listens beyond loopback trusts nobody unless it is told to."""
    with Server(tmp_path, host="0.0.0.0") as server:
        host = Client(server).make_room()
        response = host.http.get(
            f"/r/{host.code}", headers={"X-Forwarded-Proto": "https", "X-Forwarded-Host": "evil.test"}
        )
    assert parse(response.text).select_one(".invite a")["href"] == f"{server.url}/r/{host.code}"
    assert "Secure" not in response.headers["set-cookie"]
