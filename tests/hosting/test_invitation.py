"""The invitation reaches a friend: the right address, a preview, and an app for the home screen."""

import pytest

from app.cli import server as command
from app.settings import Settings
from app.web.addresses import ranked
from rules.games import GAMES
from tests.support.clients import Client, parse


@pytest.mark.parametrize(
    "virtual",
    [
        ("vEthernet (WSL)", "172.29.176.1"),
        ("Hyper-V Virtual Ethernet Adapter", "172.29.176.1"),
        ("eth1", "172.29.176.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("wg0", "10.8.0.2"),
        ("bridge100", "192.168.0.1"),
        ("Tailscale", "100.101.1.2"),
    ],
)
def test_the_home_network_comes_before_a_virtual_one(virtual):
    adapters = [("lo", "127.0.0.1"), virtual, ("Wi-Fi", "192.168.1.23"), ("eth9", "169.254.3.4")]
    assert ranked(adapters) == ["192.168.1.23", virtual[1]]


def test_the_console_lists_the_other_addresses_or_gives_the_public_one(monkeypatch, capsys):
    monkeypatch.setattr(command, "lan_addresses", lambda: ["192.168.1.23", "172.29.176.1"])
    command._announce(Settings(lan=True), "0.0.0.0", 80)
    printed = capsys.readouterr().out
    assert (
        0 < printed.index("can open http://192.168.1.23:80/") < printed.index("try http://172.29.176.1:80/")
    )
    command._announce(Settings(lan=True, public_url="https://games.example.test"), "0.0.0.0", 80)
    printed = capsys.readouterr().out
    assert ("can open https://games.example.test/" in printed, "192.168" in printed) == (True, False)


def test_the_lobby_says_when_only_this_computer_can_open_its_link(server):
    host = Client(server).make_room()
    assert "--lan" in host.page().select_one(".only-here").text
    headers = {"host": "games.example.test", "cookie": f"tableside_guest={host.cookie}"}
    assert parse(host.http.get(f"/r/{host.code}", headers=headers).text).select(".only-here") == []


@pytest.mark.parametrize("game", ["tdf", "alien-terror", "last-outpost", "mars", "skirmish"])
def test_a_pasted_link_has_a_preview_of_the_game_and_nothing_private(server, game):
    host = Client(server).make_room(game, name="Ada", title="Our secret club")
    tags = {tag["property"]: tag["content"] for tag in Client(server, host.code).page().select("[property]")}
    assert GAMES[game].title in tags["og:title"]
    assert not any(word in str(tags) for word in ("Ada", "club", host.code))
    assert tags["og:image"] == f"{server.url}/static/games/{game}/cover.png"
    assert host.http.get(tags["og:image"]).headers["content-type"] == "image/png"


def test_the_app_can_be_installed(server):
    http = Client(server).http
    home = parse(http.get("/").text)
    manifest = http.get(home.select_one("[rel=manifest]")["href"]).json()
    pictures = [icon["src"] for icon in manifest["icons"]] + [
        home.select_one('[property="og:image"]')["content"]
    ]
    assert {http.get(picture).headers["content-type"] for picture in pictures} == {"image/png"}
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
