"""Packs, files, names and codes that are not what they should be."""

from pathlib import Path

import pytest

from rules.games import GAMES
from tests.support.clients import Client, Party, parse, refusal

FILES = Path(__file__).parents[1] / "saves/files"


def make(server, game, pack=None, **fields):
    files = None if pack is None else {"pack": ("mine.toml", pack)}
    data = {"game": game, "name": "Ada", **fields}
    return Client(server).http.post(f"/rooms?game={game}", data=data, files=files)


@pytest.mark.parametrize("pack", [b"", b" \r\n", b"\xef\xbb\xbf"])
def test_an_empty_pack_is_refused(server, pack):
    assert refusal(make(server, "skirmish", pack)) == "Content pack: that file is empty."


@pytest.mark.parametrize("pack", [b"nonsense", b"#" * 600_000], ids=["malformed", "oversize"])
def test_after_a_refused_pack_the_standard_one_has_to_be_chosen(server, pack):
    form = parse(make(server, "mars", pack).text).select_one("form")
    assert form.select_one("[name=own_pack]").has_attr("checked")
    assert "choose your file again" in refusal(make(server, "mars", own_pack="true", start="now"))
    assert make(server, "mars", start="now").status_code == 303


def test_the_room_names_its_pack_and_options_before_and_after_the_start(server):
    pack = GAMES["last-outpost"].default_pack
    host = Client(server).make_room("last-outpost", files={"pack": ("mine.toml", pack)}, walls="true")
    for panel in ("#board", "#room"):
        told = [item.text for item in host.page().select(f"{panel} .table-setup li")]
        assert told[0] == f"Pack: {server.room(host.code).pack.name}, from mine.toml"
        assert "Outpost walls" in told
        host.post("start")
    assert "Pack: standard" in Client(server).make_room("skirmish").page().text


def test_only_the_gm_is_told_the_name_of_the_scenario(server):
    party = Party(server, "mars", seats=["gm", "p1"])
    told = [party[seat].page().select_one(".table-setup").text for seat in ("gm", "p1")]
    assert [party.room.pack.title in text for text in told] == [True, False]


@pytest.mark.parametrize(
    ("game", "file", "told"),
    [
        ("skirmish", "squad", "That file is a Skirmish squad, and this takes a Skirmish content pack."),
        ("mars", "sheet", "That file is a Mars character sheet, and this takes a Mars content pack."),
    ],
)
def test_the_wrong_kind_of_file_is_told_just_that(server, game, file, told):
    assert refusal(make(server, game, (FILES / f"{file}.v1.toml").read_bytes())) == told


def test_an_oversize_file_leads_back_to_the_room(server):
    party = Party(server, "skirmish")
    token = party.host.token("load_squad")
    response = party.host.http.post(
        f"/r/{party.code}/answer", data={"token": token}, files={"file": b"#" * 600_000}
    )
    assert (response.status_code, "size limit" in refusal(response)) == (413, True)
    assert parse(response.text).select_one("[data-prompt=load_squad] [type=file]:not([accept])")


@pytest.mark.parametrize("name", ["\u200b", "\u200b \u2060", "\u3164", "\u2800", "\ufe0f"])
def test_a_name_that_cannot_be_seen_is_refused(server, name):
    assert refusal(make(server, "tdf", name=name)) == "Your name: type something."


@pytest.mark.parametrize("name", ["Sam\u200b", "S\u00adam", "\uff33am", "Sam\u3164"])
def test_a_name_that_looks_like_another_is_told_apart(server, name):
    sam = Client(server).make_room(name="Sam")
    Client(server, sam.code).do("join", name=name)
    assert server.room(sam.code).roster.members[1].name == f"{name} (2)"


@pytest.mark.parametrize(
    "link", ["http://a.test:8000/r/{}", " https://a.test/games/r/{}/?x=1 ", "Come! a.test/r/{}/tv"]
)
def test_an_invitation_link_works_in_the_code_box(server, link):
    code = Client(server).make_room().code
    assert (
        Client(server).http.get("/join", params={"code": link.format(code)}).headers["location"]
        == f"/r/{code}"
    )
