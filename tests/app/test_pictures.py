"""Uploading pictures, who may fetch them, and how many a room keeps."""

import struct
import subprocess
import sys
import threading
import zlib

import pytest
from PIL import ExifTags, Image

from app.model import album
from app.pictures import intake
from app.web import uploads
from tests.support.clients import Client, Party, refusal
from tests.support.markup import attributes, tree
from tests.support.pictures import decoded, encoded, noise, plain, send, upload, zipped
from tests.support.process import ROOT, tableside
from tests.support.server import Server


@pytest.fixture
def party(server):
    return Party(server, "mars", seats=["gm", "p1", "p2"])


def fetch(client, picture, **query):
    return client.get(f"/pictures/{picture}", **query)


def corner_marked():
    picture = Image.new("RGB", (80, 40), "white")
    picture.paste("blue", (0, 0, 20, 20))
    return picture


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_picture_is_turned_upright_and_loses_its_metadata(party, format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Taken at home"
    assert send(party.host, encoded(corner_marked(), format, exif=exif.tobytes()), "x.bin").status_code == 303
    (link,) = attributes(tree(party.host.get().text), ".album a", "href")
    response = party.host.http.get(link)
    kept = decoded(response.content)
    assert (response.headers["content-type"], kept.size, dict(kept.getexif())) == ("image/jpeg", (40, 80), {})
    assert kept.getpixel((35, 5))[0] < 60, "the blue corner is now the top right one"
    assert b"Taken at home" not in response.content
    assert "private" in response.headers["cache-control"]


@pytest.mark.parametrize(
    ("picture", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), (255, 255, 255)),
        (Image.new("I;16", (9, 9), 0x8000), (128, 128, 128)),
        (Image.new("RGB", (9, 9), "red").quantize(), (255, 0, 0)),
        (Image.new("1", (9000, 1)), (0, 0, 0)),
    ],
    ids=["transparent", "sixteen bits", "a palette", "a long sliver"],
)
def test_every_kind_of_pixel_keeps_its_colour(picture, colour):
    kept = decoded(intake.take_in(encoded(picture)).data)
    assert kept.getpixel((0, 0)) == pytest.approx(colour, abs=3)
    assert max(kept.size) <= intake.LONGEST_SIDE_KEPT


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return plain()[:12] + header + struct.pack(">I", zlib.crc32(header)) + plain()[33:]


def halved(format):
    whole = encoded(noise((96, 96)), format)
    return whole[: len(whole) // 2]


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (lambda: b"", 422, "empty"),
        (lambda: b'<?xml version="1.0"?><svg onload="alert(1)"/>', 422, "SVG"),
        (lambda: encoded(noise(), "GIF"), 422, "not a JPEG, PNG, WebP or HEIC"),
        *((lambda format=one: halved(format), 422, "cut short") for one in ("JPEG", "PNG", "WEBP", "HEIF")),
        (lambda: png_claiming(7200, 7100), 413, "50 megapixels"),
        (lambda: png_claiming(2**30, 2**30), 413, "50 megapixels"),
        (lambda: plain() + bytes(20 * album.MB), 413, "20 MB"),
        (lambda: bytes(21 * album.MB), 413, "20 MB"),
    ],
)
def test_anything_else_is_refused_with_the_cause(party, file, status, cause):
    response = send(party.host, file())
    assert response.status_code == status
    assert cause in refusal(response)
    assert not party.room.album.pictures


def test_other_requests_keep_their_small_limit(party):
    assert upload(party.host, encoded(noise((600, 600))))
    assert party.host.post("chat", text="x" * 600_000).status_code == 413


def test_a_picture_is_served_only_to_those_who_may_see_it(server, party):
    picture = upload(party["p1"], plain())
    others = [party["gm"], party["p2"], party.newcomer(seat="watch"), Client(server, party.code)]
    assert [fetch(one, picture).status_code for one in (party["p1"], *others)] == [200, 404, 404, 404, 404]
    party.answer("p1", "ready")
    party.answer("p1", "portrait.p1", picture=picture)
    assert [fetch(one, picture).status_code for one in others] == [200] * 4

    party.answer("p1", "portrait.p1", picture="")
    assert fetch(party["p2"], picture).status_code == 404
    (then,) = set(attributes(tree(party["p2"].get("/replay", step=3).text), ".portrait", "src"))
    assert party["p2"].http.get(then).status_code == 200
    assert fetch(party["p2"], picture, step=2).status_code == 404
    assert fetch(Party(server, "mars", seats=["gm"]).host, picture).status_code == 404


def test_nobody_uses_or_deletes_anothers_picture(party):
    secret = upload(party["gm"], plain())
    party.answer("p1", "ready")
    assert party["p1"].post("answer", **party.form("p1", "portrait.p1", picture=secret)).status_code == 404
    assert party["p1"].post("delete-picture", picture=secret).status_code == 404
    assert fetch(party["gm"], secret).status_code == 200


def test_only_a_seat_at_a_game_with_pictures_uploads(server, party):
    assert send(party.newcomer(seat="watch"), plain()).status_code == 403
    assert "no use for pictures" in refusal(send(Party(server, "skirmish", start=False).host, plain()))
    assert "Choose one file" in refusal(party.host.post("pictures"))


def test_a_quota_refuses_more_until_one_is_deleted(party, monkeypatch):
    own = [upload(party["p1"], plain(size=(8, 8 + number))) for number in range(5)]
    assert upload(party["p1"], plain(size=(8, 8))) == own[0], "a second upload is the same picture"
    assert "A player may keep 5 pictures" in refusal(send(party["p1"], plain()))
    party["p1"].do("delete-picture", picture=own[0])
    assert fetch(party["p1"], own[0]).status_code == 404
    upload(party["p1"], plain())

    monkeypatch.setattr(album, "ROOMS_QUOTA", album.Quota(200, album.MB // 8))
    response = send(party["gm"], encoded(noise((600, 600))))
    assert (response.status_code, "A room may keep" in refusal(response)) == (413, True)


def test_a_deleted_picture_leaves_no_broken_one_on_the_table(party):
    picture = upload(party["gm"], plain())
    party.answer("gm", "write.gm", picture=picture, to=["everyone"])
    assert picture in party["p1"].get().text
    party["gm"].do("delete-picture", picture=picture)
    assert picture not in party["p1"].get().text


def test_play_goes_on_while_a_picture_is_worked_on(party, monkeypatch):
    started, finish = threading.Event(), threading.Event()
    monkeypatch.setattr(
        uploads, "take_in", lambda data: (started.set(), finish.wait(30), intake.take_in(data))[2]
    )
    uploading = threading.Thread(target=send, args=[party["gm"], plain()])
    uploading.start()
    assert started.wait(30)
    party["p1"].do("chat", text="Still here")
    assert not party.room.album.pictures
    finish.set()
    uploading.join()
    assert party.room.album.pictures


def test_backups_and_exports_carry_pictures(own_server, tmp_path_factory):
    gm = Party(own_server, "mars", seats=["gm"]).host
    picture = upload(gm, encoded(noise()))
    data, files = own_server.settings.data, tmp_path_factory.mktemp("files")
    tableside("backup", files / "restore", "--data", data)
    tableside("export", gm.code, files / "import", "--data", data)
    for command in ("restore", "import"):
        folder = tmp_path_factory.mktemp(command)
        assert tableside(command, files / command, "--data", folder).exit_code == 0
        with Server(folder) as elsewhere:
            moved = Client(elsewhere, gm.code)
            moved.http.cookies.update(dict(gm.http.cookies))
            assert fetch(moved, picture).content == fetch(gm, picture).content


UNDER_A_CAP = """
import resource, sys
from app.pictures.bundles import Unpacker
from app.pictures.intake import take_in
from rules.core import Refusal

resource.setrlimit(resource.RLIMIT_DATA, (512 * 2**20,) * 2)
for path in sys.argv[1:]:
    with open(path, "rb") as file:
        try:
            if path.endswith(".zip"):
                bundle = Unpacker(file)
                print([len(bundle.picture(one)) for one in bundle.paths])
            else:
                print(take_in(file.read())[1:])
        except Refusal as refusal:
            print(refusal)
"""


def black_png(width, height):
    """With an alpha channel, and written without ever being whole in memory."""
    packer = zlib.compressobj(1)
    pixels = b"".join(packer.compress(bytes(1 + 4 * width)) for _row in range(height)) + packer.flush()
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0), b"IDAT" + pixels, b"IEND"]
    framed = (struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one)) for one in chunks)
    return plain()[:8] + b"".join(framed)


def understated(archive):
    """Its index says that the last file unpacks to 1,000 bytes."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + struct.pack("<I", 1000) + archive[at + 4 :]


def with_an_index_of(entries):
    one = zipped({"a.toml": ""})
    start, end = one.index(b"PK\x01\x02"), one.index(b"PK\x05\x06")
    index = one[start:end] * entries
    return one[:start] + index + one[end : end + 12] + struct.pack("<I", len(index)) + one[end + 16 :]


def test_huge_and_hostile_files_stay_under_a_memory_cap(tmp_path):
    bomb = zipped({"a.toml": '"b.png"', "b.png": bytes(30 * album.MB)})
    files = {
        "largest.png": (black_png(8192, 6144), "(4096, 3072)"),
        "claims.png": (png_claiming(30_000, 30_000), "50 megapixels"),
        "stops.png": (png_claiming(8000, 6000), "cut short"),
        "bomb.zip": (bomb, "b.png unpacks to more than the size limit of 20 MB"),
        "lying.zip": (understated(bomb), "damaged"),
        "index.zip": (with_an_index_of(1_500_000), "more than 1000 files"),
        "half.zip": (bomb[: len(bomb) // 2], "cut short"),
    }
    for name, (data, _verdict) in files.items():
        (tmp_path / name).write_bytes(data)
    command = [sys.executable, "-c", UNDER_A_CAP, *(tmp_path / name for name in files)]
    verdicts = subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    for verdict, (_data, wanted) in zip(verdicts, files.values(), strict=True):
        assert wanted in verdict
